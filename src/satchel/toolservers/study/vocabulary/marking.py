"""A typed answer against all that one side of a word allows. The judge compares the spelling."""

from collections.abc import Iterable
from typing import Literal, get_args

from satchel.common.language.answers import spelling
from satchel.toolservers.study.vocabulary.forms import Form, forms, parts, read, without_objects

Mark = Literal["right", "synonym", "almost", "spelling", "article", "wrong"]
BEST_FIRST: tuple[Mark, ...] = get_args(Mark)
RIGHT = ("right", "synonym")  # the marks between these and "wrong" are near misses

_MARKS: dict[str, Mark] = {"right": "right", "almost": "almost", "typo": "spelling", "wrong": "wrong"}
_GENDERS = [{"der", "ein"}, {"das", "ein"}, {"die", "eine"}, {"the", "a", "an"}]
_GENDERS += [{"le", "el", "il", "lo", "l", "un", "uno"}, {"la", "l", "une", "una"}, {"les", "des"}]


def mark(typed: str, side: str, others: Iterable[str] = ()) -> Mark:
    """`others` are sides of other words that he learns: to type one of those is no typo, however close it is."""
    allowed, taken = forms(side), {form for other in others for form in forms(other)}

    def judge(text: str) -> Mark:
        given = read(text)
        readings = {given, read(without_objects(text, side))}
        best = min((_compare(each, form) for each in readings for form in allowed), key=BEST_FIRST.index)
        another = any(_compare(given, form) == "right" for form in taken)
        return "wrong" if best != "right" and another else best

    # If he names several meanings, each must hold, or a list of guesses would pass.
    one_by_one: Mark = max(map(judge, parts(typed.replace("/", ";"))), key=BEST_FIRST.index, default="wrong")
    return min("right" if typed.strip() == side else judge(typed), one_by_one, key=BEST_FIRST.index)


def _compare(given: Form, wanted: Form) -> Mark:
    verdict = spelling.compare(given.words.split(), wanted.words.split()) if given.words else "wrong"
    articles = {given.article, wanted.article}
    if verdict != "wrong" and len(articles - {""}) == 2 and not any(articles <= gender for gender in _GENDERS):
        return "wrong" if "to" in articles else "article"
    return _MARKS[verdict]
