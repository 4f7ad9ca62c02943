"""From a night's seed and a roll's number to the faces of its dice. verify.js does the same."""

import hashlib
import hmac
import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from satchel.toolservers.game.dice.notation import Dice, Pool

MAX_THROWS = 10  # of one exploding die
_RANGE = 2**32


@dataclass(frozen=True)
class Thrown:
    faces: list[list[int]]  # a list for each die, longer than one if it exploded
    kept: list[bool]
    total: int


def commitment(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def throw(dice: Dice, seed: str, number: int) -> Thrown:
    draws = _draws(seed, number)
    faces, kept, total = [], [], dice.bonus
    for pool in dice.pools:
        thrown = [_die(pool, draws) for _ in range(pool.count)]
        values = [sum(die) for die in thrown]
        best = sorted(range(pool.count), key=values.__getitem__, reverse=not pool.lowest)[: pool.keep]
        faces += thrown
        kept += [place in best for place in range(pool.count)]
        total += pool.sign * sum(values[place] for place in best)
    return Thrown(faces, kept, total)


def face(sides: int, draws: Iterator[int]) -> int:
    """Draws past the last whole multiple of `sides` are passed over, since they would favour the low faces."""
    return next(draw % sides + 1 for draw in draws if draw < _RANGE - _RANGE % sides)


def _die(pool: Pool, draws: Iterator[int]) -> list[int]:
    faces = [face(pool.sides, draws)]
    while pool.exploding and faces[-1] == pool.sides and len(faces) < MAX_THROWS:
        faces.append(face(pool.sides, draws))
    return faces


def _draws(seed: str, number: int) -> Iterator[int]:
    for draw in itertools.count():
        yield int.from_bytes(hmac.digest(seed.encode(), f"{number}:{draw}".encode(), "sha256")[:4])
