"""What he has had forgotten, by id and without a word of it, so that no extraction or restore brings it back."""

from collections.abc import Iterable

from satchel.common.storage.database import Database
from satchel.toolservers.memory.types import Memory

EXTRACTED = "chat.drawn"  # in the database's state: how far facts have been extracted from the history


class Forgotten:
    """A kind is a feature's, or "line", or "hint" for a line that stays but may tell a forgotten fact in other words.

    Another data folder gives out the same ids, so an entry is told by its stamp too: its time, or else its length.
    """

    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, kind: str, id: str, stamp: float) -> None:
        self._db.run("INSERT OR IGNORE INTO forgotten VALUES (?, ?, ?)", kind, id, stamp)

    def of(self, kind: str) -> set[tuple[str, float]]:
        return {(id, stamp) for id, stamp in self._db.rows("SELECT id, stamp FROM forgotten WHERE kind = ?", kind)}

    def add_memory(self, memory: Memory) -> None:
        self.add("memory", memory.id, _stamp(memory))

    def among(self, memories: Iterable[Memory]) -> list[Memory]:
        known = self.of("memory")
        return [memory for memory in memories if (memory.id, _stamp(memory)) in known]

    def take_back(self, memories: Iterable[Memory]) -> None:
        """He has brought them in again on purpose."""
        for memory in self.among(memories):
            self._db.run("DELETE FROM forgotten WHERE (kind, id, stamp) = ('memory', ?, ?)", memory.id, _stamp(memory))

    def bars(self, line: str) -> bool:
        """Whether no fact may be extracted from the chat line with this key."""
        return bool(self._db.value("SELECT 1 FROM forgotten WHERE kind IN ('line', 'hint') AND id = ?", line))


def _stamp(memory: Memory) -> float:
    return memory.at.timestamp() if memory.at else len(memory.text)
