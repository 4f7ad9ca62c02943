"""What the calendar's tools return, and what its parts hand to each other."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from pydantic import AwareDatetime, BaseModel

from satchel.common.language.repeats import Repeat


class Event(BaseModel):
    """One occurrence, in his zone. The end is exclusive: a whole day ends at the next midnight."""

    title: str
    start: AwareDatetime
    end: AwareDatetime
    all_day: bool = False
    location: str = ""
    lesson: bool = False  # written by the timetable's sync
    repeats: bool = False

    def overlaps(self, start: datetime, end: datetime) -> bool:
        """An event without length counts where it starts."""
        begins, ends = self.start.timestamp(), self.end.timestamp()
        return begins < end.timestamp() and (ends > start.timestamp() or begins >= start.timestamp())


class Events(BaseModel):
    events: list[Event]  # soonest first
    unreadable: list[str] = []  # the names of events, files or calendars that may be missing above
    more: int = 0  # left off the end of a long list; code always gets all


class Appointments(BaseModel):
    by_id: dict[str, Event]  # a series by its next occurrence, or else its last


class Synced(BaseModel):
    written: int
    removed: int
    unchanged: int


class FreeDay(BaseModel):
    day: date
    slots: list[str]  # from and to, as he reads them
    all_day: list[str] = []  # these block no slot, since most are birthdays
    lessons_unknown: bool = False


class Free(BaseModel):
    days: list[FreeDay]
    unreadable: list[str] = []


class Question(BaseModel):
    deleted: bool
    waiting_for_his_press: list[Event]


class Receipt(BaseModel):
    did: Literal["added", "moved", "deleted", "removed", "restored"]  # the last two by undo
    event: Event
    was: Event | None = None
    series: bool = False
    repeat: Repeat | None = None
    until: date | None = None


class Change(BaseModel):
    """One event's iCalendar text before and after. It is on record before it is made, to be repeated or undone."""

    ref: str
    uid: str
    before: str | None
    after: str | None
    receipt: Receipt

    def reversed(self) -> "Change":
        done = self.receipt
        did: Literal["removed", "restored"] = "restored" if self.before else "removed"
        receipt = Receipt(did=did, event=done.was or done.event, series=done.series)
        return Change(ref=self.ref, uid=self.uid, before=self.after, after=self.before, receipt=receipt)


@dataclass(frozen=True)
class Span:
    """Two moments, or two dates for whole days. The end is exclusive."""

    start: date
    end: date


@dataclass(frozen=True)
class Occurrence:
    event: Event
    ref: str  # where its store keeps it
    uid: str
    slot: date  # when its series has it, wherever it was moved to
    busy: bool


@dataclass(frozen=True)
class Listing:
    found: list[Occurrence]
    unreadable: list[str]
