"""Whether a question holds its own answer. Hints are held to the same rule as the live help."""

import re
from collections.abc import Sequence

from satchel.common.language.quantities import Quantity, TooLarge, compare, read
from satchel.common.language.units import is_unit

_WORKED_OUT = re.compile(r"(?<![\w.,/])(\d[\d.,]*(?: ?[-−+×·*/÷:^] ?\d[\d.,]*)+) ?= ?([-−]?\d+(?:[.,/]\d+)*)")
_STATED = r"\b(?:answer|result|solution|antwort|ergebnis|lösung)(?: is| ist| lautet|:) ['\"„“‘]?"
SHORT_WORD = 3  # "the" or "der" turns up in any sentence, so it counts only in quotation marks


def value(text: str, language: str) -> Quantity | None:
    try:
        return read(text, language)
    except TooLarge:
        return None


def same_value(one: str, other: str, language: str) -> bool:
    first, second = value(one, language), value(other, language)
    if not first or not second:
        return False
    if first.unit and second.unit and first.unit != second.unit and not is_unit(first.unit):
        return False  # 3 apples are not 3 pears
    return compare(first, second) == "equal"


def in_question(answer: str, question: str, rivals: Sequence[str], language: str) -> bool:
    """A number may be among those that it is worked out from, and a question may list the options."""
    if re.search(rf"{_STATED}{re.escape(answer)}(?!\w|[.,/]\d)", question, re.IGNORECASE):
        return True
    if value(answer, language):
        sums = _WORKED_OUT.findall(question)
        return any(all(same_value(side, answer, language) for side in sides) for sides in sums)
    return _names(answer, question) and not any(_names(rival, question) for rival in rivals)


def _names(words: str, text: str) -> bool:
    """With its capitals, since those can be what is asked for."""
    pattern = re.escape(words.rstrip(".!?") or words)
    if len(words) <= SHORT_WORD:
        pattern = f"['\"„“‘]{pattern}['\"“”’]"
    return bool(re.search(rf"(?<!\w){pattern}(?!\w)", text))
