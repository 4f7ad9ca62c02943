"""The one question that is open in front of him."""

from pydantic import BaseModel

from satchel.common.storage.database import Database

KEY = "tutor.desk"


class Open(BaseModel):
    lesson: int
    item: int  # its place in the lesson, from 0
    hints: int = 0  # stored hints that he has seen
    helped: bool = False  # by the model
    smaller: bool = False  # the model has asked a smaller question: what he types next is not marked wrong
    tries: list[str] = []  # his wrong answers, or the marker's findings
    began_unaided: bool = False  # he had had no help at his first try
    told_how: bool = False  # to type an answer that code can read
    earlier_work: list[str] = []  # of a written question: his tries so far, as the marker read them
    touched: float  # when it was shown, or he last did something about it

    @property
    def had_help(self) -> bool:
        return bool(self.hints or self.helped)


class CurrentQuestion:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self) -> Open | None:
        stored = self._db.get(KEY)
        return Open.model_validate(stored) if stored else None

    def put(self, question: Open | None) -> None:
        self._db.put(KEY, question and question.model_dump())
