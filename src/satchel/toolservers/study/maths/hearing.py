"""Whether a plain message is an answer to the open problem."""

from satchel.common.language.answers.fillers import is_gibberish, maths_in
from satchel.common.language.answers.judge import judge_at_once
from satchel.common.language.quantities import read
from satchel.common.language.units import convert
from satchel.toolservers.study.maths.types import Problem

SMALL_TALK = 100  # a whole number up to here comes up in any conversation


def is_answer(text: str, problem: Problem, language: str, *, on_topic: bool, in_front: bool = True) -> bool:
    """Once he has talked of something else, a number counts only if it is right, and could hardly be so by chance.

    While another question is in front of the problem, only a right one counts.
    """
    verdict, value = judge_at_once(problem.key, text, language), problem.expected.value
    if verdict == "no_answer" or (verdict == "unreadable" and not is_gibberish(text)):
        return False
    if verdict in ("right", "wrong") and has_other_unit(text, problem, language):
        return False
    if verdict == "right":
        return on_topic or value.denominator > 1 or value > SMALL_TALK
    return on_topic and in_front


def has_other_unit(text: str, problem: Problem, language: str) -> bool:
    """As in "5 minutes" or "2 pizzas", where the problem asks for neither."""
    typed, expected = read(maths_in(text, problem.key)[0].rpartition("=")[2], language), problem.expected
    if not typed or not typed.unit or typed.unit in problem.counts.split():
        return False
    return convert(expected.value, expected.unit, typed.unit) is None
