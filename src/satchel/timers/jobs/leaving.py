"""When to leave for the first lesson that really takes place."""

import asyncio
from collections.abc import Awaitable
from datetime import date, datetime, timedelta

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join, lines
from satchel.common.tools.school_types import Days, SchoolDay
from satchel.timers.jobs.fetched import Connections, Journey, Saved
from satchel.timers.jobs.sources import Reading, Sources, known_day

MARGIN = timedelta(minutes=5)  # from the gate to the classroom


class Leaving:
    def __init__(self, runtime: Runtime, sources: Sources) -> None:
        self._db, self._clock, self._say, self._sources = runtime.db, runtime.clock, runtime.texts(__file__), sources

    async def line(self, today: date, timetable: Awaitable[Reading[Days]], *, hint: bool) -> Markdown:
        """Asks by the timetable as last known, without waiting, and again only if the first lesson has changed."""
        expected = self.arrival(known_day(self._db, today))
        early = asyncio.create_task(self._ask(expected, hint))
        try:
            days = (await timetable).value
            arrival = self.arrival(days.days[0] if days else None)
            return await (early if arrival == expected else self._ask(arrival, hint))
        finally:
            early.cancel()

    def arrival(self, day: SchoolDay | None) -> datetime | None:
        return day.held[0].start - MARGIN if day and day.held and day.held[0].start > self._clock.now() else None

    async def connections(self, arrival: datetime) -> Reading[Connections]:
        """Until he has saved a place called "school", they are not set up."""
        saved = await self._has_school()
        return await self._route(arrival) if saved.value and saved.value.saved else Reading(failure=saved.failure)

    def how(self, journey: Journey) -> Markdown:
        """Its first ride."""
        if not (ride := next((leg for leg in journey.legs if leg.line), None)):
            return self._say("on_foot")
        late = max(ride.start.delay or 0, 0)
        note = self._say("not_live") if ride.start.delay is None else self._say("delay", minutes=late) if late else ""
        how = join(" ", [ride.line, self._clock.hhmm(ride.start.time - timedelta(minutes=late)), note])
        return join(" · ", [how, self._say("needs_delay") if journey.needs_delay else "", self._say("transit_source")])

    def cancelled(self, found: Connections) -> Markdown:
        if not (ride := next(iter(found.cancelled), None)):
            return Markdown()
        return self._say("ride_cancelled", line=ride.line, time=self._clock.hhmm(ride.start.time))

    async def _ask(self, arrival: datetime | None, hint: bool) -> Markdown:
        if not arrival:
            return Markdown()
        saved = await self._has_school()
        if not saved.value or not saved.value.saved:
            return self._sources.section("the_way", saved, self._say("save_school") if hint and saved.value else "")
        reading = await self._route(arrival)
        return self._sources.section("the_way", reading, self._words(reading.value) if reading.value else "")

    async def _has_school(self) -> Reading[Saved]:
        return await self._sources.read("transit_has_place", Saved, name="school")

    async def _route(self, arrival: datetime) -> Reading[Connections]:
        route = {"origin": "home", "destination": "school", "arrive_by": arrival}
        return await self._sources.read("transit_connections", Connections, **route)

    def _words(self, found: Connections) -> Markdown:
        if not (best := found.best):
            return lines(self._say("no_connection"), self.cancelled(found))
        times = {"leave": self._clock.hhmm(best.leave), "arrive": self._clock.hhmm(best.arrive)}
        leave = self._say("leave_too_late" if found.too_late else "leave", **times)
        return lines(join(" · ", [leave, self.how(best)]), self.cancelled(found))
