"""Finding the connections that answer a question: by a time, from a time, with one ride, or the last of the night."""

import asyncio
from datetime import date, datetime, timedelta

from satchel.common.language.times import MAX_DISTANCE, in_zone, read_time
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import BadArgument, Caller
from satchel.toolservers.transit import journeys
from satchel.toolservers.transit.client import Client
from satchel.toolservers.transit.types import Connections, Journey, Place

CANCELLATION_SECONDS = 1.5  # how much longer the card waits for word of what is cancelled
LIVE_DATA = timedelta(hours=12)  # further ahead there is none
NIGHT_ENDS = timedelta(hours=4)  # after midnight; what arrives later is the morning's first
MINUTE = timedelta(minutes=1)


class Planner:
    def __init__(self, runtime: Runtime, client: Client) -> None:
        self._clock, self._client = runtime.clock, client

    def time_of(self, caller: Caller, *times: str) -> datetime | None:
        """The one that is given."""
        if len(given := list(filter(None, times))) > 1:
            raise BadArgument("Give one time, not several.")
        return read_time(given[0], self._clock.at_or_now(caller.asked_at)) if given else None

    def night_of(self, day: date | None) -> date:
        """The day on which the night begins. After midnight, "today" is still the night that he is in."""
        tonight = (self._now() - NIGHT_ENDS).date()
        if day and not tonight <= day <= tonight + MAX_DISTANCE:
            raise BadArgument(f"Give a day from {tonight} up to a year ahead.")
        return tonight if day in (None, self._clock.today()) else day or tonight

    async def find(self, start: Place, end: Place, time: datetime | None, *, arrive: bool) -> Connections:
        now = self._now()
        ways: list[Journey] = []
        offered: list[Journey] = []
        if arrive and time and time > now:
            live, offered = await self._plan(start, end, time, arrive=True)
            ways = journeys.rank(live, not_before=now, arrive_by=time, at_once=True)
            too_late = not ways and any(way.leave < now for way in live)
        else:
            too_late = arrive
        if too_late or not arrive:
            soonest = now if too_late else max(time or now, now)
            live, offered = await self._plan(start, end, soonest, arrive=False)
            ways = journeys.rank(live, not_before=soonest, at_once=soonest == now)
        found = _connections(start, end, ways, offered)
        found.too_late = too_late and not (found.best and time and found.best.arrive <= time)
        return found

    async def with_ride_at(self, start: Place, end: Place, time: datetime) -> Journey | None:
        """The first answer tells how long the walk to the stop is."""
        if not (later := next((way for way in await self.ways(start, end, time, arrive=False) if way.rides), None)):
            return None
        leave = time - (later.rides[0].start.planned - later.leave)
        live, _ = await self._plan(start, end, leave, arrive=False)
        named = [way for way in live if way.rides and time in (way.rides[0].start.planned, way.rides[0].start.time)]
        return next((way for way in named if not journeys.obstacle(way)), None)

    async def last(self, start: Place, end: Place, night: date) -> Connections:
        now, morning = self._now(), in_zone(night + timedelta(1), self._clock.zone) + NIGHT_ENDS
        noon = morning - NIGHT_ENDS - timedelta(hours=12)  # or a line that rests that day would offer the day before
        live, offered = await self._plan(start, end, morning, arrive=True)
        riding = [way for way in live if way.rides]
        ways = journeys.rank(riding, not_before=max(now, noon), arrive_by=morning, at_once=now > noon)
        since = ways[0].leave + MINUTE if ways else max(now, noon)
        following = await self.ways(start, end, since, arrive=False)
        if not ways:
            found = _connections(start, end, journeys.rank(following, not_before=since)[:1], offered)
            return found.model_copy(update={"too_late": True})
        found = _connections(start, end, ways, offered)
        found.after_last = min((way.leave for way in following if way.rides and way.leave >= since), default=None)
        return found

    async def ways(
        self, start: Place, end: Place, time: datetime, *, arrive: bool, as_scheduled: bool = False
    ) -> list[Journey]:
        """What one routing gives, as it comes."""
        found = await self._client.plan(start, end, time, arrive=arrive, as_scheduled=as_scheduled)
        return [way.journey(self._clock.zone) for way in found]

    async def _plan(
        self, start: Place, end: Place, time: datetime, *, arrive: bool
    ) -> tuple[list[Journey], list[Journey]]:
        """The live connections, and those together with the timetable's: live routing hides what is cancelled."""
        scheduled = None
        if time - self._now() < LIVE_DATA:
            scheduled = asyncio.create_task(self.ways(start, end, time, arrive=arrive, as_scheduled=True))
        try:
            live = await self.ways(start, end, time, arrive=arrive)
            if scheduled:
                await asyncio.wait([scheduled], timeout=CANCELLATION_SECONDS)
        finally:
            # The live answer is right without it, so its failure is not his.
            usable = scheduled and not scheduled.cancel() and not scheduled.exception()
        offered = live + (scheduled.result() if scheduled and usable else [])
        return journeys.without(live, [ride for way in offered for ride in way.rides if ride.start.cancelled]), offered

    def _now(self) -> datetime:
        return self._clock.now().replace(second=0, microsecond=0)


def _connections(start: Place, end: Place, ways: list[Journey], offered: list[Journey]) -> Connections:
    best = ways[0] if ways else None
    cancelled = journeys.cancelled_near(best, offered)
    return Connections(origin=start.name, destination=end.name, best=best, others=ways[1:], cancelled=cancelled)
