"""The bounds within which players and worlds make callings, and what becomes of a wish that is beyond them."""

from collections.abc import Mapping
from typing import Literal

from satchel.common.text.markdown import Markdown, paragraphs
from satchel.common.text.texts import Texts
from satchel.common.tools.calls import BadArgument
from satchel.toolservers.game.party import names
from satchel.toolservers.game.party.abilities import Ability, Effect, Pause
from satchel.toolservers.game.party.rules import TRAITS, Hindrance, Trait

Does = Literal["damage", "blast", "heal", "help", Hindrance]  # a condition stands for hindering a foe with it

MAX_TRAIT, TRAIT_POINTS = 3, 6
MIN_HP, USUAL_HP, MAX_HP = 8, 12, 14
# How many d6 an ability has that is used once a fight. One that needs a rest has a die or a use more.
DICE: dict[Effect, int] = {"damage": 2, "blast": 1, "heal": 2, "hinder": 1, "help": 1}
MAX_KNACK, MAX_LOOK = 50, 120


class Bounds:
    """Gives the nearest that the rules allow, and keeps a sentence for each wish that it had to change."""

    def __init__(self, say: Texts) -> None:
        self._say = say
        self._changed: list[Markdown] = []

    @property
    def changes(self) -> Markdown:
        return paragraphs(*self._changed)

    def traits(self, wished: Mapping[Trait, int]) -> dict[Trait, int]:
        """The points go to the highest wishes first. What is left over goes to the traits that were not named."""
        traits, left = dict.fromkeys(TRAITS, 0), TRAIT_POINTS
        for trait in sorted(wished, key=lambda each: -wished[each]):
            traits[trait] = max(0, min(wished[trait], MAX_TRAIT, left))
            left -= traits[trait]
        for trait in (each for each in TRAITS if each not in wished):
            traits[trait] = min(left, (left + 2) // 2, MAX_TRAIT)
            left -= traits[trait]
        if cut := [trait for trait in TRAITS if wished.get(trait, traits[trait]) != traits[trait]]:
            asked = ", ".join(f"{self._say.plain(trait)} {wished[trait]:+}" for trait in cut)
            self._changed.append(self._say("beyond_traits", asked=asked, most=MAX_TRAIT, points=TRAIT_POINTS))
        return traits

    def hp(self, wished: int) -> int:
        if not MIN_HP <= wished <= MAX_HP:
            self._changed.append(self._say("beyond_hp", asked=wished, least=MIN_HP, most=MAX_HP))
        return max(MIN_HP, min(wished, MAX_HP))

    def ability(
        self, name: str, trait: Trait, does: Does, per: Pause = "fight", dice: int | None = None, uses: int = 1
    ) -> Ability:
        effect, condition = _effect(does)
        spare = int(per == "rest")
        given_uses = max(1, min(uses, 1 + spare))
        most = DICE[effect] + spare - (given_uses - 1)
        given_dice = most if dice is None else max(1, min(dice, most))
        name = wording(name, names.MAX_NAME, "ability")
        if uses != given_uses or dice not in (None, given_dice):
            self._changed.append(self._say("beyond_ability", name=name, dice=DICE[effect], more=DICE[effect] + 1))
        return Ability(
            name=name, trait=trait, effect=effect, dice=f"{given_dice}d6", uses=given_uses, per=per, condition=condition
        )


def wording(text: str, limit: int, what: str) -> str:
    """It begins with a capital, so that it is never taken for a term."""
    if not 0 < len(text := names.tidy(text)) <= limit:
        raise BadArgument(f"`{what}` needs words, of at most {limit} characters.")
    return text[0].upper() + text[1:]


def _effect(does: Does) -> tuple[Effect, Hindrance | None]:
    match does:
        case "damage" | "blast" | "heal" | "help":
            return does, None
    return "hinder", does
