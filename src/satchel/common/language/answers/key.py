"""What is right, and what can be said of an answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

KeyKind = Literal["number", "term", "equation", "solutions", "point", "interval", "words"]
Form = Literal["", "reduced", "fraction", "decimal", "percent", "exact", "factorised", "expanded", "vertex"]
Tests = Literal["", "form", "meaning"]

# From best to worst. Only "right" and "wrong" are marks.
Verdict = Literal[
    "right",
    "almost",  # but for an accent or umlaut
    "typo",  # a slipped finger or another word; code cannot tell which
    "other_form",  # the right value, but not in the form asked for
    "rough",  # rounded too far
    "unfinished",  # a sum or an equation that he has not worked out
    "too_many",  # several answers where one is asked for
    "wrong",
    "too_large",  # past the limits on length, nesting and the size of numbers
    "unreadable",  # looks like an attempt
    "no_answer",  # looks like talk
]
KEY_KINDS: tuple[KeyKind, ...] = get_args(KeyKind)
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)


@dataclass(frozen=True)
class Key:
    kind: KeyKind
    answer: str
    also_right: Sequence[str] = ()
    form: Form = ""
    tests: Tests = ""  # of words: every letter counts unless it is "meaning"
    question: str = ""  # tells which words may stand around the answer, and whether the key is rounded
    worked_out: bool = True  # of a number: if not, 2^10 will do for 1024


def best(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=VERDICTS.index, default="unreadable")


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=VERDICTS.index, default="right")
