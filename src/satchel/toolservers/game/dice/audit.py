"""Recomputing a protocol file from nothing but its text. verify.js does the same, with the same faults."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from pydantic import BaseModel, ValidationError

from satchel.toolservers.game.dice.notation import BadDice, parse
from satchel.toolservers.game.dice.records import (
    FORMAT,
    VERSIONS,
    Ending,
    HiddenLine,
    Line,
    Opening,
    SealedLine,
    WithdrawnLine,
    link,
    succeeds,
)
from satchel.toolservers.game.dice.throwing import Thrown, commitment, throw

MAX_BYTES = 20_000_000

Fault = Literal[
    "unreadable", "version", "commitment", "dropped", "reordered", "changed", "added", "rewritten", "unrevealed"
]
Kind = TypeVar("Kind", bound=BaseModel)


@dataclass(frozen=True)
class Verdict:
    fault: Fault | None
    rolls: int = 0  # the lines between opening and ending
    at: int | None = None  # the number of the first roll that is wrong
    commitment: str = ""  # these two are given for a sound file, to be compared with the chat
    last: str = ""


class _AnyVersion(BaseModel):
    format: str
    version: int


def verify(text: str) -> Verdict:
    # Not splitlines(), which also breaks at characters that a JSON string may hold.
    first, *rest = [line for line in map(str.strip, text.replace("\r", "\n").split("\n")) if line] or [""]
    if (head := _read(_AnyVersion, first)) and head.format == FORMAT and head.version not in VERSIONS:
        return Verdict("version")
    if not (opening := _read(Opening, first)) or opening.format != FORMAT:
        return Verdict("unreadable")
    ending = _read(Ending, rest[-1]) if rest else None
    lines = [_read_roll(line, opening.version) for line in (rest[:-1] if ending else rest)]
    count, last = len(lines), link("", opening.model_dump())
    if ending and commitment(ending.seed) != opening.commitment:
        return Verdict("commitment", count)
    for number, line in enumerate(lines, 1):
        if not line:
            return Verdict("unreadable", count, number)
        if line.number != number:
            elsewhere = any(other and other.number == number for other in lines)
            return Verdict("reordered" if elsewhere or line.number < number else "dropped", count, number)
        if isinstance(line, SealedLine):
            if ending:  # which must open every roll
                return Verdict("changed", count, number)
            last = line.hash
            continue
        last = link(last, line.model_dump())
        if line.hash != last or (ending and isinstance(line, Line) and not _follows_from(ending.seed, line)):
            return Verdict("changed", count, number)
    if not ending:
        return Verdict("unrevealed", count)
    if ending.rolls != count:
        return Verdict("dropped" if ending.rolls > count else "added", count, min(ending.rolls, count) + 1)
    if ending.last != last:
        return Verdict("rewritten", count)
    return Verdict(None, count, commitment=opening.commitment, last=last)


def _read(kind: type[Kind], line: str) -> Kind | None:
    try:
        return kind.model_validate_json(line)
    except ValidationError:
        return None


def _read_roll(line: str, version: int) -> Line | SealedLine | WithdrawnLine | None:
    roll = _read(Line, line)
    if roll or version == 1:
        return roll
    return _read(HiddenLine, line) or _read(SealedLine, line) or _read(WithdrawnLine, line)


def _follows_from(seed: str, line: Line) -> bool:
    try:
        dice = parse(line.dice)
    except BadDice:
        return False
    return (
        str(dice) == line.dice
        and throw(dice, seed, line.number) == Thrown(line.faces, line.kept, line.total)
        and line.success == succeeds(line.total, line.target)
    )
