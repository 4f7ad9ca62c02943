"""When to leave for the first lesson that really takes place."""

import asyncio
from collections.abc import Awaitable
from datetime import date, datetime, timedelta

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join, lines
from satchel.common.tools.school_types import Days, SchoolDay
from satchel.timers.jobs.fetched import Connections, Saved
from satchel.timers.jobs.sources import Reading, Sources, known_day

MARGIN = timedelta(minutes=5)  # from the gate to the classroom


class Leaving:
    def __init__(self, runtime: Runtime, sources: Sources) -> None:
        self._db, self._clock, self._say, self._sources = runtime.db, runtime.clock, runtime.texts(__file__), sources

    async def line(self, today: date, timetable: Awaitable[Reading[Days]], *, hint: bool) -> Markdown:
        """Asks by the timetable as last known, without waiting, and again only if the first lesson has changed."""
        expected = self._arrival(known_day(self._db, today))
        early = asyncio.create_task(self._ask(expected, hint))
        try:
            days = (await timetable).value
            arrival = self._arrival(days.days[0] if days else None)
            return await (early if arrival == expected else self._ask(arrival, hint))
        finally:
            early.cancel()

    def _arrival(self, day: SchoolDay | None) -> datetime | None:
        return day.held[0].start - MARGIN if day and day.held and day.held[0].start > self._clock.now() else None

    async def _ask(self, arrival: datetime | None, hint: bool) -> Markdown:
        if not arrival:
            return Markdown()
        saved = await self._sources.read("transit_has_place", Saved, name="school")
        if not saved.value or not saved.value.saved:
            return self._sources.section("the_way", saved, self._say("save_school") if hint and saved.value else "")
        route = {"origin": "home", "destination": "school", "arrive_by": arrival}
        reading = await self._sources.read("transit_connections", Connections, **route)
        return self._sources.section("the_way", reading, self._words(reading.value) if reading.value else "")

    def _words(self, found: Connections) -> Markdown:
        hhmm = self._clock.hhmm
        cancelled = [
            self._say("ride_cancelled", line=ride.line, time=hhmm(ride.start.time)) for ride in found.cancelled
        ]
        if not (best := found.best):
            return lines(self._say("no_connection"), *cancelled[:1])
        leave = self._say(
            "leave_too_late" if found.too_late else "leave", leave=hhmm(best.leave), arrive=hhmm(best.arrive)
        )
        if not (ride := next((leg for leg in best.legs if leg.line), None)):
            return join(" · ", [leave, self._say("on_foot")])
        late = max(ride.start.delay or 0, 0)
        note = self._say("not_live") if ride.start.delay is None else self._say("delay", minutes=late) if late else ""
        how = join(" ", [ride.line, hhmm(ride.start.time - timedelta(minutes=late)), note])
        risk = self._say("needs_delay") if best.needs_delay else ""
        return lines(join(" · ", [leave, how, risk, self._say("transit_source")]), *cancelled[:1])
