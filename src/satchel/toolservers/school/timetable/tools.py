"""The tools that read."""

from satchel.common.language.days import read_range
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, Caller
from satchel.common.tools.school_types import Days
from satchel.toolservers.school.timetable.cards import Cards
from satchel.toolservers.school.timetable.days import Schedule
from satchel.toolservers.school.timetable.holidays import Holidays

MAX_DAYS = 42


class Timetable:
    def __init__(self, runtime: Runtime, schedule: Schedule) -> None:
        self._clock, self._schedule, self._cards = runtime.clock, schedule, Cards(runtime)

    async def timetable(self, caller: Caller, first: str | None = None, last: str | None = None) -> Answer[Days]:
        """His lessons with changes, and free days. Dates as YYYY-MM-DD; with none, today or the next school day."""
        if first or last:
            asked = self._clock.at_or_now(caller.asked_at)
            days = await self._schedule.days(*read_range(first or "", last or "", asked.date(), MAX_DAYS))
        else:
            days = await self._schedule.upcoming()
        return Answer(days, None if caller.via == "code" else self._cards.days(days))

    async def holidays(self) -> Answer[Holidays]:
        """The coming school holidays."""
        holidays = await self._schedule.holidays(self._clock.today())
        return Answer(holidays, self._cards.holidays(holidays))
