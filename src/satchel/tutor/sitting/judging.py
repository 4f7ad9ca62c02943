"""What a typed message is to a closed item: a right answer, a wrong one, or no answer."""

import re
import unicodedata
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Literal

from satchel.common import quantities
from satchel.common.talk import answer_in, is_talk, result_in
from satchel.common.words import fold
from satchel.tutor.lessons import Item

_ARTICLE = re.compile(r"^(?:the|an?|der|die|das|eine?) ")
_SUM = re.compile(r"(?i)[\d)%] ?(?:[-+*×·^]|x ?\d|times|mal|plus|minus)|\d[²³]")
_GERMAN_ARTICLE = re.compile(r"(?i)(der|die|das|eine?) ")
_FIGURE = re.compile(r"(√?\d+(?:[.,]\d+)*(?: ?[/:÷] ?\d+(?:[.,]\d+)*)?!?)( ?(?:[%€]|[^\W\d]+))?")
_TIME_OF_DAY = re.compile(r"\d?\d:[0-5]\d|\d\d?\.\d\d?\.")


@dataclass(frozen=True)
class Attempt:
    # The last three cost him no try. "unfinished" is a sum that he has not worked out.
    verdict: Literal["right", "wrong", "rough", "unfinished", "other_form"]
    given: str
    reply: str = ""  # stored for this very mistake


def choose(item: Item, option: str) -> Attempt:
    if option == item.answer:
        return Attempt("right", option)
    return Attempt("wrong", option, next((slip.reply for slip in item.slips if slip.answer == option), ""))


def judge(item: Item, text: str, language: str) -> Attempt | None:
    if item.kind == "number":
        return _number(item, result_in(text), language)
    whole, answer = " ".join(text.split()), answer_in(text)  # "it is" may be a part of the answer
    if item.kind == "choice":
        option = _option(item.options, whole, language) or _option(item.options, answer, language)
        return None if option is None else choose(item, option)
    if item.kind != "word":
        return None
    attempt = _word(item, whole)
    return attempt if attempt and (attempt.verdict == "right" or attempt.reply) else _word(item, answer)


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
    if verdict == "equal" and _digits(text) != _digits(item.answer) and _asks_for_a_form(item, language):
        return Attempt("other_form", text)
    replies = [slip.reply for slip in item.slips if _verdict(text, slip.answer, language) == "equal"]
    if verdict == "equal" or (verdict == "rounded" and not replies):
        return Attempt("right", text)
    return Attempt("rough" if verdict == "rough" and not replies else "wrong", text, *replies[:1])


def _asks_for_a_form(item: Item, language: str) -> bool:
    """The question holds the very value, as "Reduce 18/24" does, so the value alone is no answer."""
    figures = [each for number, unit in _FIGURE.findall(item.question) for each in (number, number + unit)]
    others = (each for each in figures if _digits(each) != _digits(item.answer))
    return any(_verdict(each, item.answer, language) == "equal" for each in others)


def _digits(number: str) -> str:
    return re.sub(r"(?<=[.,]\d)0\b|[^\d/√!]", "", unicodedata.normalize("NFKC", number).replace("⁄", "/")).strip("!")


def _word(item: Item, text: str) -> Attempt | None:
    """No typo is forgiven, since spelling may be the point. Capitals and accents are, unless a slip is just that."""
    right = [item.answer, *item.also_right]
    for form in (str.strip, str.lower, _plain):
        if any(form(text) == form(each) and not _other_article(text, each) for each in right):
            return Attempt("right", text)
        if replies := [slip.reply for slip in item.slips if form(slip.answer) == form(text)]:
            return Attempt("wrong", text, replies[0])
    is_short = len(_plain(text).split()) <= max(len(answer.split()) for answer in right)
    is_words = re.fullmatch(r"\w[\w '’-]{0,60}[.!]?", text)
    return Attempt("wrong", text) if is_short and is_words and not is_talk(text) else None


def _other_article(text: str, answer: str) -> bool:
    """In German it tells gender and case."""
    typed, wanted = _GERMAN_ARTICLE.match(text), _GERMAN_ARTICLE.match(answer)
    return bool(typed and wanted and typed[1].lower() != wanted[1].lower())


def _verdict(text: str, answer: str, language: str) -> quantities.Verdict | None:
    try:
        expected = quantities.read(answer, language)
        return quantities.judge(text, expected, language) if expected else None
    except quantities.TooLarge:
        return "different"


def _plain(text: str) -> str:
    return _ARTICLE.sub("", fold(text).strip(".!?\"'„“” ")) or text
