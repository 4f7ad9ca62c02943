"""Asking for the exams of some days, for a whole week, and for the holidays."""

from datetime import date

import pytest

from satchel.common.language.times import each_day
from satchel.common.tools.calls import Caller
from satchel.toolservers.school.timetable.holidays import coming
from tests.support.tool_calls import calling

COMMAND = Caller(via="command")


@pytest.fixture
async def call(runtime):
    async with calling(runtime, "school") as call:
        yield call


async def test_exams_of_some_days(call):
    for day, subject in [("2026-11-27", "Art"), ("2026-12-03", "Maths"), ("2026-12-15", "Latin")]:
        await call("add_exam", day=day, subject=subject)
    shown = await call("exams", COMMAND, first="next week")
    assert shown.text == (
        "Exams · Mon 30 Nov – Sun 6 Dec\nThu 3 Dec · Maths · in 7 days\n\n"
        "Before that: 1. Later: 1, starting on Tue 15 Dec."
    )
    assert len((await call(**shown.button("All"))).data["exams"]) == 3
    assert "None that I know of." in (await call("exams", first="2026-12-04", last="2026-12-14")).text
    for words in ("maths", "yesterday"):
        shown = await call("exams", COMMAND, first=words)
        assert len(shown.data["exams"]) == 3 and f"I didn't use “{words}”" in shown.text
        assert (await call("exams", first=words)).status == "invalid"


async def test_a_week_does_not_end_with_its_weekend(call):
    week = [{"day": day, "start": "8:00", "end": "8:45", "subject": "Art"} for day in ("mon", "fri")]
    await call(**(await call("propose_week", lessons=week)).button("Save"))
    assert (await call("timetable", first="next week")).text.endswith("Fri 4 Dec\n08:00–08:45 Art")
    shown = await call("timetable", first="2026-12-28", last="2027-01-03")
    assert shown.text == "Mon 28 Dec – Sun 3 Jan\nNo school · Christmas Break"


async def test_the_holidays_of_his_region_and_his_own_free_days(call, clock):
    await call("set_free_days", first="2026-12-04", name="Staff day")
    shown = await call("holidays", COMMAND)
    assert shown.text.startswith("🏖 Holidays\nChristmas Break · Thu 24 Dec – Fri 8 Jan · in 28 days\n")
    assert "Summer Break · Mon 2 Aug – Mon 13 Sep" in shown.text
    assert shown.text.endswith("Staff day · Fri 4 Dec · in 8 days")
    clock.skip(days=31)
    assert "Christmas Break · now, until Fri 8 Jan" in (await call("holidays")).text


def test_public_holidays_alone_are_no_school_holidays():
    easter = {date(2027, 3, 26): "Good Friday", date(2027, 3, 29): "Easter Monday"}
    found = coming(date(2027, 3, 1), easter, easter, open_end=None)
    assert not found.holidays and [each.last for each in found.days_off] == [date(2027, 3, 29)]


def test_a_summer_whose_end_is_only_a_guess_has_none():
    summer = dict.fromkeys(each_day(date(2027, 8, 1), date(2027, 9, 12)), "Summer")
    [found] = coming(date(2027, 7, 1), summer, {}, open_end=max(summer)).holidays
    assert (found.first, found.last) == (date(2027, 8, 2), None)
