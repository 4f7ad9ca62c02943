"""What his appointments and his timetable leave free."""

import asyncio
from datetime import date, datetime, time, timedelta
from typing import Annotated

from pydantic import Field

from satchel.common.language.days import DAY, Days, read_range
from satchel.common.language.times import each_day, in_zone
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.common.tools.school_types import School, SchoolDay
from satchel.toolservers.calendar.access import Access
from satchel.toolservers.calendar.cards import Cards
from satchel.toolservers.calendar.types import Event, Free, FreeDay, Occurrence

MAX_DAYS = 14
WAKING_HOURS = (time(8), time(21))
SCHOOL_SECONDS = 5


class FreeTime:
    def __init__(self, runtime: Runtime, access: Access, school: School) -> None:
        self._clock, self._db, self._cards = runtime.clock, runtime.db, Cards(runtime)
        self._access, self._school = access, school

    async def free(
        self, caller: Caller, first: str = "", last: str = "", minutes: Annotated[int, Field(ge=5, le=780)] = 30
    ) -> Answer[Free]:
        """Free slots of at least `minutes` between 08:00 and 21:00, on day `first` (default today) or up to `last`."""
        days = read_range(first, last, self._clock.at_or_now(caller.asked_at).date(), MAX_DAYS)
        listing = await self._access.use(lambda agenda: agenda.between(*days))
        timetable, least = await self._timetable(days), timedelta(minutes=minutes)
        found = [self._on(day, listing.found, timetable.get(day), least) for day in each_day(*days)]
        free = Free(days=found, unreadable=listing.unreadable)
        return Answer(free, self._cards.free(free, minutes))

    async def _timetable(self, days: Days) -> dict[date, SchoolDay]:
        """The days that it knows. It is asked itself, since its copy in the calendar can be days old."""
        try:
            async with asyncio.timeout(SCHOOL_SECONDS):
                return {day.day: day for day in (await self._school.days(*days)).days if day.lessons or day.free}
        except (Failure, TimeoutError):
            return {}

    def _on(self, day: date, found: list[Occurrence], school: SchoolDay | None, least: timedelta) -> FreeDay:
        zone = self._clock.zone
        found = [one for one in found if one.event.overlaps(in_zone(day, zone), in_zone(day + DAY, zone))]
        busy = [one.event for one in found if one.busy and not one.event.all_day and not (school and one.event.lesson)]
        busy += [Event(title=one.subject, start=one.start, end=one.end) for one in school.held] if school else []
        start, end = (datetime.combine(day, clock, zone) for clock in WAKING_HOURS)
        is_synced = str(day) in self._db.get(self._access.synced_days, [])
        return FreeDay(
            day=day,
            slots=_gaps(busy, max(start, self._clock.now()), end, least),
            all_day=[one.event.title for one in found if one.event.all_day],
            lessons_unknown=day.weekday() < 5 and not school and not is_synced,
        )


def _gaps(busy: list[Event], start: datetime, end: datetime, least: timedelta) -> list[str]:
    """A deadline has no length, and takes no time."""
    taken = sorted((one.start, one.end) for one in busy if one.start < one.end and one.overlaps(start, end))
    free = []
    for begins, ends in [*taken, (end, end)]:
        if begins.timestamp() - start.timestamp() >= least.total_seconds():
            free.append(f"{start:%H:%M}–{begins:%H:%M}")
        start = max(start, ends, key=datetime.timestamp)
    return free
