"""The hourly look at the timetable: it fills his calendar, and speaks only of a change that concerns him."""

from datetime import timedelta

from satchel.common.calls import Failure, Tools, fetch
from satchel.common.cards import Card
from satchel.common.markdown import Markdown, bold, lines, paragraphs
from satchel.common.runtime import Runtime
from satchel.common.school import SchoolDay
from satchel.timers.jobs.lessons import Lessons
from satchel.timers.jobs.sources import Sources
from satchel.timers.timer import Occasion, Result
from satchel.toolservers.calendar.types import Synced

DAYS_AHEAD = 13
HOLIDAYS_TOLD = "timetable.holidays_told"


class Timetable:
    def __init__(self, runtime: Runtime, sources: Sources, tools: Tools) -> None:
        self._db, self._clock, self._say = runtime.db, runtime.clock, runtime.texts(__file__)
        self._sources, self._tools, self._lessons = sources, tools, Lessons(runtime)

    async def run(self, occasion: Occasion) -> Result:
        today = self._clock.now().date()
        reading = await self._sources.days(today, today + timedelta(DAYS_AHEAD))
        if reading.failure:
            # Today alone may be known to be free, even though the school's server is off for the holidays.
            alone = await self._sources.days(today, today)
            if alone.failure or not alone.value or alone.value.days[0].free != "holidays":
                raise Failure(reading.failure, retry=True)
            reading = alone
        if not reading.value or not reading.value.set_up:
            return Result(skipped=True, reason="no timetable")
        days = reading.value.days
        failure = await self._sync(days)
        if days[0].free == "holidays":
            return self._holidays(days, failure)

        # Further ahead than the next school day, a change waits until it matters.
        near = [days[0], *[day for day in days[1:] if not day.free][:1]]
        news = paragraphs(*(self._news(day) for day in near))

        def keep() -> None:
            self._lessons.note_told(near)
            if days[0].lessons:
                self._db.put(HOLIDAYS_TOLD, False)

        return Result(Card(text=news) if news else None, keep=keep, failure=failure)

    async def _sync(self, days: list[SchoolDay]) -> str:
        """Returns what went wrong, since a change is worth telling even so."""
        try:
            await fetch(self._tools, "calendar_sync_lessons", Synced, days=days)
        except Failure as failure:
            return self._say("not_synced", cause=Markdown(failure.text))
        return ""

    def _holidays(self, days: list[SchoolDay], failure: str) -> Result:
        if self._db.get(HOLIDAYS_TOLD):
            return Result(skipped=True, reason="holidays", failure=failure)
        back = next((day.day for day in days if day.held), None)
        name = days[0].holiday or self._say("holidays")
        text = (
            self._say("holidays_until", name=name, day=self._clock.day(back))
            if back
            else self._say("holidays_open", name=name)
        )
        return Result(
            Card(text=text), reason="holidays", keep=lambda: self._db.put(HOLIDAYS_TOLD, True), failure=failure
        )

    def _news(self, day: SchoolDay) -> Markdown:
        if not (changed := self._lessons.untold(day)):
            return Markdown()
        when = self._say("today") if day.day == self._clock.now().date() else self._clock.day(day.day)
        return lines(bold(self._say("changes", when=when)), self._lessons.changes(changed), self._lessons.hours(day))
