"""His profile, for those who may import neither memory nor the school, which each keep a part of it."""

from pydantic import BaseModel

from satchel.common.tools.calls import Caller, Tools


class ProfileText(BaseModel):
    text: str = ""  # his name, class and school, in his words
    has_class: bool = False


class Enrolment(BaseModel):
    school: str = ""  # as the set-up knows it, to offer him
    courses: list[str] = []  # those that he takes, where he has chosen between several
    has_choice: bool = False


async def his_enrolment(tools: Tools) -> Enrolment:
    return Enrolment.model_validate(await _data(tools, "school_enrolment"))


async def his_profile(tools: Tools) -> str:
    """All of it, for a prompt. Empty if he has told nothing."""
    text = ProfileText.model_validate(await _data(tools, "memory_profile_text")).text
    return "; ".join(filter(None, [text, courses_for_model((await his_enrolment(tools)).courses)]))


async def class_is_known(tools: Tools) -> bool:
    return ProfileText.model_validate(await _data(tools, "memory_profile_text")).has_class


def courses_for_model(courses: list[str]) -> str:
    return f"His electives: {', '.join(courses)}" if courses else ""


async def _data(tools: Tools, name: str) -> object:
    """Nothing has to fail for want of the profile."""
    outcome = await tools.call(name, {}, Caller(via="code"))
    return outcome.data if outcome.status == "ok" else {}
