"""Courses at the same hour, and choosing between them."""

from datetime import date, datetime, time, timedelta

from hypothesis import given
from hypothesis import strategies as st

from satchel.common.tools.calls import Caller
from satchel.toolservers.school.electives.choices import Choices, _at_the_same_hour
from satchel.toolservers.school.timetable.types import Entry
from tests.support.standins.motis import BERLIN
from tests.support.tool_calls import calling

MONDAY = date(2026, 11, 23)


def entry(day, hour, subject, **more):
    start = datetime.combine(MONDAY + timedelta(day), time(hour), BERLIN)
    return Entry(id=subject, start=start, end=start + timedelta(minutes=45), subject=subject, **more)


def weekly(day, hour, subject, **more):
    return [entry(day + 7 * week, hour, subject, **more) for week in range(2)]


def learnt(runtime, entries, days=13):
    Choices(runtime).learn(entries, MONDAY, MONDAY + timedelta(days))
    return [list(choice.values()) for choice in Choices(runtime).all()]


async def test_only_what_meets_regularly_is_a_choice(runtime):
    entries = [*weekly(0, 8, "French"), *weekly(0, 8, "Latin"), *weekly(1, 8, "Maths"), entry(1, 8, "Outing")]
    entries += [*weekly(2, 8, "Art"), *weekly(2, 8, "Cover", extra=True)]
    assert learnt(runtime, entries, days=7) == []
    assert learnt(runtime, entries) == [["French", "Latin"]]
    assert learnt(runtime, entries[::2]) == learnt(runtime, []) == [["French", "Latin"]]  # holidays
    assert learnt(runtime, weekly(0, 8, "Maths")) == []


async def test_a_subject_with_several_groups_is_chosen_by_group(runtime):
    entries = [*weekly(0, 8, "Biology", group="LK1"), *weekly(0, 8, "Physics", group="LK2")]
    entries += [*weekly(1, 8, "Biology", group="GK1"), *weekly(1, 8, "Biology", group="GK2")]
    assert learnt(runtime, entries) == [["Biology (GK1)", "Biology (GK2)"], ["Biology (LK1)", "Physics"]]


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(8, 9), st.sampled_from("ABCD")), max_size=12))
def test_the_choices_are_the_hours_with_several_subjects(slots):
    hours = [{subject for *at, subject in slots if at == [day, hour]} for day, hour, _ in slots]
    found = _at_the_same_hour([each for slot in slots for each in weekly(*slot)])
    assert {frozenset(choice) for choice in found} == {frozenset(hour) for hour in hours if len(hour) > 1}


async def test_a_course_that_he_has_tapped_at_one_hour_is_not_hidden_at_another(runtime):
    hours = {"mon": ["Art", "Biology"], "tue": ["Biology", "Chemistry"], "wed": ["Biology", "Drama"]}
    slots = [{"day": day, "start": "08:00", "end": "08:45", "subject": s} for day in hours for s in hours[day]]
    async with calling(runtime, "school") as call:
        shown = await call("save_week", Caller(via="button"), week={"slots": slots})
        for label in ("Choose my courses", "Art", "Biology", "Drama"):
            shown = await call(**shown.button(label))
        assert (await call("enrolment", Caller(via="code"))).data["has_choice"]
    assert [row["value"] for row in runtime.db.rows("SELECT value FROM school_own WHERE kind = 'skipped'")] == [
        "Chemistry"
    ]
    assert not Choices(runtime).unasked()
