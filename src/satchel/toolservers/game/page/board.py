"""All that the page shows of a campaign. Each field is named here, so nothing secret can come along unnoticed."""

import hashlib
from typing import Literal

from pydantic import BaseModel, Field

from satchel.common.text.rendering import render
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.dice.records import Line
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps.drawing.grid import HERO_COLOURS
from satchel.toolservers.game.maps.view import View, Which, players_view
from satchel.toolservers.game.party import cards, fight, sheets
from satchel.toolservers.game.party.rules import name_of
from satchel.toolservers.game.party.rules_page import rules_text
from satchel.toolservers.game.story.quests import quests
from satchel.toolservers.game.story.rulings import rulings, wording

MAPS: tuple[Which, ...] = ("grid", "world")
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


class Map(BaseModel):
    which: str
    name: str
    mark: str  # changes when the picture does
    view: View = Field(exclude=True)


class Fighter(BaseModel):
    name: str
    colour: str | None  # a foe has none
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


class Board(BaseModel):
    night: Tonight | None
    nights: list[int]
    maps: list[Map]
    heroes: list[Hero]
    fight: Fight | None
    last_roll: Line | None
    scene: list[Prose]
    quests: list[Entry]
    rulings: list[Entry]
    rules: list[Prose]


def make(games: Games, campaign: Campaign) -> Board:
    nights, battle = games.campaigns.nights(campaign), fight.current(games, campaign)
    heroes = _heroes(games, campaign, battle.whose_turn if battle else None)
    told = [entry.text for entry in games.chronicle.latest(campaign.id, SCENE_WITHIN) if entry.kind == "narration"]
    return Board(
        night=_tonight(games, nights[-1]) if nights else None,
        nights=[night.number for night in nights],
        maps=_maps(games, campaign),
        heroes=heroes,
        fight=_fight(battle, heroes) if battle else None,
        last_roll=_last_roll(games, nights[-1]) if nights else None,
        scene=_prose(told[-1]) if told else [],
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


def _maps(games: Games, campaign: Campaign) -> list[Map]:
    views = {which: players_view(games, campaign, which) for which in MAPS}
    return [
        Map(
            which=which,
            name=view.name,
            mark=hashlib.sha256(view.model_dump_json().encode()).hexdigest()[:16],
            view=view,
        )
        for which, view in views.items()
        if view
    ]


def _heroes(games: Games, campaign: Campaign, whose_turn: str | None) -> list[Hero]:
    say = games.runtime.texts(cards.__file__)
    return [
        Hero(
            name=sheet.name,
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


def _fight(battle: fight.Fight, heroes: list[Hero]) -> Fight:
    """Of a foe it shows the name alone, and whether it still stands."""
    fighters: dict[str, Fighter] = {hero.name: hero for hero in heroes}
    for foe in battle.foes:
        fighters[foe.name] = Fighter(
            name=foe.name, colour=None, down=foe.knocked_out, turn=foe.name == battle.whose_turn
        )
    return Fight(round=battle.round, order=[fighters[name] for name in battle.order if name in fighters])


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
