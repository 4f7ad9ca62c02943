"""The parts of the app's Today screen. A page asks every minute, so each source's answer is kept for a while."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Any, Literal

from pydantic import BaseModel

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import lines
from satchel.common.tools.calls import Answer, Data, Tools
from satchel.common.tools.school_types import Days, Exam, SchoolDay
from satchel.timers.jobs.fetched import Homework, HomeworkList
from satchel.timers.jobs.leaving import Leaving
from satchel.timers.jobs.sources import Reading, Sources

EVENING = time(16)  # from then on, once his lessons are over, it shows the next school day
LOOK_AHEAD = 7  # days
MAX_EXAMS = 5

# How long an answer is kept. Transitous asks for restraint, so the way is followed closely only before school.
SCHOOL_KEPT = timedelta(minutes=5)
FAILURE_KEPT = timedelta(minutes=15)  # at most
WAY_KEPT = timedelta(hours=1)
WAY_SOON, WAY_SOON_KEPT = timedelta(hours=2), timedelta(minutes=4)

Changes = dict[str, int]  # by server: how often he has changed something through it


class Way(BaseModel):
    day: date
    leave: datetime | None = None  # None if no connection was found
    arrive: datetime | None = None
    too_late: bool = False
    asked_at: datetime


class DayPart(BaseModel):
    """One that is not set up, or has nothing to show, stays empty."""

    day: SchoolDay | None = None
    free_today: SchoolDay | None = None  # where `day` is a later one
    way: Way | None = None
    homework: list[Homework] | None = None
    exams: list[Exam] | None = None
    words: str = ""  # Markdown
    trouble: str = ""  # Markdown


@dataclass(frozen=True)
class Kept:
    holds_for: object
    at: float
    reading: Reading[Any]


class DayScreen:
    def __init__(self, runtime: Runtime, tools: Tools) -> None:
        self._clock, self._say, self._sources = runtime.clock, runtime.texts(__file__), Sources(runtime, tools)
        self._leaving = Leaving(runtime, self._sources)
        self._kept: dict[str, Kept] = {}
        self._asking: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def day_part(self, part: Literal["lessons", "way", "homework", "exams"], changes: Changes) -> Answer[DayPart]:
        """One part of his day, as data. What was read before one of his `changes` is read again."""
        make = {"lessons": self._lessons, "way": self._way, "homework": self._homework, "exams": self._exams}[part]
        return Answer(await make(changes))

    async def _lessons(self, changes: Changes) -> DayPart:
        reading = await self._timetable(changes)
        part = DayPart(trouble=self._sources.section("timetable", reading, ""))
        if reading.value and reading.value.set_up:
            today, part.day = reading.value.days[0], day_to_show(reading.value.days, self._clock.now())
            part.free_today = today if today.free and part.day != today else None
        return part

    async def _way(self, changes: Changes) -> DayPart:
        days, now = (await self._timetable(changes)).value, self._clock.now()
        if not (arrival := self._leaving.arrival(day_to_show(days.days, now) if days else None)):
            return DayPart()
        seconds = WAY_SOON_KEPT if arrival - now < WAY_SOON else WAY_KEPT
        ask = partial(self._leaving.connections, arrival)
        reading = await self._read("way", (arrival, changes.get("transit")), seconds, ask)
        part = DayPart(trouble=self._sources.section("the_way", reading, ""))
        if found := reading.value:
            best = found.best.model_dump(include={"leave", "arrive"}) if found.best else {}
            asked_at = self._clock.at(self._kept["way"].at)
            part.way = Way(day=arrival.date(), too_late=found.too_late, asked_at=asked_at, **best)
            how = self._leaving.how(found.best) if found.best else self._say("no_connection")
            part.words = lines(how, self._leaving.cancelled(found))
        return part

    async def _homework(self, changes: Changes) -> DayPart:
        ask = partial(self._sources.read, "study_homework", HomeworkList)
        reading = await self._read("homework", changes.get("study"), SCHOOL_KEPT, ask)
        if not reading.value:
            return DayPart(trouble=self._sources.section("homework", reading, ""))
        missing = self._sources.section("school_homework", Reading(failure=reading.value.missing), "")
        return DayPart(homework=reading.value.items, trouble=missing)

    async def _exams(self, changes: Changes) -> DayPart:
        reading = await self._read("exams", changes.get("school"), SCHOOL_KEPT, self._sources.exams)
        ahead = [exam for exam in (reading.value.exams if reading.value else []) if exam.day >= self._clock.today()]
        return DayPart(exams=ahead[:MAX_EXAMS] or None, trouble=self._sources.section("exams", reading, ""))

    async def _timetable(self, changes: Changes) -> Reading[Days]:
        today = self._clock.today()

        async def ask() -> Reading[Days]:
            reading = await self._sources.days(today, today + timedelta(LOOK_AHEAD))
            return self._sources.last_known(today, LOOK_AHEAD + 1, reading) if reading.failure else reading

        return await self._read("timetable", (today, changes.get("school")), SCHOOL_KEPT, ask)

    async def _read(
        self, source: str, holds_for: object, lasts: timedelta, ask: Callable[[], Awaitable[Reading[Data]]]
    ) -> Reading[Data]:
        """Devices that ask at the same moment share one answer."""
        async with self._asking[source]:
            if (kept := self._kept.get(source)) and kept.holds_for == holds_for:
                lasts = min(lasts, FAILURE_KEPT) if kept.reading.failure else lasts
                if self._clock.is_recent(kept.at, lasts.total_seconds()):
                    return kept.reading
            self._kept[source] = Kept(holds_for, self._clock.timestamp(), reading := await ask())
            return reading


def day_to_show(days: list[SchoolDay], now: datetime) -> SchoolDay:
    """Of today and the days after it. With no school day among those, it is the first that still lies ahead."""
    today, *later = days
    is_over = now.time() >= EVENING and all(lesson.end <= now for lesson in today.held)
    ahead = later if is_over and later else days
    return next((day for day in ahead if not day.free), ahead[0])
