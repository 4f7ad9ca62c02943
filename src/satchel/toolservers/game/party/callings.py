"""What a hero starts as. The built-in callings are the same kind of data as a player's or a world's."""

import re
from collections.abc import Iterable
from typing import Self

from pydantic import BaseModel, Field

from satchel.common.language.words import fold
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.abilities import Ability
from satchel.toolservers.game.party.rules import TRAITS, Trait, name_of
from satchel.toolservers.game.state import Document


class Calling(BaseModel):
    name: str
    hp: int
    traits: dict[Trait, int]
    knack: str  # what it has advantage on
    ability: Ability
    items: list[str] = []  # besides the potion that everyone gets

    @property
    def best(self) -> Trait:
        return max(self.traits, key=self.traits.__getitem__)

    def best_at(self, trait: Trait) -> Self:
        """A copy in which that trait has changed places with the best one. An ability that used the best follows."""
        copy = self.model_copy(deep=True)
        copy.traits[self.best], copy.traits[trait] = self.traits[trait], self.traits[self.best]
        if self.ability.trait == self.best:
            copy.ability.trait = trait
        return copy


class WorldCallings(Document):
    stored_as = "callings"

    entries: list[Calling] = Field(default_factory=list)


def _built_in(name: str, hp: int, traits: tuple[int, ...], items: str, ability: Ability) -> Calling:
    """Its words are terms."""
    bonuses = dict(zip(TRAITS, traits, strict=True))
    return Calling(name=name, hp=hp, traits=bonuses, knack=f"{name}_knack", ability=ability, items=items.split())


_WHIRLWIND = Ability(name="whirlwind", trait="might", effect="blast", dice="1d6")
_SURE_SHOT = Ability(name="sure_shot", trait="agility", effect="damage", dice="2d6")
_FIREBALL = Ability(name="fireball", trait="wits", effect="blast", dice="2d6", per="rest")
_HEALING_HANDS = Ability(name="healing_hands", trait="heart", effect="heal", dice="2d6")
_RALLYING_SONG = Ability(name="rallying_song", trait="heart", effect="help", dice="1d6")
_SNARE = Ability(name="snare", trait="wits", effect="hinder", dice="1d6", condition="stuck")

CALLINGS = {
    each.name: each
    for each in (
        _built_in("warrior", 14, (3, 1, 0, 2), "sword shield", _WHIRLWIND),
        _built_in("scout", 12, (1, 3, 2, 0), "bow rope", _SURE_SHOT),
        _built_in("mage", 10, (0, 1, 3, 2), "staff spellbook", _FIREBALL),
        _built_in("healer", 12, (2, 0, 1, 3), "sling lantern", _HEALING_HANDS),
        _built_in("bard", 10, (0, 2, 1, 3), "dagger lute", _RALLYING_SONG),
        _built_in("tinkerer", 12, (2, 1, 3, 0), "hammer tools", _SNARE),
    )
}


def of_world(games: Games, campaign: Campaign) -> list[Calling]:
    return games.state.read(campaign, WorldCallings).entries


def on_offer(games: Games, campaign: Campaign) -> list[Calling]:
    """The world's own come first, and take the place of a built-in one with their name."""
    own = of_world(games, campaign)
    return [*own, *(each for each in CALLINGS.values() if not named(games, own, name_of(games, each.name)))]


def named(games: Games, callings: Iterable[Calling], name: str) -> Calling | None:
    """By its term or its name. "Magier", "Magierin" and "Magier:in" are one."""

    def plain(text: str) -> str:
        return re.sub(r"(?<=\w{4})(?:[:*]?in|e)$", "", fold(text))

    return next(
        (each for each in callings if plain(name) in (plain(each.name), plain(name_of(games, each.name)))), None
    )
