"""Which problem comes next: classics and game problems in turn, at the level that his results suggest."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Any

from satchel.common.runtime import Runtime
from satchel.common.tools.gaming_types import GameFigures
from satchel.toolservers.study.maths import library
from satchel.toolservers.study.maths.facts import Facts
from satchel.toolservers.study.maths.families import FAMILIES
from satchel.toolservers.study.maths.types import Attempt, Problem

TOP_SCORE = 5  # two points to a level
DRAWS = 20


def level_after(attempts: Sequence[Attempt]) -> int:
    score = 1
    for attempt in attempts:
        score = min(max(score + _points(attempt), 0), TOP_SCORE)
    return 1 + score // 2


def _points(attempt: Attempt) -> int:
    if attempt.state == "solved":
        return int(attempt.hints <= 1 and attempt.wrong <= 2)
    return -int(attempt.state == "shown" or attempt.hints + attempt.wrong > 0)  # a week without time says nothing


class Chooser:
    def __init__(self, runtime: Runtime, games: GameFigures) -> None:
        self._language, self._say = runtime.settings.language, runtime.texts(__file__).plain
        self._games, self._chance = games, Random()

    async def next(self, attempts: Sequence[Attempt]) -> Problem:
        level, seen = level_after(attempts), [attempt.problem for attempt in attempts]
        if (not seen or seen[-1].kind == "game") and (classic := self._classic(level, seen)):
            return classic
        return self._game(level, seen, await Facts.fetch(self._games, self._chance))

    def from_family(self, name: str, wording: dict[str, Any], facts: Facts, chance: Random) -> Problem:
        family = FAMILIES[name]
        given = facts.on(family.topic, chance)
        answer, derived = family.make(chance, **given)
        values = {key: self._written(value) for key, value in (given | derived).items()}
        start = self._say(f"{'his' if family.topic in facts.his else 'any'}_{family.topic}", **values)
        filled = {
            "question": f"{start} {wording['question'].format_map(values)}",
            "hints": [hint.format_map(values) for hint in wording["hints"]],
            "solution": wording["solution"].format_map(values),
            "answer": f"{answer} {family.unit}".strip(),
        }
        return Problem(name=name, kind="game", level=family.level, **wording | filled)

    def _classic(self, level: int, seen: Sequence[Problem]) -> Problem | None:
        """None comes twice, since the chat, and so the model, may hold its solution."""
        names = {problem.name for problem in seen}
        fresh = [problem for problem in library.classics(self._language) if problem.name not in names]
        self._chance.shuffle(fresh)
        return min(fresh, key=lambda problem: (abs(problem.level - level), problem.level), default=None)

    def _game(self, level: int, seen: Sequence[Problem], facts: Facts) -> Problem:
        """The family that he has met least, one with his own numbers first, and if possible a new answer."""
        met, known = Counter(problem.name for problem in seen), {(problem.name, problem.answer) for problem in seen}
        names = [name for name, family in FAMILIES.items() if family.level == level]
        self._chance.shuffle(names)
        names.sort(key=lambda name: (met[name], FAMILIES[name].topic not in facts.his))
        wordings = library.family_wordings(self._language)
        for name in names * DRAWS:
            if (name, (problem := self.from_family(name, wordings[name], facts, self._chance)).answer) not in known:
                break
        return problem

    def _written(self, value: object) -> str:
        if not isinstance(value, Fraction):
            return str(value)
        return f"{float(value):.10g}".replace(".", self._say("decimal_mark"))
