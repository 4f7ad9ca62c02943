"""What the party has taken on, finished or turned down."""

from typing import ClassVar, Literal

from pydantic import BaseModel, Field

from satchel.common.text.markdown import Markdown, bold, join, lines
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.state import Document
from satchel.toolservers.game.story.matching import same_name, stems

Status = Literal["open", "done", "declined"]


class Quest(BaseModel):
    title: str
    note: str = ""
    status: Status = "open"
    keys: str = ""
    words: str = ""
    entry: str = ""  # the key of its receipt in the chronicle, until it first changes


class Quests(Document):
    stored_as: ClassVar[str] = "quests"
    entries: list[Quest] = Field([])  # the last to change comes last

    def named(self, title: str) -> Quest | None:
        keys = stems(title)
        return next((each for each in self.entries if each.keys == keys and same_name(each.title, title)), None)

    def like(self, title: str, status: Status) -> list[Quest]:
        """Those whose title is this one with words added or left out."""
        mine = set(stems(title).split())
        theirs = ((each, set(each.keys.split())) for each in self.entries if each.status == status)
        return [each for each, keys in theirs if mine and keys and (mine <= keys or keys <= mine)]

    def put(self, title: str, status: Status, note: str = "") -> Quest:
        if old := self.named(title):
            self.entries.remove(old)
            title, note = old.title, note or old.note
        self.entries.append(quest := Quest(title=title, note=note, status=status, keys=stems(title), words=stems(note)))
        return quest


def quests(games: Games, campaign: Campaign, status: Status | None = None) -> list[Quest]:
    return [each for each in games.state.read(campaign, Quests).entries if status in (None, each.status)]


def section(games: Games, found: list[Quest], status: Status, most: int) -> Markdown:
    """The latest under their heading, or nothing."""
    say = games.runtime.texts(__file__)
    mine = [each for each in found if each.status == status]
    rows = [join(" ", ["•", join(" – ", [each.title, each.note])]) for each in mine[-most:]]
    more = say("more", count=len(mine) - most) if len(mine) > most else ""
    return lines(bold(say(f"quests_{status}")), *rows, more) if mine else Markdown()
