"""What goes into the book, whatever its format."""

import asyncio
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from babel.dates import format_date, format_interval

from satchel.common.storage.attachments import safe_name
from satchel.common.text.texts import Texts
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.chronicle import Entry, without_skipped
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party import sheets
from satchel.toolservers.game.party.rules import name_of

PICTURED = ("picture", "map")
Scene = list[Entry]


@dataclass(frozen=True)
class Role:
    name: str
    about: str


@dataclass(frozen=True)
class Chapter:
    number: int
    title: str
    opened: datetime
    day: str
    scenes: list[Scene]
    running: bool


@dataclass(frozen=True)
class Manuscript:
    """It needs no database, so a thread can work on it."""

    title: str
    subtitle: str
    identity: str  # the same in every edition, so that a reader's app can tell that it is the same book
    made: datetime
    heroes: list[Role]
    others: list[str]
    chapters: list[Chapter]
    language: str
    say: Texts
    home: Path
    cache: Path  # keeps scaled pictures and recorded chapters for the next edition

    @property
    def file_name(self) -> str:
        return safe_name(self.title[:40])

    def entries(self, *kinds: str) -> Iterator[Entry]:
        return _entries(self.chapters, kinds)


async def gather(games: Games, campaign: Campaign) -> Manuscript:
    runtime = games.runtime
    say, language = runtime.texts(__file__), runtime.settings.language
    chapters = []
    for night in games.campaigns.nights(campaign):
        entries = games.chronicle.of_night(night)
        if scenes := _scenes([each for each in entries if not runtime.crises.cover(each.at, story=campaign.id)]):
            opened, title = runtime.clock.at(night.opened), say.plain("night", number=night.number)
            day = format_date(opened, "full", language)
            chapters.append(Chapter(night.number, title, opened, day, scenes, running=night.ended is None))
        await asyncio.sleep(0)  # a long campaign must not hold up a roll
    days = [chapter.opened.date() for chapter in chapters]
    heroes = _heroes(games, campaign)
    speakers = dict.fromkeys(entry.speaker for entry in _entries(chapters, ["line"]))
    return Manuscript(
        title=campaign.name.strip() or say.plain("untitled"),
        subtitle=format_interval(days[0], days[-1], "yMMMd", locale=language) if days else say.plain("not_begun"),
        identity=f"{campaign.id} {campaign.name}",
        made=runtime.clock.now(),
        heroes=heroes,
        others=[name for name in speakers if name.strip() and name not in {hero.name for hero in heroes}],
        chapters=chapters,
        language=language,
        say=say,
        home=runtime.home,
        cache=games.campaigns.folder(campaign) / "book",
    )


def _scenes(entries: list[Entry]) -> list[Scene]:
    """A narration closes a scene, and so does the mark of a skipped one."""
    scenes: list[Scene] = [[]]
    for entry in without_skipped(entries):
        if entry.kind == "skipped" or (entry.path if entry.kind in PICTURED else entry.text.strip()):
            scenes[-1].append(entry)
        if entry.kind in ("narration", "skipped"):
            scenes.append([])
    return [scene for scene in scenes if scene]


def _entries(chapters: list[Chapter], kinds: Iterable[str]) -> Iterator[Entry]:
    return (entry for chapter in chapters for scene in chapter.scenes for entry in scene if entry.kind in kinds)


def _heroes(games: Games, campaign: Campaign) -> list[Role]:
    say = games.runtime.texts(__file__).plain
    return [
        Role(sheet.name, say("hero", calling=name_of(games, sheet.calling), knack=name_of(games, sheet.knack)))
        for sheet in sheets.heroes(games, campaign)
    ]
