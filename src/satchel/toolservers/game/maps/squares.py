"""Squares and their names, and what a square can be."""

import re
from collections.abc import Iterable, Mapping
from string import ascii_uppercase

Square = tuple[int, int]  # column and row, from 0 at the top left
Squares = dict[Square, str]

MAX_SIDE = 52

UNKNOWN, WALL, FLOOR, ENTRANCE = " ", "#", ".", "@"
GRASS, MARSH, PATH, SHALLOWS, DEEP, BRIDGE = ",", ";", ":", "~", "w", "="
TREE, PILLAR, SHELF, TABLE, CRATE, FIRE, RUBBLE, STAIRS = "T", "o", "B", "n", "x", "*", "^", ">"
OPEN, SHUT, LOCKED, SECRET = "/", "+", "L", "S"

TERRAIN = {
    WALL: "wall", FLOOR: "floor", GRASS: "grass", MARSH: "marsh", PATH: "path", SHALLOWS: "shallows", DEEP: "deep",
    BRIDGE: "bridge", TREE: "tree", PILLAR: "pillar", SHELF: "shelf", TABLE: "table", CRATE: "crate", FIRE: "fire",
    RUBBLE: "rubble", STAIRS: "stairs", OPEN: "open", SHUT: "shut", LOCKED: "locked", SECRET: "secret",
}  # fmt: skip
DOORS = {OPEN, SHUT, LOCKED}
OPAQUE = {WALL, SHUT, LOCKED, SECRET}
PLAIN_GROUND = {FLOOR, GRASS, MARSH, PATH}
WALKABLE = {*PLAIN_GROUND, SHALLOWS, BRIDGE, RUBBLE, STAIRS, OPEN}
STEPS = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)]


def column_name(column: int) -> str:
    return "A" * (column // 26) + ascii_uppercase[column % 26]


def square_name(square: Square) -> str:
    return f"{column_name(square[0])}{square[1] + 1}"


def read_square(name: str) -> Square | None:
    """Anything that looks like a square, however far off the map."""
    if not (match := re.fullmatch(r"([A-Z]?)([A-Z]) ?(-?[0-9]{1,9})", name.strip().upper())):
        return None
    laps = ascii_uppercase.index(match[1]) + 1 if match[1] else 0
    return laps * 26 + ascii_uppercase.index(match[2]), int(match[3]) - 1


def from_rows(rows: Iterable[str], left: int = 0, top: int = 0) -> Squares:
    return {(x, y): sign for y, row in enumerate(rows, top) for x, sign in enumerate(row, left) if sign != UNKNOWN}


def to_rows(squares: Mapping[Square, str], left: int = 0, top: int = 0, gaps: str = UNKNOWN) -> list[str]:
    right, bottom = max((x for x, _ in squares), default=-1), max((y for _, y in squares), default=-1)
    return ["".join(squares.get((x, y), gaps) for x in range(left, right + 1)) for y in range(top, bottom + 1)]


def rectangle(corner: Square, opposite: Square) -> list[Square]:
    (left, right), (top, bottom) = map(sorted, zip(corner, opposite, strict=True))
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def apart(one: Square, other: Square) -> int:
    """In steps, if nothing is in the way."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def around(square: Square) -> list[Square]:
    return [(square[0] + dx, square[1] + dy) for dx, dy in STEPS]
