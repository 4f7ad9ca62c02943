"""A range of numbers, in brackets, as inequalities or in words."""

import math
import re
from dataclasses import replace
from typing import NamedTuple

from satchel.common.language.answers import numbers
from satchel.common.language.answers.fillers import pattern
from satchel.common.language.answers.key import Key, Verdict, worst
from satchel.common.language.maths.tree import NotMaths
from satchel.common.language.quantities import read

_MORE, _LESS = "(?:grö(?:ß|ss)er|groesser|greater|bigger|larger|more|mehr)", "(?:kleiner|less|smaller|weniger)"
_OR_EQUAL = "(?: als| than)?(?: oder| or)?[ -]?(?:gleich|equal(?: to)?)"
_SPELLINGS = {
    rf"{_MORE}{_OR_EQUAL}|mindestens|at least|\bab\b": "≥",
    rf"{_LESS}{_OR_EQUAL}|höchstens|at most": "≤",
    rf"{_MORE}(?: als| than)?|über|above": ">",
    rf"{_LESS}(?: als| than)?|unter|below": "<",
    r"ungleich|not equal to": "≠",
    r"\+? ?(?:unendlich|infinity|\binf\b|\boo\b|∞)": "∞",
    r"\b(?:ist|is|muss|must be|has to be|sein|zahlen|numbers|alles|everything)\b": "",
    r"^ ?(?:i?[ldw]|[a-z] ?(?:∈|in|aus|element)) ?=? ?(?=[\[\]({r])": "",
    r"^\{ ?[a-z] ?(?:(?:∈|in|e) ?[rq] ?)?[|:](.*)\}$": r"\1",
    r"^r ?(?:\\|ohne|without) ?\{?([^{}]*)\}?$": r"x≠\1",
}
_FLIPPED = str.maketrans("<≤>≥", ">≥<≤")


class End(NamedTuple):
    value: float
    is_open: bool
    text: str = ""


Range = tuple[End, End]
_LOWEST, _HIGHEST = End(-math.inf, True), End(math.inf, True)


def judge(key: Key, text: str, language: str) -> Verdict:
    wanted, typed = _ranges(key.answer, language), _ranges(text, language)
    if len(wanted) != len(typed):
        return "wrong"
    ends = [pair for ranges in zip(typed, wanted, strict=True) for pair in zip(*ranges, strict=True)]
    return worst(_same_end(key, his, right, language) for his, right in ends)


def _same_end(key: Key, his: End, right: End, language: str) -> Verdict:
    if his.is_open != right.is_open or not (his.text and right.text):
        return "right" if his == right else "wrong"
    return numbers.single(replace(key, answer=right.text), his.text, language)


def _ranges(text: str, language: str) -> list[Range]:
    """In rising order."""
    if re.search(pattern("every_number"), text) or text.lower() in ("r", "ir"):
        return [(_LOWEST, _HIGHEST)]
    if re.fullmatch(rf"(?:L ?= ?)?(?:\{{ ?\}}|∅)|{pattern('no_solution')}", text):
        return []
    text = text.lower()
    for spoken, sign in _SPELLINGS.items():
        text = re.sub(spoken, sign, text).strip()
    pieces = re.split(r"\b(?:oder|or|u|v)\b|[∪∨]", text)
    return sorted(each for piece in pieces for each in _piece(piece.strip(" ,"), language))


def _piece(text: str, language: str) -> list[Range]:
    if brackets := re.fullmatch(r"([\[\](])(.+)([\[\])])", text):
        ends = next((ends for joint in (";", "|", ", ", ",") if len(ends := brackets[2].split(joint)) == 2), None)
        if ends:
            return [(_end(ends[0], brackets[1] != "[", language), _end(ends[1], brackets[3] != "]", language))]
    if without := re.fullmatch(r"[a-z] ?≠(.+)", text):
        gap = _end(without[1], True, language)
        return [(_LOWEST, gap), (gap, _HIGHEST)]
    lows, highs = [_LOWEST], [_HIGHEST]
    conditions = re.split(r"\b(?:und|and|aber|but)\b|[;∧&]|, |(?<=\d) (?=[a-z] ?[<≤>≥])", text)
    for condition in conditions:
        for sign, bound in _bounds(condition.strip()):
            if sign in ">≥=":
                lows.append(_end(bound, sign == ">", language))
            if sign in "<≤=":
                highs.append(_end(bound, sign == "<", language))
    low, high = max(lows), min(highs)
    if low.value > high.value and len(conditions) > 1:
        return [(_LOWEST, high), (low, _HIGHEST)]  # "x < -2 und x > 2" lists two ranges
    return [(low, high)]


def _bounds(condition: str) -> list[tuple[str, str]]:
    """Each as it reads with the variable on the left."""
    parts = [part.strip() for part in re.split("([<≤>≥=])", condition)]
    place = next((place for place, part in enumerate(parts) if re.fullmatch(r"[a-z]?|[a-z]\(x\)", part)), None)
    if place is None or len(parts) < 3 or place > 2 or len(parts) - place > 3:
        raise NotMaths("it is no inequality")
    before = [(parts[1].translate(_FLIPPED), parts[0])] if place else []
    return before + ([(parts[-2], parts[-1])] if place < len(parts) - 1 else [])


def _end(text: str, is_open: bool, language: str) -> End:
    if (text := text.strip()) in ("∞", "-∞"):
        return _HIGHEST if text == "∞" else _LOWEST
    if not (quantity := read(text, language)) or abs(quantity.value) > 1e300:
        raise NotMaths(f"“{text}” is no number")
    return End(float(quantity.value), is_open, text)
