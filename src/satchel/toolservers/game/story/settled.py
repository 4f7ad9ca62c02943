"""Bargains, refusals and promises. They hold until the story itself replaces them."""

from typing import ClassVar

from pydantic import BaseModel, Field

from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.state import Document
from satchel.toolservers.game.story.matching import stems


class Fact(BaseModel):
    number: int
    text: str
    night: int  # its id
    holds: bool = True
    keys: str = ""
    words: str = ""
    entry: str = ""  # the key of its receipt in the chronicle


class Settled(Document):
    stored_as: ClassVar[str] = "settled"
    entries: list[Fact] = Field([])

    def add(self, text: str, keywords: str, night: int, entry: str = "") -> Fact:
        number = max((each.number for each in self.entries), default=0) + 1  # a skipped scene leaves a gap
        fact = Fact(number=number, text=text, night=night, keys=stems(keywords), words=stems(text))
        fact.entry = entry
        self.entries.append(fact)
        return fact


def facts(games: Games, campaign: Campaign) -> list[Fact]:
    return [fact for fact in games.state.read(campaign, Settled).entries if fact.holds]
