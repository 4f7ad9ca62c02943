"""The tools for his own reminders."""

from datetime import datetime, timedelta
from typing import Annotated

from pydantic import StringConstraints

from satchel.common.language.days import read_day
from satchel.common.language.times import read_clock, read_time
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.common.tools.cards import Card
from satchel.timers.cards import Cards
from satchel.timers.catalogue import Catalogue
from satchel.timers.ledger import Ledger
from satchel.timers.reminder_search import the_one
from satchel.timers.reminders import MAX_REMINDERS, Edit, HowOften, Reminder

MAX_MINUTES = 60 * 24 * 366

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]


class ReminderTools:
    def __init__(self, runtime: Runtime, catalogue: Catalogue) -> None:
        self._db, self._clock, self._say = runtime.db, runtime.clock, runtime.texts(__file__)
        self._reminders, self._cards = catalogue.reminders, Cards(runtime, catalogue)
        self._catalogue, self._ledger = catalogue, Ledger(runtime)

    async def remind(
        self, caller: Caller, text: Text, at: str = "", in_minutes: int = 0, repeat: HowOften = "never"
    ) -> Answer[Reminder]:
        """Set a reminder, either at HH:MM or YYYY-MM-DDTHH:MM, or in so many minutes."""
        return self._add(caller, text, self._first(caller, at, in_minutes), repeat)

    async def edit_reminder(
        self,
        caller: Caller,
        which: Words = "",
        text: Words = "",
        at: str = "",
        in_minutes: int = 0,
        repeat: HowOften | None = None,
        id: int = 0,
    ) -> Answer[Edit]:
        """Change the reminder `which` he names, in his words. Give only what changes; `at` may be a day alone."""
        if not (text or at or in_minutes or repeat):
            raise BadArgument("Give what is to change: `text`, `at`, `in_minutes` or `repeat`.")

        def write() -> Edit:
            old = self._meant(caller, which, id)
            how_often = repeat or old.repeat
            first = self._moved(caller, old, at, in_minutes, how_often)
            return self._change(
                old, old.model_copy(update={"text": text or old.text, "first": first, "repeat": how_often})
            )

        edit = self._db.once(caller.key, Edit, write)
        return Answer(edit, self._cards.reminder_changed(edit))

    async def undo_reminder_edit(self, caller: Caller, edit: Edit) -> Answer[Edit]:
        """Take a change back, unless another has come since."""

        def write() -> Edit:
            now = self._meant(caller, "", edit.now.id)
            if (now.text, now.schedule) != (edit.now.text, edit.now.schedule):
                raise Failure(self._say("reminder_changed_since"))
            return self._change(now, edit.was.model_copy(update={"since": now.since}))

        undone = self._db.once(caller.key, Edit, write)
        return Answer(undone, self._cards.reminder_changed(undone))

    async def cancel_reminder(self, caller: Caller, which: Words = "", id: int = 0) -> Answer[Reminder]:
        """Cancel the reminder `which` he names, in his words."""

        def write() -> Reminder:
            reminder = self._meant(caller, which, id)
            self._reminders.end(reminder.id)
            return reminder

        reminder = self._db.once(caller.key, Reminder, write)
        return Answer(reminder, self._cards.reminder_cancelled(reminder))

    async def restore_reminder(self, caller: Caller, id: int) -> Answer[Reminder]:
        """Bring a cancelled reminder back."""
        old = self._stored(id)
        return self._add(caller, old.text, old.first, old.repeat)

    async def snooze(self, caller: Caller, id: int, minutes: int) -> Answer[Reminder]:
        """Have it come once more."""
        return self._add(caller, self._stored(id).text, self._after(self._clock.timestamp(), minutes), "never")

    async def done(self, id: int) -> Answer[Reminder]:
        """Tick its message off. There is nothing to store: it comes again only if it repeats."""
        reminder = self._stored(id)
        return Answer(reminder, Card(text=self._say("reminder_done", text=reminder.text)))

    def _add(self, caller: Caller, text: str, first: datetime, repeat: HowOften) -> Answer[Reminder]:
        def write() -> Reminder:
            wanted = Reminder(text=text, first=first, repeat=repeat, since=self._clock.timestamp())
            if not self._will_come(wanted):
                raise Failure(self._say("already_past", time=self._clock.when(first)))
            if len(self._reminders.active()) >= MAX_REMINDERS:
                raise Failure(self._say("too_many_reminders", count=MAX_REMINDERS))
            if not (stored := self._reminders.add(wanted)):
                raise Failure(self._say("not_saved"))
            return stored

        reminder = self._db.once(caller.key, Reminder, write)
        return Answer(reminder, self._cards.reminder_set(reminder))

    def _first(self, caller: Caller, at: str, in_minutes: int) -> datetime:
        if bool(at) == bool(in_minutes) or not 0 <= in_minutes <= MAX_MINUTES:
            raise BadArgument("Give either `at` or a positive `in_minutes`, up to a year ahead.")
        asked = self._clock.at_or_now(caller.asked_at)
        return read_time(at, asked, grace=timedelta()) if at else self._after(asked.timestamp(), in_minutes)

    def _moved(self, caller: Caller, old: Reminder, at: str, in_minutes: int, repeat: HowOften) -> datetime:
        """What is not given stays: the day, or the time of day."""
        clock = read_clock(at)
        if in_minutes or (":" in at and not clock):
            return self._first(caller, at, in_minutes)
        if at and not clock:
            day = read_day(at, self._clock.at_or_now(caller.asked_at).date())
        elif repeat in (old.repeat, "daily", "weekdays"):
            day = old.first.date()
        else:  # a new rhythm counts from the next time that it comes
            day = self._catalogue.next_time(old).date()
        wanted = datetime.combine(day, clock or old.first.time())
        return old.first if wanted == old.first.replace(tzinfo=None) else wanted.replace(tzinfo=self._clock.zone)

    def _change(self, old: Reminder, new: Reminder) -> Edit:
        if new.schedule != old.schedule:
            new = new.model_copy(update={"since": self._clock.timestamp()})
            if not self._will_come(new):
                raise Failure(self._say("reminder_stays", time=self._clock.when(new.first)))
            for run in filter(None, [*self._ledger.unfinished(), self._ledger.latest(old.name)]):
                if run.name == old.name and run.state in ("due", "failed"):  # still owed for the old time
                    self._ledger.update(run, state="skipped", reason="changed")
        if not (stored := self._reminders.replace(new)):
            raise Failure(self._say("not_saved"))
        return Edit(was=old, now=stored)

    def _will_come(self, reminder: Reminder) -> bool:
        return any(reminder.schedule.after(reminder.since, self._clock.zone))

    def _meant(self, caller: Caller, which: str, number: int) -> Reminder:
        active = self._reminders.active()
        if not number:
            coming = [(reminder, self._catalogue.next_time(reminder)) for reminder in active]
            return the_one(which, coming, self._clock.at_or_now(caller.asked_at).date())
        if (reminder := self._stored(number)) not in active:
            raise Failure(self._say("no_such_reminder"))
        return reminder

    def _after(self, start: float, minutes: int) -> datetime:
        return self._clock.at(round(start) + 60 * minutes)

    def _stored(self, number: int) -> Reminder:
        if not (reminder := self._reminders.get(number)):
            raise Failure(self._say("no_such_reminder"))
        return reminder
