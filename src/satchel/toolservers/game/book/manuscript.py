"""What goes into the book, whatever its format."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from babel.dates import format_date, format_interval

from satchel.common.storage.attachments import safe_name
from satchel.common.text.texts import Texts
from satchel.common.tools.calls import Failure
from satchel.toolservers.game.book.actions import Actions
from satchel.toolservers.game.book.chapters import Chapter, Chapters, Passage
from satchel.toolservers.game.book.spelling import Spelling
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party import sheets
from satchel.toolservers.game.party.rules import name_of
from satchel.toolservers.game.story.achieved import summary
from satchel.toolservers.game.story.deeds import deeds
from satchel.toolservers.game.story.recap import opening


@dataclass(frozen=True)
class Role:
    name: str
    about: str


@dataclass(frozen=True)
class Part:
    """A night."""

    number: int
    title: str
    opened: datetime
    day: str
    chapters: list[Chapter]
    achieved: list[str]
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
    parts: list[Part]
    language: str
    say: Texts
    home: Path
    cache: Path  # keeps scaled pictures and recorded chapters for the next edition

    @property
    def file_name(self) -> str:
        return safe_name(self.title[:40])

    def passages(self, *kinds: str) -> Iterator[Passage]:
        return _passages(self.parts, kinds)

    def spoken(self, line: Passage) -> str:
        return self.say.plain("speaks", name=line.speaker, words=self.say.plain("quoted", words=line.text))

    def heading(self, chapter: Chapter) -> str:
        return ": ".join(filter(None, [self.say.plain("chapter", number=chapter.number), chapter.title]))


async def gather(games: Games, campaign: Campaign) -> Manuscript:
    runtime = games.runtime
    say, language, heroes = runtime.texts(__file__), runtime.settings.language, _heroes(games, campaign)
    spelling = Spelling(language, [hero.name for hero in heroes])
    parts, writer = [], Chapters(say, language, Actions(say, language, spelling))
    for night in games.campaigns.nights(campaign):
        entries, done = games.chronicle.of_night(night), deeds(games, night)
        entries = [each for each in entries if not runtime.crises.cover(each.at, story=campaign.id)]
        spelling.learn_from(each.text for each in entries if each.kind in ("narration", "line"))
        if chapters := writer.of_night(entries, done):
            opened, title = runtime.clock.at(night.opened), say.plain("night", number=night.number)
            day, achieved = format_date(opened, "full", language), list(summary(games, done).values())
            parts.append(Part(night.number, title, opened, day, chapters, achieved, running=night.ended is None))
        await asyncio.sleep(0)  # a long campaign must not hold up a roll
    with suppress(Failure):  # damaged lore costs only the opening
        if parts and (first_scene := opening(games, campaign)):
            parts[0].chapters[0].passages.insert(0, Passage("narration", first_scene))
    days = [part.opened.date() for part in parts]
    speakers = dict.fromkeys(passage.speaker for passage in _passages(parts, ["line"]))
    return Manuscript(
        title=campaign.name.strip() or say.plain("untitled"),
        subtitle=format_interval(days[0], days[-1], "yMMMd", locale=language) if days else say.plain("not_begun"),
        identity=f"{campaign.id} {campaign.name}",
        made=runtime.clock.now(),
        heroes=heroes,
        others=[name for name in speakers if name.strip() and name not in {hero.name for hero in heroes}],
        parts=parts,
        language=language,
        say=say,
        home=runtime.home,
        cache=games.campaigns.folder(campaign) / "book",
    )


def _passages(parts: list[Part], kinds: Iterable[str]) -> Iterator[Passage]:
    return (each for part in parts for chapter in part.chapters for each in chapter.passages if each.kind in kinds)


def _heroes(games: Games, campaign: Campaign) -> list[Role]:
    say = games.runtime.texts(__file__).plain
    roles = []
    for sheet in sheets.heroes(games, campaign):
        about = say("hero", calling=name_of(games, sheet.calling), knack=name_of(games, sheet.knack))
        roles.append(Role(sheet.name, "\n".join(filter(None, [about, sheet.look]))))
    return roles
