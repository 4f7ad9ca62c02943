"""Whether a plain message is an answer to the open problem."""

import re

from satchel.common.language.quantities import TooLarge, judge, readings
from satchel.common.language.units import convert
from satchel.toolservers.study.maths.types import Problem

SMALL_TALK = 100  # a whole number up to here comes up in any conversation
_TIME_OF_DAY = re.compile(r"\d?\d:[0-5]\d|\d\d?\.\d\d?\.")


def is_answer(text: str, problem: Problem, language: str, *, on_topic: bool, in_front: bool = True) -> bool:
    """Once he has talked of something else, a number counts only if it is right, and could hardly be so by chance.

    While another question is in front of the problem, only a right one counts.
    """
    expected = problem.expected
    try:
        typed = readings(text, language)
    except TooLarge:
        return on_topic and in_front
    if not typed:
        return False
    unit = typed[0].unit
    if unit and unit not in problem.counts.split() and convert(expected.value, expected.unit, unit) is None:
        return False
    if judge(text, expected, language) in ("equal", "rounded"):
        return on_topic or expected.value.denominator > 1 or expected.value > SMALL_TALK
    return on_topic and in_front and not _TIME_OF_DAY.fullmatch(text)
