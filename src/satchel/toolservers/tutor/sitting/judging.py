"""What a typed message is to a closed item: a right answer, a wrong one, or no answer."""

import re
import unicodedata
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Literal

from satchel.common.language import quantities
from satchel.common.language.non_answers import answer_in, is_talk, result_in
from satchel.common.language.words import fold
from satchel.toolservers.tutor.lessons import Item

_ARTICLE = re.compile(r"^(?:the|an?|der|die|das|eine?) ")
_SUM = re.compile(r"(?i)[\d)%] ?(?:[-+*×·^]|x ?\d|times|mal|plus|minus)|\d[²³]")
_NUMBER = r"(?:\d+(?:[ .,]\d{3})*(?:[.,]\d+)?|[.,]\d+)"
_FIGURE = re.compile(rf"(√?{_NUMBER}(?: ?[/:÷] ?{_NUMBER})?)( ?(?:[%€]|[^\W\d]+))?")
_TWO_SOLUTIONS = re.compile(r"(?i)\bx[_ ]?[12₁₂] ?=.*\bx[_ ]?[12₁₂] ?=")
_TIME_OF_DAY = re.compile(r"\d?\d:[0-5]\d|\d\d?\.\d\d?\.")


@dataclass(frozen=True)
class Attempt:
    # The last four cost him no try. "unfinished" is a sum that he has not worked out.
    verdict: Literal["right", "wrong", "rough", "unfinished", "other_form", "two_solutions"]
    given: str
    reply: str = ""  # stored for this very mistake


def choose(item: Item, option: str) -> Attempt:
    if option == item.answer:
        return Attempt("right", option)
    return Attempt("wrong", option, next((slip.reply for slip in item.slips if slip.answer == option), ""))


def judge(item: Item, text: str, language: str) -> Attempt | None:
    if item.kind == "number":
        if _TWO_SOLUTIONS.search(text) and "?" not in text:
            return Attempt("two_solutions", text)
        return _number(item, result_in(text), language)
    whole, answer = " ".join(text.split()), answer_in(text)  # "it is" may be a part of the answer
    if item.kind == "choice":
        option = _option(item.options, whole, language) or _option(item.options, answer, language)
        return None if option is None else choose(item, option)
    if item.kind != "word":
        return None
    attempts = [_word(item, whole), _word(item, answer)]
    # What is left of "that's hard" is no try at the word.
    return next((each for each in attempts if each and (each.verdict == "right" or each.reply)), attempts[0])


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
    if verdict == "equal" and _asks_for_a_form(item, language) and not _same_form(text, item.answer, language):
        return Attempt("other_form", text)
    replies = [slip.reply for slip in item.slips if _verdict(text, slip.answer, language) == "equal"]
    if verdict == "equal" or (verdict == "rounded" and not replies):
        return Attempt("right", text)
    return Attempt("rough" if verdict == "rough" and not replies else "wrong", text, *replies[:1])


def _asks_for_a_form(item: Item, language: str) -> bool:
    """Its only number has the very value, as in "Reduce 18/24", so the value alone is no answer."""
    if len(figures := _FIGURE.findall(item.question)) != 1:
        return False
    [(number, unit)] = figures
    same = any(_verdict(each, item.answer, language) == "equal" for each in (number, number + unit))
    return same and not _same_form(number, item.answer, language)


def _same_form(one: str, other: str, language: str) -> bool:
    """Whatever the units, the decimal mark and the padding with zeros."""

    def forms(text: str) -> set[object]:
        text = re.sub("[¼-¾⅐-⅞]", lambda glyph: " " + unicodedata.normalize("NFKC", glyph[0]), text).replace("⁄", "/")
        number = "".join(found[1].split()) if (found := _FIGURE.search(text)) else text
        is_plain = re.fullmatch(r"[\d.,]+", number)
        return {each.value for each in quantities.readings(number, language)} if is_plain else {number}

    return bool(forms(one) & forms(other))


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
    firsts = {words.lower().partition(" ")[0] for words in (text, answer)}
    return len(firsts) == 2 and (firsts <= {"der", "die", "das"} or firsts <= {"ein", "eine"})


def _verdict(text: str, answer: str, language: str) -> quantities.Verdict | None:
    try:
        expected = quantities.read(answer, language)
        return quantities.judge(text, expected, language) if expected else None
    except quantities.TooLarge:
        return "different"


def _plain(text: str) -> str:
    return _ARTICLE.sub("", fold(text).strip(".!?\"'„“” ")) or text
