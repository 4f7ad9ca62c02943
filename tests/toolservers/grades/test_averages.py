"""Averages and goals, against brute force."""

from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from satchel.toolservers.grades.averages import GROUPS, Goal, Mark, Sheet
from satchel.toolservers.grades.scales import SCALES

QUARTER = Fraction(1, 4)


@pytest.mark.parametrize(
    ("scale", "worth"),
    [
        ("marks", {"1+": "3/4", "2-": "9/4", "3+": "11/4", "2-3": "5/2", "2.3": "23/10", "6": "6"}),
        ("marks", dict.fromkeys(["0", "7", "17", "6-", "2-4", "2--", "-2", "6.5", "B"])),
        ("points", {"0": "0", "15": "15", "10-11": "21/2", "16": None, "11+": None}),
        ("percent", {"100": "100", "87.5": "175/2", "101": None}),
        ("letters", {"A": "4", "B+": "13/4", "B-": "11/4", "F": "0", "2": None}),
        ("gcse", {"9": "9", "1": "1", "U": "0", "10": None}),
        ("swiss", {"5+": "21/4", "4-5": "9/2", "4.5": "9/2", "7": None}),
        ("a_level", {"A*": "6", "E": "1", "F": None}),
    ],
)
def test_what_a_mark_is_worth(scale, worth):
    assert {mark: SCALES[scale].value(mark, QUARTER) for mark in worth} == {
        mark: value and Fraction(value) for mark, value in worth.items()
    }


@st.composite
def sheets(draw):
    scale = SCALES[draw(st.sampled_from(list(SCALES)))]
    one = st.builds(
        lambda text, group, weight: Mark(
            subject="Art", text=text, scale=scale.name, year=2026, day=date(2026, 9, 1), group=group, weight=weight
        ),
        st.sampled_from(scale.ladder(signs=True)),
        st.sampled_from(GROUPS),
        st.sampled_from([Fraction(1, 2), Fraction(1), Fraction(2)]),
    )
    ratio = draw(st.sampled_from([None, (1, 1), (2, 1), (40, 60)]))
    step = draw(st.sampled_from([Fraction(0), QUARTER, Fraction(3, 10)])) if scale.step else Fraction(0)
    return Sheet("Art", 2026, scale, draw(st.lists(one, min_size=1, max_size=6)), ratio, step)


def by_counting(sheet, *more):
    """Writes each mark down as often as it counts, and then each group's mean as often as that counts."""
    pots = {"written": [], "oral": []}
    for text, group, weight in [*((mark.text, mark.group, mark.weight) for mark in sheet.marks), *more]:
        pots[group if sheet.ratio else "written"] += [sheet.value(text)] * int(weight * 2)
    shares = zip(pots.values(), sheet.ratio or (1, 1), strict=True)
    means = [mean for pot, share in shares if pot for mean in [sum(pot) / len(pot)] * share]
    return sum(means) / len(means)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(sheets(), st.data(), st.sampled_from(GROUPS), st.sampled_from([1, 2]))
def test_the_needed_mark_is_the_worst_that_trying_every_mark_finds(sheet, data, group, weight):
    scale = sheet.scale
    wanted = data.draw(st.sampled_from(scale.ladder(signs=True)))
    target = sheet.value(wanted)

    def is_enough(average):
        is_rounded = wanted in scale.whole and scale.name != "percent"
        return (average - target) * scale.up >= 0 or (is_rounded and abs(average - target) < Fraction(1, 2))

    enough = [mark for mark in sheet.ladder if is_enough(by_counting(sheet, (mark, group, weight)))]
    assert sheet.average == by_counting(sheet)
    assert enough == sheet.ladder[: len(enough)]  # so "or better" is true
    assert sheet.needed(Goal.of(wanted, scale, sheet.step), group, Fraction(weight)) == (enough[-1] if enough else None)
