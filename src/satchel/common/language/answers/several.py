"""Answers made of several numbers: the solutions of an equation, in any order, and a point, in its own."""

import re
from dataclasses import replace

from satchel.common.language.answers import numbers
from satchel.common.language.answers.fillers import pattern
from satchel.common.language.answers.key import Key, Verdict, best, worst
from satchel.common.language.maths.tree import NotMaths, TooLarge
from satchel.common.language.quantities import readings

MAX_SOLUTIONS = 6

_LABEL = r"(?<![^\W\d])[^\W\d_](?:_?\(?\d(?:[,/]_?\d)?\)?)? ?(?:[=≈:]|(?:ist|is) )"
_JOINT = r"(?i);|, |,(?=[-+±√])|(?<!\d),|[&∨∧]|\b(?:und|oder|and|or|bzw|sowie|v)\b\.?(?: (?:bei|at|auch)\b)?"
_STEP = re.compile(r"[^=]*[a-z][^=]*=")  # "x^2 = 16" before the solutions, whose own labels are gone
_ON_THE_AXIS = r"(?:[A-Za-z]_?\d?)? ?\(([^()|]+?) ?(?:[|;/]|, ?) ?0\)"


def solutions(key: Key, text: str, language: str) -> Verdict:
    wanted = _lists(key.answer, language)[:1]
    if not wanted:
        raise NotMaths("the key is no list of numbers")
    if re.search(pattern("every_number"), text):
        return "wrong"
    return best(_as_sets(key, typed, wanted[0], language) for typed in _lists(text, language))


def _lists(text: str, language: str) -> list[list[str]]:
    """Each way to read it as a list: "2,3" is one number or two, and so is "2 -3"."""
    text = re.sub(r"(?i)^(?:i?l ?=?|[a-z] ?∈) ?(?=[{∅ø(\[])", "", text)
    if re.fullmatch(rf"\{{ ?\}}|\{{?[∅øØ]\}}?|{pattern('no_solution')}", text):
        return [[]]
    text = re.sub(r"^\{(.*)\}$|^[(\[]([^()]*[;,][^()]*)[)\]]$", r"\1\2", re.sub(_ON_THE_AXIS, r";\1;", text))
    text = re.sub(r"x ?(\d) ?=", r" x\1=", text)
    text = re.sub(_JOINT, ";", re.sub(rf"(?:^|(?<=[ ,;=])){_LABEL}", ";", text))
    ways = [text, text.replace(",", ";"), re.sub(r"(?<=[\d)°]) (?=[-±]?[\d√])| / |/(?=-)|\|", ";", text)]
    found, is_too_long = [], False
    for way in dict.fromkeys(ways if language == "de" or "," not in text else [ways[1], *ways]):
        parts = [part for each in way.split(";") if (part := each.strip(" ,=≈"))]
        parts = [each for part in parts for each in dict.fromkeys(part.replace("±", sign) for sign in "+-")]
        parts = [part for part in parts if not _STEP.match(part)] or parts
        if len(parts) > MAX_SOLUTIONS:
            is_too_long = True  # perhaps only in this reading, which takes each decimal comma for a joint
        elif parts and all(readings(re.split("[=≈]", part)[-1], language) for part in parts):
            found.append(parts)
    if is_too_long and not found:
        raise TooLarge
    return found


def _as_sets(key: Key, typed: list[str], wanted: list[str], language: str) -> Verdict:
    """Each of his must be one of the key's, and each of the key's one of his."""
    table = [[numbers.chain(replace(key, answer=answer), each, language) for answer in wanted] for each in typed]
    if not (typed and wanted):
        return "wrong" if typed or wanted else "right"
    return worst([*map(best, table), *map(best, zip(*table, strict=True))])


def point(key: Key, text: str, language: str) -> Verdict:
    wanted = next(iter(_coordinates(key.answer, language)), None)
    if not wanted:
        raise NotMaths("the key is no point")
    return best(
        worst(
            numbers.chain(replace(key, answer=answer), each, language)
            for each, answer in zip(typed, wanted, strict=True)
        )
        for typed in _coordinates(text, language)
        if len(typed) == len(wanted)
    )


def _coordinates(text: str, language: str) -> list[list[str]]:
    text = re.sub(r"(?i)^l ?= ?\{(.*)\}$", r"\1", text)
    text = re.sub(r"^(?:[^\W\d_]{1,15}_?\d?'? ?[=:]? ?|\(x ?[|,;] ?y\) ?= ?)?[(\[](.*)[)\]]$", r"\1", text)
    _, *labelled = re.split(r"(?i)(?<![^\W\d])([a-z])_?s? ?(?:=|ist |is )", text)
    if len(labelled) > 2:
        values = (re.sub(r"(?i)(?:[ ,;|]|und|and)+$", "", value) for value in labelled[1::2])
        ways = [[value for _, value in sorted(zip(map(str.lower, labelled[::2]), values, strict=True))]]
    else:
        joints = (
            r"[|\\]",
            ";",
            ", ",
            *(("/", ",") if language == "de" else (",", "/")),
            r"(?<=\d) ?[Il] ?(?=[-\d])| und | and ",
            " ",
        )
        ways = [parts for joint in joints if len(parts := re.split(joint, text)) > 1]
    return [parts for parts in ways if all(readings(part.strip(), language) for part in parts)]
