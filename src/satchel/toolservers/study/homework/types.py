"""What the homework tools return."""

from datetime import date

from pydantic import BaseModel


class Homework(BaseModel):
    id: str = ""
    subject: str
    text: str
    due: date | None = None
    from_teacher: bool = False
    done: bool = False


class HomeworkList(BaseModel):
    items: list[Homework]  # open ones, soonest first; those without a date come last
    missing: str = ""  # why the teachers' items are not among them, as a sentence in Markdown
