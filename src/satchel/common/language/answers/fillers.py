"""Telling an answer from the words around it, and from talk."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from satchel.common.language import non_answers
from satchel.common.language.answers.key import Key
from satchel.common.language.maths.notation import tidy
from satchel.common.language.number_words import with_digits
from satchel.common.language.units import SCALES, is_unit, with_symbols
from satchel.common.storage.files import read_yaml

_SMILEYS = re.compile(r"(?:(?<=\s)[:;]-?[()DP/]|[\s☀-➿🌀-🫿\ufe0f\u200d])+$")
_WORD = r"[^\W\d_π]{2,}(?:'[a-z]+)?"
_COPULA = r"ist|is|sind|are|beträgt|wäre|gleich|equals?(?: to)?"


@cache
def _wordings() -> Any:
    return read_yaml(Path(__file__).with_suffix(".yaml"))


@cache
def pattern(*names: str) -> str:
    choices = "|".join(line for name in names for line in _wordings()[name].splitlines())
    return rf"(?<![\w'])(?i:{choices})(?![\w'])"


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(_wordings()[name].split())


def differ_in_gender(article: str, other: str) -> bool:
    return article != other and any({article, other} <= set(group.split()) for group in _wordings()["genders"])


def is_talk(text: str) -> bool:
    return non_answers.is_talk(text) or bool(re.search(pattern("no_idea"), text))


def peelings(text: str) -> list[str]:
    """The text, and all that is left as fillers come off either end. Any may be the answer; the last is bare."""
    found = [_SMILEYS.sub("", " ".join(re.sub("[’‘´`]", "'", text).split()))]
    before = rf"^{pattern('hedges', 'openers')}(?:[,:!]|\.+(?!\d))* ?"
    after = rf"[ ,]+(?:{pattern('hedges', 'closers')}[.!?]*|\(?{pattern('reasons')}.*)$"
    for each in found:
        found += [rest for edge in (before, after) if (rest := re.sub(edge, "", each)) and rest not in found]
    return sorted(found, key=len, reverse=True)


def maths_in(typed: str, key: Key) -> tuple[str, bool]:
    """The maths of a message, tidy, and whether the words that were taken off it are known to be harmless."""
    text = re.sub(r"[\s?.]+$|!{2,}$", "", peelings(typed)[-1])
    text = re.sub(r"(?i)\bein(?:e[mn]?)? (?=\w+tel\b|halb|million)|\ba (?=half|third|quarter)", "1 ", text)
    if (counted := with_digits(text.lower())) != text.lower():
        text = counted
    steps = re.split(rf"{pattern('therefore')}|<?[=-]+>|[→⇒⇔\n]", tidy(with_symbols(text)))
    text = next((step for step in reversed(steps) if re.search(r"[\d=π]", step)), steps[-1]).strip(" ,")
    text = re.sub(rf"(?i)^([a-z]\d?) (?:{_COPULA})(?: gleich)? (?=[-±\d√(])", r"\1=", text)
    harmless = (listed("around_maths") | set(re.findall(_WORD, key.question.lower()))) - listed("denials")
    letters = set(key.answer.lower()) if key.kind in ("term", "equation") else set()

    def is_filler(word: str) -> bool:
        return word in harmless and word not in SCALES and not (len(word) < 4 and set(word) <= letters)

    opening = rf"({_WORD})(?:[.:,]? |: ?| ?(?=[=≈]))"
    while (first := re.match(opening, text)) and is_filler(first[1].lower()) and not _is_function(first[1]):
        text = text[first.end() :]
    while (
        (last := re.search(rf",? \(?({_WORD})\)?$", text)) and is_filler(word := last[1].lower()) and not is_unit(word)
    ):
        text = text[: last.start()]
    named = re.fullmatch(rf"((?:{_WORD} ){{1,4}}?)(?:{_COPULA}|=) (?:{_WORD} )??([-±\d√(].*)", text)
    if named and not listed("denials") & set(text.lower().removesuffix(named[2].lower()).split()):
        return named[2], False
    return text.lstrip("=≈~ "), True


def _is_function(word: str) -> bool:
    return word.lower() in ("sin", "cos", "tan", "ln", "log", "lg")
