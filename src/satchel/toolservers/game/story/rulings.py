"""The rulebook that grows."""

from typing import ClassVar

from pydantic import BaseModel, Field

from satchel.common.language.stems import terms
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, struck
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.state import Document
from satchel.toolservers.game.story.matching import best, stems
from satchel.toolservers.game.story.unenforced import marked

STANDING = ("standing_nowhere", "standing_knowledge")
LISTED = 12


class Ruling(BaseModel):
    number: int
    text: str
    earlier: list[str] = []  # its old wordings, oldest first
    keys: str = ""
    words: str = ""

    @property
    def standing(self) -> bool:
        """It is in every prompt."""
        return self.number <= len(STANDING)


class Rulebook(Document):
    stored_as: ClassVar[str] = "rulings"
    entries: list[Ruling] = Field([])

    def add(self, text: str, keywords: str = "") -> Ruling:
        number = max((each.number for each in self.entries), default=0) + 1  # a skipped scene leaves a gap
        ruling = Ruling(number=number, text=text, keys=stems(keywords), words=stems(text))
        self.entries.append(ruling)
        return ruling

    def amend(self, number: int, text: str, keywords: str) -> Ruling:
        ruling = next(each for each in self.entries if each.number == number)
        if text != ruling.text:
            ruling.earlier.append(ruling.text)
        ruling.text, ruling.words = text, stems(text)
        ruling.keys = " ".join(sorted({*ruling.keys.split(), *terms(keywords)}))
        return ruling


def rulebook(games: Games, campaign: Campaign) -> Rulebook:
    book = games.state.read(campaign, Rulebook)
    for number, key in enumerate(STANDING, 1):
        if all(each.number != number for each in book.entries):
            text = games.runtime.texts(__file__).plain(key)
            book.entries.insert(number - 1, Ruling(number=number, text=text, words=stems(text)))
    return book


def rulings(games: Games, campaign: Campaign) -> list[Ruling]:
    return rulebook(games, campaign).entries


def wording(games: Games, ruling: Ruling) -> str:
    """As players read it."""
    return marked(games.runtime.texts(__file__), ruling.text)


def listing(games: Games, campaign: Campaign, about: str = "") -> Markdown:
    """The standing ones and the latest, or those about a matter."""
    say, found = games.runtime.texts(__file__), rulings(games, campaign)
    if about:
        found = [each for each in found if about.strip("§ ") == str(each.number)] or best(found[::-1], terms(about))
    if not found:
        return say("no_such_ruling")
    left_out = max(0, len(found) - LISTED)
    shown = found[:LISTED] if about else found[: len(STANDING)] + found[len(STANDING) + left_out :]
    rows = [
        join(" ", [bold(f"§{each.number}"), wording(games, each), *(struck(old) for old in each.earlier[-1:])])
        for each in shown
    ]
    return paragraphs(lines(bold(say("rulings")), *rows), left_out and say("more_rulings", count=left_out))
