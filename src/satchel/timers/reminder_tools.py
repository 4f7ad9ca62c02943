"""The tools for his own reminders."""

from datetime import datetime, timedelta
from typing import Annotated

from pydantic import StringConstraints

from satchel.common.language.times import read_time
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.common.tools.cards import Card
from satchel.timers.cards import Cards
from satchel.timers.catalogue import Catalogue
from satchel.timers.reminders import MAX_REMINDERS, Reminder, Repeat

MAX_MINUTES = 60 * 24 * 366

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]


class ReminderTools:
    def __init__(self, runtime: Runtime, catalogue: Catalogue) -> None:
        self._db, self._clock, self._say = runtime.db, runtime.clock, runtime.texts(__file__)
        self._reminders, self._cards = catalogue.reminders, Cards(runtime, catalogue)

    async def remind(
        self, caller: Caller, text: Text, at: str = "", in_minutes: int = 0, repeat: Repeat = "never"
    ) -> Answer[Reminder]:
        """Set a reminder, either at HH:MM or YYYY-MM-DDTHH:MM, or in so many minutes."""
        if bool(at) == bool(in_minutes) or not 0 <= in_minutes <= MAX_MINUTES:
            raise BadArgument("Give either `at` or a positive `in_minutes`, up to a year ahead.")
        asked = self._clock.at_or_now(caller.asked_at)
        first = read_time(at, asked, grace=timedelta()) if at else self._after(asked.timestamp(), in_minutes)
        return self._add(caller, text, first, repeat)

    async def cancel_reminder(self, caller: Caller, id: int) -> Answer[Reminder]:
        """Cancel a reminder, by its id from the overview."""

        def write() -> Reminder:
            reminder = self._stored(id)
            if not self._reminders.end(id):
                raise Failure(self._say("no_such_reminder"))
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

    def _add(self, caller: Caller, text: str, first: datetime, repeat: Repeat) -> Answer[Reminder]:
        def write() -> Reminder:
            wanted = Reminder(text=text, first=first, repeat=repeat, since=self._clock.timestamp())
            if not any(wanted.schedule.after(wanted.since, self._clock.zone)):
                raise Failure(self._say("already_past", time=self._clock.when(first)))
            if len(self._reminders.active()) >= MAX_REMINDERS:
                raise Failure(self._say("too_many_reminders", count=MAX_REMINDERS))
            if not (stored := self._reminders.add(wanted)):
                raise Failure(self._say("not_saved"))
            return stored

        reminder = self._db.once(caller.key, Reminder, write)
        return Answer(reminder, self._cards.reminder_set(reminder))

    def _after(self, start: float, minutes: int) -> datetime:
        return self._clock.at(round(start) + 60 * minutes)

    def _stored(self, number: int) -> Reminder:
        if not (reminder := self._reminders.get(number)):
            raise Failure(self._say("no_such_reminder"))
        return reminder
