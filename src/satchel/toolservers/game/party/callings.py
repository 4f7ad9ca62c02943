"""What a hero starts as. The built-in callings are the same kind of data as a player's or a world's."""

from pydantic import BaseModel

from satchel.toolservers.game.party.abilities import Ability
from satchel.toolservers.game.party.rules import TRAITS, Trait


class Calling(BaseModel):
    name: str
    hp: int
    traits: dict[Trait, int]
    knack: str  # what it has advantage on
    ability: Ability
    items: list[str] = []  # besides the potion that everyone gets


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
