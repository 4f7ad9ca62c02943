"""Reading a line of maths as a pupil writes it. This needs no SymPy, so bad input is refused at once."""

import re
from dataclasses import dataclass

from satchel.common.language.maths.notation import tidy
from satchel.common.language.maths.parser import Reading, parse
from satchel.common.language.maths.tree import Node, NotMaths

_RELATION = re.compile("([=≈<>≤≥≠])")
_NUMBERING = r"(?:\(?(?:I{1,3}|[a-h]|\d)\)|I{1,3}[:.]?|\d\.) (?![=*/:^+]|- )"
_LABEL = re.compile(rf"^(?:(?:{_NUMBERING}|[^\W\d]{{4,}}:|<?[=-]+>|≤>|[⇔⇒→⟺⟹]) ?)+")
_NAME = re.compile(r"^([^\W\d]_?\d?'*) ?(\((?:[^\W\d]|-?[\d.,]+)\))? ?= ?")  # f(x) =, f'(2) =, A =
_OPERATION = re.compile(r"(?: ?\|+ ?(?:[-+*/:√^(±]|[^\W\d]{2})[^|=]*)+$")
_SLASHED_OPERATION = re.compile(r" ?/ ?[+*:][^=]*$| / ?-[^=]*$")
_INDEX = re.compile(r"(?<![^ ,;])([a-z])_?[{(]?([1-4](?: ?[,/;] ?_?[2-4])?)[})]?(?= ?[=≈])")
_SET = re.compile(r"(?i)(?:i?l ?=? ?)?(?:\{(.*)\}|[∅ø]|keine lösung|no solutions?)")
_OR = r" (?:oder|or|v) | ?∨ ?"
_BETWEEN = re.compile(rf"{_OR}| (?:und|and) | ?; ?|, |,(?=-|[a-z] ?[=≈])")
_UNIT = re.compile(r"[\d)] ?(?:[cdkm]m|[km]g|ml|min)\b")


@dataclass(frozen=True)
class Chain:
    """Terms, and the sign between each two."""

    sides: tuple[Node, ...]
    signs: str

    @property
    def letters(self) -> set[str]:
        return {letter for side in self.sides for letter in side.letters}

    @property
    def is_equation(self) -> bool:
        return bool(self.signs) and not self.signs.strip("=≈")


@dataclass(frozen=True)
class Terms:
    """A line of terms that are meant to be equal."""

    chain: Chain
    name: str
    continues: bool  # its first term is meant to equal the last of the line before
    rounded: bool


def read_chain(text: str, reading: Reading) -> Chain:
    if _UNIT.search(text := tidy(text)):  # or "cm" would be c times m
        raise NotMaths("it has units")
    pieces = _RELATION.split(text)
    return Chain(tuple(parse(side, reading) for side in pieces[::2]), "".join(pieces[1::2]))


def without_name(text: str) -> tuple[str, str]:
    """Such as "f(x)" or "y", and what it is said to equal."""
    if (name := _NAME.match(text := tidy(text))) and (name[2] or name[1] not in text[name.end() :]):
        return name[1] + (name[2] or ""), text[name.end() :]
    return "", text


def read_terms(line: str, reading: Reading) -> Terms:
    name, text = without_name(_bare(line))
    chain = read_chain(text.strip("=≈ "), reading)
    if chain.signs.strip("=≈"):
        raise NotMaths("it is an inequality")
    return Terms(chain, name, continues=bool(name) or not chain.signs or text[0] in "=≈", rounded="≈" in text)


def read_equations(line: str, reading: Reading, letter: str = "x", indexed: bool = False) -> list[Chain]:
    """Its cases, as in "x1=2 x2=-3", or the equations of a system. A set of solutions is taken to be for `letter`.

    Unless the working is `indexed` with an x1, "x2" may be a square that has lost its sign, and is not read.
    """
    text = _bare(line)
    if "(" in without_name(text)[0]:
        raise NotMaths("it names a function")
    if listed := _SET.fullmatch(text):
        members = re.split("[;|]|, |,(?=-)" if reading.language == "de" else "[;|,]", listed[1] or "")
        parts = [f"{letter}={member}" for member in members if member.strip()]
    else:
        if "√" in text or any(len(index[2]) > 1 for index in _INDEX.finditer(text)):
            text = text.replace("+-", "±")
        parts = _parts(_INDEX.sub(r"\1", text) if indexed else text)
    cases = (case for part in parts for case in dict.fromkeys(part.replace("±", sign) for sign in "+-"))
    chains = [read_chain(case, reading) for case in cases]
    if not all(chain.signs for chain in chains):
        raise NotMaths("it is no equation")
    if len(chains) > 1 and not all(chain.is_equation for chain in chains) and not re.search(_OR, text):
        raise NotMaths("it does not say whether both hold or either")
    return chains


def has_first_index(line: str) -> bool:
    return any(index[2][0] == "1" for index in _INDEX.finditer(_bare(line)))


def _bare(line: str) -> str:
    """Without its label, and without the step that he has noted behind it."""
    text = _LABEL.sub("", tidy(line)).rstrip(" .✓✔✅")
    text = re.sub(r"(?<![^\W\d])[XY](?![^\W\d])", lambda capital: capital[0].lower(), text)  # the keyboard's doing
    for bar in re.finditer(r"(?<=[\w)|!%°]) ?\|", text):
        is_in_bars = text.count("|", 0, bar.start()) % 2
        if not is_in_bars and _OPERATION.match(text, bar.start()):
            return text[: bar.start()]
    is_solved = re.match(r"[a-z][\d_,/]* ?=", text)  # "x = 6 / -3" divides
    return _SLASHED_OPERATION.sub("", text) if _RELATION.search(text[1:]) and not is_solved else text


def _parts(text: str) -> list[str]:
    if start := re.match("[a-z] ?[=≈]", text):
        text = re.sub(r"(?<=[\d)π]) (?=[a-z] ?[=≈])", ";", text)
    parts = _BETWEEN.split(text)
    return [start[0] + part if start and not _RELATION.search(part) else part for part in parts]
