"""The words and numbers that the rules are made of, and the words' names in his language."""

from typing import Literal, get_args

from satchel.common.text.texts import Texts
from satchel.toolservers.game.games import Games

Trait = Literal["might", "agility", "wits", "heart"]
Hindrance = Literal["poisoned", "scared", "stuck", "dazed"]
Condition = Literal[Hindrance, "hidden", "inspired"]
Stat = Literal[Trait, "attack", "damage", "guard"]  # what an item can improve
TRAITS: tuple[Trait, ...] = get_args(Trait)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
TARGETS = {"easy": 8, "tricky": 12, "hard": 16, "heroic": 20}
POTION_HEALS = 6
BASE_GUARD = 10
LEVELS = (0, 20, 50, 90, 140, 200, 270, 350)  # the experience at which each begins
HP_PER_LEVEL = 2


def name_of(games: Games, term: str) -> str:
    """A trait, condition, or built-in calling, knack or ability in his language. What people named stays as it is."""
    return word(games.runtime.texts(__file__), term)


def word(say: Texts, term: str) -> str:
    """The same, for code that holds the party's texts."""
    return say.plain(term) if term.isascii() and term.islower() and term in say else term
