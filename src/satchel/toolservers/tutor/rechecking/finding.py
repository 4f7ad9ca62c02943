"""Whether he was right after all. The question is solved without its key and without his answer, and code compares."""

import asyncio
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from satchel.common.models.messages import ModelError
from satchel.common.runtime import Runtime
from satchel.toolservers.tutor.asking import ask
from satchel.toolservers.tutor.building.drafts import Draft, Solution, Text, plain
from satchel.toolservers.tutor.building.keys import Keys
from satchel.toolservers.tutor.building.solving import has_key, solve
from satchel.toolservers.tutor.helping.secret import Secret
from satchel.toolservers.tutor.lessons import Item

CHECKER = Path(__file__).with_name("checker.md")
SHARE_OF_TOOL_TIME = 0.9  # so that our words come first, and not the toolbox's about a broken tool
_SYNONYM = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,2}")  # too short to argue with a model


class Opinion(Draft):
    why: Text
    is_right: bool


@dataclass(frozen=True)
class Finding:
    verdict: Literal["right", "wrong", "unsure"]
    given: str  # the try that it is about
    why: str = ""
    mended: Item | None = None  # if he was right: the item as it should have been


class Recheck:
    def __init__(self, runtime: Runtime, item: Item, *, is_open: bool) -> None:
        self._runtime, self._item, self._is_open = runtime, item, is_open
        self._keys = Keys(item.language or runtime.chosen.configured.language, runtime.algebra)
        self._deadline = asyncio.get_running_loop().time() + SHARE_OF_TOOL_TIME * runtime.settings.limits.tool_seconds

    async def of(self, tries: list[str]) -> Finding:
        """Raises `ModelError` or `TimeoutError`."""
        async with asyncio.timeout_at(self._deadline):
            solution = await self._solution()
            key_stands = await has_key(self._keys, self._item, solution)
            for given in tries:
                if answer := await self._matching(given, solution.answers):
                    return self._upheld(given, answer, solution, key_stands)
        if not key_stands:
            return Finding("unsure", tries[-1])
        for given in filter(self._may_be_a_synonym, tries):
            if (opinion := await self._opinion(given, solution)).is_right:
                return self._upheld(given, given, solution, key_stands)
            if given == tries[-1]:
                return self._refused(given, opinion.why, solution)
        try:
            opinion = await self._opinion(tries[-1], solution)
        except (ModelError, TimeoutError):  # the mark is settled; only the words are missing
            return self._refused(tries[-1], "", solution)
        return self._refused(tries[-1], "" if opinion.is_right else opinion.why, solution)

    async def _solution(self) -> Solution:
        """What code has worked out, no model overrules."""
        if await self._keys.follows_from_question(self._item):
            return Solution(number=1, working=self._item.explanation, answers=[self._item.answer])
        [solution] = await solve(self._runtime, [self._item])
        return solution

    async def _matching(self, given: str, answers: list[str]) -> str | None:
        key = self._item.key
        # If the judge takes it and it was still marked wrong, a slip has made a capital or an ß the point.
        if not key or await self._keys.verdict(key, given) == "right":
            return given if given in answers else None
        for answer in answers:
            if await self._keys.verdict(replace(key, answer=answer, also_right=()), given) == "right":
                return answer
        return None

    def _may_be_a_synonym(self, given: str) -> bool:
        """Only here does the checker's opinion count, since nobody can list every way to say a thing."""
        return self._item.kind == "word" and self._item.tests != "form" and bool(_SYNONYM.fullmatch(given))

    async def _opinion(self, given: str, solution: Solution) -> Opinion:
        material = {"question": self._item.question, "right_answers": solution.answers, "working": solution.working}
        his = {"his_answer": given, "he_has_another_try": self._is_open}
        async with asyncio.timeout_at(self._deadline):
            return await ask(self._runtime, CHECKER, material | his, Opinion)

    def _upheld(self, given: str, answer: str, solution: Solution, key_stands: bool) -> Finding:
        """The hints, slips and explanation of a wrong key lead to that key, so they go with it."""
        item = self._item
        if key_stands:
            slips = [slip for slip in item.slips if slip.answer.casefold() != given.casefold()]
            mended = item.model_copy(update={"also_right": [*item.also_right, answer], "slips": slips})
            return Finding("right", given, mended=mended)
        others = [each for each in solution.answers if each != answer and item.kind in ("word", "choice")]
        anew = {"answer": answer, "also_right": others, "explanation": solution.working, "hints": [], "slips": []}
        return Finding("right", given, solution.working, item.model_copy(update=anew))

    def _refused(self, given: str, why: str, solution: Solution) -> Finding:
        if not self._is_open:
            return Finding("wrong", given, why or solution.working)
        if not why or Secret(self._item, self._keys.language).is_in(plain(why)):
            why = self._runtime.texts(__file__).plain("kept_back")
        return Finding("wrong", given, why)
