"""What code makes of the marker's reply, and of what he types."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.toolservers.tutor.asking import Unusable
from satchel.toolservers.tutor.marking.marker import Verdict, checked, outcome
from satchel.toolservers.tutor.marking.tools import reads_like_work
from tests.support.handwritten_pages import verdict


def read(*met, **fields):
    return Verdict.model_validate_json(verdict(*met, **fields))


@given(st.lists(st.booleans(), min_size=1, max_size=6), st.integers(0, 2), st.booleans())
def test_the_criteria_alone_decide_whatever_the_marker_calls_it(met, tries, had_help):
    result = outcome(checked(read(*met, outcome="hit"), len(met), ""), earlier_tries=tries, had_help=had_help)
    assert (result in ("hit", "helped")) == all(met)
    assert (result == "hit") == (all(met) and not tries and not had_help)
    assert (result == "missed") == (not all(met) and tries == 2)


@pytest.mark.parametrize("numbers", [[], [1], [1, 1], [0, 1], [1, 2, 3]])
def test_a_verdict_must_judge_each_criterion_once(numbers):
    with pytest.raises(Unusable):
        checked(read(criteria=[{"number": number, "met": True} for number in numbers]), 2, "")


def test_marks_for_work_of_which_nothing_was_read_do_not_count():
    assert checked(read(False, transcript=" "), 1, "") == Verdict(status="unreadable")


def test_a_quotation_is_found_across_the_line_breaks_of_a_scan():
    mismatches = [{"wrote": "x", "chapter": quote} for quote in ("“The lighthouse was dark.”", "It was lit", "…")]
    kept = checked(read(True, mismatches=mismatches), 1, "and the light-\nhouse was\ndark, too").mismatches
    assert [each.chapter for each in kept] == ["“The lighthouse was dark.”"]


@pytest.mark.parametrize(
    ("text", "in_passing", "is_work"),
    [
        ("x = 4", False, True),
        ("Man teilt oben und unten durch zwei", False, True),
        ("ich versteh die aufgabe nicht ganz", False, False),
        ("can you give me a hint please", False, False),
        ("i dont understand the question", False, False),
        ("was heißt 2/4", False, False),
        ("idk", False, False),
        ("what do they mean by the same?", False, False),
        ("yes that makes sense to me", True, False),
        ("Why? " + "Because both are halved. " * 7, True, True),
    ],
)
def test_typed_work_is_told_from_talk(text, in_passing, is_work):
    assert reads_like_work(text, in_passing=in_passing) == is_work
