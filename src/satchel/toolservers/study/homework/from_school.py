"""What the homework list asks the school, which may be slow or down."""

import asyncio
from collections.abc import Awaitable
from datetime import date, datetime, timedelta
from typing import TypeVar

from satchel.common.language.subjects import meant_subjects
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown
from satchel.common.tools.calls import Failure
from satchel.common.tools.school_types import School, SchoolDay
from satchel.toolservers.study.homework.entry import Due
from satchel.toolservers.study.homework.store import Homework, HomeworkList, short_id

Reply = TypeVar("Reply")

SCHOOL_SECONDS = 6  # his own items do not wait longer for the school
LOOK_AHEAD = timedelta(days=27)  # past a two-week break, to a subject that is taught every other week


class FromSchool:
    def __init__(self, runtime: Runtime, school: School) -> None:
        self._say, self._school = runtime.texts(__file__), school

    async def homework(self) -> HomeworkList:
        try:
            found = await self._in_time(self._school.assignments())
        except Failure as failure:
            return HomeworkList(items=[], missing=failure.text)
        items = [
            Homework(id=short_id("t", task.id), subject=task.subject, text=task.text, due=task.due, from_teacher=True)
            for task in found.assignments
        ]
        return HomeworkList(items=items, missing=found.missing)

    async def subjects(self, today: date) -> set[str]:
        try:
            return _taught((await self._in_time(self._school.days(today, today + LOOK_AHEAD))).days)
        except Failure:
            return set()

    async def due_day(self, subject: str, due: Due, asked: datetime) -> tuple[date | None, Markdown]:
        """The day, and why it is that one, or why there is none."""
        if due.day:
            return due.day, Markdown()
        if not subject:
            return None, self._say("no_subject")
        first = due.earliest or asked.date()
        try:
            timetable = await self._in_time(self._school.days(first, first + LOOK_AHEAD))
        except Failure as failure:
            return None, Markdown(failure.text)
        if day := _next_lesson(subject, timetable.days, asked):
            return day, self._say("first_lesson" if due.earliest else "next_lesson")
        return None, self._say("no_lesson" if timetable.set_up else "no_timetable", subject=subject)

    async def _in_time(self, question: Awaitable[Reply]) -> Reply:
        try:
            return await asyncio.wait_for(question, SCHOOL_SECONDS)
        except TimeoutError:
            raise Failure(self._say("school_slow"), retry=True) from None


def _taught(days: list[SchoolDay]) -> set[str]:
    return {lesson.subject for day in days for lesson in day.lessons}


def _next_lesson(subject: str, days: list[SchoolDay], asked: datetime) -> date | None:
    """Today counts only until its first lesson of the subject begins, since that may be where the homework was set."""
    names = meant_subjects(subject, _taught(days))
    for day in days:
        starts = [lesson.start for lesson in day.held if lesson.subject in names]
        if starts and min(starts) > asked:
            return day.day
    return None
