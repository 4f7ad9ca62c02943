"""Lessons, holidays, exams and homework from WebUntis."""

import asyncio
import hashlib
import html
import re
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from typing import Any, TypeVar

from satchel.common.language.times import each_day
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import Failure
from satchel.common.tools.school_types import Assignment, Exam
from satchel.toolservers.school.timetable.courses import learn, unknown
from satchel.toolservers.school.timetable.types import Reading
from satchel.toolservers.school.timetable.untis_replies import Homeworks, ListedExams, Period, Span
from satchel.toolservers.school.timetable.untis_session import (
    ACROSS_YEARS,
    DATE_NOT_ALLOWED,
    NO_RIGHT,
    Refusal,
    Session,
)

Reply = TypeVar("Reply")

TIMETABLE_TYPES = (1, 2, 5)  # a class, a teacher, a pupil
LONGEST_SUMMER = timedelta(days=100)
EXAMS_AHEAD = timedelta(days=180)
HOMEWORK_AROUND = timedelta(days=42)
NAMES_AROUND = timedelta(days=14)  # reaches beyond short holidays, and covers both of alternating weeks
OPTIONS = {
    **dict.fromkeys(["showInfo", "showSubstText", "showLsText", "showStudentgroup"], True),
    **dict.fromkeys(["subjectFields", "roomFields", "teacherFields", "klasseFields"], ("id", "name", "longname")),
}
TAG = re.compile(r"(?i)</?(?:a|b|br|div|em|font|h\d|i|li|ol|p|span|strong|u|ul)(?:\s+[\w-]+=[^<>]*)?\s*/?>")


class Untis:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._say = runtime, runtime.texts(__file__)
        self._session = Session(runtime)
        self._looked_up: set[str] = set()

    async def read(self, first: date, last: date) -> Reading:
        if (await self._session.login()).person_type not in TIMETABLE_TYPES:
            raise Failure(self._say("not_a_pupil"))
        years, holidays = await asyncio.gather(self._spans("getSchoolyears"), self._spans("getHolidays"))
        periods = [period for part in _clip(first, last, years) for period in await self._periods(*part)]
        learn(self._runtime, {su.name: su.longname for period in periods for su in period.su})
        unique = {(period.date, period.id): period for period in periods if first <= period.date <= last}
        return replace(
            self._free_days(first, last, years, holidays),
            entries=[period.entry(self._runtime.clock.zone, self._say) for period in unique.values()],
        )

    async def free_days(self, first: date, last: date) -> Reading:
        """A reading without lessons."""
        years, holidays = await asyncio.gather(self._spans("getSchoolyears"), self._spans("getHolidays"))
        return self._free_days(first, last, years, holidays)

    async def exams(self, today: date) -> list[Exam]:
        pupil = {"klasseId": -1, "studentId": (await self._session.login()).person_id}
        exams = [
            Exam(day=exam.exam_date, subject=exam.subject or exam.name, title=exam.name or exam.exam_type)
            for reply in await self._listed("exams", ListedExams, today, today + EXAMS_AHEAD, **pupil)
            for exam in reply.exams
        ]
        await self._look_up({exam.subject for exam in exams}, today)
        return exams

    async def assignments(self, today: date) -> list[Assignment]:
        found = {}
        for reply in await self._listed(
            "homeworks/lessons", Homeworks, today - HOMEWORK_AROUND, today + HOMEWORK_AROUND
        ):
            subjects = {lesson.id: lesson.subject for lesson in reply.lessons}
            for work in reply.homeworks:
                if not work.completed and work.due_date >= today:
                    key = str(work.id or hashlib.sha256(f"{work.lesson_id} {work.text}".encode()).hexdigest()[:12])
                    text = shorten(" ".join(html.unescape(TAG.sub(" ", work.text)).split()), 1000)
                    subject = subjects.get(work.lesson_id, "")
                    found[key] = Assignment(id=key, subject=subject, text=text, due=work.due_date)
        await self._look_up({work.subject for work in found.values()}, today)
        return list(found.values())

    async def _look_up(self, subjects: set[str], today: date) -> None:
        """Only lessons say what a short name stands for, and those of this subject may not have been read yet."""
        if new := unknown(self._runtime, subjects) - self._looked_up:
            with suppress(Failure):  # the short name will do until the next time
                await self.read(today - NAMES_AROUND, today + NAMES_AROUND)
                self._looked_up |= new

    def _free_days(self, first: date, last: date, years: list[Span], holidays: list[Span]) -> Reading:
        return Reading(
            holidays={day: name for day in each_day(first, last) if (name := self._holiday(day, holidays, years))},
            last_year_ended=max((year.end_date for year in years), default=None),
        )

    def _holiday(self, day: date, holidays: list[Span], years: list[Span]) -> str:
        for holiday in holidays:
            if holiday.start_date <= day <= holiday.end_date:
                return holiday.long_name or holiday.name or self._say.plain("holidays")
        for old, new in pairwise(years):
            if old.end_date < day < new.start_date <= old.end_date + LONGEST_SUMMER:
                return self._say.plain("summer")
        return ""

    async def _spans(self, method: str) -> list[Span]:
        spans = await _optional(self._session.call(method, list[Span]))
        return sorted(spans or [], key=lambda span: span.start_date)

    async def _listed(self, path: str, kind: type[Reply], first: date, last: date, **query: Any) -> list[Reply]:
        parts = _clip(first, last, await self._spans("getSchoolyears"))
        replies = [await _optional(self._session.get(path, kind, **_dates(*part), **query)) for part in parts]
        return [reply for reply in replies if reply]

    async def _periods(self, first: date, last: date) -> list[Period]:
        if (periods := await self._allowed_periods(first, last)) is not None or first == last:
            return periods or []
        # Schools limit how far pupils may look, so take the days that are allowed. The others stay unknown.
        found: list[Period] = []
        for day in each_day(first, last):
            periods = await self._allowed_periods(day, day)
            if periods is None and found and day > self._runtime.clock.today():
                break
            found += periods or []
        return found

    async def _allowed_periods(self, first: date, last: date) -> list[Period] | None:
        login = await self._session.login()
        options = {"element": {"id": login.person_id, "type": login.person_type}, **_dates(first, last), **OPTIONS}
        try:
            return await self._session.call("getTimetable", list[Period], options=options)
        except Refusal as refusal:
            if refusal.code in (DATE_NOT_ALLOWED, ACROSS_YEARS):
                return None
            raise


async def _optional(asking: Awaitable[Reply]) -> Reply | None:
    """None where the school keeps it from pupils, or has nothing between two school years."""
    try:
        return await asking
    except Refusal as refusal:
        if refusal.code == NO_RIGHT or refusal.no_school_year:
            return None
        raise


def _clip(first: date, last: date, years: list[Span]) -> list[tuple[date, date]]:
    """The parts of the range that lie in one school year each. With no years known, all of it."""
    parts = [(max(first, year.start_date), min(last, year.end_date)) for year in years] or [(first, last)]
    return [(start, end) for start, end in parts if start <= end]


def _dates(first: date, last: date) -> dict[str, int]:
    return {"startDate": int(f"{first:%Y%m%d}"), "endDate": int(f"{last:%Y%m%d}")}
