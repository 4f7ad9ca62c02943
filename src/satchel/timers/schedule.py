"""When a timer is due. Reckoned by local days, so that summer time neither skips nor doubles a run."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache

from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.cron import CronTrigger
from pydantic import BaseModel

EVERY_DAY = frozenset(range(7))
WEEKDAYS = frozenset(range(5))
SUMMER_TIME = timedelta(hours=2)  # the most by which it moves a clock
CACHED = 256  # each tick asks every timer the same


class Schedule(BaseModel, frozen=True):
    """The local times at which a timer is due."""

    at: time
    hourly_until: int = 0  # the last hour, if it repeats every hour from `at` on
    weekdays: frozenset[int] = EVERY_DAY  # Monday is 0
    monthday: int | None = None  # in a month that is too short, its last day
    first: date = date.min
    once: float | None = None  # instead of all that; a timestamp, since 02:30 can come twice in a night

    def after(self, since: float, zone: tzinfo) -> Iterator[float]:
        """The due times, in order. One that summer time skips comes an hour later; one that it repeats, once."""
        if self.once:
            yield from [self.once] if self.once > since else []
            return
        local = datetime.fromtimestamp(since, zone).replace(tzinfo=None)
        start = max(local - SUMMER_TIME, datetime.combine(self.first, time.min))
        while True:
            local = _first_from(self, start)
            if (due := local.replace(tzinfo=zone).timestamp()) > since:
                yield (since := due)
            start = local + timedelta(seconds=1)


@lru_cache(CACHED * 4)
def _first_from(schedule: Schedule, start: datetime) -> datetime:
    """In local time, passed off as UTC: given the zone, a cron trigger would fire twice in an hour that repeats."""
    found: datetime = _trigger(schedule).get_next_fire_time(None, start.replace(tzinfo=UTC))
    return found.replace(tzinfo=None)


@lru_cache(CACHED)
def _trigger(schedule: Schedule) -> OrTrigger:
    days: list[dict[str, int | str]] = [{"day_of_week": ",".join(map(str, schedule.weekdays))}]
    if monthday := schedule.monthday:
        days = [{"day": "last" if monthday == 31 else monthday}]
        days += [{"month": 2, "day": "last"}] if monthday > 28 else []
    at = schedule.at
    hours = f"{at.hour}-{max(at.hour, schedule.hourly_until)}"
    return OrTrigger([CronTrigger(**day, hour=hours, minute=at.minute, second=at.second, timezone=UTC) for day in days])
