"""A lesson as it is stored: checked, shuffled and complete. Its texts are plain text from a model."""

import re
from datetime import date
from typing import Literal

from pydantic import BaseModel

from satchel.common.language.answers.key import Form, Key, KeyKind, Tests

Kind = Literal["choice", "number", "term", "equation", "solutions", "point", "interval", "word", "written", "applet"]
Purpose = Literal["topic", "placement", "chapter", "diagnosis", "review", "mock"]
_SHAPES: dict[KeyKind, str] = {
    "point": r"^\w?\(.+(?:[|;]|, ).+\)$",
    "interval": r"[<>≤≥]|^[\[\]]",
    "solutions": r"[;±{]|, |\b(?:oder|und|or|and)\b",
    "equation": "=",
    "number": r"^[-−+\d.,/√ ]+$",
    "term": r"[-−+*·^²(]",
}
_POWER = re.compile(r"\^(\d)(?![.,]?\d)")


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
    also_right: list[str] = []
    form: Form = ""  # only where the question asks for one
    tests: Tests = ""  # of a word: every letter counts unless it is "meaning"
    hints: list[str] = []  # from gentle to strong
    slips: list[Slip] = []
    explanation: str = ""  # shown once the item is over
    criteria: list[str] = []  # of written work: all that the marker is told
    applet: str = ""  # HTML
    earlier_applets: list[str] = []  # newest first: the page goes back to them if a remake does not run
    smaller: "Item | None" = None  # one step of it, asked after a miss
    twin: "Item | None" = None  # the same task with other numbers or words
    asked_as: Literal["", "smaller", "twin"] = ""  # set on those two when a miss adds them to the lesson
    language: str = ""  # in which it was written: "1,125" must keep its value when he changes his

    @property
    def is_closed(self) -> bool:
        """Code can mark it."""
        return self.kind not in ("written", "applet")

    @property
    def wording(self) -> tuple[str, str]:
        """Tells it from other questions, in whichever lesson it is asked."""
        return self.question, self.answer

    @property
    def shown_answer(self) -> str:
        """With x² as in the question. The key is stored as he would type it."""
        if not self.key or self.key.kind == "words":
            return self.answer
        return _POWER.sub(lambda power: "⁰¹²³⁴⁵⁶⁷⁸⁹"[int(power[1])], self.answer)

    @property
    def key(self) -> Key | None:
        """For the judge, if the answer is typed."""
        if self.kind == "choice" or self.kind == "written" or self.kind == "applet":
            return None
        kind = self._kind_of_word() if self.kind == "word" else self.kind
        return Key(kind, self.answer, self.also_right, self.form, self.tests, self.question)

    def _kind_of_word(self) -> KeyKind:
        """Lessons from before the typed kinds hold their algebra as words."""
        is_maths = re.search(r"\d|[+=^²]", self.answer) and not re.search(
            r"[^\W\d]{3}", re.sub("oder|und|and|sqrt", "", self.answer)
        )
        shapes = _SHAPES.items() if is_maths and not self.tests else ()
        return next((kind for kind, shape in shapes if re.search(shape, self.answer)), "words")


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
    seconds_left: float | None = None  # of a mock exam

    @property
    def own_items(self) -> list[Item]:
        """Without those that misses have added at the end."""
        return [item for item in self.items if not item.asked_as]


class Course(BaseModel):
    """Up to three lessons on one topic. For any other purpose it is one lesson."""

    id: int = 0
    subject: str
    topic: str = ""
    purpose: Purpose = "topic"
    state: Literal["wanted", "planned", "failed", "done"] = "wanted"
    source: str = ""  # the text of a worksheet or a chapter
    exam: date | None = None
    listed: list[date] = []  # the subject's exams that the timetable has had, to tell a moved one from another
    starts: int = 0  # of its planning, so that a crash cannot repeat for ever
    follows: int | None = None  # the course whose results it builds on

    @property
    def is_unmarked(self) -> bool:
        """He has one try at each question, and is not told how it went."""
        return self.purpose in ("placement", "diagnosis", "mock")
