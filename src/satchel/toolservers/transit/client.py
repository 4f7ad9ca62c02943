"""The calls to MOTIS, within the usage policy of Transitous."""

from collections import deque
from datetime import UTC, datetime
from typing import Any, TypeVar

from satchel.common.process.http import USER_AGENT
from satchel.common.runtime import BOT_NAME, Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.service import Service
from satchel.toolservers.transit import duplicates, motis
from satchel.toolservers.transit.settings import TransitSettings
from satchel.toolservers.transit.types import Place

Reply = TypeVar("Reply")

SECONDS = 15
PLANS_ALLOWED = {60: 20, 86_400: 690}  # seconds: calls; with the watches' routings, that is the service's 720 a day
WATCH_REQUESTS = 400  # in any 24 hours, for all watches together
WATCH_ROUTINGS = 30  # of those
WATCH_LOG = "transit.watch_requests"  # in the database's state
STOP_RADIUS = 100  # metres; finds the stop again when its id has changed
NEARBY_RADIUS = 600
LONG_WALK_SECONDS = 2700


class Unknown(Failure):
    """The server does not know this stop or trip."""


class Client:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._say = runtime, runtime.texts(__file__)
        self._service = Service("MOTIS", runtime.http, self._say("down"), self._say("down"), SECONDS)
        self._plans: deque[float] = deque(maxlen=max(PLANS_ALLOWED.values()))

    @property
    def _settings(self) -> TransitSettings:
        return self._runtime.settings.of(TransitSettings)

    @property
    def _long_distance(self) -> bool:
        return self._settings.long_distance and not self._settings.deutschlandticket

    @property
    def _modes(self) -> list[str]:
        local = [motis.LOCAL_TRAIN_MODES[kind] for kind in self._settings.local_trains]
        return local + motis.ALWAYS_MODES + (motis.LONG_DISTANCE_MODES if self._long_distance else [])

    def _may_take(self, vehicle: motis.Vehicle) -> bool:
        return vehicle.mode in ("WALK", *self._modes) and (self._long_distance or not vehicle.is_long_distance)

    @property
    def contact(self) -> str | None:
        bot = self._runtime.db.get(BOT_NAME)
        return self._settings.contact or (f"https://t.me/{bot}" if bot else None)

    async def search(self, text: str, near: Place | None = None) -> list[motis.Match]:
        """In the server's order, which is best first whatever the scores say."""
        # Two decimals are enough to favour the town, and do not give away the house.
        bias = {"place": f"{near.latitude:.2f},{near.longitude:.2f}", "placeBias": 5} if near else {}
        return await self._get("v1/geocode", list[motis.Match], text=text, numResults=5, **bias)

    async def address_of(self, place: Place) -> list[motis.Match]:
        return await self._get("v1/reverse-geocode", list[motis.Match], place=place.coordinates)

    async def nearest_stop(self, place: Place) -> Place | None:
        matches = await self._get("v1/reverse-geocode", list[motis.Match], place=place.coordinates, type="STOP")
        return matches[0].place() if matches else None

    async def stop_times(self, place: Place, time: datetime, count: int) -> list[motis.StopTime]:
        found = await self._stop_times(place, time, n=count, mode=",".join(self._modes))
        return list(filter(self._may_take, found))

    async def planned_stop_times(self, place: Place, time: datetime, count: int) -> list[motis.StopTime]:
        """From this time in the timetable on, however late they are, and of any kind."""
        return await self._stop_times(place, time, n=count, realtimeMode="REALTIME_ANNOTATION_ONLY")

    async def _stop_times(self, place: Place, time: datetime, **query: Any) -> list[motis.StopTime]:
        stop = {"stopId": place.stop_id, "radius": STOP_RADIUS} if place.stop_id else {"radius": NEARBY_RADIUS}
        reply = await self._get(
            f"{self._settings.api_version}/stoptimes",
            motis.StopTimes,
            center=place.coordinates,
            time=_utc(time),
            **stop,
            **query,
        )
        return duplicates.stop_times_once(reply.stop_times)

    async def trip(self, trip_id: str) -> motis.Itinerary:
        return await self._get(
            f"{self._settings.api_version}/trip", motis.Itinerary, tripId=trip_id, detailedLegs="false"
        )

    async def plan(
        self, origin: Place, destination: Place, time: datetime, *, arrive: bool, as_scheduled: bool = False
    ) -> list[motis.Itinerary]:
        """Live connections and the walk. `as_scheduled` routes by the timetable, which shows what is cancelled."""
        query: dict[str, Any] = {
            "fromPlace": origin.stop_id or origin.coordinates,
            "toPlace": destination.stop_id or destination.coordinates,
            "time": _utc(time),
            "arriveBy": str(arrive).lower(),
            "transitModes": ",".join(self._modes),
            "numItineraries": 3,
            "detailedLegs": "false",
        }
        if self._settings.deutschlandticket:
            query["noCompulsoryReservation"] = "true"
        if as_scheduled:
            query["realtimeMode"] = "REALTIME_ANNOTATION_ONLY"
        try:
            found = await self._plan(query)
        except Unknown:  # a saved stop id has changed
            query |= {"fromPlace": origin.coordinates, "toPlace": destination.coordinates}
            found = await self._plan(query)
        if not found and not as_scheduled:  # perhaps no stop is within the default quarter of an hour
            walks = dict.fromkeys(("maxPreTransitTime", "maxPostTransitTime", "maxDirectTime"), LONG_WALK_SECONDS)
            found = await self._plan(query | walks)
        return duplicates.itineraries_once([way for way in found if all(map(self._may_take, way.legs))])

    async def _plan(self, query: dict[str, Any]) -> list[motis.Itinerary]:
        clock = self._runtime.clock
        if any(
            sum(clock.is_recent(at, seconds) for at in self._plans) >= calls for seconds, calls in PLANS_ALLOWED.items()
        ):
            raise Failure(self._say("too_often"), retry=True)
        self._plans.append(clock.timestamp())
        plan = await self._get(f"{self._settings.api_version}/plan", motis.Plan, **query)
        return plan.itineraries + plan.direct

    async def _get(self, path: str, shape: type[Reply], **query: Any) -> Reply:
        response = await self._service.fetch(
            "GET",
            f"{self._settings.base_url}/api/{path}",
            params=query | {"language": self._runtime.settings.language},
            headers={"User-Agent": f"{USER_AGENT} ({self.contact or 'private household; no contact set'})"},
        )
        if response.status == 200:
            return self._service.read(shape, response.body)
        if response.status == 404:
            raise Unknown(self._say("unknown"))
        reason = {400: "not_understood", 422: "not_understood", 403: "refused", 429: "too_often"}.get(response.status)
        raise Failure(self._say(reason or "down"), retry=reason != "not_understood")


class WatchClient(Client):
    """For the requests that nobody waits for. Each is first counted on disk, so no restart resets the count."""

    async def _get(self, path: str, shape: type[Reply], **query: Any) -> Reply:
        db, clock, is_routing = self._runtime.db, self._runtime.clock, shape is motis.Plan
        made = [(at, routing) for at, routing in db.get(WATCH_LOG, []) if clock.is_recent(at, 86_400)]
        if len(made) >= WATCH_REQUESTS or (is_routing and sum(routing for _, routing in made) >= WATCH_ROUTINGS):
            raise Failure(self._say("watch_requests_used"))
        db.put(WATCH_LOG, [*made, (clock.timestamp(), is_routing)])
        return await super()._get(path, shape, **query)


def _utc(time: datetime) -> str:
    return f"{time.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
