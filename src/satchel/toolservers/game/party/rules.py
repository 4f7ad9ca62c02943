"""The game's rules as data, their names in his language, and the page that /rules shows."""

from dataclasses import dataclass
from typing import Literal, get_args

from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.toolservers.game.games import Games

Trait = Literal["might", "agility", "wits", "heart"]
Calling = Literal["warrior", "scout", "mage", "healer", "bard", "tinkerer"]
Condition = Literal["poisoned", "scared", "stuck", "dazed", "hidden", "inspired"]
TRAITS: tuple[Trait, ...] = get_args(Trait)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
TARGETS = {"easy": 8, "tricky": 12, "hard": 16, "heroic": 20}
POTION_HEALS = 6


@dataclass(frozen=True)
class Start:
    hp: int
    traits: tuple[int, int, int, int]  # in the order of TRAITS
    items: tuple[str, ...]  # besides the potion that everyone gets


CALLINGS: dict[Calling, Start] = {
    "warrior": Start(14, (3, 1, 0, 2), ("sword", "shield")),
    "scout": Start(12, (1, 3, 2, 0), ("bow", "rope")),
    "mage": Start(10, (0, 1, 3, 2), ("staff", "spellbook")),
    "healer": Start(12, (2, 0, 1, 3), ("sling", "lantern")),
    "bard": Start(10, (0, 2, 1, 3), ("dagger", "lute")),
    "tinkerer": Start(12, (2, 1, 3, 0), ("hammer", "tools")),
}


def name_of(games: Games, term: str) -> str:
    """A trait, calling or condition, or "knocked_out" or "away", in his language."""
    return games.runtime.texts(__file__).plain(term)


def knack_of(games: Games, calling: Calling) -> str:
    return games.runtime.texts(__file__).plain(f"{calling}_knack")


def rules_text(games: Games) -> Markdown:
    say = games.runtime.texts(__file__)
    callings = (
        say("rules_calling", calling=say(calling), hp=start.hp, knack=say(f"{calling}_knack"))
        for calling, start in CALLINGS.items()
    )
    conditions = (say("rules_condition", condition=say(each), effect=say(f"{each}_effect")) for each in CONDITIONS)
    return paragraphs(
        say("rules_checks", **TARGETS),
        say("rules_fights"),
        say("rules_health", heals=POTION_HEALS),
        lines(say("rules_callings"), *callings),
        lines(say("rules_conditions"), *conditions),
        say("rules_table"),
    )
