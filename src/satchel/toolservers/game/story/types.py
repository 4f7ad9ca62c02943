"""What the story's tools take and return."""

from typing import Annotated

from pydantic import BaseModel, StringConstraints

from satchel.common.tools.calls import BadArgument
from satchel.toolservers.game.story.topics import as_prose

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=240)]
Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=120)]
Prose = Annotated[str, StringConstraints(max_length=4000)]


class Filed(BaseModel):
    number: int | None = None


class Findings(BaseModel):
    lore: list[str] = []
    kept: list[str] = []  # quests, settled facts and rulings
    scenes: list[str] = []
    note: str = ""


class Reading(BaseModel):
    campaign: str
    campaigns: list[str] = []
    topics: list[str] = []
    callings: list[str] = []
    text: str = ""


def require_words(topic: str, text: str) -> None:
    if not all(any(char.isalnum() for char in as_prose(each)) for each in (topic, text)):
        raise BadArgument("Both topic and text need words.")
