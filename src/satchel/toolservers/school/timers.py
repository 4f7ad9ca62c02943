"""The hourly look at the timetable: it fills his calendar, and speaks only of a change that concerns him."""

from contextlib import suppress
from dataclasses import replace
from datetime import time, timedelta

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, lines, paragraphs
from satchel.common.tools.calls import Failure, Tools, fetch
from satchel.common.tools.cards import Card
from satchel.common.tools.school_types import SchoolDay
from satchel.timers.controls import Controls
from satchel.timers.jobs.fetched import Unread
from satchel.timers.jobs.lessons import Lessons
from satchel.timers.jobs.sources import Sources
from satchel.timers.schedule import WEEKDAYS, Schedule
from satchel.timers.timer import Occasion, Result, Timer, Trouble
from satchel.toolservers.school.moodle import homework as moodle
from satchel.toolservers.school.settings import SchoolSettings

DAYS_AHEAD = 13
HOLIDAYS_TOLD = "timetable.holidays_told"


class TimetableWatch:
    def __init__(self, runtime: Runtime, tools: Tools) -> None:
        self._db, self._clock, self._say = runtime.db, runtime.clock, runtime.texts(__file__)
        self._sources, self._tools, self._lessons = Sources(runtime, tools), tools, Lessons(runtime)
        school = runtime.settings.of(SchoolSettings)
        self._is_typed = not (school.untis.server or school.ics_url)

    async def run(self, occasion: Occasion) -> Result:
        if not (days := await self._read()):
            return Result(skipped=True, reason="no timetable")
        trouble = await self._sync(days)
        if days[0].free == "holidays":
            return replace(self._holidays(days, occasion), trouble=trouble)
        # Further ahead than the next school day, a change waits until it matters.
        near = [days[0], *[day for day in days[1:] if not day.free][:1]]
        news = "" if self._is_typed else paragraphs(*map(self._news, near))  # he has made those changes himself
        tells = self._lessons.as_told(near) | ({HOLIDAYS_TOLD: False} if days[0].lessons else {})
        return Result(Card(text=news) if news else None, tells=tells, trouble=trouble)

    async def fill_calendar(self) -> None:
        """Between two looks. If it fails, the next look tries again and tells him."""
        with suppress(Failure):
            if days := await self._read():
                await self._sync(days)

    async def _read(self) -> list[SchoolDay]:
        today = self._clock.today()
        reading = await self._sources.days(today, today + timedelta(DAYS_AHEAD))
        if reading.failure:
            # Today alone may be known to be free, even though the school's server is off for the holidays.
            alone = await self._sources.days(today, today)
            if alone.failure or not alone.value or alone.value.days[0].free != "holidays":
                raise Failure(reading.failure, retry=reading.passing)
            reading = alone
        days = reading.value.days if reading.value and reading.value.set_up else []
        if days and not days[0].free and not any(day.lessons for day in days):
            raise Failure(self._say("empty_timetable"), retry=True)
        return days

    async def _sync(self, days: list[SchoolDay]) -> Trouble | None:
        """Does not raise, since a change is worth telling even so."""
        try:
            await fetch(self._tools, "calendar_sync_lessons", Unread, days=days)
        except Failure as failure:
            return Trouble(failure.text, part="calendar")
        return None

    def _holidays(self, days: list[SchoolDay], occasion: Occasion) -> Result:
        up_at = Controls(self._db).get("briefing").free_days_at
        asleep = up_at and not occasion.by_hand and self._clock.now().time() < up_at
        if asleep or self._db.get(HOLIDAYS_TOLD):
            return Result(skipped=True, reason="holidays")
        name, back = days[0].holiday or self._say("holidays"), next((day.day for day in days if day.held), None)
        text = self._say("holidays_until" if back else "holidays_open", name=name, day=back and self._clock.day(back))
        return Result(Card(text=text), reason="holidays", tells={HOLIDAYS_TOLD: True})

    def _news(self, day: SchoolDay) -> Markdown:
        when = self._say("today") if day.day == self._clock.today() else self._clock.day(day.day)
        return lines(bold(self._say("changes", when=when)), news) if (news := self._lessons.news(day)) else Markdown()


CHECKS = [moodle.watch]
TIMERS = [
    Timer(
        name="timetable",
        texts=__file__,
        schedule=Schedule(at=time(7), hourly_until=18, weekdays=WEEKDAYS),
        job=lambda occasion: TimetableWatch(occasion.runtime, occasion.tools).run(occasion),
        useful_for=timedelta(hours=4),
        position=20,
        can_wait=True,
        off_when_ill=True,
        matters=lambda runtime, due: False,  # each look replaces the last, and the next says what has changed
    )
]
