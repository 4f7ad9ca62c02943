"""The time, in his zone and in his words."""

import time
from collections.abc import Callable
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from babel.dates import format_date

DAY_PATTERNS = {"en": "EEE d MMM", "de": "EEE, d. MMM"}
EARLIEST = datetime(2024, 1, 1, tzinfo=UTC).timestamp()


class Clock:
    def __init__(self, zone: ZoneInfo, language: Callable[[], str]) -> None:
        self.zone = zone
        self._language = language

    def timestamp(self) -> float:
        return time.time()

    @property
    def is_set(self) -> bool:
        """A machine that has lost its time starts years back, often in 1970."""
        return self.timestamp() > EARLIEST

    def is_recent(self, timestamp: float, seconds: float) -> bool:
        """A time far in the future was noted by a clock that was ahead, and must not stay recent until then."""
        return abs(self.timestamp() - timestamp) < seconds

    def now(self) -> datetime:
        return self.at(self.timestamp())

    def at(self, timestamp: float) -> datetime:
        return datetime.fromtimestamp(timestamp, self.zone)

    def at_or_now(self, timestamp: float | None) -> datetime:
        return self.at(timestamp) if timestamp else self.now()

    def today(self) -> date:
        return self.now().date()

    def midnight(self) -> float:
        """When today began."""
        return self.now().replace(hour=0, minute=0, second=0, microsecond=0).timestamp()

    def hhmm(self, moment: datetime) -> str:
        return f"{moment.astimezone(self.zone):%H:%M}"

    def day(self, day: date) -> str:
        return format_date(day, DAY_PATTERNS[self._language()], self._language())

    def when(self, moment: datetime) -> str:
        """The time, with the day in front unless that is today."""
        day = moment.astimezone(self.zone).date()
        return self.hhmm(moment) if day == self.now().date() else f"{self.day(day)} {self.hhmm(moment)}"
