"""Changing a reminder by saying so, and the ways in which one repeats."""

from calendar import monthrange
from datetime import date, datetime, time, timedelta
from itertools import islice

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from satchel.common.text.rendering import render
from satchel.common.tools.calls import Caller
from satchel.timers.reminders import Reminder, Reminders
from tests.support.standins.motis import BERLIN
from tests.support.timer_runner import Timekeeping, at
from tests.support.tool_calls import calling


@pytest.fixture
async def call(runtime):
    async with calling(runtime, "timers") as call:
        yield call


@pytest.fixture
async def timers(runtime, clock):
    yield (timers := Timekeeping(runtime, clock))
    await timers.runner.tasks.stop()


async def rung(timers, *moments):
    return [text.rpartition("🔔 ")[2] for text in await timers.go(*moments) if "🔔" in text]


def coming(reminder, since, count):
    return [datetime.fromtimestamp(due, BERLIN) for due in islice(reminder.schedule.after(since, BERLIN), count)]


@pytest.mark.parametrize(
    ("repeat", "change", "now"),
    [
        ("never", {"text": "call Grandpa"}, "call Grandpa · Sat 28 Nov 17:00"),
        ("never", {"at": "18:30"}, "call Grandma · Sat 28 Nov 18:30"),
        ("never", {"at": "sonntag"}, "call Grandma · Sun 29 Nov 17:00"),
        ("never", {"at": "2026-12-01T09:00"}, "call Grandma · Tue 1 Dec 09:00"),
        ("never", {"in_minutes": 30}, "call Grandma · Thu 26 Nov 08:30"),
        ("never", {"repeat": "fortnightly"}, "call Grandma · Sat 28 Nov 17:00 · every two weeks"),
        ("weekly", {"at": "00:00"}, "call Grandma · Sat 28 Nov 00:00 · every week"),
        ("weekly", {"repeat": "never"}, "call Grandma · Sat 28 Nov 17:00"),
        ("weekly", {"repeat": "daily"}, "call Grandma · Thu 26 Nov 17:00 · every day"),
        ("weekly", {"repeat": "fortnightly"}, "call Grandma · Sat 28 Nov 17:00 · every two weeks"),
    ],
)
async def test_an_edit_keeps_the_rest_shows_old_and_new_and_can_be_undone(call, repeat, change, now):
    first = "2026-11-28T17:00" if repeat == "never" else "2026-11-21T17:00"
    was = (await call("remind", text="call Grandma", at=first, repeat=repeat)).text.removeprefix("✅ Reminder: ")
    same_call = Caller(via="model")
    for _ in range(2):
        shown = await call("edit_reminder", same_call, which="the grandma reminder", **change)
        assert shown.text.splitlines() == ["✅ Reminder changed:", was, now]
    assert "strikethrough" in str(render(shown.outcome.card.text)[0].entities)
    assert now in (await call("overview")).text.splitlines()
    await call(**shown.button("Undo"))
    assert was in (await call("overview")).text.splitlines()


async def test_a_refused_edit_or_a_stale_undo_changes_nothing(call):
    await call("remind", text="bins", at="17:00")
    first = await call("edit_reminder", which="bins", at="18:00")
    await call("edit_reminder", which="bins", at="19:00")
    assert "changed again since" in (await call(**first.button("Undo"))).text
    assert "stays as it is" in (await call("edit_reminder", which="bins", text="paper", at="07:00")).text
    for bad in ({}, {"at": "soon"}, {"at": "25:00"}, {"at": "20:00", "in_minutes": 5}, {"in_minutes": -5}):
        assert (await call("edit_reminder", which="bins", **bad)).status == "invalid", bad
    assert "bins · Thu 26 Nov 19:00" in (await call("overview")).text
    await call("cancel_reminder", which="bins")
    assert "over or cancelled" in (await call(**first.button("Undo"))).text


@pytest.mark.parametrize(
    ("which", "cancelled"),
    [
        ("die müllerinnerung", "Müll rausbringen"),
        ("oma geschenk", "Geschenk für Oma"),
        ("oma morgen", "Oma anrufen"),
        ("die erinnerung für samstag", "Geschenk für Oma"),
        ("um 19 uhr", "Müll rausbringen"),
        ("17:30", "Oma anrufen"),
        ("oma", None),
        ("die erinnerung", None),
        ("müll morgen", None),
        ("zahnarzt", None),
        ("", None),
    ],
)
async def test_a_reminder_is_found_by_his_words_and_never_guessed(call, runtime, which, cancelled):
    times = {"Müll rausbringen": "19:00", "Oma anrufen": "2026-11-27T17:30", "Geschenk für Oma": "2026-11-28T10:00"}
    for text, when in times.items():
        await call("remind", text=text, at=when)
    shown = await call("cancel_reminder", which=which)
    assert [one.text for one in Reminders(runtime.db).active()] == [text for text in times if text != cancelled]
    assert cancelled or (shown.status == "invalid" and "id 2 'Oma anrufen'" in shown.outcome.text)


async def test_one_that_has_come_before_comes_at_its_new_time_only(timers, call):
    await timers.go(at("08:00"))
    await call("remind", text="pill", at="09:00", repeat="daily")
    assert await rung(timers, at("09:00")) == ["pill"]
    await call("edit_reminder", which="pill", text="last pill", at="10:00", repeat="never")
    assert await rung(timers, at("10:00"), at("09:00", 1)) == []
    assert await rung(timers, at("10:00", 1), at("10:01", 1), at("10:00", 2)) == ["last pill"]
    assert timers.reminders == []


@pytest.mark.parametrize(("change", "expected"), [({"text": "paper"}, ["paper"]), ({"at": "2026-11-27T12:00"}, [])])
async def test_one_that_waits_for_the_morning_is_still_owed_unless_it_is_moved(timers, call, change, expected):
    await timers.go(at("08:00"))
    await call("remind", text="bins", at="21:00")
    assert await rung(timers, at("23:00")) == []
    await call("edit_reminder", which="bins", **change)
    assert await rung(timers, at("07:30", 1)) == expected
    assert await rung(timers, at("12:00", 1)) == ([] if expected else ["bins"])


@pytest.mark.slow
async def test_a_fortnightly_one_is_caught_up_and_keeps_its_weeks(timers):
    await timers.go(at("08:00"))
    timers.remind("bins", at("10:00"), "fortnightly")
    assert await rung(timers, at("12:00", 14)) == ["bins"]
    assert await rung(timers, at("10:00", 21)) == []
    assert await rung(timers, at("10:00", 28)) == ["bins"]


async def test_a_yearly_one_that_was_missed_is_told_however_long_ago(timers):
    await timers.go(at("08:00"))
    timers.remind("Mia's birthday", at("10:00"), "yearly")
    assert any("missed" in text and "birthday" in text for text in await timers.go(at("12:00", 60)))


@settings(max_examples=15)
@example(date(2027, 1, 29), 6, 0)
@example(date(2027, 1, 30), 23, 0)
@example(date(2028, 2, 29), 0, 0)
@given(st.dates(date(2027, 1, 1), date(2028, 12, 31)), st.sampled_from([0, 6, 23]), st.integers(0, 30))
def test_repeats_are_plain_arithmetic_on_the_local_clock(day, hour, passed):
    def in_month(months):
        year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
        return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))

    steps = {
        "fortnightly": lambda n: day + timedelta(14 * n),
        "monthly": in_month,
        "yearly": lambda n: in_month(12 * n),
    }
    for repeat, nth in steps.items():
        expected = [datetime.combine(nth(n), time(hour), BERLIN) for n in range(passed, passed + 14)]
        made = Reminder(text="x", first=datetime.combine(day, time(hour), BERLIN), repeat=repeat, since=0)
        stored = Reminder.model_validate_json(made.model_dump_json())
        assert coming(stored, expected[0].timestamp() - 1, 14) == expected


@pytest.mark.parametrize(
    ("repeat", "expected"),
    [
        ("never", ["01-30"]),
        ("daily", ["01-30", "01-31", "02-01"]),
        ("weekdays", ["02-01", "02-02", "02-03"]),
        ("weekly", ["01-30", "02-06", "02-13"]),
        ("monthly", ["01-30", "02-28", "03-30"]),
    ],
)
def test_what_the_release_has_stored_comes_as_before(repeat, expected):
    stored = f'{{"text":"x","first":"2027-01-30T07:00:00+01:00","repeat":"{repeat}","since":1795676400.0}}'
    reminder = Reminder.model_validate_json(stored)
    assert [f"{due:%m-%d %H:%M}" for due in coming(reminder, reminder.since, 3)] == [f"{day} 07:00" for day in expected]
