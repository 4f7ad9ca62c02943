"""A lesson as it is stored: checked, shuffled and complete. Its texts are plain text from a model."""

from datetime import date
from typing import Literal

from pydantic import BaseModel

Kind = Literal["choice", "number", "word", "written", "applet"]


class Slip(BaseModel):
    """A likely wrong answer, and what he is told when he gives it."""

    answer: str
    reply: str


class Item(BaseModel):
    kind: Kind
    skill: str  # what it practises; results are counted by this
    question: str
    figure: str = ""  # cleaned SVG
    options: list[str] = []  # of a choice, in the order in which he sees them
    answer: str = ""  # of a choice, the right option's text
    also_right: list[str] = []  # of a word
    hints: list[str] = []  # from gentle to strong
    slips: list[Slip] = []
    explanation: str = ""  # shown once the item is over
    criteria: list[str] = []  # of written work: all that the marker is told
    applet: str = ""  # HTML


class Outline(BaseModel):
    title: str
    goal: str = ""
    skills: list[str] = []


class Lesson(BaseModel):
    id: int = 0
    course: int
    number: int  # from 1
    outline: Outline
    state: Literal["planned", "ready", "failed", "done"] = "planned"
    day: date | None = None  # before an exam: the day that it is meant for
    starts: int = 0  # of its build
    intro: str = ""
    items: list[Item] = []


class Course(BaseModel):
    """Three lessons on one topic, or a placement or a chapter's drills, which are one."""

    id: int = 0
    subject: str
    topic: str = ""
    purpose: Literal["topic", "placement", "chapter"] = "topic"
    state: Literal["wanted", "planned", "failed", "done"] = "wanted"
    source: str = ""  # the text of a worksheet or a chapter
    exam: date | None = None
    starts: int = 0  # of its planning, so that a crash cannot repeat for ever
    follows: int | None = None  # the course whose results it builds on
