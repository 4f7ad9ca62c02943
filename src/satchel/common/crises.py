"""The hours around a crisis card, in which Satchel asks nothing of him and keeps nothing."""

from satchel.common.clock import Clock
from satchel.common.database import Database

BEFORE_SECONDS = 600  # what led up to the words belongs to them
AFTER_SECONDS = 6 * 3600
MAX_KEPT = 200


class Crises:
    """Only the times are kept. Each game group has its own, and without `group` his private chats are meant."""

    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db, clock

    def note(self, written_at: float, *, group: int | None = None) -> None:
        """A crisis card has just gone out, for words that he wrote at that time."""
        now = self._clock.timestamp()
        stretch = [min(written_at, now) - BEFORE_SECONDS, max(written_at, now) + AFTER_SECONDS]
        self._db.put(_key(group), [*self._stretches(group), stretch][-MAX_KEPT:])

    def cover(self, at: float, *, group: int | None = None) -> bool:
        return any(start <= at < end for start, end in self._stretches(group))

    @property
    def ongoing(self) -> bool:
        return self.cover(self._clock.timestamp())

    def _stretches(self, group: int | None) -> list[list[float]]:
        return list(self._db.get(_key(group), []))


def _key(group: int | None) -> str:
    return f"crises:{group or 'private'}"
