"""His working, from the lines that he typed to a verdict on each."""

import re
from collections.abc import Sequence

from satchel.common.language.maths.algebra import Algebra
from satchel.common.language.maths.parser import Reading
from satchel.common.language.maths.tree import NotMaths
from satchel.toolservers.calculator import verdicts as v
from satchel.toolservers.calculator.lines import Chain, Terms, has_first_index, read_equations, read_terms

SECONDS = 8

_STEP_WITHOUT_BAR = re.compile(r"(?<=[\w)]) +[-+*·:][\w(][^\s=]*$")  # "5x=20 :5"

Read = list[Terms | list[Chain] | str]  # for a line that cannot be read, its verdict


async def check(job: str, lines: Sequence[str], language: str, algebra: Algebra) -> list[str]:
    """The verdicts, up to the first wrong line. Where he may have meant 1/2x or 1.500 otherwise, that counts too."""
    usual = _read(job, lines, Reading(language))
    best = await _verdicts(job, usual, algebra)
    others = [
        (lines, Reading(language, tight=True)),
        (lines, Reading(language, angles="radians")),
        (lines, Reading("en" if language == "de" else "de")),
        ([_STEP_WITHOUT_BAR.sub("", line) if "=" in line[1:] else line for line in lines], Reading(language)),
    ]
    for other in others:
        if v.is_wrong(best[-1]) and (read := _read(job, *other)) != usual:
            verdicts = await _verdicts(job, read, algebra)
            if len(verdicts) >= len(best) and verdicts[len(best) - 1].startswith("right"):
                best = verdicts
    return best


def _read(job: str, lines: Sequence[str], reading: Reading) -> Read:
    read: Read = []
    letter, indexed = "", any(map(has_first_index, lines))
    for line in lines:
        try:
            if job == "check_terms":
                read.append(read_terms(line, reading))
            else:
                if re.match(r"\s*[=≈](?!>)", line) and read and _gives_the_letter(read[-1]):
                    line = letter + line
                read.append(chains := read_equations(line, reading, letter or "x", indexed))
                letter = letter or min((each for chain in chains for each in chain.letters), default="")
        except NotMaths as cause:
            read.append(v.UNREADABLE.format(cause=cause))
    return read


def _gives_the_letter(line: Terms | list[Chain] | str) -> bool:
    """Then a line that begins with "=" goes on with it."""
    return isinstance(line, list) and bool(line) and all({chain.sides[0].text} == chain.letters for chain in line)


async def _verdicts(job: str, read: Read, algebra: Algebra) -> list[str]:
    readable = [line for line in read if not isinstance(line, str)]
    found = iter(await algebra.run(f"{__package__}.checking:{job}", readable, seconds=SECONDS) if readable else [])
    verdicts: list[str] = []
    for place, line in enumerate(read):
        verdict = line if isinstance(line, str) else next(found)
        may_be_there = verdict == v.LOSES and any(isinstance(later, str) for later in read[place:])
        verdicts.append(v.ONE_CASE if may_be_there else verdict)
        if v.is_wrong(verdicts[-1]):
            break
    return verdicts
