"""WebUntis's replies. A field that is not named here, such as an exam's list of pupils, is dropped on reading."""

from datetime import date, datetime, time
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import AliasPath, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from satchel.common.text.markdown import shorten
from satchel.common.text.texts import Texts
from satchel.toolservers.school.timetable.types import Entry

Day = Annotated[date, BeforeValidator(lambda number: date.fromisoformat(str(number)))]
Time = Annotated[time, BeforeValidator(lambda number: time.fromisoformat(str(number).zfill(4)))]


class Reply(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {name: value for name, value in fields.items() if value is not None}


class Error(Reply):
    code: int
    message: str = ""


class Envelope(Reply):
    error: Error | None = None
    result: Any = None  # of JSON-RPC
    data: Any = None  # of REST


class School(Reply):
    server: str
    login_name: str
    display_name: str
    address: str = ""


class Schools(Reply):
    schools: list[School]


class Login(Reply):
    session_id: str = Field(pattern=r"^[!-~]+$")
    person_type: int
    person_id: int


class Person(Reply):
    id: int
    type: int


class User(Reply):
    person_id: int
    persons: list[Person] = []


class AppConfig(Reply):
    user: User = Field(validation_alias=AliasPath("loginServiceConfig", "user"))


class Span(Reply):
    """A school year or a holiday, with its last day."""

    start_date: Day
    end_date: Day
    name: str = ""
    long_name: str = ""


class Element(Reply):
    name: str = ""
    longname: str = ""
    orgname: str = ""  # what it replaces

    @property
    def short(self) -> str:
        return self.name if self.name.strip("-?+ ") else ""  # "---" stands for nobody and nowhere


class Period(Reply):
    id: int
    date: Day
    start_time: Time
    end_time: Time
    su: list[Element] = []
    ro: list[Element] = []
    te: list[Element] = []
    code: str = ""
    sg: str = ""
    info: str = ""
    subst_text: str = ""
    lstext: str = ""

    def entry(self, zone: ZoneInfo, say: Texts) -> Entry:
        subject = _listed([subject.longname or subject.name for subject in self.su])
        changes = [
            *_swap(say, self.su, "instead_of", "instead_of"),
            *_swap(say, self.ro, "other_room", "no_room"),
            *_swap(say, self.te, "other_teacher", "no_teacher"),
            self.subst_text,
        ]
        changed = self.code == "irregular" or any(changes)
        course = _listed([subject.orgname for subject in self.su])
        return Entry(
            id=str(self.id),
            start=datetime.combine(self.date, self.start_time, zone),
            end=datetime.combine(self.date, self.end_time, zone),
            subject=shorten(subject or self.lstext or say.plain("lesson"), 60),
            room=_listed([room.short for room in self.ro]),
            teacher=_listed([teacher.short and (teacher.longname or teacher.name) for teacher in self.te]),
            status="cancelled" if self.code == "cancelled" else "changed" if changed else "normal",
            note=shorten(_listed([self.subst_text] if self.code == "cancelled" else [*changes, self.info]), 200),
            course=course,
            group=self.sg,
            extra=self.code == "irregular" and not any(element.orgname for element in self.su + self.ro + self.te),
        )


class ListedExam(Reply):
    exam_date: Day
    subject: str = ""
    name: str = ""
    exam_type: str = ""


class ListedExams(Reply):
    exams: list[ListedExam]


class Homework(Reply):
    id: int = 0
    lesson_id: int
    due_date: Day
    text: str = ""
    completed: bool = False


class HomeworkLesson(Reply):
    id: int
    subject: str = ""


class Homeworks(Reply):
    homeworks: list[Homework]
    lessons: list[HomeworkLesson] = []


def _listed(names: list[str]) -> str:
    return ", ".join(dict.fromkeys(name.strip() for name in names if name.strip()))


def _swap(say: Texts, elements: list[Element], swapped: str, removed: str) -> list[str]:
    return [
        say.plain(swapped if element.short else removed, new=element.name, old=element.orgname)
        for element in elements
        if element.orgname and element.orgname != element.name
    ]
