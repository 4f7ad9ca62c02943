"""A number or a small expression as he types it, and its comparison by value. His text is parsed and never run."""

import math
import re
import unicodedata
from dataclasses import dataclass, replace
from decimal import Context
from fractions import Fraction
from typing import Literal

from satchel.common.language.units import SCALES, convert, is_unit

MAX_CHARS = 200
MAX_DEPTH = 20
MAX_BITS = 2048  # of a numerator or denominator, at every step: about 600 digits
MAX_FACTORIAL = 200

# From best to worst. "rounded" is right to its last digit and has three or more; "rough" has two.
Verdict = Literal["equal", "rounded", "rough", "other_unit", "different"]
VERDICTS: tuple[Verdict, ...] = ("equal", "rounded", "rough", "other_unit", "different")

_DIGITS = Context(prec=60)
_NOISE = Fraction(1, 10**40)  # what is left of a root or of pi after 60 digits and some arithmetic
_PI = Fraction("3.14159265358979323846264338327950288419716939937510582097494")
_SIGNS = str.maketrans("−–×·⋅∙÷:⁄[]{}’", "--****///()()'")
_SPELLINGS = {
    r"\*\*|\bhoch\b": "^",
    r"(?<=[\d)]) ?x ?(?=[\d(])|\b(?:mal|times)\b": "*",
    r"(?<=\d) (?:out of|in|von|aus|durch|over) (?=\d)": "/",
    r"\bminus\b": "-",
    r"\bplus\b": "+",
    r"sqrt|(?:square )?root(?: of)?|wurzel(?: aus| von)?": "√",
    r"(?<![a-z])pi\b": "π",
    r"per ?cent\b|prozent\b": "%",
    r"(?<=\d)(?<![\d.,]\d{3})(?<![.,]\d)(?<![.,]\d\d)[ '](?=\d{3}(?![\d/]))": "",  # 1 000 000
    r"(?<![\d.,/^])(\d+) (\d+/\d+)(?![\d.,])": r"(\1+\2)",
    r"^(?:[a-z]\w?(?:\(\w+\))? ?)?[=≈~] ?|^(?:about|approx\.?|ca\.?|circa|etwa|rund|ungefähr) ?": "",
    r"^([€$£]) ?(.*)": r"\2 \1",
}
_UNIT = re.compile(r"(?<=[\d)π! ])(?:[€$£]|°[cf]?|(?!π)[^\W\d_]+(?:\^\(?[23]\)?|[23])?(?:/[a-z]+(?:\^\(?2\)?)?)?)$")
_NUMBER = r"(?:\d+(?:[.,]\d+)*|[.,]\d+)(?:e[-+]?\d+)?"
_TOKEN = re.compile(rf"{_NUMBER}|\S")
_PLAIN = re.compile(r"[-+]? ?([\d.,]+) ?(%?)")


class TooLarge(ValueError):
    """An expression whose value, or a step on the way, is past the limits."""


class _Unreadable(ValueError):
    pass


@dataclass(frozen=True)
class Quantity:
    value: Fraction  # 37.5 % is 3/8
    unit: str = ""  # in lower case: a unit, or a word such as "games"
    exact: bool = True  # False once a root or pi has been cut to 60 digits
    percent: bool = False
    step: Fraction | None = None  # of a plain decimal: what its last digit is worth


def readings(text: str, language: str = "en") -> list[Quantity]:
    """What the whole text can mean, and nothing if it is no number. Raises `TooLarge`.

    There are two for 1.000 or 1,000, the first as it is meant in this language, and for "89!", the factorial first.
    """
    if len(text) > MAX_CHARS:
        return []
    text = _tidy(text)
    exclaimed = _readings(text[:-1].strip(), language) if text.endswith("!") else []
    try:
        return _readings(text, language) + exclaimed
    except TooLarge:
        if not exclaimed:
            raise
        return exclaimed


def _readings(text: str, language: str) -> list[Quantity]:
    expression, unit = _split(text)
    found = []
    for mark in ",." if language == "de" else ".,":
        try:
            found.append(_quantity(expression, unit, mark))
        except (_Unreadable, ZeroDivisionError):
            continue
    return list(dict.fromkeys(found))


def read(text: str, language: str = "en") -> Quantity | None:
    """The likeliest reading. Raises `TooLarge`."""
    return next(iter(readings(text, language)), None)


def judge(text: str, expected: Quantity, language: str = "en") -> Verdict | None:
    """By the reading that is best for him; None if it is no number. Raises `TooLarge`."""
    return min((compare(typed, expected) for typed in readings(text, language)), key=VERDICTS.index, default=None)


def compare(typed: Quantity, expected: Quantity) -> Verdict:
    """A unit that he leaves out is taken as meant, and so is the per cent sign where `expected` has one."""
    wanted: Fraction | None = expected.value
    if is_unit(typed.unit) and expected.unit and typed.unit != expected.unit:
        wanted = convert(expected.value, expected.unit, typed.unit)
    if wanted is None:
        return "other_unit"
    targets = [wanted, wanted * 100] if expected.percent and not typed.percent else [wanted]
    return min((_closeness(typed, target, expected.exact) for target in targets), key=VERDICTS.index)


def _closeness(typed: Quantity, wanted: Fraction, exact: bool) -> Verdict:
    gap = abs(typed.value - wanted)
    if gap <= (0 if exact and typed.exact else _NOISE * (abs(wanted) or 1)):
        return "equal"
    if not typed.step:
        return "different"
    rounded, cut_off = gap <= typed.step / 2, gap < typed.step and abs(typed.value) < abs(wanted)
    digits = len(str(int(abs(typed.value) / typed.step)))
    if digits < 2 or not (rounded or cut_off):
        return "different"
    endless = (wanted * 10**12).denominator > 1  # 0.666 will do for 2/3, but 12.5 not for 12.56
    return "rounded" if digits > 2 and (rounded or endless) else "rough"


def _tidy(text: str) -> str:
    """One spelling for each sign, with what surrounds the number taken off."""
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", r"^(\g<0>)", text)
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", text)
    text = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_SIGNS).split())
    text = re.sub(r"!{2,}$", "", text).rstrip("?. ")
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    return re.sub(r"(?<=\d) ?([^\W\d_]+)\b\.?", lambda word: SCALES.get(word[1], word[0]), text)


def _split(text: str) -> tuple[str, str]:
    """The expression and its unit. A letter or two that are no unit stay, since 2x is not 2."""
    found = _UNIT.search(text)
    unit = re.sub(r"[\^()]", "", found[0]) if found else ""
    if found and (is_unit(unit) or (len(unit) > 2 and unit.isalpha() and text[found.start() - 1] == " ")):
        return text[: found.start()].strip(), unit
    return text, ""


def _quantity(expression: str, unit: str, mark: str) -> Quantity:
    parser = _Parser(_TOKEN.findall(expression), mark)
    quantity = Quantity(parser.whole(), unit, parser.exact, percent=expression.endswith("%"))
    if (plain := _PLAIN.fullmatch(expression)) and (places := len(_decimal(plain[1], mark).partition(".")[2])):
        return replace(quantity, step=Fraction(1, 10 ** (places + 2 * quantity.percent)))
    if plain and quantity.percent:
        return replace(quantity, step=Fraction(1, 100))
    return quantity


def _decimal(number: str, mark: str) -> str:
    """With a point and no grouping. `mark` decides only where both a decimal mark and a group could be meant."""
    for point in (mark, "," if mark == "." else "."):
        group = "," if point == "." else "."
        if re.fullmatch(rf"(?:\d*|[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+)(?:[{point}]\d+)?", number):
            return number.replace(group, "").replace(point, ".")
    raise _Unreadable


def _bounded(value: Fraction) -> Fraction:
    if _bits(value) > MAX_BITS:
        raise TooLarge
    return value


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


class _Parser:
    """Recursive descent, a method for each level of precedence."""

    def __init__(self, tokens: list[str], mark: str) -> None:
        self._tokens, self._mark, self._depth = tokens[::-1], mark, 0
        self.exact = True

    def whole(self) -> Fraction:
        value = self._sum()
        if self._tokens:
            raise _Unreadable
        return value

    def _take(self, *signs: str) -> str:
        return self._tokens.pop() if self._tokens and self._tokens[-1] in signs else ""

    def _sum(self) -> Fraction:
        value = self._product()
        while sign := self._take("+", "-"):
            value = _bounded(value + self._product() if sign == "+" else value - self._product())
        return value

    def _product(self) -> Fraction:
        value = self._signed()
        while (sign := self._take("*", "/")) or self._tokens[-1:] in (["("], ["√"], ["π"]):
            value = _bounded(value / self._signed() if sign == "/" else value * self._signed())
        return value

    def _signed(self) -> Fraction:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise TooLarge
        if sign := self._take("+", "-", "√"):
            value = self._signed()
            value = self._power(value, Fraction(1, 2)) if sign == "√" else -value if sign == "-" else value
        else:
            value = self._suffixed()
            value = self._power(value, self._signed()) if self._take("^") else value
        self._depth -= 1
        return value

    def _suffixed(self) -> Fraction:
        value = self._atom()
        if self._take("!"):
            if value < 0 or value.denominator != 1:
                raise _Unreadable
            if value > MAX_FACTORIAL:
                raise TooLarge
            value = Fraction(math.factorial(int(value)))
        return value / 100 if self._take("%") else value

    def _atom(self) -> Fraction:
        if self._take("("):
            value = self._sum()
            if not self._take(")"):
                raise _Unreadable
            return value
        if self._take("π"):
            self.exact = False
            return _PI
        if not self._tokens or not re.fullmatch(_NUMBER, token := self._tokens.pop(), re.ASCII):
            raise _Unreadable
        number, _, exponent = token.partition("e")
        return _bounded(Fraction(_decimal(number, self._mark)) * self._power(Fraction(10), Fraction(exponent or 0)))

    def _power(self, base: Fraction, exponent: Fraction) -> Fraction:
        if abs(exponent) * (_bits(base) - 1) > MAX_BITS:  # before the work is done
            raise TooLarge
        if exponent.denominator == 1:
            return _bounded(base ** int(exponent))
        if base < 0:
            raise _Unreadable
        if not base:
            return base ** (1 if exponent > 0 else -1)
        self.exact = False
        near_base, near_exponent = (_DIGITS.divide(each.numerator, each.denominator) for each in (base, exponent))
        return _bounded(Fraction(_DIGITS.power(near_base, near_exponent)))
