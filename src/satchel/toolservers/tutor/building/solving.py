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
    doubted = [item for item, found in zip(unproven, solutions, strict=True) if not await agrees(keys, item, found)]
    if doubted:
        log.info("The solver did not confirm %s of %s keys", len(doubted), len(unproven))

    def kept(item: Item | None) -> Item | None:
        if not item or item in doubted:
            return None
        return item.model_copy(update={"smaller": kept(item.smaller), "twin": kept(item.twin)})

    return [kept(item) for item in items]


async def solve(runtime: Runtime, items: Sequence[Item]) -> list[Solution]:
    """One for each item, without answers where the solver gave none. Raises `ModelError`."""
    material: dict[str, object] = {"questions": [_blind(item, number) for number, item in enumerate(items, 1)]}
    try:
        found = await _ask(runtime, material)
    except Unusable as fault:
        found = await _ask(runtime, material | {"last_reply_was_refused": str(fault)})
    return [found.get(number, Solution(number=number, answers=[])) for number in range(1, len(items) + 1)]


async def agrees(keys: Keys, item: Item, solution: Solution) -> bool:
    """The key must be among its answers, and its best answer must not be one that he would lose a mark for."""
    if not (key := item.key):
        return set(solution.answers) == {item.answer}
    if key.tests == "meaning":  # there are many ways to say it, and each side lists only some
        return await has_key(keys, item, solution)
    return await has_key(keys, item, solution) and await keys.verdict(key, solution.answers[0]) in SAME_VALUE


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
