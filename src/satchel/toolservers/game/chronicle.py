"""All that was played, in the words in which it was played. The game master's prompt and the book are made of it."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel

from satchel.common.runtime import Runtime
from satchel.toolservers.game.campaigns import Night

UNDO = "↩"  # begins the receipt of an undo

Kind = Literal[
    "action",  # a player's words; the speaker is the character
    "narration",  # the game master's Markdown, which closes a scene
    "skipped",  # a narration that a player has skipped
    "roll",
    "change",  # to a sheet, a map or the rules, or its undoing
    "proposal",  # of a hero as his player wishes him; the speaker is that hero
    "line",  # of a non-player character; the path, once there is one, leads to its voice
    "picture",  # the text is its caption
    "map",
]


class Entry(BaseModel):
    id: int
    key: str
    night: int  # its id
    at: float
    kind: Kind
    speaker: str
    text: str  # plain, but for a narration. Players have seen it, so it holds no secret.
    path: str  # within the data folder


def scenes(entries: Iterable[Entry]) -> list[list[Entry]]:
    """A narration closes a scene, also when it is skipped. The last one may still be open."""
    found: list[list[Entry]] = [[]]
    for entry in entries:
        found[-1].append(entry)
        if entry.kind in ("narration", "skipped"):
            found.append([])
    return [scene for scene in found if scene]


def without_skipped(entries: Iterable[Entry]) -> list[Entry]:
    """Of a skipped scene only a mark is left, without a word of it."""
    blank = {"text": "", "speaker": "", "path": ""}
    return [
        entry
        for scene in scenes(entries)
        for entry in ([scene[-1].model_copy(update=blank)] if scene[-1].kind == "skipped" else scene)
    ]


def undone(entries: Iterable[Entry]) -> dict[int, Entry]:
    """The receipt of each undo, by its own id and by that of the change which it quotes."""
    standing: list[Entry] = []
    found = {}
    for entry in entries:
        if entry.kind == "change" and not entry.text.startswith(UNDO):
            standing.append(entry)
        elif entry.kind == "change":
            found[entry.id], quoted = entry, " ".join(entry.text.split())
            if change := next((each for each in reversed(standing) if " ".join(each.text.split()) in quoted), None):
                standing.remove(change)
                found[change.id] = entry
    return found


class Chronicle:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock = runtime.db, runtime.clock

    def add(self, night: Night, key: str, kind: Kind, text: str, *, speaker: str = "", path: str = "") -> None:
        """The same key again keeps the entry's place, and changes its text and path."""
        self._db.run(
            "INSERT INTO chronicle VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (key) DO UPDATE SET text = excluded.text, path = excluded.path",
            *(key, night.campaign, night.id, self._clock.timestamp(), kind, speaker, text, path),
        )

    def skip(self, key: str) -> bool:
        return bool(
            self._db.run("UPDATE chronicle SET kind = 'skipped' WHERE key = ? AND kind = 'narration'", key).rowcount
        )

    def night_of(self, key: str) -> int | None:
        night: int | None = self._db.value("SELECT night FROM chronicle WHERE key = ?", key)
        return night

    def remove(self, key: str) -> None:
        self._db.run("DELETE FROM chronicle WHERE key = ?", key)

    def of_night(self, night: Night) -> list[Entry]:
        return self._entries("night = ? ORDER BY id", night.id)

    def latest(self, campaign: int, count: int) -> list[Entry]:
        """Oldest first."""
        return self._entries("campaign = ? ORDER BY id DESC LIMIT ?", campaign, count)[::-1]

    def mentions(self, campaign: int, words: str) -> bool:
        sql = "SELECT 1 FROM chronicle WHERE campaign = ? AND instr(lower(text), lower(?)) LIMIT 1"
        return bool(self._db.value(sql, campaign, words))

    def count(self, night: Night, kind: Kind) -> int:
        return int(self._db.value("SELECT count(*) FROM chronicle WHERE night = ? AND kind = ?", night.id, kind))

    def _entries(self, condition: str, *values: object) -> list[Entry]:
        return [Entry(**dict(row)) for row in self._db.rows(f"SELECT * FROM chronicle WHERE {condition}", *values)]
