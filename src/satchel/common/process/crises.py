"""The hours around a crisis card, in which Satchel asks nothing of him and keeps nothing."""

from satchel.common.process.clock import Clock
from satchel.common.storage.database import Database

BEFORE_SECONDS = 600  # what led up to the words belongs to them
AFTER_SECONDS = 6 * 3600
PAUSE_SECONDS = 1800  # it does not end in the middle of a talk, but at the first such pause


class Crises:
    """Only the times are kept: for his private chats, or for one `story` that a group plays."""

    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db, clock

    def note(self, written_at: float, *, story: int | None = None) -> None:
        """A crisis card has just gone out, for words that were written at that time."""
        self._db.put(_key(story), [*self._cards(story), [written_at, self._clock.timestamp()]])

    def prolong(self, written_at: float) -> None:
        """He has written again. If the end is near, a time is added whose hours last for one more pause."""
        if self.cover(written_at) and not self.cover(end := written_at + PAUSE_SECONDS):
            *earlier, last = self._cards(None)
            self._db.put(_key(None), [*earlier, [*last, end - AFTER_SECONDS]])

    def withdraw(self, written_at: float, *, story: int | None = None) -> None:
        """Whoever wrote those words says that they were no cry for help."""
        self._db.put(_key(story), [times for times in self._cards(story) if times[0] != written_at])

    def cover(self, at: float, *, story: int | None = None) -> bool:
        """The hours after the words and those after the card, but not the weeks between that a wrong clock can put."""
        return any(-BEFORE_SECONDS <= at - time < AFTER_SECONDS for times in self._cards(story) for time in times)

    def covered(self, at: float) -> bool:
        """Whether that time lies in hours that are over."""
        return self.cover(at) and not self.ongoing

    @property
    def has_any(self) -> bool:
        return bool(self._cards(None))

    @property
    def ongoing(self) -> bool:
        return self.cover(self._clock.timestamp())

    def _cards(self, story: int | None) -> list[list[float]]:
        return list(self._db.get(_key(story), []))


def _key(story: int | None) -> str:
    return f"crises:{story or 'private'}"
