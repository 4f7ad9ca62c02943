"""The parts of MOTIS's replies that we read, and what they mean. Unknown keys and values are ignored."""

import re
from datetime import datetime, timedelta, tzinfo
from typing import Annotated

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from satchel.common.text.markdown import shorten
from satchel.toolservers.transit import types

# A positive list: the server's default includes car pools, taxis and flights, which are not for a minor.
ALWAYS_MODES = ["TRAM", "BUS", "FERRY"]
LOCAL_TRAIN_MODES = {"regional": "REGIONAL_RAIL", "suburban": "SUBURBAN", "subway": "SUBWAY"}
LONG_DISTANCE_MODES = ["HIGHSPEED_RAIL", "LONG_DISTANCE"]
OTHER_NAMES = {"METRO": "SUBURBAN", "REGIONAL_FAST_RAIL": "REGIONAL_RAIL"}  # from older servers

Text = Annotated[str, AfterValidator(lambda text: shorten(" ".join(text.split()), 160))]
Mode = Annotated[str, AfterValidator(lambda mode: OTHER_NAMES.get(mode, mode))]


class Wire(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class Area(Wire):
    name: Text
    admin_level: float = 0
    default: bool = False  # marks the town


class Match(Wire):
    type: str = ""
    name: Text
    id: str = ""
    lat: float
    lon: float
    areas: list[Area] = []
    country: str | None = None
    tz: str | None = None

    def place(self) -> types.Place:
        """Named with its town, since hits from other towns are mixed in."""
        town = next((area.name for area in self.areas if area.default), "")
        name = self.name if town.split(" ")[0] in self.name else f"{self.name}, {town}"
        stop_id = self.id if self.type == "STOP" and self.id else None
        return types.Place(name=name, latitude=self.lat, longitude=self.lon, stop_id=stop_id)


class Alert(Wire):
    header_text: Text = ""


class Stop(Wire):
    name: Text = ""
    stop_id: str | None = None
    lat: float | None = None
    lon: float | None = None
    arrival: AwareDatetime | None = None
    scheduled_arrival: AwareDatetime | None = None
    departure: AwareDatetime | None = None
    scheduled_departure: AwareDatetime | None = None
    track: Text | None = None
    scheduled_track: Text | None = None
    cancelled: bool = False
    pickup_type: str = "NORMAL"
    dropoff_type: str = "NORMAL"
    alerts: list[Alert] = []

    def place(self) -> types.Place | None:
        if self.lat is None or self.lon is None:
            return None
        return types.Place(name=self.name, latitude=self.lat, longitude=self.lon, stop_id=self.stop_id)

    def halt(self, time: datetime, planned: datetime | None, live: bool, cancelled: bool, zone: tzinfo) -> types.Halt:
        cancelled = cancelled or self.cancelled
        platform, planned_platform = _platform(self.track), _platform(self.scheduled_track)
        return types.Halt(
            stop="" if self.name in ("START", "END") else self.name,
            time=(planned if cancelled and planned else time).astimezone(zone),
            delay=round((time - planned) / timedelta(minutes=1)) if live and planned and not cancelled else None,
            platform=platform or planned_platform,
            planned_platform=planned_platform if platform and platform != planned_platform else None,
            cancelled=cancelled,
            no_boarding=self.pickup_type == "NOT_ALLOWED" and not cancelled,
            no_leaving=self.dropoff_type == "NOT_ALLOWED" and not cancelled,
        )


class Vehicle(Wire):
    mode: Mode
    display_name: Text = ""
    route_short_name: Text = ""
    headsign: Text = ""
    trip_id: str = ""  # changes with each day's import: never keep it for another day
    real_time: bool = False
    cancelled: bool = False
    agency_name: Text = ""
    source: str = ""  # the feed's file, and a place in it

    @property
    def feed(self) -> str:
        return self.source.partition("/")[0]

    @property
    def is_long_distance(self) -> bool:
        """A feed may file such a train or coach under a local mode, so its name and its operator count too."""
        named = self.mode == "REGIONAL_RAIL" and re.match(r"(ICE|IC|ECE?|FLX|RJX?|NJ|TGV) ?(\d|$)", self.line)
        return self.mode in LONG_DISTANCE_MODES or bool(named) or self.agency_name.lower().startswith("flix")

    @property
    def line(self) -> str:
        name = self.display_name or self.route_short_name
        # A bare "14" says little; "Tram 14" reads the same in both languages.
        if self.mode in ("BUS", "TRAM") and not name.upper().startswith(("BUS", "TRAM", "STR")):
            return f"{self.mode.title()} {name}".strip()
        return name or "?"


class StopTime(Vehicle):
    place: Stop
    trip_cancelled: bool = False
    pickup_dropoff_type: str = "NORMAL"

    def departure(self, zone: tzinfo) -> types.Departure | None:
        """None where nobody can get on. A cancelled one looks the same at first, and has to be shown."""
        stop, cancelled = self.place, self.cancelled or self.trip_cancelled or self.place.cancelled
        time = stop.departure or stop.scheduled_departure
        if not time or (not cancelled and "NOT_ALLOWED" in (self.pickup_dropoff_type, stop.pickup_type)):
            return None
        halt = stop.halt(time, stop.scheduled_departure, self.real_time, cancelled, zone)
        return types.Departure(line=self.line, towards=self.headsign, halt=halt, alerts=_headlines(stop.alerts))


class StopTimes(Wire):
    stop_times: list[StopTime]


class Leg(Vehicle):
    origin: Stop = Field(alias="from")
    to: Stop
    start_time: AwareDatetime
    end_time: AwareDatetime
    scheduled_start_time: AwareDatetime | None = None
    scheduled_end_time: AwareDatetime | None = None
    intermediate_stops: list[Stop] | None = None
    interline_with_previous_leg: bool = False
    alerts: list[Alert] = []

    def leg(self, zone: tzinfo) -> types.Leg:
        return types.Leg(
            line=None if self.mode == "WALK" else self.line,
            towards=self.headsign,
            start=self.origin.halt(self.start_time, self.scheduled_start_time, self.real_time, self.cancelled, zone),
            end=self.to.halt(self.end_time, self.scheduled_end_time, self.real_time, self.cancelled, zone),
            stay_seated=self.interline_with_previous_leg,
            alerts=_headlines(self.alerts),
            boarding=None if self.mode == "WALK" else self.origin.place(),
        )

    def arrivals(self, zone: tzinfo) -> list[types.Halt]:
        halts = [
            stop.halt(time, stop.scheduled_arrival, self.real_time, False, zone)
            for stop in self.intermediate_stops or []
            if (time := stop.arrival or stop.scheduled_arrival)
        ]
        return [*halts, self.to.halt(self.end_time, self.scheduled_end_time, self.real_time, False, zone)]

    def halts(self, zone: tzinfo) -> list[types.Halt]:
        """Departure times, but for the last stop. A leg's `cancelled` may concern one stop, so each gives its own."""
        halts = [
            stop.halt(time, stop.scheduled_departure, self.real_time, False, zone)
            for stop in (self.origin, *(self.intermediate_stops or []))
            if (time := stop.departure or stop.arrival)
        ]
        return [*halts, self.to.halt(self.end_time, self.scheduled_end_time, self.real_time, False, zone)]


class Itinerary(Wire):
    legs: list[Leg] = Field(min_length=1)

    def journey(self, zone: tzinfo) -> types.Journey:
        """Times come from the legs: the itinerary's own can be the scheduled ones."""
        return types.Journey.of([leg.leg(zone) for leg in self.legs])


class Plan(Wire):
    itineraries: list[Itinerary]
    direct: list[Itinerary] = []  # the walk, which is all there is when transit would be slower


def _platform(track: str | None) -> str | None:
    return re.sub(r"(?i)^(gleis|gl\.?|platform)\s*", "", track or "") or None


def _headlines(alerts: list[Alert]) -> list[str]:
    return [alert.header_text for alert in alerts if alert.header_text][:2]
