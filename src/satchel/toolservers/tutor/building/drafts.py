"""What the planner and the setter return, before code has checked it. The limits fit a phone's screen."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from satchel.toolservers.tutor.lessons import Kind

Short = Annotated[str, StringConstraints(min_length=1, max_length=120)]
Text = Annotated[str, StringConstraints(min_length=1, max_length=600)]


class Draft(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, fields: Any) -> Any:
        if isinstance(fields, dict):
            return {name: value for name, value in fields.items() if value is not None}
        return fields


class DraftOutline(Draft):
    title: Short
    goal: str = Field("", max_length=600)
    skills: list[Short] = Field(min_length=1, max_length=8)


class Plan(Draft):
    lessons: list[DraftOutline] = Field(min_length=1)


class DraftSlip(Draft):
    answer: Short
    reply: Text


class DraftItem(Draft):
    kind: Kind
    skill: Short
    passage: str = Field("", max_length=1500)  # a text to read, which may hold the answer
    question: Text
    figure: str = ""
    options: list[Short] = Field([], max_length=5)
    calculation: str = ""
    answer: str = Field("", max_length=600)
    also_right: list[Short] = Field([], max_length=10)
    hints: list[Text] = Field(min_length=1, max_length=4)
    slips: list[DraftSlip] = Field([], max_length=6)
    criteria: list[Text] = Field([], max_length=6)
    applet: str = ""
    explanation: Text  # asked for after the rest, so an item that was cut off lacks it
    smaller: Any = None  # these two are validated on their own, since a bad one must not cost the item
    twin: Any = None


class DraftFollowUp(DraftItem):
    hints: list[Text] = Field([], max_length=4)


class Sheet(Draft):
    intro: str = ""
    items: list[Any]  # each is validated on its own
