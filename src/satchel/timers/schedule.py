"""When a timer is due. Reckoned by local days, so that a clock change neither skips nor doubles a run."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta, tzinfo

from pydantic import BaseModel

EVERY_DAY = frozenset(range(7))
WEEKDAYS = frozenset(range(5))
LOOK_AHEAD_DAYS = 800


class Schedule(BaseModel, frozen=True):
    times: tuple[time, ...]
    weekdays: frozenset[int] = EVERY_DAY  # Monday is 0
    monthday: int | None = None  # in a month that is too short, its last day
    first: date = date.min
    once: float | None = None  # instead of all that; a timestamp, since 02:30 can come twice in a night

    def after(self, since: float, zone: tzinfo) -> Iterator[float]:
        """The due times, in order. One that a clock change skips comes an hour later; one that it repeats, once."""
        if self.once:
            yield from [self.once] if self.once > since else []
            return
        start = max(datetime.fromtimestamp(since, zone).date(), self.first)
        for ahead in range(LOOK_AHEAD_DAYS):
            if self._falls_on(day := start + timedelta(ahead)):
                dues = sorted({datetime.combine(day, at, zone).timestamp() for at in self.times})
                yield from (due for due in dues if due > since)

    def _falls_on(self, day: date) -> bool:
        if self.monthday is None:
            return day.weekday() in self.weekdays
        ends_month = (day + timedelta(1)).day == 1
        return day.day == self.monthday or (ends_month and day.day < self.monthday)


def hourly(first: time, until_hour: int) -> tuple[time, ...]:
    return tuple(first.replace(hour=hour) for hour in range(first.hour, max(until_hour, first.hour) + 1))
