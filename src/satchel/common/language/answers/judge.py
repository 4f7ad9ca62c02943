"""A verdict on what he typed. "Wrong" needs a value or words that were read, and "right" is never a guess."""

import re
from dataclasses import replace

from satchel.common.language.answers import intervals, numbers, several, terms, words
from satchel.common.language.answers.fillers import is_gibberish, is_talk, maths_in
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
_BY_ALGEBRA = ("term", "equation")
_TIME_OR_DATE = re.compile(r"\d?\d:[0-5]\d|\d\d?\.\d\d?\.")
_SIGNS = re.compile(r"[\d=^√(\[{<>|*+]")


async def judge(key: Key, typed: str, language: str, algebra: Algebra) -> Verdict:
    """A key that cannot be read makes every answer unreadable."""
    if key.kind not in _BY_ALGEBRA or len(typed) > MAX_CHARS:
        return judge_at_once(key, typed, language)
    try:
        text, is_sure = maths_in(typed, key)
        verdict = best([await terms.judge(each, text, language, algebra) for each in _each_answer(key)])
    except (TooLarge, NotMaths, TooHard) as error:
        return _not_read(key, typed, error)
    return verdict if is_sure or verdict != "wrong" else "no_answer"


def judge_at_once(key: Key, typed: str, language: str) -> Verdict:
    """For every kind but terms and equations, which need the worker."""
    if len(typed) > MAX_CHARS:
        return "too_large" if is_gibberish(typed) or len(_SIGNS.findall(typed)) > len(typed) / 2 else "no_answer"
    if key.kind == "words":
        return "unreadable" if is_gibberish(typed) and typed != key.answer else words.judge(key, typed)
    try:
        text, is_sure = maths_in(typed, key)
        verdict = best(_BY_VALUE[key.kind](each, text, language) for each in _each_answer(key))
    except (TooLarge, NotMaths) as error:
        return _not_read(key, typed, error)
    if verdict == "unreadable":
        return _not_read(key, typed)
    is_sure = is_sure and not _TIME_OR_DATE.fullmatch(typed)
    return verdict if is_sure or verdict in ("right", "other_form") else "no_answer"


def warm(key: Key | None, algebra: Algebra) -> None:
    """Call it when the question is asked."""
    if key and key.kind in _BY_ALGEBRA:
        algebra.warm()


def _each_answer(key: Key) -> list[Key]:
    return [replace(key, answer=tidy(answer)) for answer in (key.answer, *key.also_right)]


def _not_read(key: Key, typed: str, error: Exception | None = None) -> Verdict:
    if isinstance(error, TooLarge):
        return "too_large"
    text = maths_in(typed, key)[0]
    is_an_attempt = _SIGNS.search(text) and len(re.findall(r"[^\W\d_]{3,}", text)) <= 2 and not is_talk(text)
    return "unreadable" if is_an_attempt or is_gibberish(typed) else "no_answer"
