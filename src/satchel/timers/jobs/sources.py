"""Fetching what the jobs write about. A source that is down gives its last value with its age, or only the reason."""

import asyncio
import logging
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import takewhile
from typing import Any, Generic

from pydantic_core import to_jsonable_python

from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.common.text.markdown import Markdown, join, lines
from satchel.common.tools.calls import Data, Failure, Tools, fetch
from satchel.common.tools.school_types import Days, Exams, SchoolDay

log = logging.getLogger(__name__)

DEADLINE_SECONDS = 12
KNOWN_DAYS = "sources.days"
KEPT = {
    "today_weather": timedelta(hours=18),
    "today_news": timedelta(hours=30),
    "school_exams": timedelta(days=7),
    "calendar_events": timedelta(days=1),
}


@dataclass(frozen=True)
class Reading(Generic[Data]):
    """With neither a value nor a failure, the source is not set up."""

    value: Data | None = None
    failure: str = ""
    read_at: datetime | None = None  # only when the value is an old one
    passing: bool = True  # trying again may help

    def unless_said(self, cause: str) -> "Reading[Data]":
        """The same cause is given once, however many sources it takes down."""
        return Reading() if self.failure == cause and not self.value else self


class Sources:
    """Calls the features' tools with a deadline, and keeps their last answers for when one fails."""

    def __init__(self, runtime: Runtime, tools: Tools) -> None:
        self._db, self._clock, self._tools, self._say = runtime.db, runtime.clock, tools, runtime.texts(__file__)

    async def read(self, tool: str, kind: type[Data], /, **arguments: Any) -> Reading[Data]:
        if not await self._tools.offers(tool):
            return Reading()
        asked, now = to_jsonable_python(arguments), self._clock.timestamp()
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                value = await fetch(self._tools, tool, kind, **arguments)
        except Exception as error:
            failure = self._cause(tool, error)
            kept_for, at, stored = self._db.get(f"sources.{tool}", (None, 0, None))
            if kept_for == asked and self._clock.is_recent(at, KEPT[tool].total_seconds()):
                return Reading(kind.model_validate(stored), failure, self._clock.at(at))
            return Reading(failure=failure, passing=not isinstance(error, Failure) or error.retry)
        if tool in KEPT:
            self._db.put(f"sources.{tool}", (asked, now, value.model_dump(mode="json")))
        return Reading(value)

    async def days(self, first: date, last: date) -> Reading[Days]:
        """The timetable. Kept day by day, so that what one job has read serves the others."""
        reading = await self.read("school_timetable", Days, first=first, last=last)
        if reading.value:
            today = str(self._clock.today())
            known = {day: entry for day, entry in self._db.get(KNOWN_DAYS, {}).items() if day >= today}
            for day in reading.value.days:
                blank = reading.value.set_up and not day.lessons and not day.free
                if not (blank and str(day.day) in known):  # a blank never replaces what is known
                    known[str(day.day)] = (self._clock.timestamp(), reading.value.set_up, day.model_dump(mode="json"))
            self._db.put(KNOWN_DAYS, known)
        elif first == last:
            return self.last_known(first, 1, reading)
        return reading

    def last_known(self, first: date, count: int, failed: Reading[Days]) -> Reading[Days]:
        """As many of these days as are known without a gap, with the age of the oldest."""
        known = self._db.get(KNOWN_DAYS, {})
        wanted = (known.get(str(first + timedelta(ahead))) for ahead in range(count))
        if not (entries := list(takewhile(lambda entry: entry and entry[1], wanted))):
            return failed
        days = Days(set_up=True, days=[day for _, _, day in entries])
        return Reading(days, failed.failure, self._clock.at(min(at for at, _, _ in entries)))

    async def exams(self) -> Reading[Exams]:
        """His own are known even while the school's are not."""
        reading = await self.read("school_exams", Exams)
        own = (await self.read("school_own_exams", Exams)).value if reading.failure else None
        if not own or not own.exams:
            return reading
        both = {(exam.day, exam.subject): exam for exam in [*(reading.value or own).exams, *own.exams]}
        return replace(reading, value=Exams(exams=[both[key] for key in sorted(both)]))

    def section(self, name: str, reading: Reading[Any], text: str) -> Markdown:
        """The text, and below it what is wrong with its source."""
        if not reading.failure:
            return Markdown(text)
        age = self._say("as_of", time=self._clock.when(reading.read_at)) if reading.read_at else ""
        trouble = self._say("trouble", what=self._say(name), cause=Markdown(reading.failure))
        return lines(Markdown(text), join(" ", [trouble, age]))

    def _cause(self, tool: str, error: Exception) -> str:
        if isinstance(error, Failure):
            return error.text
        if isinstance(error, TimeoutError):
            return self._say("too_slow")
        log.error("%s broke", tool, exc_info=error)
        return self._say("broke")


def known_day(db: Database, day: date) -> SchoolDay | None:
    """As last read, without asking."""
    entry = db.get(KNOWN_DAYS, {}).get(str(day))
    return SchoolDay.model_validate(entry[2]) if entry else None


def had_a_timetable(db: Database) -> bool:
    return any(set_up for _, set_up, _ in db.get(KNOWN_DAYS, {}).values())
