"""What the transit tools take and return. All times carry his time zone."""

from datetime import datetime, timedelta
from typing import Annotated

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
        return self.time - timedelta(minutes=self.delay or 0)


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


class Journey(BaseModel):
    leave: datetime
    arrive: datetime
    legs: list[Leg]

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
