"""What some hours of a forecast come to: the wet spells, and what to wear."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import groupby

from satchel.toolservers.today.types import Forecast, Hour, Sky

HOUR = timedelta(hours=1)
FALLING: list[Sky] = ["freezing_rain", "thunder", "snow", "rain", "drizzle"]  # what matters most comes first
WET_MM = 0.1
LIKELY = 50  # percent
CLOTHES = {3: "wear_winter", 10: "wear_warm", 15: "wear_jacket", 19: "wear_hoodie"}  # felt as less than: text


@dataclass(frozen=True)
class Spell:
    sky: Sky
    start: datetime
    end: datetime
    sure: bool  # an amount is forecast, and not only a chance


def end_of(hour: Hour) -> datetime:
    return hour.time.astimezone(UTC) + HOUR  # in UTC, where no hour comes twice


def between(forecast: Forecast, start: datetime, end: datetime) -> list[Hour]:
    """The hours that touch this time; none, unless they span it and most have a temperature."""
    start, end = start.astimezone(UTC), end.astimezone(UTC)
    hours = [hour for hour in forecast.hours if end_of(hour) > start and end_of(hour) - HOUR < end]
    spanned = hours and end_of(hours[0]) - HOUR <= start and end_of(hours[-1]) >= end
    return hours if spanned and 2 * len(temperatures(hours)) > len(hours) else []


def temperatures(hours: Sequence[Hour]) -> list[int]:
    return [hour.celsius for hour in hours if hour.celsius is not None]


def felt(hours: Sequence[Hour]) -> list[int]:
    values = (hour.celsius if hour.feels_like is None else hour.feels_like for hour in hours)
    return [value for value in values if value is not None]


def falling(hour: Hour) -> Sky | None:
    if hour.sky in FALLING:
        return hour.sky
    if (hour.mm or 0) >= WET_MM or (hour.chance or 0) >= LIKELY:
        return "snow" if hour.celsius is not None and hour.celsius <= 0 else "rain"
    return None


def spells(hours: Sequence[Hour]) -> list[Spell]:
    """At most two, so that a showery day still fits in a line."""
    runs = [list(run) for wet, run in groupby(hours, lambda hour: bool(falling(hour))) if wet]
    if len(runs) > 2:
        runs = [[hour for run in runs for hour in run]]
    return [
        Spell(
            sky=next(sky for sky in FALLING if sky in map(falling, run)),
            start=run[0].time,
            end=end_of(run[-1]),
            sure=any(hour.sky in FALLING or (hour.mm or 0) >= WET_MM for hour in run),
        )
        for run in runs
    ]


def sky(hours: Sequence[Hour]) -> Sky | None:
    """The worst that falls, or else the most common."""
    if wet := [kind for kind in FALLING if kind in map(falling, hours)]:
        return wet[0]
    known = [hour.sky for hour in hours if hour.sky]
    return max(known, key=known.count, default=None)


def advice(hours: Sequence[Hour]) -> list[str]:
    """The keys of the texts."""
    coldest, warmest, falls = min(felt(hours)), max(felt(hours)), set(map(falling, hours))
    keys = [next((key for limit, key in CLOTHES.items() if coldest < limit), "wear_shirt")]
    if falls & {"freezing_rain", "snow"}:
        keys.append("slippery")
    elif any(falls):
        keys.append("hood")
    elif coldest < 15 and warmest >= 20:
        keys.append("layers")
    return keys
