"""A million d20 through the real derivation, held against a chi-square test: `python benchmarks/dice.py [SEED]`."""

import itertools
import math
import secrets
import sys
import time
from collections import Counter

from satchel.toolservers.game.dice.notation import D20
from satchel.toolservers.game.dice.throwing import throw

ROLLS = 1_000_000
SIDES = range(1, 21)
LEAST_P = 0.001  # fair dice fall below it once in a thousand runs


def tally(seed: str, rolls: int) -> tuple[list[int], list[int]]:
    """How often each face came, and each pair of faces in two rolls in a row."""
    faces = [throw(D20, seed, number).total for number in range(1, rolls + 1)]
    singles, pairs = Counter(faces), Counter(zip(faces[::2], faces[1::2], strict=True))
    return [singles[face] for face in SIDES], [pairs[pair] for pair in itertools.product(SIDES, SIDES)]


def chi_square(counts: list[int]) -> float:
    expected = sum(counts) / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts)


def p_value(statistic: float, freedom: int) -> float:
    """The upper tail of the chi-square distribution, in its closed form for odd degrees of freedom."""
    half = statistic / 2
    terms = (math.exp((k - 0.5) * math.log(half) - half - math.lgamma(k + 0.5)) for k in range(1, freedom // 2 + 1))
    return math.erfc(math.sqrt(half)) + sum(terms)


def main() -> int:
    seed, began = sys.argv[1] if sys.argv[1:] else secrets.token_hex(32), time.process_time()
    tallies = tally(seed, ROLLS)
    print(f"{ROLLS:,} rolls from seed {seed}, {(time.process_time() - began) / ROLLS * 1e6:.1f} µs of CPU each")
    passed = True
    for name, counts in zip(["faces", "pairs"], tallies, strict=True):
        p = p_value(statistic := chi_square(counts), len(counts) - 1)
        print(f"{name}: chi-square {statistic:.1f}, {len(counts) - 1} degrees of freedom, p = {p:.3f}")
        passed &= p > LEAST_P
    print("passed" if passed else "FAILED")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
