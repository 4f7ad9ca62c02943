"""Every stored answer, and every family over many seeds, against a computation that does not use its formula."""

import math
import re
from collections import Counter
from fractions import Fraction as F
from functools import cache
from itertools import accumulate, combinations, count, pairwise, permutations, product
from random import Random

import pytest

from satchel.common.text.texts import placeholders
from satchel.common.tools.gaming_types import Achievement, Brawler, BrawlFigures, Played, SteamFigures
from satchel.toolservers.study.maths import library
from satchel.toolservers.study.maths.choosing import Chooser
from satchel.toolservers.study.maths.facts import Facts
from satchel.toolservers.study.maths.families import FAMILIES

CLASSICS = {problem.name: problem for problem in library.classics("en")}


def first(test, start=1):
    return next(n for n in count(start) if test(n))


def share(cases, test):
    results = [bool(test(case)) for case in cases]
    return F(sum(results), len(results))


def walk(start, moves, ends):
    """Pushes the probability through a chain until none is left. Gives the chance of each end, and the mean time."""
    mass, ended, time = {start: 1.0}, Counter(), 0.0
    while (alive := sum(mass.values())) > 1e-12:
        time, moved = time + alive, Counter()
        for state, weight in mass.items():
            for after, chance in moves(state):
                (ended if ends(after) else moved)[after] += weight * chance
        mass = moved
    return ended, time


def close(value):
    return pytest.approx(value, rel=1e-7)


def square():
    """Evenly spread points of the unit square."""
    return ((n * 0.7548776662466927 % 1, n * 0.5698402909980532 % 1) for n in range(40_000))


def counting_out():
    circle = list(range(1, 101))
    while len(circle) > 1:
        circle = [*circle[2:], circle[0]]
    return circle[0]


def four_doors():
    won = F(0)
    for prize in range(4):  # he picks door 0
        for opened in (empty := [door for door in (1, 2, 3) if door != prize]):
            won += share({1, 2, 3} - {opened}, prize.__eq__) / len(empty) / 4
    return won


def roadworks():
    routes = ([(sum(way[:n]), n - sum(way[:n])) for n in range(11)] for way in product((0, 1), repeat=10))
    return sum(route[-1] == (6, 4) and (3, 2) not in route for route in routes)


def beetle():
    """Try each point of each edge that it could cross."""
    ways = (
        math.hypot(a, x) + math.hypot(b, edge - x)
        for a, b, edge in permutations((3, 4, 5))
        for x in (edge * n / 2000 for n in range(2001))
    )
    return pytest.approx(min(ways), rel=1e-6)


def pizza():
    """Ten tangents of a parabola are in general position. A piece is known by its side of each."""
    points = product((x / 4 + 0.01 for x in range(-8, 48)), (y / 4 + 0.1 for y in range(-40, 400)))
    return len({tuple(y > 2 * k * x - k * k for k in range(10)) for x, y in points})


def cross(one, other):
    return one[0] < other[0] < one[1] < other[1] or other[0] < one[0] < other[1] < one[1]


def octagon():
    diagonals = [(a, b) for a, b in combinations(range(8), 2) if 1 < b - a < 7]
    return sum(not any(cross(*pair) for pair in combinations(five, 2)) for five in combinations(diagonals, 5))


def chords():
    """Euler's formula on the drawn graph."""
    lines = list(combinations(range(8), 2))
    crossings = [sum(cross(line, other) for other in lines) for line in lines]
    return 1 - (8 + sum(crossings) // 2) + (8 + sum(each + 1 for each in crossings))


def drop_test():
    drops = [0]
    for floors in range(1, 131):
        drops.append(min(1 + max(floor - 1, drops[floors - floor]) for floor in range(1, floors + 1)))
    return drops[130]


def cinema():
    """The chance that each seat is taken when its owner comes. Whoever is displaced picks among the free ones."""
    displaced = [F(1)]
    for _ in range(1, 99):
        displaced.append(sum(chance / (100 - person) for person, chance in enumerate(displaced)))
    return 1 - displaced[98]


@cache
def largest_product(total):
    return max((part * largest_product(total - part) for part in range(1, total + 1)), default=1)


def sure_of_pairs(socks):
    return all(sum(n // 2 for n in (*three, socks - sum(three))) >= 5 for three in handfuls(socks))


def handfuls(socks):
    return (three for three in product(range(socks + 1), repeat=3) if sum(three) <= socks)


def fits_triangle(cuts):
    a, b, c = sorted((min(cuts), max(cuts) - min(cuts), 1 - max(cuts)))
    return a + b > c


GOLDEN_SQUARE = (3 + 5**0.5) / 2
COMPUTED = {
    "handshakes": lambda: first(lambda n: len(list(combinations(range(n), 2))) == 66),
    "lockers": lambda: sum(sum(locker % n == 0 for n in range(1, 201)) % 2 for locker in range(1, 201)),
    "chessboard": lambda: sum(b - a == d - c for (a, b), (c, d) in product(combinations(range(9), 2), repeat=2)),
    "hill": lambda: 2 * 7 / (F(7, 12) + F(7, 36)),
    "cucumbers": lambda: F(first(lambda grams: F(19_800 - (20_000 - grams), grams) == F(96, 100)), 1000),
    "socks": lambda: first(sure_of_pairs),
    "pages": lambda: first(lambda n: len("".join(map(str, range(1, n + 1)))) == 852),
    "clock": lambda: abs(F(40, 60) - F(3 * 60 + 40, 12 * 60)) * 360,
    "telescope": lambda: sum(F(1, n * (n + 1)) for n in range(1, 50)),
    "last-digits": lambda: int(str(7**2027)[-2:]),
    "stairs": lambda: sum(sum(way) == 10 for moves in range(11) for way in product((1, 2), repeat=moves)),
    "birthdays": lambda: first(lambda n: 2 * math.perm(365, n) < 365**n),
    "four-doors": four_doors,
    "roadworks": roadworks,
    "counting-out": counting_out,
    "coins": lambda: max(set(range(200)) - {7 * a + 11 * b for a in range(30) for b in range(30)}),
    "divisors": lambda: len({d for n in range(1, 2000) if math.factorial(10) % n == 0 for d in (n, 3628800 // n)}),
    "marbles": lambda: first(lambda n: (n % 5, n % 7, n % 9) == (3, 4, 5)),
    "sweets": lambda: sum(sum(shares) == 12 for shares in product(range(1, 10), repeat=4)),
    "meeting": lambda: pytest.approx(share(square(), lambda at: abs(at[0] - at[1]) * 60 <= 15), abs=0.002),
    "beetle": beetle,
    "pizza": pizza,
    "secret-santa": lambda: share(permutations(range(6)), lambda draw: all(a != b for a, b in enumerate(draw))),
    "stick": lambda: pytest.approx(share(square(), fits_triangle), abs=0.002),
    "octagon": octagon,
    "drop-test": drop_test,
    "cinema": cinema,
    "fifth-power": lambda: close(GOLDEN_SQUARE**5 + GOLDEN_SQUARE**-5),
    "chords": chords,
    "unit-fractions": lambda: sum(12 * (x + y) == x * y for x in range(1, 200) for y in range(1, 200)),
    "largest-product": lambda: largest_product(20),
    "ant": lambda: close(walk(0, lambda corner: [(corner ^ bit, 1 / 3) for bit in (1, 2, 4)], (7).__eq__)[1]),
}


@pytest.mark.parametrize("name", CLASSICS)
def test_a_classic_has_the_answer_that_is_computed_for_it(name):
    assert CLASSICS[name].expected.value == COMPUTED[name]()


def orders(wins, losses):
    """Every order, as steps of +1 and -1."""
    battles = range(wins + losses)
    return ([1 if n in won else -1 for n in battles] for won in map(set, combinations(battles, wins)))


def lead(p, up, down):
    ended, _ = walk(0, lambda at: [(at + 1, p), (at - 1, 1 - p)], lambda at: at in (up, -down))
    return close(ended[up])


def lobby(percent, sure):
    nobody = 1.0
    for players in count(1):
        if (nobody := nobody * (1 - percent / 100)) <= 1 - sure / 100:
            return players
    return None


def shelf(trophies):
    orders = math.factorial(trophies)
    return first(lambda zeros: orders % 10 ** (zeros + 1), 0)


def random_pick(heroes, favourites):
    def moves(played):
        return [(played | 1 << hero if hero < favourites else played, 1 / heroes) for hero in range(heroes)]

    return close(walk(0, moves, (2**favourites - 1).__eq__)[1])


# Each takes the numbers in the question that he reads, in their order.
SOLVED = {
    "comeback": lambda won, lost, target: first(lambda n: 100 * (won + n) >= target * (won + lost + n)),
    "best-of-three": lambda won, lost, p: close(
        sum(math.prod(p if win else 1 - p for win in way) for way in product((0, 1), repeat=3) if sum(way) >= 2)
    ),
    "line-up": lambda heroes, favourites: sum(min(team) < favourites for team in combinations(range(heroes), 3)),
    "climb": lambda start, step, day_one, more, goal: first(
        lambda days: start + sum(step + more * day for day in range(days)) >= goal
    ),
    "fading": lambda hours, week, percent: close(hours + sum(week * (percent / 100) ** n for n in range(900))),
    "streak": lambda won, lost, p, length: close(walk(0, lambda run: [(run + 1, p), (0, 1 - p)], length.__eq__)[1]),
    "lobby": lobby,
    "boast": lambda percent, liars: close(1 / (1 + (100 / percent - 1) * liars / 100)),
    "shelf": lambda trophies, again: shelf(trophies),
    "overtime": lambda won, lost, p: lead(p, 2, 2),
    "ups-and-downs": lambda won, lost, battles: F(
        sum(a != b for order in orders(won, lost) for a, b in pairwise(order)), math.comb(battles, won)
    ),
    "promotion": lambda won, lost, p, up, down: lead(p, up, down),
    "never-level": lambda won, lost, battles: share(orders(won, lost), lambda order: all(accumulate(order))),
    "random-pick": random_pick,
}


def small_figures(chance):
    """Small enough to enumerate."""
    wins, losses = chance.sample(range(2, 8), 2)
    brawlers = [Brawler(name="Colt", trophies=1)] * chance.randint(8, 20)
    brawl = BrawlFigures(trophies=chance.randint(125, 1500), wins=wins, losses=losses, brawlers=brawlers)
    rare = Achievement(game="Celeste", name="Summit", percent=chance.uniform(0.1, 30))
    steam = SteamFigures(games=[Played(game="Celeste", minutes=chance.randint(120, 99_999))], achievements=[rare])
    return Facts.of(brawl, steam, chance)


def numbers(text):
    return [float(n) if "." in n else int(n) for n in re.findall(r"\d+(?:\.\d+)?", text)]


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 41), marks=pytest.mark.slow)], ids=["one", "many"])
def test_a_game_problem_has_the_answer_that_follows_from_its_question(runtime, seeds):
    chooser, wordings = Chooser(runtime, None), library.family_wordings("en")
    assert wordings.keys() == FAMILIES.keys()
    for name, chance in product(FAMILIES, map(Random, seeds)):
        too_many_to_enumerate = name in ("shelf", "ups-and-downs", "never-level", "random-pick")
        for facts in [small_figures(chance)] + [Facts({})] * (not too_many_to_enumerate):
            problem = chooser.from_family(name, wordings[name], facts, chance)
            assert problem.expected.value == SOLVED[name](*numbers(problem.question)), problem.question
            assert ("Imagine" in problem.question) == (not facts.his)


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_classic_gives_its_answer_away_before_the_solution(language):
    problems = library.classics(language)
    assert len(problems) >= 30
    for problem in problems:
        number = re.search(r"[\d/]+", problem.answer)[0]
        assert not re.search(
            rf"(?<![\d/]){number}(?![\d/])", " ".join([problem.title, problem.question, *problem.hints])
        )
        assert len(problem.hints) == 3


def test_both_languages_ask_about_the_same_numbers():
    for english, german in zip(library.classics("en"), library.classics("de"), strict=True):
        assert sorted(numbers(english.question)) == sorted(numbers(german.question)), english.name
    german = library.family_wordings("de")
    for name, english in library.family_wordings("en").items():
        for part in ("question", "hints", "solution"):
            assert placeholders(str(english[part])) == placeholders(str(german[name][part])), name
