"""The hourly forecast from Open-Meteo."""

import logging
from collections.abc import Mapping
from datetime import date, timedelta, timezone
from itertools import pairwise
from typing import Self, TypeVar
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, FiniteFloat, NaiveDatetime, model_validator

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.service import Service
from satchel.toolservers.today.settings import WeatherSettings
from satchel.toolservers.today.types import Forecast, Hour, Place, Sky

log = logging.getLogger(__name__)

MAX_REPLY_BYTES = 1_000_000
DAYS_AHEAD = 14
FEELS_DIFFERENT = 3  # degrees
STRONG_GUSTS = 50  # km/h

WMO_CODES: dict[Sky, list[int]] = {
    "clear": [0, 1],
    "partly_cloudy": [2],
    "cloudy": [3],
    "fog": [45, 48],
    "drizzle": [51, 53, 55],
    "rain": [61, 63, 65, 80, 81, 82],
    "freezing_rain": [56, 57, 66, 67],
    "snow": [71, 73, 75, 77, 85, 86],
    "thunder": [95, 96, 99],
}

Shape = TypeVar("Shape")
Column = list[FiniteFloat | None]


class Hourly(BaseModel):
    time: list[NaiveDatetime]
    temperature_2m: Column
    apparent_temperature: Column = []
    weather_code: Column = []
    precipitation: Column = []
    precipitation_probability: Column = []
    wind_gusts_10m: Column = []

    @model_validator(mode="after")
    def _is_parallel(self) -> Self:
        if any(column and len(column) != len(self.time) for _, column in self):
            raise ValueError("the columns differ in length")
        return self


class Reply(BaseModel):
    utc_offset_seconds: int = Field(gt=-86_400, lt=86_400)
    hourly: Hourly

    def hours(self, zone: ZoneInfo) -> list[Hour]:
        # The one offset holds for the whole reply, even past a clock change.
        offset, table = timezone(timedelta(seconds=self.utc_offset_seconds)), self.hourly
        hours = []
        for (start, time), (end, _) in pairwise(enumerate(table.time)):
            celsius, felt = _whole(table.temperature_2m, start), _whole(table.apparent_temperature, start)
            # A row's rain, its chance and the gusts are those of the hour before. The code there says what fell.
            code, gusts = _whole(table.weather_code, end), _whole(table.wind_gusts_10m, end)
            hour = Hour(
                time=time.replace(tzinfo=offset).astimezone(zone),
                celsius=celsius,
                sky=next((sky for sky, codes in WMO_CODES.items() if code in codes), None),
                mm=table.precipitation[end] if table.precipitation else None,
                chance=_whole(table.precipitation_probability, end),
                gusts_kmh=gusts if gusts and gusts >= STRONG_GUSTS else None,
            )
            if celsius is not None and felt is not None and abs(felt - celsius) >= FEELS_DIFFERENT:
                hour.feels_like = felt
            hours.append(hour)
        return hours


async def forecast(runtime: Runtime, day: date, place: Place | None = None) -> Forecast:
    """At home, unless a place is given."""
    zone, say = zone_of(runtime, place), runtime.texts(__file__)
    ahead = (day - today_at(runtime, place)).days
    if not 0 <= ahead <= DAYS_AHEAD:
        raise Failure(say("out_of_range", days=DAYS_AHEAD))
    reply = await _ask(runtime, place, days=ahead + 2)  # the rain of a day's last hour is in the next day's first row
    hours = [hour for hour in reply.hours(zone) if hour.time.date() == day]
    if all(hour.celsius is None for hour in hours):
        raise Failure(say("not_covered"), retry=True)
    return Forecast(day=day, place=place.label if place else "", hours=hours)


def zone_of(runtime: Runtime, place: Place | None) -> ZoneInfo:
    return ZoneInfo(place.timezone) if place else runtime.clock.zone


def today_at(runtime: Runtime, place: Place | None) -> date:
    return runtime.clock.now().astimezone(zone_of(runtime, place)).date()


async def _ask(runtime: Runtime, place: Place | None, days: int) -> Reply:
    settings = runtime.settings
    where = place or settings.place
    query: dict[str, str | int] = {
        # Two decimals are about a kilometre: as fine as the forecast, and they do not give away the house.
        "latitude": f"{where.latitude:.2f}",
        "longitude": f"{where.longitude:.2f}",
        "timezone": place.timezone if place else settings.timezone or "auto",
        "forecast_days": days,
        "hourly": ",".join(name for name in Hourly.model_fields if name != "time"),
    }
    return await get(runtime, Reply, f"{settings.of(WeatherSettings).base_url}/v1/forecast", query)


async def get(runtime: Runtime, shape: type[Shape], url: str, query: Mapping[str, object]) -> Shape:
    say = runtime.texts(__file__)
    service = Service(
        "Open-Meteo", runtime.http, say("weather_silent"), say("weather_unreadable"), max_bytes=MAX_REPLY_BYTES
    )
    response = await service.fetch("GET", url, params=query)
    if response.status == 429 or response.status >= 500:
        raise Failure(say("weather_busy" if response.status == 429 else "weather_broken"), retry=True)
    if response.status != 200:
        log.warning("Open-Meteo's reason: %r", response.body[:200])
        raise Failure(say("weather_refused"))
    return service.read(shape, response.body)


def _whole(column: Column, row: int) -> int | None:
    value = column[row] if column else None
    return None if value is None else round(value)
