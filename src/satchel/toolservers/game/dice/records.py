"""The lines of a protocol file. Players keep these files, so a change here needs a new version."""

import hashlib
import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

FORMAT, VERSION = "satchel-dice", 2
VERSIONS = (1, 2)  # the first has no hidden or withdrawn rolls

Withdrawer = Literal["master", "player", "skipped", "lapsed"]
Hex = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Opening(Record):
    format: str
    version: int
    campaign: str
    night: int
    commitment: Hex


class Line(Record):
    """One roll."""

    number: int  # from 1, within its night
    at: str
    who: str
    purpose: str
    dice: str
    target: int | None
    faces: list[list[int]]  # a list for each die, longer than one if it exploded
    kept: list[bool]
    total: int
    success: bool | None  # None without a target
    hash: str


class HiddenLine(Line):
    """A roll that was hidden until the night's end."""

    salt: Hex  # random, or its hash could be found by trying the few rolls that it might be


class SealedLine(Record):
    """What stands in a hidden roll's place until then."""

    number: int
    sealed: Literal[True]
    hash: Hex


class WithdrawnLine(Record):
    """A roll that was called for and not made. It takes a number, and no dice fall."""

    number: int
    at: str
    who: str
    purpose: str
    dice: str
    target: int | None
    withdrawn: Withdrawer
    hash: str


class Ending(Record):
    seed: Hex
    rolls: int
    last: Hex


def link(previous: str, fields: dict[str, Any]) -> str:
    """The hash that ties a line to all before it."""
    content = {name: value for name, value in fields.items() if name != "hash"}
    canonical = json.dumps(content, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256((previous + canonical).encode()).hexdigest()


def succeeds(total: int, target: int | None) -> bool | None:
    return None if target is None else total >= target
