"""What a timer is, and what its job can come to."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from satchel.common.process.clock import Clock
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


@dataclass(frozen=True)
class Occasion:
    due: datetime
    by_hand: bool


Job = Callable[[Occasion], Awaitable[Result]]


@dataclass(frozen=True)
class Timer:
    name: str
    title: str  # what he calls it
    schedule: Schedule
    job: Job
    useful_for: timedelta  # after that a missed run is only reported
    control: Control = field(default_factory=Control)
    perishable: bool = False  # its message is about one day: not made after that day, nor sent late
    can_wait: bool = False  # he has not chosen its times, so it keeps the quiet hours and is not marked as late
    optional: bool = False  # it asks something of him or only entertains, so it waits after a crisis card
    matters: Callable[[datetime], bool] = lambda due: True  # whether a miss is worth a word

    @property
    def kind(self) -> str:
        """All reminders are of one kind."""
        return self.name.partition(":")[0]

    def useful_until(self, clock: Clock, run: Run) -> float:
        due = clock.at(run.planned)
        until = due.timestamp() + self.useful_for.total_seconds()
        midnight = due.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(1)
        return min(until, midnight.timestamp()) if self.perishable else until
