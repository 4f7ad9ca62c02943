"""Finding a journey's rides again without routing, which costs the service most."""

from contextlib import suppress
from datetime import datetime, timedelta
from itertools import pairwise

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.toolservers.transit.client import Client, Unknown
from satchel.toolservers.transit.duplicates import same_line, same_name
from satchel.toolservers.transit.types import Halt, Journey, Leg

BOARD_ROWS = 30
BEHIND = timedelta(minutes=10)  # once the next ride has been gone so long, a ride no longer matters


class Rides:
    def __init__(self, runtime: Runtime, client: Client, trip_ids: dict[str, str]) -> None:
        self._trip_ids = trip_ids
        self._zone, self._say, self._client = runtime.clock.zone, runtime.texts(__file__), client

    async def as_now(self, way: Journey, now: datetime) -> Journey:
        behind = [ride for ride, later in pairwise(way.rides) if later.start.time + BEHIND < now]
        return Journey.of([await self._ride(leg) if leg.line and leg not in behind else leg for leg in way.legs])

    async def _ride(self, ride: Leg) -> Leg:
        if trip_id := self._trip_ids.pop(name_of(ride), None):
            with suppress(Unknown):  # a new import has changed the ids
                if found := await self._on_trip(ride, trip_id):
                    return found
        return await self._on_board(ride)

    async def _on_trip(self, ride: Leg, trip_id: str) -> Leg | None:
        """None unless it is that very ride: the same line, time and two stops."""
        legs = (await self._client.trip(trip_id)).legs
        own = [leg for leg in legs if same_line(leg.line, ride.line or "")]
        starts = [halt for leg in own for halt in leg.halts(self._zone)[:-1] if _is_same_time(halt, ride.start)]
        start = next((halt for halt in starts if same_name(halt.stop, ride.start.stop)), None)
        end = _same_halt(ride, [halt for leg in legs for halt in leg.arrivals(self._zone)])
        if not start or not end or start.delay is None or any(leg.cancelled for leg in own):
            return None  # also without live times or with a cancellation, of which the board knows more
        self._trip_ids[name_of(ride)] = trip_id
        return ride.model_copy(update={"start": start, "end": end})

    async def _on_board(self, ride: Leg) -> Leg:
        """By its line and its planned time at the stop. One that is not listed is unknown, and not cancelled."""
        board = []
        if ride.boarding:
            board = await self._client.planned_stop_times(ride.boarding, ride.start.planned, BOARD_ROWS)
        candidates = [
            (departure, stop_time.trip_id)
            for stop_time in board
            if (departure := stop_time.departure(self._zone))
            and same_line(departure.line, ride.line or "")
            and _is_same_time(departure.halt, ride.start)
        ]
        # A ride that turns short may show another destination, and so does the one in the other direction.
        candidates = [pair for pair in candidates if same_name(pair[0].towards, ride.towards)] or candidates
        for departure, trip_id in candidates[:2]:
            if departure.halt.cancelled and same_name(departure.towards, ride.towards):
                return ride.model_copy(update={"start": departure.halt})
            arrivals = [halt for leg in (await self._client.trip(trip_id)).legs for halt in leg.arrivals(self._zone)]
            if end := _same_halt(ride, arrivals):
                if departure.halt.delay is not None:  # a copy without live data would hide the feed that has some
                    self._trip_ids[name_of(ride)] = trip_id
                return ride.model_copy(update={"start": departure.halt, "end": end, "alerts": departure.alerts})
        raise Failure(self._say("ride_not_listed", line=ride.line))


def name_of(ride: Leg) -> str:
    return f"{ride.line} {ride.start.planned.timestamp():.0f}"


def _is_same_time(one: Halt, other: Halt) -> bool:
    return one.planned.timestamp() == other.planned.timestamp()


def _same_halt(ride: Leg, arrivals: list[Halt]) -> Halt | None:
    """A ring line passes the stop more than once."""
    named = [halt for halt in arrivals if same_name(halt.stop, ride.end.stop) and halt.planned >= ride.start.planned]
    return min(named, key=lambda halt: abs(halt.planned - ride.end.planned), default=None)
