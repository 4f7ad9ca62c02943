"""As much of the features' answers as the briefings read. The school's types are in common/tools/."""

from datetime import date, datetime

from pydantic import BaseModel

from satchel.common.tools.cards import Card


class Unread(BaseModel, extra="allow"):
    """An answer that is only kept, and handed back to its feature to be put into words."""


class Worded(BaseModel):
    text: str  # Markdown


class Event(BaseModel):
    title: str
    start: datetime
    end: datetime
    all_day: bool = False
    lesson: bool = False


class Events(BaseModel):
    events: list[Event]
    unreadable: list[str] = []


class Homework(BaseModel):
    id: str = ""
    subject: str
    text: str
    due: date | None = None
    done: bool = False


class HomeworkList(BaseModel):
    items: list[Homework]
    missing: str = ""  # why some of the teachers' items may not be among them


class ExamNote(BaseModel):
    card: Card | None = None
    tells: list[str] = []


class Saved(BaseModel):
    saved: bool


class Halt(BaseModel):
    time: datetime
    delay: int | None = None  # None without live data


class Leg(BaseModel):
    line: str | None = None  # None on foot
    start: Halt


class Journey(BaseModel):
    leave: datetime
    arrive: datetime
    legs: list[Leg]
    needs_delay: bool = False


class Connections(BaseModel):
    best: Journey | None = None
    too_late: bool = False
    cancelled: list[Leg] = []
