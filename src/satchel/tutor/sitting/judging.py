"""What a typed message is to a closed item: a right answer, a wrong one, or no answer."""

import re
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Literal

from satchel.common import quantities
from satchel.common.talk import is_talk
from satchel.common.words import fold
from satchel.tutor.lessons import Item

_LEAD_IN = re.compile(
    r"(?i)^((the |my |die |meine )?(answer|antwort|ergebnis|lösung)( is| ist)?:?|it[’']?s|is it|ist es|i think) "
)
_ARTICLE = re.compile(r"^(?:the|an?|der|die|das|eine?) ")
_SUM = re.compile(r"(?i)[\d)%] ?(?:[-+*×·^]|x ?\d|times|mal|plus|minus)|\d[²³]")
_TIME_OF_DAY = re.compile(r"\d?\d:[0-5]\d|\d\d?\.\d\d?\.")


@dataclass(frozen=True)
class Attempt:
    # The last two cost him no try. "unfinished" is a sum that he has not worked out, such as the question itself.
    verdict: Literal["right", "wrong", "rough", "unfinished"]
    given: str
    reply: str = ""  # stored for this very mistake


def choose(item: Item, option: str) -> Attempt:
    if option == item.answer:
        return Attempt("right", option)
    return Attempt("wrong", option, next((slip.reply for slip in item.slips if slip.answer == option), ""))


def judge(item: Item, text: str, language: str) -> Attempt | None:
    text = _LEAD_IN.sub("", " ".join(text.split()))
    if item.kind == "choice":
        option = _option(item.options, text, language)
        return None if option is None else choose(item, option)
    if item.kind == "number":
        return _number(item, text, language)
    return _word(item, text) if item.kind == "word" else None


def _option(options: list[str], text: str, language: str) -> str | None:
    """The closest kind of match decides, since options may differ by just a comma or a capital."""
    for found in (
        [option for option in options if option == text],
        [option for option in options if _plain(option) == _plain(text)],
        [
            option
            for letter, option in zip(ascii_lowercase, options, strict=False)
            if letter == _plain(text).rstrip(")")
        ],
        [option for option in options if _verdict(text, option, language) == "equal" and not _SUM.search(text)],
    ):
        if len(found) == 1:
            return found[0]
    return None


def _number(item: Item, text: str, language: str) -> Attempt | None:
    verdict = _verdict(text, item.answer, language)
    if verdict is None or (verdict != "equal" and _TIME_OF_DAY.fullmatch(text)):
        return None
    if _SUM.search(text) and not _SUM.search(item.answer):
        return Attempt("unfinished", text)
    replies = [slip.reply for slip in item.slips if _verdict(text, slip.answer, language) == "equal"]
    if verdict == "equal" or (verdict == "rounded" and not replies):
        return Attempt("right", text)
    return Attempt("rough" if verdict == "rough" and not replies else "wrong", text, *replies[:1])


def _word(item: Item, text: str) -> Attempt | None:
    """No typo is forgiven, since spelling may be the point. Capitals and accents are, unless a slip is just that."""
    right = [item.answer, *item.also_right]
    for form in (str.strip, str.lower, _plain):
        if form(text) in map(form, right):
            return Attempt("right", text)
        if replies := [slip.reply for slip in item.slips if form(slip.answer) == form(text)]:
            return Attempt("wrong", text, replies[0])
    is_short = len(_plain(text).split()) <= max(len(answer.split()) for answer in right)
    is_words = re.fullmatch(r"\w[\w '’-]{0,60}[.!]?", text)
    return Attempt("wrong", text) if is_short and is_words and not is_talk(text) else None


def _verdict(text: str, answer: str, language: str) -> quantities.Verdict | None:
    try:
        expected = quantities.read(answer, language)
        return quantities.judge(text, expected, language) if expected else None
    except quantities.TooLarge:
        return "different"


def _plain(text: str) -> str:
    return _ARTICLE.sub("", fold(text).strip(".!?\"'„“” ")) or text
