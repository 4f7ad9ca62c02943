"""A weekly timetable that he typed or photographed."""

from datetime import date, timedelta
from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, StringConstraints, model_validator

from satchel.common.config.setting_types import TimeOfDay
from satchel.common.language.words import fold

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
Letter = Literal["A", "B"]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Detail = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)]


class Slot(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    day: Weekday
    start: TimeOfDay
    end: TimeOfDay
    subject: Name
    room: Detail = ""
    week: Letter | None = None

    @model_validator(mode="after")
    def _runs_forward(self) -> Self:
        if self.end <= self.start:
            raise ValueError("end must be after start, in 24-hour time")
        return self


class Week(BaseModel):
    slots: list[Slot] = []
    a_monday: date | None = None  # of any A week. Counted from here, since week 53 is followed by week 1.

    def letter(self, day: date) -> Letter | None:
        if not self.a_monday:
            return None
        return "B" if (day - self.a_monday).days // 7 % 2 else "A"

    def on(self, day: date) -> list[Slot]:
        """One that he has typed twice counts once."""
        found = {
            (slot.start, fold(slot.subject)): slot
            for slot in self.slots
            if WEEKDAYS.index(slot.day) == day.weekday() and slot.week in (None, self.letter(day))
        }
        return list(found.values())


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())
