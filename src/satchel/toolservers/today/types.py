"""What the today tools return. All times carry his time zone, or that of another place that he asks about."""

from datetime import date
from typing import Literal

from pydantic import AwareDatetime, BaseModel, FiniteFloat

from satchel.common.config.setting_types import Zone

Sky = Literal["clear", "partly_cloudy", "cloudy", "fog", "drizzle", "rain", "freezing_rain", "snow", "thunder"]


class Hour(BaseModel):
    """The 60 minutes from `time` on. None is unknown. The model is not sent what is at its default."""

    time: AwareDatetime
    celsius: int | None
    feels_like: int | None = None  # only when it is clearly different
    sky: Sky | None = None
    mm: float | None = 0  # rain and melted snow
    chance: int | None = 0  # of rain or snow, in percent
    gusts_kmh: int | None = None  # only when they are strong


class Place(BaseModel):
    """As the geocoder gives it."""

    name: str
    latitude: FiniteFloat
    longitude: FiniteFloat
    timezone: Zone = "UTC"
    admin1: str = ""  # the state or region
    country: str = ""

    @property
    def label(self) -> str:
        return ", ".join(dict.fromkeys(filter(None, [self.name, self.admin1, self.country])))


class Forecast(BaseModel):
    day: date
    place: str = ""  # empty where it is plain that home is meant
    hours: list[Hour]


class Headline(BaseModel):
    """Plain text from outside, and not to be trusted."""

    title: str
    summary: str = ""
    link: str = ""  # http(s), or empty
    published: AwareDatetime
    source: str = ""  # the feed's host


class News(BaseModel):
    headlines: list[Headline]
    failed: list[str] = []  # a sentence in Markdown for each feed that could not be read


class Worded(BaseModel):
    text: str  # Markdown
