"""A timetable behind an ICS link."""

from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import SecretStr

from satchel.common.text.texts import Texts
from satchel.toolservers.school.timetable import changes
from satchel.toolservers.school.timetable.feed import SEEN
from satchel.toolservers.school.timetable.feed_lessons import read_lessons
from satchel.toolservers.school.timetable.types import Entry
from tests.support.process import START
from tests.support.standins.untis import IcsLink, calendar, event
from tests.support.tool_calls import calling

DAY = 20261127
AROUND = [event("before", 20261125, 800, 845, "Art"), event("after", 20261221, 800, 845, "Art")]
MATHS, FRENCH = event("1-1-2", DAY, 800, 935, "Maths"), event("2-3", DAY, 1000, 1045, "French")
SAY = Texts.beside(changes.__file__, "en", Path("/nonexistent"))


@pytest.fixture
def feed(runtime):
    with IcsLink() as feed:
        runtime.settings.school.ics_url = SecretStr(feed.link)
        yield feed


@pytest.fixture
async def call(runtime, feed):
    async with calling(runtime, "school") as call:
        yield call


@pytest.fixture
def after(call, feed):
    async def after(*events, around=AROUND):
        feed.lists(*around, *events)
        return (await call("timetable", first="2026-11-27")).text.splitlines()[1:]

    return after


async def test_a_vanished_lesson_is_cancelled_until_it_returns(after):
    usual = await after(MATHS, FRENCH)
    assert usual == ["08:00–09:35 Maths · 7", "10:00–10:45 French · 7"]
    for _ in range(2):
        assert await after(event("2-3", DAY, 1100, 1145, "French", "12")) == [
            "❌ 08:00–09:35 Maths · cancelled",
            "⚠️ 11:00–11:45 French · moved from 10:00–10:45, room 12 instead of 7",
        ]
    assert await after(MATHS, FRENCH) == usual
    assert (await after(MATHS, event("9-3", DAY, 1000, 1045, "Art")))[2] == "⚠️ 10:00–10:45 Art · 7 · instead of French"


async def test_a_split_double_lesson_is_no_cancellation_but_a_missing_half_is(after):
    await after(MATHS)
    first, second = event("1-1", DAY, 800, 845, "Maths"), event("1-2", DAY, 850, 935, "Maths")
    assert await after(first, second) == ["08:00–08:45 Maths · 7", "08:50–09:35 Maths · 7"]
    assert await after(second) == ["❌ 08:00–08:50 Maths · cancelled", "08:50–09:35 Maths · 7"]


async def test_a_feed_that_loses_its_content_or_moves_its_window_cancels_nothing(after):
    daily = event("d", DAY, 1200, 1245, "Art", more="RRULE:FREQ=DAILY;COUNT=15\r\n")
    usual = await after(MATHS, daily)
    for around in (AROUND, AROUND[:1], AROUND[1:]):
        assert "can't tell if you're off" in (await after(around=around))[0]
    assert await after(around=[]) == []  # a failure, which has no second line
    assert await after(MATHS, daily) == usual


async def test_each_bad_reply_names_its_cause_and_never_the_link(call, feed, caplog):
    for reply, cause in [
        ((200, b"<!DOCTYPE html><form>Password</form>"), "login page"),
        ((401, b""), "login page"),
        ((404, b""), "no longer exists"),
        ((500, b""), "has a fault"),
        ((200, b""), "didn't give me a calendar"),
        ((200, calendar()), "has no lessons"),
        ((200, calendar(MATHS, FRENCH)[:-40]), "damaged"),
        ((200, calendar(MATHS, FRENCH.replace("T100000", "Tnoon"))), "damaged"),
        ((200, calendar(event("x", DAY, 800, 845, "Art", more="RRULE:FREQ=SECONDLY\r\n"))), "damaged"),
        ((200, calendar(event("x", DAY, 800, 845, "Art", more="RRULE:FREQ=DAILY;INTERVAL=0\r\n"))), "damaged"),
        ((200, b"x" * 5_000_001), "larger than 5 MB"),
        ((302, b"", {"Location": "/feed"}), "keeps redirecting"),
        ((302, b"", {"Location": "http://[no-address"}), "answer"),
    ]:
        feed.reply = reply
        shown = await call("timetable")
        assert shown.status == "failed" and cause in shown.text and "secret" not in shown.outcome.text
    assert not [record for record in caplog.records if record.name != "httpx2" and "secret" in record.getMessage()]


def test_a_series_keeps_its_local_time_over_the_clock_change():
    rule = "RRULE:FREQ=WEEKLY\r\nEXDATE;TZID=Europe/Berlin:20270326T080000\r\n"
    data = b"\xef\xbb\xbf" + calendar(event("a", DAY, 800, 845, "Französisch", more=rule))
    found = read_lessons(data, date(2027, 3, 19), date(2027, 4, 2), START.tzinfo, "")
    assert [entry.start.isoformat() for entry in found] == ["2027-03-19T08:00:00+01:00", "2027-04-02T08:00:00+02:00"]
    assert found[0].subject == "Französisch"


def test_a_series_that_ends_with_a_bare_date_has_its_last_lesson():
    data = calendar(event("a", DAY, 800, 845, "Art", more="RRULE:FREQ=WEEKLY;UNTIL=20261204\r\n"))
    found = read_lessons(data, date(2026, 11, 1), date(2026, 12, 31), START.tzinfo, "")
    assert [entry.start.date() for entry in found] == [date(2026, 11, 27), date(2026, 12, 4)]


def test_a_file_may_hold_several_calendars_and_name_a_zone_of_its_own():
    data = calendar(MATHS) + calendar(FRENCH.replace("Europe/Berlin", "Schulzeit"))
    found = read_lessons(data, date(2026, 11, 27), date(2026, 11, 27), START.tzinfo, "")
    assert [entry.start.isoformat() for entry in found] == ["2026-11-27T08:00:00+01:00", "2026-11-27T10:00:00+01:00"]


def test_recorded_calendars(recording):
    def read(name, year):
        return read_lessons(recording(f"ics/{name}.ics"), date(year, 1, 1), date(year, 12, 31), START.tzinfo, "")

    assert [entry.status for entry in read("issue_18_cancel_status", 2020)].count("cancelled") == 1
    assert len(read("each_week_but_two_deleted", 2019)) == 6
    assert read("one_day_event_repeat_every_day", 2020) == []


@given(st.lists(st.sets(st.tuples(st.integers(0, 4), st.sampled_from("ME")), min_size=1), min_size=1, max_size=4))
def test_whatever_came_before_the_lessons_held_are_those_that_the_feed_lists(downloads):
    def lesson(hour, subject, download):
        start = datetime(2026, 11, 27, 8 + hour, tzinfo=START.tzinfo)
        uid = f"{hour}{subject}{download if hour % 2 else ''}"  # some feeds make up new ids each time
        return Entry(id=uid, start=start, end=start + timedelta(minutes=45), subject=subject)

    seen, ever = [], set()
    for number, slots in enumerate(downloads):
        comparison = changes.Comparison(SAY, START, seen, [lesson(*slot, number) for slot in sorted(slots)])
        seen, ever = comparison.seen, ever | slots
        shown = sorted((e.start.hour - 8, e.subject, e.status != "cancelled") for e in comparison.entries)
        assert shown == sorted((*slot, slot in slots) for slot in ever)
        assert len({entry.id for entry in comparison.entries}) == len(ever)


async def test_a_weekly_repeat_does_not_make_christmas_a_school_day(call, feed):
    feed.lists(MATHS.replace("END:VEVENT", "RRULE:FREQ=WEEKLY\r\nEND:VEVENT"))
    days = (await call("timetable", first="2026-12-18", last="2026-12-25")).data["days"]
    assert [len(days[0]["lessons"]), days[-1]["lessons"], days[-1]["free"]] == [1, [], "holidays"]


async def test_a_deadline_is_no_lesson_even_if_it_was_stored_as_one(after, runtime):
    usual, due = await after(MATHS), "2026-11-27T00:00:00+01:00"
    [(link, seen)] = runtime.db.get(SEEN).items()
    runtime.db.put(SEEN, {link: [*seen, {"id": "q", "start": due, "end": due, "subject": "Quiz opens"}]})
    assert await after(MATHS, event("q", DAY, 0, 0, "Quiz opens")) == usual
