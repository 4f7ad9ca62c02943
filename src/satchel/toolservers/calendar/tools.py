"""The calendar tools. Their docstrings and signatures are what the model reads."""

import hashlib
from collections.abc import Callable
from datetime import date, datetime, timedelta
from importlib import import_module
from typing import TYPE_CHECKING, Annotated

from pydantic import StringConstraints

from satchel.common.language.days import Days, read_day, read_range
from satchel.common.language.repeats import Repeat
from satchel.common.language.times import read_clock
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.common.tools.cards import Card
from satchel.common.tools.school_types import SchoolDay
from satchel.toolservers.calendar import choosing
from satchel.toolservers.calendar.access import Access
from satchel.toolservers.calendar.cards import Cards
from satchel.toolservers.calendar.settings import CalendarSettings
from satchel.toolservers.calendar.spans import FURTHEST, moved_span, new_span, off_the_weekend
from satchel.toolservers.calendar.types import (
    Appointments,
    Change,
    Event,
    Events,
    Occurrence,
    Question,
    Receipt,
    Synced,
)

if TYPE_CHECKING:
    from satchel.toolservers.calendar.agenda import Agenda

YEAR = 366
MAX_SHOWN = 40

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=120)]


class Calendar:
    def __init__(self, runtime: Runtime) -> None:
        self._clock, self._db, self._say = runtime.clock, runtime.db, runtime.texts(__file__)
        self.access, self._cards = Access(runtime), Cards(runtime)
        self._place = "on_server" if runtime.settings.of(CalendarSettings).url else "in_folder"

    async def events(self, caller: Caller, first: str = "", last: str = "") -> Answer[Events]:
        """His appointments on day `first` (YYYY-MM-DD), or up to `last`. With neither, the next seven days."""
        days = read_range(first, last, self._asked(caller).date(), YEAR, usual=7, furthest=FURTHEST)
        listing = await self.access.use(lambda agenda: agenda.between(*days))
        if caller.via == "code":
            return Answer(Events(events=[one.event for one in listing.found], unreadable=listing.unreadable))
        events = _with_lessons_as_one(listing.found, self._say.plain("school"))
        if len(events) > MAX_SHOWN:
            events = [event for event in events if not event.lesson]
        found = Events(events=events[:MAX_SHOWN], unreadable=listing.unreadable, more=len(events[MAX_SHOWN:]))
        return Answer(found, self._cards.listing(found, *days))

    async def add(
        self,
        caller: Caller,
        title: Words,
        start: str,
        end: str = "",
        location: Words = "",
        repeat: Repeat | None = None,
        until: str = "",
    ) -> Answer[Receipt]:
        """Add an appointment. `start` and `end` are YYYY-MM-DDTHH:MM (no end: one hour), or YYYY-MM-DD for the first
        and last of whole days. `until` is the last day of a repeat."""
        asked = self._asked(caller)
        span, last = new_span(start, end, asked), read_day(until, asked.date(), FURTHEST) if until else None
        span = off_the_weekend(span) if repeat == "weekdays" else span
        if not any(char > " " for char in title):
            raise BadArgument("The title is empty.")
        if last and (not repeat or last.toordinal() < span.start.toordinal()):
            raise BadArgument("`until` needs `repeat`, and must not be before the start.")
        return await self._write(caller, lambda agenda: agenda.adding(caller.key, title, span, location, repeat, last))

    async def move(
        self, caller: Caller, title: Words, to: str, day: str = "", end: str = "", series: bool = False
    ) -> Answer[Receipt]:
        """Move the appointment with these words in its title, now on `day`, `to` YYYY-MM-DDTHH:MM, a day or HH:MM.
        It keeps its length unless `end` is given. `series` moves every repeat along with it."""
        asked, days = self._asked(caller), self._searched(caller, title, day)

        def plan(agenda: "Agenda") -> Change:
            one = choosing.the_one(choosing.matching(agenda.between(*days), title), series)
            return agenda.moving(one, moved_span(one.event, to, end, asked), series, time_only=bool(read_clock(to)))

        return await self._write(caller, plan)

    async def ask_delete(self, caller: Caller, title: Words, day: str = "") -> Answer[Question]:
        """Show him a button to delete the appointment with these words in its title. Only his press deletes."""
        days = self._searched(caller, title, day)
        found = choosing.matching(await self.access.use(lambda agenda: agenda.between(*days)), title)
        found = found if day else choosing.firsts(found)
        card = self._cards.choice(found) if found[1:] else self._cards.question(found[0])
        return Answer(Question(deleted=False, waiting_for_his_press=[one.event for one in found[:MAX_SHOWN]]), card)

    async def delete(self, caller: Caller, title: Words, day: str, series: bool) -> Answer[Receipt]:
        """Delete the occurrence with this id, or its series."""
        days = self._searched(caller, title, day)

        def plan(agenda: "Agenda") -> Change:
            for one in agenda.between(*days).found:
                if choosing.id_of(one) == title:
                    return agenda.deleting(one, series)
            raise Failure(self._say("changed_meanwhile"))

        return await self._write(caller, plan)

    async def keep(self) -> Answer[Question]:
        """Take the question away."""
        return Answer(Question(deleted=False, waiting_for_his_press=[]), Card(text=self._say("kept")))

    async def undo(self, caller: Caller, key: str) -> Answer[Receipt]:
        """Take back the change that was made under this key."""
        if not (change := self._recorded(key)):
            raise Failure(self._say("too_old"))
        return await self._write(caller, lambda _: change.reversed())

    async def appointments(self) -> Answer[Appointments]:
        """All of the past year and the next, for finding words that he has had forgotten."""
        return Answer(Appointments(by_id={id: one.event for id, one in (await self._around_today()).items()}))

    async def erase(self, id: str) -> Answer[Question]:
        """Delete one of `appointments` with its series. There is no undo, since that would keep its words."""
        if one := (await self._around_today()).get(id):
            await self.access.use(lambda agenda: agenda.apply(agenda.deleting(one, series=True)))
        for key, uid in self._db.rows("SELECT key, json_extract(change, '$.uid') FROM calendar_changes"):
            if _lasting_id(uid) == id:
                self._db.run("DELETE FROM calendar_changes WHERE key = ?", key)
        return Answer(Question(deleted=True, waiting_for_his_press=[]))

    async def sync_lessons(self, days: list[SchoolDay]) -> Answer[Synced]:
        """Write these days' lessons. A day with none and no reason for it is left alone."""
        known = [day for day in days if day.lessons or day.free]
        ids = [(day.day, lesson.id) for day in known for lesson in day.lessons]
        if len(set(ids)) < len(ids):
            raise BadArgument("Two lessons of one day have the same id.")
        synced = Synced(written=0, removed=0, unchanged=0)
        if known:
            lessons = await load(import_module, f"{__package__}.lessons")
            synced = await self.access.use(lambda agenda: lessons.sync(agenda, known))
            dates = {*self._db.get(self.access.synced_days, []), *(str(day.day) for day in known)}
            self._db.put(self.access.synced_days, sorted(dates)[-YEAR:])
        return Answer(synced, Card(text=self._say("synced", **synced.model_dump())))

    async def check(self) -> str:
        today = self._clock.today()
        await self.access.use(lambda agenda: agenda.probe())
        listing = await self.access.use(lambda agenda: agenda.between(today, today + timedelta(days=6)))
        if listing.unreadable:
            raise Failure(self._say("unreadable", names=", ".join(listing.unreadable)))
        return self._say.plain("checked", place=self._say.plain(self._place), count=len(listing.found))

    async def _write(self, caller: Caller, plan: Callable[["Agenda"], Change]) -> Answer[Receipt]:
        """The store is outside our transactions, so the plan is recorded first, and a repeat follows that plan."""
        if not (recorded := self._recorded(caller.key)):
            recorded, now = await self.access.use(plan), self._clock.timestamp()
            row = (self.access.account + caller.key, now, recorded.model_dump_json())
            self._db.run("INSERT OR IGNORE INTO calendar_changes VALUES (?, ?, ?)", *row)
        change = recorded
        try:
            await self.access.use(lambda agenda: agenda.apply(change))
        except Failure as failure:
            if failure.retry:  # the answer may be all that was lost
                raise Failure(f"{failure.text} {self._say('unsure')}", retry=True) from None
            raise
        return Answer(change.receipt, self._cards.receipt(change.receipt, caller.key))

    async def _around_today(self) -> dict[str, Occurrence]:
        now, year = self._clock.now(), timedelta(days=YEAR)
        listing = await self.access.use(lambda agenda: agenda.between(now.date() - year, now.date() + year))
        found: dict[str, Occurrence] = {}
        for one in listing.found:
            known = found.get(id := _lasting_id(one.uid))
            if not one.event.lesson and (not known or known.event.end < now):
                found[id] = one
        return found

    def _recorded(self, key: str) -> Change | None:
        stored = self._db.value("SELECT change FROM calendar_changes WHERE key = ?", self.access.account + key)
        return Change.model_validate_json(stored) if stored else None

    def _asked(self, caller: Caller) -> datetime:
        return self._clock.at_or_now(caller.asked_at)

    def _searched(self, caller: Caller, title: str, day: str) -> Days:
        if not title:
            raise BadArgument("The title is empty.")
        return read_range(day, "", self._asked(caller).date(), YEAR, usual=YEAR, furthest=FURTHEST)


def _with_lessons_as_one(found: list[Occurrence], title: str) -> list[Event]:
    """Each day's lessons become one event, from the first that is held to the last."""
    events: list[Event] = []
    school: dict[date, Event] = {}
    for one in found:
        event, day = one.event, one.event.start.date()
        if not event.lesson:
            events.append(event)
        elif one.busy and day in school:
            school[day].end = max(school[day].end, event.end)
        elif one.busy:
            school[day] = Event(title=title, start=event.start, end=event.end, lesson=True)
            events.append(school[day])
    return events


def _lasting_id(uid: str) -> str:
    """It outlasts a move, and holds no words, which another program's uid may."""
    return hashlib.sha256(uid.encode()).hexdigest()[:16]
