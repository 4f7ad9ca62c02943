"""What the transit tools take and return. All times carry his time zone."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, Self

from pydantic import BaseModel, StringConstraints

Words = Annotated[str, StringConstraints(max_length=400)]


class Place(BaseModel):
    name: str
    latitude: float
    longitude: float
    stop_id: str | None = None  # may change, so the coordinates always travel with it

    @property
    def coordinates(self) -> str:
        return f"{self.latitude:.5f},{self.longitude:.5f}"

    @property
    def ref(self) -> str:
        """Names exactly this place wherever a tool takes one."""
        return f"{self.name} @{self.coordinates}" + (f" #{self.stop_id}" if self.stop_id else "")


class Found(BaseModel):
    places: list[str]  # refs, best first


class Halt(BaseModel):
    """A vehicle at a stop."""

    stop: str
    time: datetime  # as now expected
    delay: int | None = None  # minutes; None without live data, which is not the same as on time
    platform: str | None = None
    planned_platform: str | None = None  # only when it has changed
    cancelled: bool = False
    no_boarding: bool = False
    no_leaving: bool = False

    @property
    def planned(self) -> datetime:
        return _shifted(self.time, -timedelta(minutes=self.delay or 0))


class Departure(BaseModel):
    line: str
    towards: str
    halt: Halt
    alerts: list[str] = []


class Board(BaseModel):
    place: str
    departures: list[Departure]


class Leg(BaseModel):
    line: str | None = None  # None on foot
    towards: str = ""
    start: Halt
    end: Halt
    stay_seated: bool = False
    alerts: list[str] = []
    boarding: Place | None = None  # where a watch finds the ride again

    @property
    def duration(self) -> timedelta:
        return timedelta(seconds=self.end.time.timestamp() - self.start.time.timestamp())

    @property
    def cancelled(self) -> bool:
        return self.start.cancelled or self.end.cancelled


class Journey(BaseModel):
    leave: datetime  # by the timetable, since a late ride can catch up
    arrive: datetime  # as now expected
    legs: list[Leg]
    needs_delay: bool = False  # by the timetable it is too late to leave

    @classmethod
    def of(cls, legs: list[Leg]) -> Self:
        first = next((leg for leg in legs if leg.line), legs[0])
        walk = sum((leg.duration for leg in legs[: legs.index(first)]), timedelta())
        last = next((number for number in reversed(range(len(legs))) if legs[number].line), len(legs) - 1)
        rest = sum((leg.duration for leg in legs[last + 1 :]), timedelta())
        leave = _shifted(first.start.time, -walk - timedelta(minutes=max(first.start.delay or 0, 0)))
        return cls(leave=leave, arrive=_shifted(legs[last].end.time, rest), legs=legs)

    @property
    def rides(self) -> list[Leg]:
        return [leg for leg in self.legs if leg.line]


class Connections(BaseModel):
    origin: str
    destination: str
    best: Journey | None = None
    others: list[Journey] = []
    too_late: bool = False  # nothing arrives in time any more; `best` is the soonest arrival
    cancelled: list[Leg] = []  # rides that he might have counted on
    after_last: datetime | None = None  # when `best` is the last of the night: when the next one leaves


class Route(BaseModel):
    """A journey with what it is for."""

    origin: Place
    destination: Place
    arrive_by: datetime | None = None
    way: Journey


class Trip(BaseModel):
    line: str
    towards: str
    halts: list[Halt]


class SavedPlaces(BaseModel):
    places: dict[str, str]  # his name for it: what it is


class Saved(BaseModel):
    saved: bool


class Change(BaseModel):
    name: str
    now: Place | None = None
    before: Place | None = None


def _shifted(time: datetime, by: timedelta) -> datetime:
    """In real time, also in the night in which the clocks change."""
    return (time.astimezone(UTC) + by).astimezone(time.tzinfo)
