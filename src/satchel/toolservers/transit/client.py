"""The calls to MOTIS, within the usage policy of Transitous."""

from collections import deque
from datetime import UTC, datetime
from typing import Any, TypeVar

from satchel.common.process.http import USER_AGENT
from satchel.common.runtime import BOT_NAME, Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.service import Service
from satchel.toolservers.transit import motis
from satchel.toolservers.transit.settings import TransitSettings
from satchel.toolservers.transit.types import Place

Reply = TypeVar("Reply")

SECONDS = 15
PLANS_ALLOWED = {60: 20, 86_400: 720}  # seconds: calls
STOP_RADIUS = 100  # metres; finds the stop again when its id has changed
NEARBY_RADIUS = 600
LONG_WALK_SECONDS = 2700


class Unknown(Failure):
    """The server does not know this stop or trip."""


class Client:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._settings = runtime, runtime.settings.of(TransitSettings)
        self._say = runtime.texts(__file__)
        self._service = Service("MOTIS", runtime.http, self._say("down"), self._say("down"), SECONDS)
        self._plans: deque[float] = deque(maxlen=max(PLANS_ALLOWED.values()))
        self.modes = motis.LOCAL_MODES + (motis.LONG_DISTANCE_MODES if self._settings.long_distance else [])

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
        stop = {"stopId": place.stop_id, "radius": STOP_RADIUS} if place.stop_id else {"radius": NEARBY_RADIUS}
        reply = await self._get(
            f"{self._settings.api_version}/stoptimes",
            motis.StopTimes,
            center=place.coordinates,
            time=_utc(time),
            n=count,
            mode=",".join(self.modes),
            **stop,
        )
        return [stop_time for stop_time in reply.stop_times if stop_time.mode in self.modes]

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
            "transitModes": ",".join(self.modes),
            "numItineraries": 3,
            "detailedLegs": "false",
        }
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
        return [way for way in found if all(leg.mode in ("WALK", *self.modes) for leg in way.legs)]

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


def _utc(time: datetime) -> str:
    return f"{time.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
