"""When a timer is due. Reckoned by local days, so that summer time neither skips nor doubles a run."""

import math
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache

from dateutil.rrule import rrulestr
from pydantic import BaseModel

from satchel.common.language import repeats

EVERY_DAY = frozenset(range(7))
WEEKDAYS = frozenset(range(5))
SUMMER_TIME = timedelta(hours=2)  # the most by which it moves a clock
FORTNIGHT = timedelta(days=14)
CACHED = 1024  # each tick asks every timer the same


class Schedule(BaseModel, frozen=True):
    """The local times at which a timer is due."""

    at: time
    hourly_until: int = 0  # the last hour, if it repeats every hour from `at` on
    every: timedelta | None = None  # instead: it repeats like this each day, from `at` until the quiet hours
    lasts: timedelta = timedelta()  # how long that is; the catalogue fills it in
    weekdays: frozenset[int] = EVERY_DAY  # Monday is 0
    repeat: repeats.Repeat = "daily"
    first: date = date.min  # the day from which it repeats
    once: float | None = None  # instead of all that; a timestamp, since 02:30 can come twice in a night

    def after(self, since: float, zone: tzinfo) -> Iterator[float]:
        """The due times, in order. One that summer time skips comes an hour later; one that it repeats, once."""
        if self.once:
            yield from [self.once] if self.once > since else []
            return
        local = datetime.fromtimestamp(since, zone).replace(tzinfo=None)
        start = local - SUMMER_TIME
        while True:
            local = _first_from(self, start)
            if (due := local.replace(tzinfo=zone).timestamp()) > since:
                yield (since := due)
            start = local + timedelta(seconds=1)


@lru_cache(CACHED)
def _first_from(schedule: Schedule, start: datetime) -> datetime:
    """In local time."""
    first, at = schedule.first, schedule.at
    if every := schedule.every:
        begins = (datetime.combine(start.date() + timedelta(days), at) for days in (-1, 0, 1))
        steps = range(max(1, math.ceil(schedule.lasts / every)))
        return next(due for begin in begins for step in steps if (due := begin + step * every) >= start)
    rule = repeats.rule_for(schedule.repeat, first)
    rule["BYHOUR"] = list(range(at.hour, max(at.hour, schedule.hourly_until) + 1))
    if schedule.weekdays != EVERY_DAY:
        rule["BYDAY"] = [repeats.WEEKDAYS[day] for day in schedule.weekdays]
    if schedule.repeat not in ("monthly", "yearly"):  # the library would walk through every day since the first
        first += max(0, (start.date() - first) // FORTNIGHT) * FORTNIGHT
    text = ";".join(f"{name}={','.join(map(str, values))}" for name, values in rule.items())
    found: datetime = rrulestr(text, dtstart=datetime.combine(first, at)).after(start, inc=True)
    return found
