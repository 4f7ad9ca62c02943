"""A number with its unit as he types it, and its comparison by value."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from satchel.common.language.maths.notation import MAX_CHARS, tidy
from satchel.common.language.maths.parser import Reading, parse
from satchel.common.language.maths.tree import Node, NotMaths, number, value_of
from satchel.common.language.maths.tree import TooLarge as TooLarge
from satchel.common.language.units import SCALES, convert, is_unit, with_symbols

# From best to worst. "rounded" is right to its last digit and has three or more; "rough" has two, or is cut off.
Verdict = Literal["equal", "rounded", "rough", "other_unit", "different"]
VERDICTS: tuple[Verdict, ...] = ("equal", "rounded", "rough", "other_unit", "different")

_NOISE = Fraction(1, 10**13)  # what is left of a root or of pi after some arithmetic with floats
_SPELLINGS = {
    r"(?<=[\d)]) ?x ?(?=[\d(])": "*",
    r"^(?:[a-z]\w?(?:\(\w+\))? ?)?[=≈~] ?|^(?:about|approx\.?|ca\.?|circa|etwa|rund|ungefähr) ?": "",
    r"^(-?)([€$£]) ?(.*)": r"\1\3 \2",
    r",-+(?= ?€?$)": "",
}
_POWER = r"(?: ?\^ ?\(?[23]\)?|[23])?"
_UNIT = re.compile(rf"(?<=[\d)π! ])(?:[€$£]|° ?[cf]?|(?!π)[^\W\d_]+{_POWER}(?:/[a-z]+{_POWER})?)$")
_COMPOUND = re.compile(r"(\d+) ?([a-z€]+) (?:and |und )?(\d+) ?([a-z]+)")  # 2 h 30 min


@dataclass(frozen=True)
class Quantity:
    value: Fraction  # 37.5 % is 3/8
    unit: str = ""  # in lower case: a unit, or a word such as "games"
    exact: bool = True  # False once a root or pi has been cut to a float's digits
    percent: bool = False
    step: Fraction | None = None  # of a plain decimal: what its last digit is worth
    term: Node = field(default=number(0), compare=False)  # as it was written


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
    if parts := _COMPOUND.fullmatch(text):
        small = convert(Fraction(parts[3]), parts[4], parts[2])
        if small is not None and small < 1:
            return [Quantity(int(parts[1]) + small, parts[2])]
    expression, unit = _split(text)
    found = []
    for each in (language, "en" if language == "de" else "de"):
        with suppress(NotMaths):
            found.append(_quantity(parse(expression, Reading(each, frozenset())), unit))
    return list(dict.fromkeys(found))


def read(text: str, language: str = "en") -> Quantity | None:
    """The likeliest reading. Raises `TooLarge`."""
    return next(iter(readings(text, language)), None)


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
    return "rounded" if digits > 2 and rounded else "rough"


def _tidy(text: str) -> str:
    """With what surrounds the number taken off."""
    text = re.sub(r"!{2,}$", "", tidy(with_symbols(text)).lower()).rstrip("?. ")
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    return re.sub(r"(?<=\d) ?([^\W\d_]+)\b\.?", lambda word: SCALES.get(word[1], word[0]), text)


def _split(text: str) -> tuple[str, str]:
    """The expression and its unit. A letter or two that are no unit stay, since 2x is not 2."""
    found = _UNIT.search(text)
    unit = re.sub(r"[\^() ]", "", found[0]) if found else ""
    if found and (is_unit(unit) or (len(unit) > 2 and unit.isalpha() and text[found.start() - 1] == " ")):
        return text[: found.start()].strip(), unit
    return text, ""


def _quantity(term: Node, unit: str) -> Quantity:
    value, percent = value_of(term), term.unsigned.op == "%"
    digits = term.unsigned.args[0] if percent else term.unsigned
    places = len(digits.text.partition(".")[2]) + 2 * percent
    step = Fraction(1, 10**places) if digits.op == "number" and places else None
    return Quantity(Fraction(value), unit, isinstance(value, Fraction), percent, step, term)
