"""A problem, what he has done with it, and the little of both that leaves the server."""

from typing import Literal

from pydantic import BaseModel

from satchel.common.language.answers.key import Key
from satchel.common.language.quantities import Quantity, read
from satchel.common.tools.cards import Card

State = Literal["open", "solved", "shown", "passed"]  # "shown": he asked for the solution; "passed": the next one came


class Problem(BaseModel):
    """In his language, as plain text. Stored whole, so that neither an update nor new figures change an open one."""

    name: str
    kind: Literal["classic", "game"]
    level: int
    title: str
    question: str
    hints: list[str]
    answer: str
    counts: str = ""  # the nouns that may follow the number
    solution: str
    idea: str

    @property
    def key(self) -> Key:
        """The idea is the work here, so he need not work 2^10 out."""
        return Key("number", self.answer, question=self.counts, worked_out=False)

    @property
    def expected(self) -> Quantity:
        if not (quantity := read(self.answer)):
            raise ValueError(f"The answer of {self.name} is no number")
        return quantity


class Attempt(BaseModel):
    id: int
    problem: Problem
    state: State = "open"
    hints: int = 0  # given so far
    wrong: int = 0
    posed_at: float
    shown_at: float  # of its latest card


class Standing(BaseModel):
    """What a caller learns, and so the model. It never holds the answer, nor a hint that he has not seen."""

    state: State | None = None
    hints_left: int | None = None


class Weekly(BaseModel):
    """For the timer, which sends the card itself."""

    card: Card
