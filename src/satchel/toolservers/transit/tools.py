"""The tools for getting somewhere. Their docstrings and signatures are what the model reads."""

import asyncio
from datetime import datetime, timedelta

from satchel.common.language.times import read_time
from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.toolservers.transit import journeys
from satchel.toolservers.transit.cards import Cards
from satchel.toolservers.transit.client import Client
from satchel.toolservers.transit.places import Places, key_of
from satchel.toolservers.transit.types import (
    Board,
    Connections,
    Departure,
    Found,
    Journey,
    Place,
    Trip,
    Words,
)

BOARD_ROWS = 8
SEARCHED_ROWS = 60  # when looking for one line among all
CANCELLATION_SECONDS = 1.5  # how much longer the card waits for word of what is cancelled


class Transit:
    def __init__(self, runtime: Runtime, client: Client, places: Places) -> None:
        self._clock, self._say = runtime.clock, runtime.texts(__file__)
        self._client, self._places, self._cards = client, places, Cards(runtime)

    async def find_place(self, text: Words) -> Answer[Found]:
        """Search stops and addresses. Each result can be passed as a place to the other tools."""
        places = await self._places.search(text)
        return Answer(Found(places=[place.ref for place in places]), self._cards.choice(places))

    async def departures(self, caller: Caller, stop: Words = "", time: Words = "", line: Words = "") -> Answer[Board]:
        """Live departures at or near a place, by default where he is, now. Time: HH:MM or YYYY-MM-DDTHH:MM."""
        place, at = await self._places.resolve(stop, caller), self._time(time, caller)
        found = await self._board(place, max(at or self._now(), self._now()), line)
        if not found and not place.stop_id and (nearest := await self._client.nearest_stop(place)):
            place = nearest
            found = await self._board(place, max(at or self._now(), self._now()), line)
        board = Board(place=place.name, departures=[departure for departure, _ in found[:BOARD_ROWS]])
        away = bool(caller.location and self._places.home() and key_of(stop or "here") == "here")
        return Answer(board, self._cards.board(board, place, at, line, way_home=away))

    async def connections(
        self, caller: Caller, destination: Words, origin: Words = "", depart_at: Words = "", arrive_by: Words = ""
    ) -> Answer[Connections]:
        """When to leave and what to take. A place is a name, an address, a saved place or "here"; the origin
        defaults to where he is. Give at most one time, as HH:MM or YYYY-MM-DDTHH:MM; none means now."""
        if depart_at and arrive_by:
            raise BadArgument("Give depart_at or arrive_by, not both.")
        if not destination.strip():
            raise BadArgument("The destination is empty.")
        time, now = self._time(arrive_by or depart_at, caller), self._now()
        start, end = await asyncio.gather(*(self._places.resolve(text, caller) for text in (origin, destination)))
        if start.coordinates == end.coordinates:
            raise Failure(self._say("same_place", place=end.name))

        ways: list[Journey] = []
        offered: list[Journey] = []
        if arrive_by and time and time > now:
            live, offered = await self._plan(start, end, time, arrive=True)
            ways = journeys.rank(live, not_before=now, arrive_by=time)
            too_late = not ways and any(way.leave < now for way in live)
        else:
            too_late = bool(arrive_by)
        if too_late or not arrive_by:
            soonest = now if too_late else max(time or now, now)
            live, offered = await self._plan(start, end, soonest, arrive=False)
            ways = journeys.rank(live, not_before=soonest)

        best = ways[0] if ways else None
        found = Connections(
            origin=start.name,
            destination=end.name,
            best=best,
            others=ways[1:],
            too_late=too_late and not (best and time and best.arrive <= time),
            cancelled=journeys.cancelled_near(best, offered),
        )
        route = {"origin": start.ref, "destination": end.ref}
        return Answer(found, self._cards.connections(found, route, time, arrive=bool(arrive_by)))

    async def trip(
        self, caller: Caller, line: Words, stop: Words = "", time: Words = "", towards: Words = ""
    ) -> Answer[Trip]:
        """All further stops of one train or bus: the first of this line to leave the stop at or after the time."""
        # Found by line and time, because trip ids do not last.
        place = await self._places.resolve(stop, caller)
        at = self._time(time, caller) or self._now()
        found = await self._board(place, at, line)
        found = [(departure, trip_id) for departure, trip_id in found if fold(towards) in fold(departure.towards)]
        if not found:
            raise Failure(self._say("no_such_line", line=line, place=place.name))
        # He may name a late one by its time in the timetable.
        named = (pair for pair in found if time and at in (pair[0].halt.time, pair[0].halt.planned))
        departure, trip_id = next(named, found[0])
        halts = [halt for leg in (await self._client.trip(trip_id)).legs for halt in leg.halts(self._clock.zone)]
        ahead = [halt for halt in halts if halt.time >= departure.halt.time] or halts
        trip = Trip(line=departure.line, towards=departure.towards, halts=ahead)
        return Answer(trip, self._cards.trip(trip))

    async def check(self) -> str:
        place = self._places.home() or (await self._places.search("Berlin Hbf"))[0]
        found = await self._board(place, self._now(), "")
        finding = self._say.plain("checked", count=len(found), place=place.name)
        return finding if self._client.contact else f"{finding} {self._say.plain('no_contact')}"

    async def _board(self, place: Place, time: datetime, line: str) -> list[tuple[Departure, str]]:
        """Departures with their trip ids, soonest first."""
        stop_times = await self._client.stop_times(place, time, SEARCHED_ROWS if line else 2 * BOARD_ROWS)
        found: dict[str, Departure] = {}
        for number, stop_time in enumerate(stop_times):
            departure = stop_time.departure(self._clock.zone)
            names = (stop_time.line, stop_time.display_name, stop_time.line.split(" ")[0])
            if departure and (not line or _squeezed(line) in map(_squeezed, names)):
                found.setdefault(stop_time.trip_id or str(number), departure)  # one bus passes several nearby stops
        return sorted(((found[trip_id], trip_id) for trip_id in found), key=lambda pair: pair[0].halt.time.timestamp())

    async def _plan(
        self, start: Place, end: Place, time: datetime, *, arrive: bool
    ) -> tuple[list[Journey], list[Journey]]:
        """The live connections, and those together with the timetable's: live routing hides what is cancelled."""
        ask = self._client.plan
        scheduled = None
        if time - self._now() < timedelta(hours=12):  # further ahead there is no live data to differ
            scheduled = asyncio.create_task(ask(start, end, time, arrive=arrive, as_scheduled=True))
        try:
            live = [way.journey(self._clock.zone) for way in await ask(start, end, time, arrive=arrive)]
            if scheduled:
                await asyncio.wait([scheduled], timeout=CANCELLATION_SECONDS)
        finally:
            # The live answer is right without it, so its failure is not his.
            usable = scheduled and not scheduled.cancel() and not scheduled.exception()
        extra = scheduled.result() if scheduled and usable else []
        return live, live + [way.journey(self._clock.zone) for way in extra]

    def _now(self) -> datetime:
        return self._clock.now().replace(second=0, microsecond=0)

    def _time(self, text: str, caller: Caller) -> datetime | None:
        asked = self._clock.at(caller.asked_at) if caller.asked_at else self._now()
        return read_time(text, asked) if text else None


def _squeezed(name: str) -> str:
    return fold(name).replace(" ", "")
