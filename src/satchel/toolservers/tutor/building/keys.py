"""What code can tell of a key: whether the judge can use it, and whether working it out gives the same."""

import re
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from satchel.common.language.answers.judge import judge
from satchel.common.language.answers.key import Key, Verdict
from satchel.common.language.maths.algebra import Algebra, TooHard
from satchel.common.language.maths.notation import tidy
from satchel.common.language.maths.parser import Reading, parse, parse_sides
from satchel.common.language.maths.tree import NotMaths, TooLarge, Value, value_of
from satchel.toolservers.tutor.lessons import Item

SAME_VALUE: tuple[Verdict, ...] = ("right", "other_form")
JOBS = "satchel.toolservers.tutor.building.algebra_jobs"
# A question that is one of these orders and its maths, and nothing more, needs no model to understand it.
_ORDERS = {
    "number": "what is|what's|work out|calculate|was ist|was ergibt|wie ?viel (?:ist|sind|ergibt)|berechne|rechne|",
    "solutions": "solve(?: the equation)?|löse(?: die gleichung)?",
    "term": "expand|simplify|factori[sz]e|multiply out|vereinfache|faktorisiere|multipliziere(?: aus)?",
}


class Keys:
    def __init__(self, language: str, algebra: Algebra) -> None:
        self.language, self._algebra = language, algebra

    async def verdict(self, key: Key, answer: str) -> Verdict:
        return await judge(key, answer, self.language, self._algebra)

    async def fault(self, key: Key) -> str:
        """Why he could not get it right by typing the key itself, in words for the setter."""
        verdict = await self.verdict(replace(key, also_right=()), key.answer)
        if verdict == "other_form" or (verdict == "right" and not await self._is_in_form(key)):
            return f"the answer is not in the form `{key.form}` itself"
        return "" if verdict == "right" else f"code cannot read the answer as one finished `{key.kind}`"

    async def comes_to(self, item: Item, calculation: str, language: str = "en") -> bool | None:
        """Whether the calculation, written as in `language`, gives the item's answer. None if code cannot tell."""
        key = _by_value(item)
        try:
            results = await self._results(key, calculation, Reading(language)) if calculation else []
        except (NotMaths, TooLarge, TooHard):
            return None
        verdicts = {await self.verdict(key, result) for result in results}
        return True if verdicts.intersection(SAME_VALUE) else False if verdicts & {"wrong", "rough"} else None

    async def follows_from_question(self, item: Item) -> bool | None:
        """None unless the question is bare maths, such as "Solve x² = 9"."""
        orders = _ORDERS.get(_by_value(item).kind)
        bare = orders and re.fullmatch(
            rf"(?i)(?:{orders}):?\s*\$*([^$]+?)(?: ?= ?\??)?\$*(?: aus)?[?.]?", item.question
        )
        return await self.comes_to(item, bare[1], self.language) if bare and not item.figure else None

    async def _results(self, key: Key, calculation: str, reading: Reading) -> list[str]:
        """As he would type them. Of an equation's solutions, a single number may be any."""
        if key.kind in ("term", "equation"):
            parse(tidy(calculation).rpartition("=")[2], reading)
            return [calculation.replace(".", ",") if self.language != reading.language else calculation]
        if key.kind not in ("number", "solutions"):
            return []
        left, *others = parse_sides(calculation, reading)
        if not any(side.letters for side in (left, *others)):
            return [self._typed(value_of(left))] if key.kind == "number" else []
        found = await self._algebra.run(f"{JOBS}:solutions", left, *others) if len(others) == 1 else None
        if found is None:
            return []
        typed = [self._typed(each) for each in found]
        return typed if key.kind == "number" else ["; ".join(typed) or "{}"]

    async def _is_in_form(self, key: Key) -> bool:
        if key.kind not in ("term", "equation") or key.form not in ("factorised", "expanded", "vertex"):
            return True
        try:
            term = parse(tidy(key.answer).rpartition("=")[2], Reading(self.language))
            return bool(await self._algebra.run(f"{JOBS}:is_in_form", term, key.form))
        except (NotMaths, TooHard):
            return False

    def _typed(self, value: Value) -> str:
        """With twelve digits, which hide a float's noise and cannot be taken for a grouping in thousands."""
        if isinstance(value, Fraction) and value.denominator == 1:
            return str(value)
        rounded = (
            Decimal(round(value, 14)) if isinstance(value, float) else Decimal(value.numerator) / value.denominator
        )
        digits = f"{Decimal(f'{rounded:.11e}'):f}"
        return digits.replace(".", ",") if self.language == "de" else digits


def _by_value(item: Item) -> Key:
    """An option is taken for a number; if it is none, the judge says so."""
    return replace(item.key or Key("number", item.answer, question=item.question), form="", also_right=())
