"""Whether a question or a hint holds its own answer."""

import re
from collections.abc import Sequence

from satchel.common.quantities import Quantity, TooLarge, compare, read
from satchel.common.units import is_unit

_NUMBER = r"[-−]?\d+(?:[.,/]\d+)*(?: ?%)?"
_ALONE = re.compile(rf"(?<![\w.,/]){_NUMBER}")
_SUM = re.compile(rf"(?<![\w.,/])(\d[\d.,]*(?: ?[-−+×·*/÷:^] ?\d[\d.,]*)+) ?= ?({_NUMBER})")
_STATED = r"\b(?:answer|result|solution|antwort|ergebnis|lösung)(?: is| ist| lautet|:) ['\"„“‘]?"
SHORT_WORD = 3  # "the" or "der" turns up in any hint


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
    if _states(answer, question):
        return True
    if value(answer, language):
        worked_out = (sum_ for sum_ in _SUM.findall(question) if same_value(sum_[0], sum_[1], language))
        return any(same_value(result, answer, language) for _, result in worked_out)
    return _names(answer, question) and not any(_names(rival, question) for rival in rivals)


def in_hint(answer: str, hint: str, question: str, rivals: Sequence[str], language: str) -> bool:
    """A hint may repeat the question's numbers, or set the answer beside another option."""
    if _states(answer, hint):
        return True
    if not value(answer, language):
        return _names(answer, hint) and not any(_names(rival, hint) for rival in rivals)

    def holds(numbers: Sequence[str]) -> bool:
        return any(same_value(number, answer, language) for number in numbers)

    worked_out = [result for _, result in _SUM.findall(hint)]
    return holds(worked_out) or (holds(_ALONE.findall(hint)) and not holds(_ALONE.findall(question)))


def _states(answer: str, text: str) -> bool:
    return bool(re.search(rf"{_STATED}{re.escape(answer)}(?!\w|[.,/]\d)", text, re.IGNORECASE))


def _names(words: str, text: str) -> bool:
    pattern = re.escape(words.rstrip(".!?"))
    if len(words) <= SHORT_WORD:
        pattern = f"['\"„“‘]{pattern}['\"“”’]"
    return bool(re.search(rf"(?<!\w){pattern}(?!\w)", text, re.IGNORECASE))
