"""What the planner, the setter and the solver return, before code has checked it. The limits fit a phone's screen."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationInfo, model_validator

from satchel.common.language.answers.key import Form, Tests
from satchel.common.text.formulas import prose
from satchel.common.text.rendering import plain_text
from satchel.toolservers.tutor.lessons import Kind

_FOR_CODE = {"calculation", "figure", "applet", "number"}
_ESCAPES = {"\b": r"\b", "\f": r"\f", "\n": r"\n", "\r": r"\r", "\t": r"\t"}


def plain(text: str) -> str:
    """With its formulas as he would type them."""
    return plain_text(prose(text)) if re.search(r"\$|\\", text) else text


Short = Annotated[str, StringConstraints(min_length=1, max_length=120)]
Text = Annotated[str, StringConstraints(min_length=1, max_length=600)]
Typed = Annotated[Short, AfterValidator(plain)]


class Draft(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, fields: Any, info: ValidationInfo) -> Any:
        """A null is a field left out. The context is his language. What code reads stays as it is."""
        if not isinstance(fields, dict):
            return fields
        given = {name: value for name, value in fields.items() if value is not None}
        return given | {name: _mended(given[name], info.context == "de") for name in given.keys() - _FOR_CODE}


def _mended(value: Any, with_comma: bool) -> Any:
    r"""In German, JSON's 1.125 would be read as a thousand and more. JSON reads the \f of \frac as a form feed."""
    if isinstance(value, list):
        return [_mended(each, with_comma) for each in value]
    if isinstance(value, str):
        return re.sub(r"\$[^$]+\$", lambda formula: _with_backslashes(formula[0]), value)
    return str(value).replace(".", ",") if with_comma and isinstance(value, float) else value


def _with_backslashes(formula: str) -> str:
    return re.sub(r"[\b\f\r\t](?=[a-z])|\n(?=eq?\b|ot)", lambda control: _ESCAPES[control[0]], formula)


class DraftOutline(Draft):
    title: Short
    goal: str = Field("", max_length=600)
    skills: list[Short] = Field(min_length=1, max_length=8)


class Plan(Draft):
    lessons: list[DraftOutline] = Field(min_length=1)


class DraftSlip(Draft):
    answer: Typed
    reply: Text


class DraftItem(Draft):
    kind: Kind
    skill: Short
    passage: str = Field("", max_length=1500)  # a text to read, which may hold the answer
    question: Text
    figure: str = ""
    options: list[Typed] = Field([], max_length=5)
    calculation: str = ""
    answer: Annotated[str, Field(max_length=600), AfterValidator(plain)] = ""
    also_right: list[Typed] = Field([], max_length=10)
    form: Form = ""
    tests: Tests = ""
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


class Solution(Draft):
    number: int
    working: str = ""
    answers: list[Typed]


class Solutions(Draft):
    solutions: list[Any]  # each is validated on its own
