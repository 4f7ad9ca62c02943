"""Whether running text holds a term or an equation that is as good as the answer.

They are compared by their values at a few points, which needs no SymPy and so no waiting.
"""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from satchel.common.language.maths.notation import tidy
from satchel.common.language.maths.parser import Reading, parse_sides
from satchel.common.language.maths.tree import Node, NotMaths, TooLarge, number, value_of

POINTS = (0.37, 1.61, 7.93)
_MATHS_WORD = r"(?:arc)?(?:sin|cos|tan)|sqrt|ln|log|pi|[dt]?frac|cdot|left|right|plus|minus|mal|times|hoch|squared"
_BREAK = re.compile(r"[.,:](?= |$)|[;!?\n$\"„“”`⇒⇔→]")


@dataclass(frozen=True)
class Formula:
    sides: tuple[Node, ...]  # one of a term, two of an equation

    @classmethod
    def of_answer(cls, answer: str, language: str) -> list[Self]:
        """Of "y = 2x + 1" also the term alone. Nothing if it cannot be read, or is a mere number."""
        with suppress(NotMaths, TooLarge):
            sides = parse_sides(_with_y(tidy(answer)), Reading(language))
            if len(sides) <= 2 and sides[-1].letters | (sides[0].letters if sides[0].op != "letter" else set()):
                is_named = len(sides) == 2 and sides[0].op == "letter"
                return [cls(tuple(sides)), *([cls((sides[1],))] if is_named else [])]
        return []

    def is_told_by(self, text: str, said: str, language: str) -> bool:
        """Where he is to rewrite what `said` holds, each step has the same value, and only the finished one counts."""
        given = list(self._equals_in(said, language))
        found = (each for each in self._equals_in(text, language) if each not in given)
        return any(not given or each._is_as_short_as(self) for each in found)

    def _equals_in(self, text: str, language: str) -> Iterator["Formula"]:
        letters = frozenset().union(*(side.letters for side in self.sides))
        for piece in _pieces(text, letters):
            sides = [_term(side, Reading(language, letters)) for side in re.split("[=≈]", piece)]
            for start in range(len(sides) - len(self.sides) + 1):
                read = tuple(filter(None, sides[start : start + len(self.sides)]))
                if len(read) == len(self.sides) and self._equals(other := Formula(read)):
                    yield other

    def _equals(self, other: "Formula") -> bool:
        """One equation may be a multiple of the other."""
        ratios = []
        for point in POINTS:
            with suppress(NotMaths, TooLarge, ZeroDivisionError, OverflowError):
                ratios.append(other._at(point) / self._at(point))
        if len(ratios) < 2 or not ratios[0]:
            return False
        return all(math.isclose(ratio, ratios[0] if len(self.sides) == 2 else 1) for ratio in ratios)

    def _at(self, point: float) -> float:
        left, *right = (float(value_of(_filled_in(side, point))) for side in self.sides)
        return left - sum(right)

    def _is_as_short_as(self, other: "Formula") -> bool:
        summands = [sorted(len(side.parts("+")) for side in each.sides) for each in (self, other)]
        return summands[0] == summands[1] and sum(map(_size, self.sides)) <= sum(map(_size, other.sides))


def _pieces(text: str, letters: frozenset[str]) -> Iterator[str]:
    """What is left between the words."""

    def unless_prose(word: re.Match[str]) -> str:
        return word[0] if set(word[0]) <= {*letters, "e", "π"} or re.fullmatch(_MATHS_WORD, word[0]) else "\n"

    for piece in _BREAK.split(re.sub(r"[A-Za-zÀ-ÖØ-öø-ÿπ]+", unless_prose, _with_y(text))):
        with suppress(TooLarge):
            yield tidy(piece)


def _term(text: str, reading: Reading) -> Node | None:
    """Without the signs and the bracket that belong to the sentence around it."""
    text = text.lstrip(" *+/").rstrip(" *+/-")
    unclosed = text.count("(") - text.count(")")
    text = text.removeprefix("(") if unclosed > 0 else text.removesuffix(")") if unclosed else text
    with suppress(NotMaths, TooLarge):
        return parse_sides(text, reading)[0]
    return None


def _with_y(text: str) -> str:
    return re.sub(r"\b[fgh]'*\([a-z]\)(?= ?=)", "y", text)


def _filled_in(node: Node, point: float) -> Node:
    """Each letter gets a value of its own."""
    if node.op == "letter":
        return number(f"{point + abs(math.sin(point * sum(map(ord, node.text)))):.6f}")
    return replace(node, args=tuple(_filled_in(arg, point) for arg in node.args))


def _size(node: Node) -> int:
    """Its numbers and letters. A fraction is one number."""
    return 1 if not node.args or (node.op == "/" and not node.letters) else sum(map(_size, node.args))
