"""Marking a typed answer: generous about a slip of the finger, strict about another word."""

import itertools
from collections.abc import Iterable
from typing import Literal

from satchel.common.language.words import bare
from satchel.toolservers.study.vocabulary.forms import Form, forms, parts, read, without_objects

Mark = Literal["right", "spelling", "article", "wrong"]
BEST_FIRST: list[Mark] = ["right", "spelling", "article", "wrong"]

_KEYBOARDS = [("qwertyuiop", "asdfghjkl", "zxcvbnm"), ("qwertzuiop", "asdfghjkl", "yxcvbnm")]
_NEIGHBOURS = {frozenset(pair) for rows in _KEYBOARDS for row in rows for pair in itertools.pairwise(row)}
_ALIKE = {frozenset(pair) for pair in ("sz", "ck", "cs", "cz", "dt", "fv", "gk", "iy")}
_GENDERS = [{"der", "ein"}, {"das", "ein"}, {"die", "eine"}, {"the", "a", "an"}]
_GENDERS += [{"le", "el", "il", "lo", "l", "un", "uno"}, {"la", "l", "une", "una"}, {"les", "des"}]
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "œ": "oe", "æ": "ae"})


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
    if not given.words or not _close(given.words, wanted.words):
        return "wrong"
    articles = {given.article, wanted.article}
    if len(articles - {""}) == 2 and not any(articles <= gender for gender in _GENDERS):
        return "wrong" if "to" in articles else "article"
    return "right" if given.words == wanted.words else "spelling"


def _close(given: str, wanted: str) -> bool:
    typed = bare(given).split()
    for words in (bare(wanted).split(), bare(wanted.translate(_SPELT_OUT)).split()):
        if "".join(typed) == "".join(words) or (len(typed) == len(words) and all(map(_one_slip, typed, words))):
            return True
    return False


def _one_slip(typed: str, word: str) -> bool:
    """The shorter a word, the likelier that one letter makes it another: "Hand" is no typo for "Hund"."""
    if typed == word or not word.isalpha():
        return typed == word
    start = next(place for place, (a, b) in enumerate(itertools.zip_longest(typed, word)) if a != b)
    his, its = typed[start:], word[start:]
    if len(his) > 1 and his[1] + his[0] + his[2:] == its:
        return len(word) > 3
    if not start:
        return False
    if his[1:] == its or his == its[1:]:
        return len(word) > 4 or (len(word) == 4 and max(his, its, key=len)[0] == word[start - 1])
    if his and its and his[1:] == its[1:]:
        pair = frozenset(his[0] + its[0])
        return (len(word) > 4 and pair in _NEIGHBOURS | _ALIKE) or (len(word) > 6 and pair <= set("aeiou"))
    return False
