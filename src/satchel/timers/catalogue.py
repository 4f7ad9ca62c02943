"""All the timers as they stand now: those that the features declare, the self-check, and his reminders."""

from collections.abc import Container
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import partial
from itertools import chain

from satchel.common.config.settings import QuietHours, Settings
from satchel.common.feature import features, parts, provided
from satchel.common.runtime import Runtime
from satchel.timers.controls import Control, Controls
from satchel.timers.jobs.reminder import remind
from satchel.timers.ledger import Ledger, Run
from satchel.timers.reminders import Reminder, Reminders
from satchel.timers.schedule import Schedule
from satchel.timers.timer import CATCH_UP, Job, Occasion, Result, Timer

FIRST_START = "timers.first_start"


def declared(without: Container[str | None] = ()) -> list[Timer]:
    """The features' timers, in the order of /timers. `without` names packages."""
    modules = (module for module in parts("timers") if module.__package__ not in without)
    timers = (timer for module in modules for timer in getattr(module, "TIMERS", []))
    return sorted(timers, key=lambda timer: timer.position)


async def _nothing(occasion: Occasion) -> Result:
    return Result()


class Catalogue:
    """Joins each declared timer with what he has changed about it, and works out when it runs next."""

    def __init__(self, runtime: Runtime, catch_up: Job = _nothing) -> None:
        """Only the runner has a `catch_up` to give; the others merely look."""
        self._runtime, self._say, self._catch_up = runtime, runtime.texts(__file__).plain, catch_up
        self.controls, self.reminders, self._ledger = Controls(runtime.db), Reminders(runtime.db), Ledger(runtime)
        self._made_for: Settings | None = None
        self._temporary = provided("timers", "temporary_timers")

    def his(self) -> list[Timer]:
        """Those that he can move and pause."""
        quiet = self._runtime.settings.quiet_hours
        return [_until(quiet, _with_control(timer, self.controls.get(timer.name))) for timer in self._enabled()]

    def all(self) -> dict[str, Timer]:
        catch_up = Timer(
            name=CATCH_UP,
            texts=__file__,
            title=self._say(CATCH_UP),
            schedule=Schedule(at=time(0), hourly_until=23),
            job=self._catch_up,
            useful_for=timedelta(hours=1),
            matters=lambda runtime, due: False,
        )
        reminders = map(self.of_reminder, self.reminders.active())
        temporary = (timer for timers_of in self._temporary for timer in timers_of(self._runtime))
        return {timer.name: timer for timer in (*self.his(), catch_up, *reminders, *temporary)}

    def of_reminder(self, reminder: Reminder) -> Timer:
        return Timer(
            name=reminder.name,
            texts=__file__,
            title=self._say("reminder", text=reminder.text),
            schedule=reminder.schedule,
            job=partial(remind, reminder),
            useful_for=timedelta(hours=12),
            lock_screen=True,
            control=Control(since=reminder.since),
        )

    def next_time(self, reminder: Reminder) -> datetime:
        """Or the time that it was set for, if that is over."""
        return self.next_run(self.of_reminder(reminder)) or reminder.first

    def title(self, name: str) -> str:
        """Also of a reminder that is over, and of a timer whose feature is gone."""
        reminder = self.reminder(name)
        timer = self.of_reminder(reminder) if reminder else self.all().get(name)
        return timer.title if timer else name

    def reminder(self, name: str) -> Reminder | None:
        kind, _, number = name.partition(":")
        return self.reminders.get(int(number)) if kind == "reminder" and number else None

    def revive(self, run: Run) -> None:
        """Bring back the reminder that was over with this run."""
        reminder = self.reminder(run.name)
        if reminder and reminder.repeat == "never" and run.reason != "cancelled" and not run.by_hand:
            self.reminders.revive(reminder.id)

    def starts(self) -> dict[str, float]:
        """The times before which nothing is owed: each timer's by its name, and that of the first start."""
        own = {name: timer.control.since for name, timer in self.all().items()}
        return own | {FIRST_START: self._runtime.db.get(FIRST_START, 0)}

    def set_start(self, name: str, start: float) -> None:
        if name == FIRST_START:
            self._runtime.db.put(FIRST_START, start)
        elif reminder := self.reminder(name):
            self.reminders.set_since(reminder.id, start)
        else:
            self.controls.put(name, self.controls.get(name).model_copy(update={"since": start}))

    def next_run(self, timer: Timer) -> datetime | None:
        """The next that he has not paused or skipped."""
        clock = self._runtime.clock
        latest = self._ledger.latest(timer.name)
        put_off = [latest.not_before] if latest and latest.state == "due" and latest.not_before else []
        dues = map(
            clock.at, chain(put_off, timer.schedule.after(max(clock.timestamp(), timer.control.since), clock.zone))
        )
        return next((due for due in dues if not timer.control.excuse(due.date())), None)

    def _enabled(self) -> list[Timer]:
        """With their titles. Every tick asks, so they are kept until he changes a setting."""
        runtime = self._runtime
        if self._made_for is not runtime.settings:
            timers = declared(without=[each.package for each in features() if not each.enabled(runtime.settings)])
            self._timers = [replace(timer, title=runtime.texts(timer.texts).plain(timer.name)) for timer in timers]
            self._made_for = runtime.settings
        return self._timers


def _with_control(timer: Timer, control: Control) -> Timer:
    if not control.at:
        return replace(timer, control=control)
    # He has now chosen its time, unless that is only the first of many.
    can_wait = timer.can_wait and bool(timer.schedule.hourly_until or timer.schedule.every)
    schedule = timer.schedule.model_copy(update={"at": control.at})
    return replace(timer, control=control, schedule=schedule, can_wait=can_wait)


def _until(quiet: QuietHours, timer: Timer) -> Timer:
    """Ends the repeats of a timer where the quiet hours begin, which may be after midnight."""
    if not timer.schedule.every or quiet.cover(timer.schedule.at):
        return timer
    lasts = (datetime.combine(date.min, quiet.start) - datetime.combine(date.min, timer.schedule.at)) % timedelta(1)
    return replace(timer, schedule=timer.schedule.model_copy(update={"lasts": lasts}))
