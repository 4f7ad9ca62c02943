"""A verdict on what he typed. "Wrong" needs a value or words that were read, and "right" is never a guess."""

import re
from dataclasses import replace

from satchel.common.language.answers import intervals, numbers, several, terms, words
from satchel.common.language.answers.fillers import is_talk, maths_in
from satchel.common.language.answers.key import Key, Verdict, best
from satchel.common.language.maths.algebra import Algebra, TooHard
from satchel.common.language.maths.notation import MAX_CHARS, tidy
from satchel.common.language.maths.tree import NotMaths, TooLarge

_BY_VALUE = {
    "number": numbers.judge,
    "solutions": several.solutions,
    "point": several.point,
    "interval": intervals.judge,
}
_SIGNS = re.compile(r"[\d=^√()\[\]{}<>|_*+]")


async def judge(key: Key, typed: str, language: str, algebra: Algebra) -> Verdict:
    """A key that cannot be read makes every answer unreadable."""
    if len(typed) > MAX_CHARS:
        return "too_large" if _is_mostly_signs(typed) else "no_answer"
    if key.kind == "words":
        verdict = words.judge(key, typed)
    else:
        keys = [replace(key, answer=answer) for answer in (key.answer, *key.also_right)]
        verdict = best([await _maths(each, typed, language, algebra) for each in keys])
    if verdict == "unreadable" and not _is_an_attempt(key, typed):
        return "no_answer"
    return verdict


def warm(key: Key, algebra: Algebra) -> None:
    """Call it when the question is asked."""
    if key.kind in ("term", "equation"):
        algebra.warm()


async def _maths(key: Key, typed: str, language: str, algebra: Algebra) -> Verdict:
    try:
        key = replace(key, answer=tidy(key.answer))
        text, is_sure = maths_in(typed, key)
        if key.kind in _BY_VALUE:
            verdict = _BY_VALUE[key.kind](key, text, language)
        else:
            verdict = await terms.judge(key, text, language, algebra)
    except TooLarge:
        return "too_large"
    except (NotMaths, TooHard):
        return "unreadable"
    return verdict if is_sure or verdict == "right" else "no_answer"


def _is_mostly_signs(text: str) -> bool:
    return len(_SIGNS.findall(text)) > len(text) / 4


def _is_an_attempt(key: Key, text: str) -> bool:
    if key.kind == "words":
        return not is_talk(text)
    return bool(_SIGNS.search(text)) and len(re.findall(r"[^\W\d_]{3,}", text)) <= 3 and not is_talk(text)
