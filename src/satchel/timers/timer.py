"""What a timer is, and what its job can come to. A feature lists its own as `TIMERS` in its timers.py."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from satchel.common.process.clock import Clock
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Tools
from satchel.common.tools.cards import Card
from satchel.timers.controls import Control
from satchel.timers.ledger import Run
from satchel.timers.schedule import Schedule

CATCH_UP = "catch-up"
LATE_SECONDS = 120


@dataclass(frozen=True)
class Trouble:
    cause: str  # in his words
    part: str = ""  # the rest of the job worked, and this is a problem of its own
    passing: bool = True  # trying again may help


@dataclass(frozen=True)
class Result:
    """With no card and no reason to skip: done, with nothing to say."""

    card: Card | None = None
    skipped: bool = False
    reason: str = ""  # for the ledger
    tells: dict[str, object] = field(default_factory=dict)  # put into the database's state once the card has gone out
    trouble: Trouble | None = None
    not_before: datetime | None = None  # nothing was done: run it again then
    expires: datetime | None = None  # the card is not sent after this


@dataclass(frozen=True)
class Occasion:
    """What a job is given for one run."""

    runtime: Runtime
    tools: Tools
    due: datetime
    by_hand: bool


Job = Callable[[Occasion], Awaitable[Result]]
Check = Callable[[Runtime, Tools], Awaitable[None]]  # in a feature's `CHECKS`: runs with the hourly self-check


@dataclass(frozen=True, kw_only=True)
class Timer:
    """A job and its schedule. The engine runs it, catches up what was missed, and tells him when it fails."""

    name: str  # stored in the ledger and in buttons, so it never changes
    texts: str  # a file beside its wording: NAME (the title), NAME_when, NAME_failed and NAME_back
    schedule: Schedule
    job: Job
    useful_for: timedelta  # after that a missed run is only reported
    position: int = 100  # in /timers, lowest first
    perishable: bool = False  # its message is about one day: not made after that day, nor sent late
    can_wait: bool = False  # he has not chosen its times, so it keeps the quiet hours and is not marked as late
    optional: bool = False  # it asks something of him or only entertains, so it waits after a crisis card
    off_when_ill: bool = False
    live: bool = False  # each run says what holds at that moment, so none is late, missed or kept for the quiet hours
    about_tomorrow: bool = False  # so it comes on the last day of an illness, and "skip tomorrow" means today's run
    lock_screen: bool = False  # a notification may show its words; see `Card`
    matters: Callable[[Runtime, datetime], bool] = lambda runtime, due: True  # whether a miss is worth a word

    # The catalogue fills these in.
    title: str = ""
    control: Control = field(default_factory=Control)

    @property
    def kind(self) -> str:
        """All reminders are of one kind."""
        return self.name.partition(":")[0]

    def useful_until(self, clock: Clock, run: Run) -> float:
        due = clock.at(run.planned)
        until = due.timestamp() + self.useful_for.total_seconds()
        midnight = due.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(1)
        return min(until, midnight.timestamp()) if self.perishable else until
