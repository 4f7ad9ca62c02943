"""The tools for getting somewhere. Their docstrings and signatures are what the model reads."""

from datetime import date, datetime
from typing import Any

from satchel.common.language.times import read_time
from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.toolservers.transit.cards import Cards
from satchel.toolservers.transit.client import Client
from satchel.toolservers.transit.places import Places, key_of
from satchel.toolservers.transit.planner import Planner
from satchel.toolservers.transit.types import (
    Board,
    Connections,
    Departure,
    Found,
    Place,
    Trip,
    Words,
)

BOARD_ROWS = 8
SEARCHED_ROWS = 60  # when looking for one line among all


class Transit:
    def __init__(self, runtime: Runtime, client: Client, places: Places) -> None:
        self._clock, self._say = runtime.clock, runtime.texts(__file__)
        self._client, self._places, self._cards = client, places, Cards(runtime)
        self._planner = Planner(runtime, client)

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
        start, end = await self._places.ends(origin, destination, caller)
        time = self._planner.time_of(caller, depart_at, arrive_by)
        found = await self._planner.find(start, end, time, arrive=bool(arrive_by))
        return Answer(_for_model(found), self._cards.connections(found, start, end, time, arrive=bool(arrive_by)))

    async def last_connection(
        self, caller: Caller, origin: Words = "", destination: Words = "home", day: date | None = None
    ) -> Answer[Connections]:
        """The last way of tonight, or of the night after a day. The origin defaults to where he is."""
        if not origin.strip() and not caller.location and key_of(destination) == "home":
            raise Failure(self._say("last_from_where"))
        start, end = await self._places.ends(origin, destination, caller)
        night = self._planner.night_of(day)
        found = await self._planner.last(start, end, night)
        return Answer(_for_model(found), self._cards.last(found, start, end, night))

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

    def _now(self) -> datetime:
        return self._clock.now().replace(second=0, microsecond=0)

    def _time(self, text: str, caller: Caller) -> datetime | None:
        asked = self._clock.at(caller.asked_at) if caller.asked_at else self._now()
        return read_time(text, asked) if text else None


def _squeezed(name: str) -> str:
    return fold(name).replace(" ", "")


def _for_model(found: Connections) -> Connections:
    """Without the stops' ids and coordinates, which only a watch needs."""
    legs = {"__all__": {"boarding"}}
    unneeded: dict[str, Any] = {"best": {"legs": legs}, "others": {"__all__": {"legs": legs}}, "cancelled": legs}
    return Connections.model_validate(found.model_dump(exclude=unneeded))
