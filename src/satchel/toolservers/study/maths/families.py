"""The game problems. Each function gives its answer, and the values that its wording in families.yaml needs."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import count as counting
from random import Random

from satchel.toolservers.study.maths.facts import Topic, Values

Made = tuple[Fraction | int, Values]


def comeback(chance: Random, wins: int, losses: int) -> Made:
    battles = wins + losses
    target = min(99, math.ceil(100 - Fraction(100 * losses, battles) * Fraction(chance.randint(3, 7), 10)))
    slope, need = 100 - target, target * battles - 100 * wins
    return math.ceil(Fraction(need, slope)), {"battles": battles, "target": target, "slope": slope, "need": need}


def best_of_three(chance: Random, wins: int, losses: int) -> Made:
    p, q = _odds(wins, losses)
    return p**2 + 2 * p**2 * q, {"p": p, "q": q}


def line_up(chance: Random, count: int) -> Made:
    rest = count - (favourites := chance.randint(2, 4))
    teams, without = math.comb(count, 3), math.comb(rest, 3)
    return teams - without, {"favourites": favourites, "rest": rest, "all": teams, "without": without}


def climb(chance: Random, trophies: int) -> Made:
    step, goal = chance.randint(3, 9), (trophies // 1000 + chance.randint(2, 5)) * 1000
    gap = goal - trophies
    days = next(n for n in counting(1) if step * math.comb(n + 1, 2) >= gap)
    before, after = step * math.comb(days, 2), step * math.comb(days + 1, 2)
    return days, {"step": step, "goal": goal, "gap": gap, "before": before, "after": after}


def fading(chance: Random, hours: int, **_: str) -> Made:
    first, share = chance.randint(3, 9), chance.choice([60, 75, 80, 90, 95])
    future = first / (1 - (ratio := Fraction(share, 100)))
    return hours + future, {"first": first, "share": share, "ratio": ratio, "future": future}


def streak(chance: Random, wins: int, losses: int) -> Made:
    (p, q), length = _odds(wins, losses), chance.randint(2, 4)
    return (p**-length - 1) / q, {"p": p, "q": q, "length": length}


def lobby(chance: Random, percent: Fraction, **_: str) -> Made:
    sure = chance.choice([50, 75, 90, 95])
    miss, risk = 1 - percent / 100, 1 - Fraction(sure, 100)
    return math.ceil(math.log(risk) / math.log(miss)), {"sure": sure, "miss": miss, "risk": risk}


def boast(chance: Random, percent: Fraction, **_: str) -> Made:
    liars, honest = chance.choice([2, 5, 10, 20]), percent * 1000
    boasting = (100_000 - honest) * liars / 100
    return honest / (honest + boasting), {"liars": liars, "honest": honest, "boasting": boasting}


def shelf(chance: Random, trophies: int) -> Made:
    terms = [trophies // 5**power for power in range(1, trophies.bit_length()) if 5**power <= trophies]
    return sum(terms), {"terms": " + ".join(map(str, terms))}


def overtime(chance: Random, wins: int, losses: int) -> Made:
    p, q = _odds(wins, losses)
    return p**2 / (p**2 + q**2), {"p": p, "q": q}


def ups_and_downs(chance: Random, wins: int, losses: int) -> Made:
    battles = wins + losses
    return Fraction(2 * wins * losses, battles), {"battles": battles, "gaps": battles - 1}


def promotion(chance: Random, wins: int, losses: int) -> Made:
    (p, q), up, down = _odds(wins, losses), chance.randint(2, 4), chance.randint(2, 3)
    ratio, span = q / p, up + down
    return (1 - ratio**down) / (1 - ratio**span), {"p": p, "q": q, "up": up, "down": down, "span": span}


def never_level(chance: Random, wins: int, losses: int) -> Made:
    battles = wins + losses
    return Fraction(abs(wins - losses), battles), {"battles": battles, "fewer": min(wins, losses)}


def random_pick(chance: Random, count: int) -> Made:
    stages = range(favourites := chance.randint(3, 5), 0, -1)
    terms = " + ".join(f"{count}/{missing}" for missing in stages)
    return sum(Fraction(count, missing) for missing in stages), {"favourites": favourites, "terms": terms}


def _odds(wins: int, losses: int) -> tuple[Fraction, Fraction]:
    """The nearest to the record that is easy to reckon with. Not one half, where symmetry gives the answer away."""
    p = min((Fraction(n, 10) for n in (2, 3, 4, 6, 7, 8)), key=lambda p: abs(p - Fraction(wins, wins + losses)))
    return p, 1 - p


@dataclass(frozen=True)
class Family:
    level: int
    topic: Topic
    make: Callable[..., Made]
    unit: str = ""


FAMILIES = {
    "comeback": Family(1, "record", comeback),
    "best-of-three": Family(1, "record", best_of_three),
    "line-up": Family(1, "brawlers", line_up),
    "climb": Family(1, "trophies", climb),
    "fading": Family(1, "hours", fading, unit="h"),
    "streak": Family(2, "record", streak),
    "lobby": Family(2, "rarity", lobby),
    "boast": Family(2, "rarity", boast),
    "shelf": Family(2, "trophies", shelf),
    "overtime": Family(2, "record", overtime),
    "ups-and-downs": Family(3, "record", ups_and_downs),
    "promotion": Family(3, "record", promotion),
    "never-level": Family(3, "record", never_level),
    "random-pick": Family(3, "brawlers", random_pick),
}
