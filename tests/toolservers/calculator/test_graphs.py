"""Windows, gaps and labels."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from satchel.common.language.maths.parser import parse
from satchel.common.language.maths.tree import NotMaths, TooLarge
from satchel.toolservers.calculator.curves import Window, choose_window, curve_of, strokes
from satchel.toolservers.calculator.drawing import ticks
from satchel.toolservers.calculator.graph import make_graph

pytestmark = pytest.mark.slow


def window_of(*functions):
    return choose_window([curve_of(parse(each)) for each in functions], [])


def shows(window, x, y):
    return window.x[0] < x < window.x[1] and window.y[0] < y < window.y[1]


@given(st.sampled_from([-5, -1, 0.1, 2]), st.integers(-300, 300), st.integers(-300, 300))
def test_a_parabola_s_roots_and_vertex_are_in_view(a, one, other):
    window = window_of(f"{a}(x-({one}))(x-({other}))")
    assert shows(window, one, 0) and shows(window, other, 0)
    assert shows(window, (one + other) / 2, -a * (one - other) ** 2 / 4)


@given(st.integers(-100, 100), st.integers(-100, 100), st.integers(1, 5))
def test_a_crossing_is_in_view(x, y, slope):
    assert shows(window_of(f"{slope}(x-({x}))+({y})", f"-0.5(x-({x}))+({y})"), x, y)


@pytest.mark.parametrize("function", ["1/(x-2)", "1/(x-2)^2", "1/x", "tan x", "2^x", "ln x", "sin x", "3", "x^3"])
def test_a_pole_or_endless_growth_does_not_stretch_the_window(function):
    window = window_of(function)
    assert np.ptp(window.x) < 25 and np.ptp(window.y) < 25


@pytest.mark.parametrize(
    ("function", "count"), [("1/(x-0.123)", 2), ("tan x", 3), ("abs(x-0.123)/(x-0.123)", 2), ("1000x", 1), ("√_3 x", 1)]
)
def test_a_graph_breaks_at_poles_and_jumps_only(function, count):
    assert len(strokes(curve_of(parse(function)), Window((-4, 4), (-4, 4)))) == count


def test_german_has_decimal_commas():
    assert list(ticks(-0.6, 0.6, 3, "de").values()) == ["−0,5", "0", "0,5"]
    graph = make_graph(["0.5x^2"], ["(1,5|2)"], None, ("", ""), "de")
    assert graph.shown == ["y = 0,5x²", "(1,5|2)"]


TERMS = st.recursive(
    st.sampled_from(["x", "x", "0", "2", "0.001", "1000"]),
    lambda inner: (
        st.builds("({}){}({})".format, inner, st.sampled_from("+-*/^"), inner)
        | st.builds("{}({})".format, st.sampled_from(["sqrt", "ln", "tan", "exp", "asin"]), inner)
    ),
    max_leaves=5,
)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@given(TERMS)
@settings(max_examples=150)
def test_any_function_gets_a_window_with_ticks_or_is_refused(function):
    try:
        window = window_of(function)
    except (NotMaths, TooLarge):
        return
    for axis in (window.x, window.y):
        assert len(set(labels := ticks(*axis, 11, "en").values())) == len(labels) > 1
