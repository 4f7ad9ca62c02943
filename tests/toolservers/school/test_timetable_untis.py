"""The school's tools against WebUntis, with each trap of the service."""

import asyncio
import json
from datetime import datetime

import pytest

from satchel.common.tools.calls import Caller, Failure
from satchel.toolservers.school.settings import UntisSettings
from satchel.toolservers.school.timetable.days import Schedule
from tests.support.process import START
from tests.support.standins.untis import NO_YEAR, PASSWORD, SCHOOL, USER, Untis, period
from tests.support.tool_calls import calling

TODAY, TIMER = 20261126, Caller(via="code")


@pytest.fixture
def untis(clock, runtime):
    with Untis(clock) as untis:
        runtime.settings.school.untis = UntisSettings(server=untis.url, school=SCHOOL, user=USER, password=PASSWORD)
        yield untis


@pytest.fixture
async def call(runtime, untis):
    async with calling(runtime, "school") as call:
        yield call


def on(*day):
    return datetime(*day, 7, tzinfo=START.tzinfo)


def kinds(shown):
    return ["school" if day["lessons"] else day["free"] for day in shown.data["days"]]


async def test_changes_are_marked_and_a_replacement_shares_its_slot(call, untis):
    untis.days[TODAY] = [
        period(TODAY, 800, "M", code="cancelled"),
        period(TODAY, 800, "BIO", code="irregular"),
        period(TODAY, 850, "F", ro=[{"id": 4, "name": "12", "orgid": 2, "orgname": "7"}]),
        period(TODAY, 1000, "E", te=[{"id": 0, "name": "---", "orgid": 3, "orgname": "AB"}]),
        period(TODAY, 1050, "M", info="Test *1*", ro=None),
        period(TODAY, 1200, "M", su=[], lstext="Assembly"),
    ]
    assert (await call("timetable")).text.splitlines() == [
        "Thu 26 Nov",
        "❌ 08:00–08:45 Maths · cancelled",
        "⚠️ 08:00–08:45 Biology · 7 · instead of Maths",
        "⚠️ 08:50–09:35 French · room 12 instead of 7",
        "⚠️ 10:00–10:45 English · 7 · AB is away and no cover is listed",
        "10:50–11:35 Maths · Test *1*",
        "12:00–12:45 Assembly · 7",
    ]


async def test_one_session_serves_all_calls_and_is_renewed_once(call, untis):
    for logins in (1, 2):
        answers = await asyncio.gather(call("timetable"), call("exams"), call("assignments", TIMER))
        assert {shown.status for shown in answers} == {"ok"} and untis.calls.count("authenticate") == logins
        untis.sessions.clear()
    await call("timetable")
    untis.errors["getTimetable"] = (-8520, "not authenticated")
    assert (await call("timetable")).status == "failed" and untis.calls.count("authenticate") == 4


async def test_a_wrong_password_is_tried_once_until_it_changes(call, untis, runtime):
    account = runtime.settings.school.untis
    right, account.password = account.password, type(account.password)("wrong")
    for shown in await asyncio.gather(call("timetable"), call("exams")):
        assert "refused your login" in shown.text and not shown.outcome.card.buttons
    with pytest.raises(Failure, match="refused"):
        await Schedule(runtime).check()  # as after a restart
    assert untis.calls == ["authenticate"]
    account.password = right
    assert "WebUntis" in await Schedule(runtime).check()


async def test_odd_replies_in_term_time_are_never_free_days(call, untis):
    for reply in [(200, b"<html>"), (503, b""), (200, {}), (200, {"result": [{"id": 1}]}), (200, [])]:
        untis.override["getTimetable"] = reply
        assert (await call("timetable")).status == "failed"
    untis.override["getTimetable"] = (200, {"result": []})
    shown = await call("timetable")
    assert kinds(shown) == [None] and "can't tell if you're off" in shown.text
    untis.override.clear()
    untis.errors["getTimetable"] = NO_YEAR
    assert (await call("timetable")).status == "failed"
    untis.errors, untis.years = {}, untis.years[:1]
    assert kinds(await call("timetable")) == [None]


async def test_summer_is_holidays_and_no_fault(call, untis, clock, runtime):
    assert kinds(await call("timetable", first="2026-09-14", last="2026-09-15")) == ["holidays", "school"]
    clock.set(on(2027, 8, 10))
    assert kinds(await call("timetable", first="2027-07-30", last="2027-08-02"))[::3] == ["school", "holidays"]
    untis.errors = dict.fromkeys(["getSchoolyears", "getHolidays", "getTimetable"], NO_YEAR)
    assert (await call("timetable")).text == "Tue 10 Aug\nNo school · Summer Break"
    assert await Schedule(runtime).check() == "WebUntis: 0 lessons in the coming week."
    untis.override["authenticate"] = (503, b"")
    untis.sessions.clear()
    assert kinds(await call("timetable", first="2027-08-11")) == ["holidays"]
    with pytest.raises(Failure):
        await Schedule(runtime).check()


async def test_what_the_school_hides_is_done_without(call, untis):
    untis.visible_until, untis.errors["getHolidays"] = 20261127, (-8509, "no right")
    untis.override["exams"] = (403, b"")
    assert kinds(await call("timetable", last="2026-11-30")) == ["school", "school", "weekend", "weekend", None]
    assert (await call("exams")).data == {"exams": []}


async def test_the_schools_own_days_count_and_its_lessons_beat_the_regions_holidays(call, untis):
    untis.holidays = [{"name": "SD", "longName": "Staff day", "startDate": 20261223, "endDate": 20261223}]
    assert kinds(await call("timetable", first="2026-12-23", last="2026-12-24")) == ["holidays", "school"]


async def test_a_course_that_is_not_his_vanishes_everywhere(call, untis, runtime):
    untis.days[TODAY] = [
        period(TODAY, 850, "F"),
        period(TODAY, 850, "L", code="cancelled"),
        period(TODAY, 850, "BIO", code="irregular"),
        period(TODAY, 1000, "E", sg="E_2"),
    ]
    exam = {"id": 0, "examDate": 20261203, "examType": "Test", "assignedStudents": [{"displayName": "Classmate"}]}
    untis.exams = [exam | {"subject": "L"}, exam | {"subject": "F"}]
    untis.lessons = [{"id": 1, "subject": "L"}, {"id": 2, "subject": "F"}]
    work = {"lessonId": 2, "dueDate": TODAY, "text": "<p>p.&nbsp;4: a<b and c>d</p>", "completed": False}
    others = [{"lessonId": 1}, {"completed": True}, {"dueDate": TODAY - 1}]
    untis.homeworks = [work | {"id": number} | more for number, more in enumerate([{}, *others], 1)]
    assert "'E_2', 'English'" in (await call("set_courses", names=["Latein"], takes=False)).outcome.text
    receipt = await call("set_courses", names=["latin", "E_2"], takes=False)
    assert (await call("timetable")).text == "Thu 26 Nov\n08:50–09:35 French · 7"
    assert (await call("exams")).data == {"exams": [{"day": "2026-12-03", "subject": "French", "title": "Test"}]}
    assert (await call("assignments", TIMER)).data["assignments"] == [
        {"id": "1", "subject": "French", "text": "p. 4: a<b and c>d", "due": "2026-11-26"}
    ]
    assert not any(b"Classmate" in path.read_bytes() for path in runtime.home.iterdir() if path.is_file())
    await call(**receipt.button("Undo"))
    assert "Latin" in (await call("exams")).text


@pytest.mark.parametrize("tool", ["exams", "assignments"])
async def test_a_short_name_is_spelled_out_before_any_lesson_was_shown(call, untis, tool):
    async def subjects():
        return [each["subject"] for each in (await call(tool, TIMER)).data[tool]]

    untis.exams = [{"examDate": 20261203, "subject": subject} for subject in ("F", "XY")]
    untis.lessons = [{"id": 1, "subject": "F"}, {"id": 2, "subject": "XY"}]
    untis.homeworks = [{"id": number, "lessonId": number, "dueDate": TODAY} for number in (1, 2)]
    untis.override["getTimetable"] = (500, b"")
    assert await subjects() == ["F", "XY"]
    untis.override.clear()
    assert await subjects() == ["French", "XY"]
    untis.calls.clear()
    assert await subjects() == ["French", "XY"] and "getTimetable" not in untis.calls


async def test_his_own_exams_are_shown_as_incomplete_when_the_server_is_down(call, untis):
    await call("add_exam", day="2026-11-27", subject="Art")
    untis.override["exams"] = (500, b"")
    assert "Art · tomorrow\n\n⚠️ The ones from WebUntis are missing" in (await call("exams", Caller(via="command"))).text
    assert (await call("exams", TIMER)).status == "failed"


async def test_recorded_replies(call, untis, recording, clock):
    for name in ("error-8507-outside-school-year", "error-8998-no-school-year"):
        untis.override["getTimetable"] = (200, recording(f"webuntis/{name}.json"))
        shown = await call("timetable", first="2026-11-26")
        assert shown.status == "failed" if "8998" in name else kinds(shown) == [None]
    files = {"getTimetable": "gettimetables", "getHolidays": "getholidays", "getSchoolyears": "getschoolyears"}
    replies = {method: json.loads(recording(f"webuntis/{name}.json")) for method, name in files.items()}
    untis.override = {method: (200, {"result": result}) for method, result in replies.items()}
    clock.set(on(2013, 1, 4))
    days = (await call("timetable", last="2013-02-14")).data["days"]
    lessons = {lesson["id"]: lesson for day in days for lesson in day["lessons"]}
    assert lessons.keys() == {str(p["id"]) for p in replies["getTimetable"] if 20130104 <= p["date"] <= 20130214}
    assert (lessons["444542"]["status"], lessons["444542"]["start"]) == ("cancelled", "2013-01-10T08:55:00+01:00")
    assert (lessons["444544"]["status"], days[0]["holiday"]) == ("changed", "Weihnachtsferien")


async def test_holidays_come_from_the_school_and_a_failure_is_named(call, untis, runtime):
    runtime.settings.place.region = None
    assert (await call("holidays")).text.splitlines()[1:] == [
        "Christmas · Thu 24 Dec – Fri 8 Jan · in 28 days",
        "Summer holidays · from Mon 2 Aug · in 249 days",
    ]
    untis.override["getHolidays"] = (500, b"")
    shown = await call("holidays")
    assert "I don't know when your next holidays are" in shown.text and "WebUntis are missing" in shown.text
