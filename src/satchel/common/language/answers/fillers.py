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

MAX_FILLERS = 4  # at either end
MAX_UNKNOWN_WORDS = 3

# Not those that say no, or that are signs of arithmetic.
_EMOJI = re.compile(r"(?![❌❎🚫👎⛔✖➕➖➗➡♾])[☀-➿⭐🌀-🫿\ufe0f\u200d\u20e3]")
_SMILEYS = re.compile(r"(?: (?:[:;]'?-?[()DP/]+|\^\^))+$")
_CORRECTED = r"(?:\S+ ){{1,4}}?(?<!oder )(?<!or ){}[,.:! ]+(.+)"
_METHOD = re.compile(r"([^\W\d_]{2}[^\d:=()]*): (.+)")  # "pq-Formel: …"
_ASIDE = re.compile(r"(.*[\d)a-z])(?:[,!] | \()((?=.*\w{4})(?:[^\W\d_]{2,}\b[ ,!']*){1,5})\)?")  # not "2 (xy)"
_LONE_NUMBER = re.compile(r"[-€$£]?\d+(?:[.,:/]\d+)?(?: ?[€$£%°]| [^\W\d_]+|[^\W\d_]{2,})?")
_OWN_PLAN = re.compile(r"(?i)(?:ich|i) .*\b(?:um|at) \d\d?(?::\d\d)?")  # "ich komme um 5" names a time
_WORD = r"[^\W\d_π]{2,}(?:'[a-z]+)?"
_FIRST_WORD = re.compile(rf"({_WORD}|I(?= ))(?:[.:,]? |: ?| ?(?=[=≈]))")
_LAST_WORD = re.compile(rf",? \(?({_WORD})\)?$")
_GIBBERISH = re.compile(r"__\w+__|\d\^\d+\^\d|[(\[{]{8}")
_BETWEEN = r"\b(?:zwischen|between) (\S+) (?:und|and) (\S+?)"
_SPOKEN = {
    r"(?i) ?(?:einhalb|and a half)\b": " 1/2",
    r"(?i)^(?:die hälfte|half)$": "1/2",
    r"(?<![^\W\d])u\. ?(?=[-+\dx])": " und ",
    rf"(?i){_BETWEEN}(?:,? \(?(?:ohne (?:die )?(?:grenzen|ränder)|exklusive|exclusive)\)?)?$": r"(\1;\2)",
    rf"(?i){_BETWEEN},? \(?(?:mit (?:den )?(?:grenzen|rändern)|einschließlich|inklusive|inclusive)\)?$": r"[\1;\2]",
    r"(?i)\b(?:eine? )?dreiviertel ?": "3/4 ",
    r"(?i)\bein(?:e[mn]?)? (?=\w+tel\b|halb|million)|\ba (?=half|third|quarter)": "1 ",
    r"(?i)(?<=\d) ?(?:mal|times)$| hoch$| ?=$|^[a-z]\d?: ?(?=[a-z] ?=)": "",  # "8 mal", and the name in "g: y = 2x"
    r"(?i)(?<=\b[a-z])( ?)=>": r"\1>=",
}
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


def is_gibberish(text: str) -> bool:
    """Code, a tower of powers or a heap of brackets: neither an answer nor worth a model's time."""
    return bool(_GIBBERISH.search(text))


def peelings(text: str) -> list[str]:
    """The text, and all that is left as fillers come off either end. Any may be the answer; the last is bare."""
    whole = _SMILEYS.sub("", " ".join(_EMOJI.sub(" ", re.sub("[’‘´`]", "'", text)).split()))
    corrected = re.fullmatch(_CORRECTED.format(pattern("corrections")), whole)
    found = [corrected[1] if corrected and not re.fullmatch(pattern("hedges", "closers"), corrected[1]) else whole]
    before = rf"^{pattern('hedges', 'openers')}(?:[,:!]|\.{{2,}}|\.(?!\d))* ?"
    closers = rf"{pattern('hedges', 'closers')}|\({pattern('hedges')}\)"
    after = rf"[ ,]+(?:(?:{closers})[.!?]*|\(?{pattern('reasons')}.*)$"
    for edge in (after, before):
        for _ in range(MAX_FILLERS):
            found += [rest for each in found if (rest := re.sub(edge, "", each)) and rest not in found]
    return sorted(dict.fromkeys([whole, *found]), key=len, reverse=True)


def maths_in(typed: str, key: Key) -> tuple[str, bool]:
    """The maths of a message, tidy, and whether the words that were taken off it are known to be harmless.

    Nothing of a sentence that merely holds a number, such as an address.
    """
    is_list = key.kind in ("solutions", "point", "interval")
    text = re.sub(r"[\s?.]+$|!{2,}$", "", peelings(typed.strip().replace("\n", ";" if is_list else "→"))[-1])
    for spoken, plain in _SPOKEN.items():
        text = re.sub(spoken, plain, text)
    if (counted := with_digits(text.lower())) != text.lower():
        text = counted
    steps = re.split(rf"{pattern('therefore')}|<?[=-]+>|[→⇒⇔]", tidy(with_symbols(text)))
    text = next((step for step in reversed(steps) if re.search(r"[\d=π]", step)), steps[-1]).strip(" ,")
    rest, count = re.subn(pattern("no_solution"), "", text)
    if count and key.kind == "solutions" and set(re.findall(r"\w\w+|\d", rest.lower())) <= listed("around_maths"):
        return "{}", True
    text, is_sure = _without_words(text, key)
    return re.sub(rf"(?i)^([a-z]\d?) (?:{_COPULA})(?: gleich)? (?=[-±\d√(])", r"\1=", text).lstrip("=≈~ "), is_sure


def _without_words(text: str, key: Key) -> tuple[str, bool]:
    if _OWN_PLAN.fullmatch(text):
        return "", False
    harmless = (listed("around_maths") | set(re.findall(_WORD, key.question.lower()))) - listed("denials") - set(SCALES)
    letters = set(key.answer.lower()) if key.kind in ("term", "equation") else set()

    def is_maths(word: str) -> bool:
        return word in listed("in_maths") or (len(word) < 4 and set(word) <= letters)

    def is_idle(words: str) -> bool:
        changing = listed("changes") | listed("denials") | set(SCALES)
        is_doubt = re.search(pattern("doubts", "no_idea"), words)
        return not (is_doubt or any(is_maths(word) or word in changing for word in re.findall(_WORD, words.lower())))

    unknown, has_an_aside = [], False
    if (aside := _ASIDE.fullmatch(text)) and is_idle(aside[2]) and not any(map(is_unit, aside[2].lower().split())):
        text, has_an_aside = aside[1], not harmless.issuperset(re.findall(_WORD, aside[2].lower()))
    if (method := _METHOD.fullmatch(text)) and is_idle(method[1]) and not method[2].isdecimal():  # "Raum: 5"
        text = method[2]
    if (kissed := re.fullmatch(r"(.*\d ?(\D\S*)) x+", text)) and key.kind == "number" and is_unit(kissed[2]):
        text = kissed[1]
    while (
        (first := _FIRST_WORD.match(text)) and not is_maths(word := first[1].lower()) and word not in listed("denials")
    ):
        if word not in harmless and not text[first.end() :].startswith("="):  # "Umsatz = 5" is a name
            unknown.append(word)
        text = text[first.end() :]
    while (last := _LAST_WORD.search(text)) and (word := last[1].lower()) in harmless:
        if is_maths(word) or is_unit(word):
            break
        text = text[: last.start()]
    if len(unknown) > MAX_UNKNOWN_WORDS or is_talk(" ".join(unknown)) or listed("changes") & set(unknown):
        return "", False
    return "" if unknown and _LONE_NUMBER.fullmatch(text) else text, not (unknown or has_an_aside)
