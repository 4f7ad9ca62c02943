"""The solver: a role that answers questions without their keys, hints or explanations, so that a wrong key shows."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from satchel.common.runtime import Runtime
from satchel.toolservers.tutor.asking import Unusable, ask
from satchel.toolservers.tutor.building.drafts import Solution, Solutions
from satchel.toolservers.tutor.building.keys import SAME_VALUE, Keys
from satchel.toolservers.tutor.lessons import Item

log = logging.getLogger(__name__)

SOLVER = Path(__file__).with_name("solver.md")


async def confirmed(runtime: Runtime, items: Sequence[Item]) -> list[Item | None]:
    """None in the place of an item whose key was not confirmed. Such a follow-up is only taken off its item.

    One call at most. Raises `ModelError`.
    """
    keys = Keys(runtime.settings.language, runtime.algebra)
    # The follow-ups come last, so that a reply that is cut off costs only them.
    everything = [*items, *(each for item in items for each in (item.smaller, item.twin) if each)]
    closed = [item for item in everything if item.is_closed]
    unproven = [item for item in closed if not await keys.follows_from_question(item)]
    solutions = await solve(runtime, unproven) if unproven else []
    agreed = {id(item): await _agreed(keys, item, solution) for item, solution in zip(unproven, solutions, strict=True)}
    log.info("The solver confirmed %s of %s keys", sum(map(bool, agreed.values())), len(agreed))

    def kept(item: Item | None) -> Item | None:
        item = agreed.get(id(item), item)
        return item and item.model_copy(update={"smaller": kept(item.smaller), "twin": kept(item.twin)})

    return [kept(item) for item in items]


async def solve(runtime: Runtime, items: Sequence[Item]) -> list[Solution]:
    """One for each item, without answers where the solver gave none. Raises `ModelError`."""
    material: dict[str, object] = {"questions": [_blind(item, number) for number, item in enumerate(items, 1)]}
    try:
        found = await _ask(runtime, material)
    except Unusable as fault:
        found = await _ask(runtime, material | {"last_reply_was_refused": str(fault)})
    solutions = [found.get(number, Solution(number=number, answers=[])) for number in range(1, len(items) + 1)]
    for item, solution in zip(items, solutions, strict=True):
        if item.kind == "solutions" and solution.answers:  # 2 and -3 are one answer, however they were listed
            solution.answers = ["; ".join(solution.answers)]
    return solutions


async def _agreed(keys: Keys, item: Item, solution: Solution) -> Item | None:
    """A word also takes the solver's other answers, such as "suis allée", unless the setter calls one a mistake."""
    if not await has_key(keys, item, solution):
        return None
    if not (key := item.key):
        return item if set(solution.answers) == {item.answer} else None
    others = [each for each in solution.answers if await keys.verdict(key, each) not in SAME_VALUE]
    if solution.answers[0] in others and key.tests != "meaning":  # a meaning has many wordings, and no best one
        return None
    if {each.lower() for each in others} & {slip.answer.lower() for slip in item.slips}:
        return None
    return item.model_copy(update={"also_right": [*item.also_right, *others]}) if key.kind == "words" else item


async def has_key(keys: Keys, item: Item, solution: Solution) -> bool:
    if not (key := item.key):
        return item.answer in solution.answers
    key = key if key.tests == "meaning" else replace(key, also_right=())
    return any([await keys.verdict(key, each) in SAME_VALUE for each in solution.answers])


async def _ask(runtime: Runtime, material: dict[str, object]) -> dict[int, Solution]:
    found = {}
    for written in (await ask(runtime, SOLVER, material, Solutions, salvage=True)).solutions:
        with suppress(ValidationError):
            solution = Solution.model_validate(written, context=runtime.settings.language)
            found[solution.number] = solution
    if not found:
        raise Unusable("the reply holds no solution of the form asked for")
    return found


def _blind(item: Item, number: int) -> dict[str, object]:
    """The options are sorted, since the setter tends to put the right one first."""
    shown = item.model_dump(include={"kind", "question", "figure"}) | {"options": sorted(item.options)}
    return {"number": number} | {name: value for name, value in shown.items() if value}
