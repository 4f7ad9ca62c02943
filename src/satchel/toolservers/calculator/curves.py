"""A function's values, where its graph breaks, and the window that shows what matters of it."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from satchel.common.language.maths.tree import Node, NotMaths, value_of

Values = NDArray[np.float64]
Curve = Callable[[Values], Values]  # NaN where it has no value
Range = tuple[float, float]

SAMPLES = 1201
HUGE = 1e100  # a larger value counts as none
SEARCHED = np.sinh(np.linspace(-10, 10, 8001))  # to about ±11,000, and closest around 0
MAX_LANDMARKS = 12  # of one curve. One with more has no end of them, like a sine,
FIRST_LANDMARKS = 5  # and then so many around 0 are shown

_APPLY: dict[str, Callable[..., Values]] = {
    **{name: getattr(np, name) for name in ("sin", "cos", "tan", "asin", "acos", "atan", "exp", "abs")},
    "+": np.add,
    "*": np.multiply,
    "/": np.divide,
    "^": np.power,
    "neg": np.negative,
    "root": lambda a, n: np.where(n % 2 == 1, np.sign(a) * np.abs(a) ** (1 / n), a ** (1 / n)),
    "ln": np.log,
    "log": lambda a, base: np.log(a) / np.log(base),
    "%": lambda a: a / 100,
    "degrees": np.radians,
    "in_degrees": np.degrees,
}


@dataclass(frozen=True)
class Window:
    x: Range
    y: Range


def curve_of(term: Node) -> Curve:
    def values(node: Node, xs: Values) -> Values:
        if not node.letters:
            return np.full_like(xs, float(value_of(node)))
        if node.op == "!":
            raise NotMaths("a factorial has no graph")
        return xs if node.op == "letter" else _APPLY[node.op](*(values(arg, xs) for arg in node.args))

    def curve(xs: Values) -> Values:
        with np.errstate(all="ignore"):
            ys = values(term, xs)
            return np.where(np.abs(ys) < HUGE, ys, np.nan)

    return curve


def strokes(curve: Curve, window: Window) -> list[Values]:
    """The rows of points that may be joined: never across a pole, a jump or a place without a value."""
    xs = np.linspace(*window.x, SAMPLES)
    xs = np.sort(np.concatenate([xs, _edges(curve, xs)]))
    ys, low, high = curve(xs), xs[:-1], xs[1:]
    for _ in range(30):  # a steep stretch flattens out as its steeper half is halved, and a jump does not
        middle = (low + high) / 2
        is_left = np.abs(curve(middle) - curve(low)) > np.abs(curve(high) - curve(middle))
        low, high = np.where(is_left, low, middle), np.where(is_left, middle, high)
    joined = np.abs(curve(high) - curve(low)) < (window.y[1] - window.y[0]) / 100
    joined &= np.isfinite(np.diff(ys))
    return [row for row in np.split(np.column_stack([xs, ys]), np.flatnonzero(~joined) + 1) if len(row) > 1]


def choose_window(curves: Sequence[Curve], points: Sequence[Range], across: Range | None = None) -> Window:
    """With the roots, turning points, poles, crossings and given points in view, and the axes where they are near."""
    xs = np.linspace(*across, 8001) if across else SEARCHED
    groups = [list(_landmarks(curve, xs)) for curve in curves]
    groups += [list(_crossings(one, other, xs)) for one, other in combinations(curves, 2)]
    marks = [*points, *(mark for group in groups for mark in (group if across else _first(group)))]
    places = [x for x, _ in marks]
    is_small = len(marks) > 2 and 0.02 < np.ptp(places) < 1  # as with roots at 0 and 0.1
    x = across or _around(places, 0.3 if curves else 0.15, least=6 if curves and not is_small else 0)
    heights = [y for _, y in marks if math.isfinite(y)]
    for curve in curves:
        ys = curve(np.linspace(*x, SAMPLES))
        if not len(ys := ys[np.isfinite(ys)]):
            raise NotMaths("a function has no values there")
        low, high = np.quantile(ys, [0.15, 0.85])  # without what runs off to a pole
        is_tame = np.ptp(ys) <= (6 if across else 1.6) * (high - low)
        heights += [ys.min(), ys.max()] if is_tame else [low, high]
        heights += [y for y in curve(np.zeros(1)) if x[0] <= 0 <= x[1] and abs(y) <= 5 * max(-low, high)]
    y = _around(heights, 0.12)
    width, height = x[1] - x[0], y[1] - y[0]
    if 0.4 < height / width < 1:  # equal units, so that a slope looks as it does on paper
        y = (y[0] - (width - height) / 2, y[1] + (width - height) / 2)
    elif 1 < height / width < 2.6 and not across:
        x = (x[0] - (height - width) / 2, x[1] + (height - width) / 2)
    return Window(x, y)


def _first(marks: list[Range]) -> list[Range]:
    if len(marks) <= MAX_LANDMARKS:
        return marks
    return sorted(marks, key=lambda mark: abs(mark[0]))[:FIRST_LANDMARKS]


def _around(values: Sequence[float], margin: float, least: float = 0) -> Range:
    low, high = min(values, default=0), max(values, default=0)
    if max(low, -high) <= 4 * max(high - low, 5):
        low, high = min(low, 0), max(high, 0)
    room = max(margin * (high - low), (least - (high - low)) / 2, 1e-6 * abs(high))
    room = room if room > 1e-12 else 3
    return float(low - room), float(high + room)


def _landmarks(curve: Curve, xs: Values) -> Iterator[Range]:
    """A pole has no height."""
    ys = curve(xs)
    yield from ((x, 0) for x in _sign_changes(xs, ys))
    edges = _edges(curve, xs)
    yield from ((x, math.nan) for x in edges[np.abs(curve(edges)) < HUGE / 10])
    rises = np.diff(ys)
    for x in _sign_changes(xs[1:], np.where(np.abs(rises) > 1e-12 * (1 + np.abs(ys[1:])), rises, 0)):
        place = int(np.searchsorted(xs, x))
        sizes = np.abs(curve(np.linspace(xs[max(place - 2, 0)], x, 301)))
        is_smooth = sizes.max() <= max(2 * np.median(sizes), 1)
        yield x, ys[place - 1] if is_smooth else math.nan


def _crossings(one: Curve, other: Curve, xs: Values) -> Iterator[Range]:
    gaps = one(xs) - other(xs)
    for x in _sign_changes(xs, np.where(np.abs(gaps) > 1e-9 * np.abs(one(xs)), gaps, 0)):
        yield x, min(one(np.array([x]))[0], other(np.array([x]))[0], key=abs)  # at a pole, that of the other curve


def _sign_changes(xs: Values, ys: Values) -> list[float]:
    """The first place after each; of very many, those nearest to 0."""
    signed = np.abs(ys) > 0
    changes = xs[signed][1:][np.diff(np.sign(ys[signed])) != 0]
    return sorted(map(float, changes), key=abs)[: 2 * MAX_LANDMARKS]


def _edges(curve: Curve, xs: Values) -> Values:
    """The last places with a value, as where the graph of a root begins."""
    defined = np.isfinite(curve(xs))
    at = np.flatnonzero(np.diff(defined))[:50]
    inside, outside = np.where(defined[at], xs[at], xs[at + 1]), np.where(defined[at], xs[at + 1], xs[at])
    for _ in range(40):
        middle = (inside + outside) / 2
        has_value = np.isfinite(curve(middle))
        inside, outside = np.where(has_value, middle, inside), np.where(has_value, outside, middle)
    return inside
