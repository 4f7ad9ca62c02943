"""The school's days and tasks, as the school server hands them to the timers, the calendar and the homework list."""

from datetime import date
from typing import Literal

from pydantic import AwareDatetime, BaseModel

from satchel.common.tools.calls import Tools, fetch


class Lesson(BaseModel):
    id: str  # unique within its day, and the same when the lesson is cancelled or changes room
    start: AwareDatetime  # in his zone
    end: AwareDatetime
    subject: str
    room: str = ""
    teacher: str = ""
    status: Literal["normal", "changed", "cancelled"] = "normal"
    note: str = ""  # what is different, as plain text in his language: "room 12 instead of 7"


class SchoolDay(BaseModel):
    day: date
    lessons: list[Lesson] = []  # only his courses, in order, with the cancelled ones
    # Why there are no lessons, when that is known. A day with none and no reason is unknown, and never "no school".
    free: Literal["weekend", "holidays"] | None = None
    holiday: str = ""  # its name

    @property
    def held(self) -> list[Lesson]:
        return [lesson for lesson in self.lessons if lesson.status != "cancelled"]


class Days(BaseModel):
    set_up: bool  # without a timetable, the days still say whether they are free
    days: list[SchoolDay]  # each day asked for


class Exam(BaseModel):
    day: date
    subject: str
    title: str = ""


class Exams(BaseModel):
    exams: list[Exam]  # from today on, soonest first


class Assignment(BaseModel):
    """Homework that a teacher has entered."""

    id: str  # stable
    subject: str
    text: str
    due: date


class Assignments(BaseModel):
    assignments: list[Assignment]
    missing: str = ""  # why some may not be among them, as sentences in Markdown
    unread: list[str] = []  # the sources that have failed: "untis", "moodle"


class School:
    """The school server, for those who may not import it. Each call reads afresh, or raises `Failure`."""

    def __init__(self, tools: Tools) -> None:
        self._tools = tools

    async def days(self, first: date, last: date) -> Days:
        return await fetch(self._tools, "school_timetable", Days, first=first, last=last)

    async def exams(self) -> Exams:
        return await fetch(self._tools, "school_exams", Exams)

    async def assignments(self) -> Assignments:
        return await fetch(self._tools, "school_assignments", Assignments)
