"""From functions and points as they were typed to a picture. This loads NumPy and Pillow, and blocks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from satchel.common.language.maths.notation import tidy
from satchel.common.language.maths.parser import Reading, parse
from satchel.common.language.maths.tree import NotMaths, TooLarge, value_of
from satchel.toolservers.calculator.curves import Curve, Range, Window, choose_window, curve_of
from satchel.toolservers.calculator.drawing import COLOURS, draw
from satchel.toolservers.calculator.lines import without_name

MAX_POINTS = 20
MAX_LABELLED = 6  # with their coordinates; of more points, only the names are shown
MAX_COORDINATE = 1e12
MAX_AXIS_CHARS = 30

_POINT = re.compile(r"([^\W\d]\w{0,11}'?)? ?=? ?\((.*)\)")
_RAISED = str.maketrans("0123456789-xt", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ˣᵗ")


@dataclass(frozen=True)
class Graph:
    png: bytes
    shown: list[str]
    window: Window


def make_graph(
    functions: Sequence[str], points: Sequence[str], across: Range | None, axes: Sequence[str], language: str
) -> Graph:
    """Raises `NotMaths` or `TooLarge`."""
    if not (functions or points) or len(functions) > len(COLOURS) or len(points) > MAX_POINTS:
        raise NotMaths(f"a graph takes up to {len(COLOURS)} functions and {MAX_POINTS} points, and at least one")
    if across and not -MAX_COORDINATE < across[0] < across[1] - 1e-6 * max(1, abs(across[1])) < MAX_COORDINATE:
        raise NotMaths("the range must run from a smaller number to a larger one")
    read = [_function(text, language) for text in functions]
    curves = {label: curve for label, _, curve in read}
    marked = [_point(text, language, len(points) <= MAX_LABELLED) for text in points]
    if across and not all(across[0] <= x <= across[1] for _, (x, _) in marked):
        raise NotMaths("a point lies outside the range")
    window = choose_window(list(curves.values()), [point for _, point in marked], across)
    letter = next((letter for _, letter, _ in read if letter), "x")
    labels = [" ".join(own.split())[:MAX_AXIS_CHARS] or usual for own, usual in zip(axes, (letter, "y"), strict=True)]
    shown = [*curves, *(_point(text, language, True)[0] for text in points)]
    return Graph(draw(curves, marked, window, labels, language), shown, window)


def _function(text: str, language: str) -> tuple[str, str, Curve]:
    name, formula = without_name(text)
    if name == "x" or "=" in formula:
        raise NotMaths("only functions are drawn, so solve it for y")
    term = parse(formula, Reading(language))
    if len(term.letters) > 1:
        raise NotMaths(f"a function takes one letter, and this has {', '.join(sorted(term.letters))}")
    return f"{name or 'y'} = {_printed(formula, language)}", min(term.letters, default=""), curve_of(term)


def _point(text: str, language: str, with_coordinates: bool) -> tuple[str, Range]:
    point = _POINT.fullmatch(tidy(text))
    splits = (point[2].split(sign) for sign in ("|", ";", ", ", ",", "/")) if point else ()
    if not (point and (pair := next((split for split in splits if len(split) == 2), None))):
        raise NotMaths("a point is written as A(2|-3)")
    x, y = (value_of(parse(each, Reading(language))) for each in pair)
    if not all(-MAX_COORDINATE < each < MAX_COORDINATE for each in (x, y)):
        raise TooLarge
    coordinates = ("|" if language == "de" else ", ").join(_printed(each.strip(), language) for each in pair)
    return (point[1] or "") + (f"({coordinates})" if with_coordinates else ""), (float(x), float(y))


def _printed(formula: str, language: str) -> str:
    """As a book would print it."""
    power = r"\^(?:\((-?\d*[\dxt])\)|(-?\d+(?![\d.,xt])|-?[xt]))(?! ?\^)"
    formula = re.sub(power, lambda found: (found[1] or found[2]).translate(_RAISED), formula)
    formula = re.sub(r"(?<=\d)[.,](?=\d)", ",", formula) if language == "de" else formula
    formula = re.sub(r"(?<=[\w)|]) ?([-+]) ?(?=.)", r" \1 ", formula)
    return formula.replace("*", "·").replace("-", "−")
