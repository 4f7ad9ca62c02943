"""What a hero's calling, level and choices make of his sheet."""

from typing import get_args

from satchel.toolservers.game.dice.notation import parse
from satchel.toolservers.game.party.callings import Calling
from satchel.toolservers.game.party.rules import HP_PER_LEVEL, TRAITS
from satchel.toolservers.game.party.sheets import Choice, Gain, Sheet

TOUGHER_BY = 4  # hit points
STRONGER_BY = 2  # on the dice of every ability
MOST_ALIKE = 2  # choices of one gain; a new ability is learnt only once


def on_offer(sheet: Sheet) -> list[Gain]:
    """Nothing, unless a choice waits."""
    gains: tuple[Gain, ...] = get_args(Gain) if sheet.open_choices else ()
    return [gain for gain in gains if _times(sheet, gain) < (1 if gain == "learn" else MOST_ALIKE)]


def choose(sheet: Sheet, choice: Choice) -> None:
    sheet.choices.append(choice)
    _work_out(sheet)


def fit_to_level(sheet: Sheet) -> None:
    del sheet.choices[sheet.level - 1 :]
    _work_out(sheet)


def take_calling(sheet: Sheet, calling: Calling) -> None:
    """The hero keeps his level, choices and wounds, and what he has spent stays spent."""
    sheet.calling, sheet.origin = calling.name, calling.model_copy(deep=True)
    _work_out(sheet)


def _work_out(sheet: Sheet) -> None:
    origin, wounds = sheet.origin, sheet.max_hp - sheet.hp
    sheet.traits = {trait: origin.traits[trait] + _times(sheet, trait) for trait in TRAITS}
    sheet.max_hp = origin.hp + (sheet.level - 1) * HP_PER_LEVEL + _times(sheet, "tougher") * TOUGHER_BY
    sheet.hp = 0 if sheet.knocked_out else max(1, sheet.max_hp - wounds)
    spent = [ability.spent for ability in sheet.abilities]
    known = [origin.ability, *(choice.ability for choice in sheet.choices if choice.ability)]
    sheet.abilities = [ability.model_copy() for ability in known]
    for ability, used in zip(sheet.abilities, [*spent, 0], strict=False):
        ability.dice = str(parse(ability.dice).plus(_times(sheet, "stronger") * STRONGER_BY))
        ability.uses += _times(sheet, "oftener")
        ability.spent = min(used, ability.uses)


def _times(sheet: Sheet, gain: Gain) -> int:
    return sum(choice.gain == gain for choice in sheet.choices)
