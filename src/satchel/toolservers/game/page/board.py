"""All that the page shows of a campaign. Each field is named here, so nothing secret can come along unnoticed."""

from typing import Literal

from pydantic import BaseModel

from satchel.common.text.rendering import render
from satchel.common.tools.calls import Failure
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.dice import awaited, protocol
from satchel.toolservers.game.dice.records import Line
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps.drawing.grid import HERO_COLOURS
from satchel.toolservers.game.maps.letters import token_letters
from satchel.toolservers.game.maps.view import Health, fighters, health
from satchel.toolservers.game.page import maps
from satchel.toolservers.game.party import cards, fight, sheets
from satchel.toolservers.game.party.rules import name_of
from satchel.toolservers.game.party.rules_page import rules_text
from satchel.toolservers.game.story.quests import quests
from satchel.toolservers.game.story.recap import opening
from satchel.toolservers.game.story.rulings import rulings, wording

STYLES = {"bold", "italic", "strikethrough", "code", "pre"}
SCENE_WITHIN = 100  # entries of the chronicle


class Style(BaseModel):
    kind: str
    start: int  # in UTF-16 units, as JavaScript counts
    end: int


class Prose(BaseModel):
    text: str
    styles: list[Style]


class Entry(BaseModel):
    title: str
    text: str


class Tonight(BaseModel):
    number: int
    day: str
    state: Literal["paused", "ended"] | None


class Fighter(BaseModel):
    name: str
    letters: str
    colour: str | None  # a foe has none
    health: Health
    down: bool
    turn: bool


class Hero(Fighter):
    calling: str
    level: str
    look: str
    skills: list[Prose]  # how he fights, his knack and his abilities
    hp: int
    max_hp: int
    traits: list[tuple[str, int]]
    conditions: list[str]
    items: list[tuple[str, int]]


class Fight(BaseModel):
    round: int
    order: list[Fighter]


class CalledRoll(BaseModel):
    who: str
    purpose: str
    dice: str
    target: int | None


class Board(BaseModel):
    night: Tonight | None
    nights: list[int]
    maps: list[maps.Map]
    heroes: list[Hero]
    fight: Fight | None
    called_rolls: list[CalledRoll]
    last_roll: Line | None
    scene: list[Prose]
    quests: list[Entry]
    rulings: list[Entry]
    rules: list[Prose]


def make(games: Games, campaign: Campaign) -> Board:
    nights, battle = games.campaigns.nights(campaign), fight.current(games, campaign)
    letters = token_letters(each.name for each in fighters(games, campaign))
    heroes = _heroes(games, campaign, letters, battle.whose_turn if battle else None)
    told = [entry.text for entry in games.chronicle.latest(campaign.id, SCENE_WITHIN) if entry.kind == "narration"]
    return Board(
        night=_tonight(games, nights[-1]) if nights else None,
        nights=[night.number for night in nights],
        maps=maps.shown(games, campaign),
        heroes=heroes,
        fight=_fight(battle, heroes, letters) if battle else None,
        called_rolls=_called_rolls(games, campaign),
        last_roll=_last_roll(games, nights[-1]) if nights else None,
        scene=_prose(told[-1]) if told else _opening(games, campaign, nights),
        quests=[Entry(title=quest.title, text=quest.note) for quest in reversed(quests(games, campaign, "open"))],
        rulings=[Entry(title=f"§ {ruling.number}", text=wording(games, ruling)) for ruling in rulings(games, campaign)],
        rules=_prose(rules_text(games, campaign)),
    )


def _tonight(games: Games, night: Night) -> Tonight:
    clock = games.runtime.clock
    return Tonight(
        number=night.number,
        day=clock.day(clock.at(night.opened).date()),
        state="ended" if night.ended else "paused" if night.paused else None,
    )


def _heroes(games: Games, campaign: Campaign, letters: dict[str, str], whose_turn: str | None) -> list[Hero]:
    say = games.runtime.texts(cards.__file__)
    return [
        Hero(
            name=sheet.name,
            letters=letters[sheet.name],
            health=health(sheet),
            colour=HERO_COLOURS[seat % len(HERO_COLOURS)],
            down=not sheet.can_act,
            turn=sheet.name == whose_turn,
            calling=name_of(games, sheet.calling),
            level=cards.level_text(say, sheet),
            look=sheet.look,
            skills=_prose(cards.skills_text(say, sheet)),
            hp=sheet.hp,
            max_hp=sheet.max_hp,
            traits=[(name_of(games, trait), sheet.bonus(trait)) for trait in sheet.traits],
            conditions=[name_of(games, state) for state in sheet.states],
            items=list(sheet.items.items()),
        )
        for seat, sheet in enumerate(sheets.heroes(games, campaign))
    ]


def _fight(battle: fight.Fight, heroes: list[Hero], letters: dict[str, str]) -> Fight:
    """Of a foe it shows what its token shows, and not its hit points."""
    shown: dict[str, Fighter] = {hero.name: hero for hero in heroes}
    for foe in battle.foes:
        shown[foe.name] = Fighter(
            name=foe.name,
            letters=letters[foe.name],
            health=health(foe),
            colour=None,
            down=foe.knocked_out,
            turn=foe.name == battle.whose_turn,
        )
    return Fight(round=battle.round, order=[shown[name] for name in battle.order if name in shown])


def _called_rolls(games: Games, campaign: Campaign) -> list[CalledRoll]:
    night = games.campaigns.tonight(campaign)
    called = [call.announced for call in awaited.calls(games, night)] if night else []
    return [CalledRoll(**each.model_dump()) for each in called if not each.hidden]


def _opening(games: Games, campaign: Campaign, nights: list[Night]) -> list[Prose]:
    """From the start of the first night until a scene has been told."""
    if not nights or any(games.chronicle.count(night, "narration") for night in nights):
        return []
    try:
        return _prose(opening(games, campaign))
    except Failure:  # the lore is damaged, which the chat has said
        return []


def _last_roll(games: Games, night: Night) -> Line | None:
    for roll in protocol.rolls(games, night, latest=1):
        return Line(**roll.model_dump(include=set(Line.model_fields)))
    return None


def _prose(markdown: str) -> list[Prose]:
    return [
        Prose(
            text=part.text,
            styles=[
                Style(kind=entity["type"], start=entity["offset"], end=entity["offset"] + entity["length"])
                for entity in part.entities
                if entity["type"] in STYLES
            ],
        )
        for part in render(markdown)
    ]
