"""Due times, the tools that change them, and weeks of bad luck in fast motion."""

from collections import Counter
from datetime import date, datetime, time, timedelta
from itertools import islice, takewhile
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.year import ZONE, simulate
from satchel.common.tools.calls import Caller
from satchel.timers.alerts import Alerts
from satchel.timers.reminders import Reminders
from satchel.timers.schedule import Schedule
from tests.support.tool_calls import calling

ZONES = st.sampled_from(["Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "UTC"]).map(ZoneInfo)


@pytest.fixture
async def call(runtime):
    async with calling(runtime, "timers") as call:
        yield call


@pytest.mark.parametrize("monday", [date(2027, 3, 25), date(2027, 10, 28)])
@pytest.mark.parametrize("at", [time(0), time(2, 30), time(6, 45)])
def test_each_local_day_has_one_run_across_a_clock_change(monday, at):
    start = datetime.combine(monday, time(0), ZONE).timestamp() - 1
    dues = [datetime.fromtimestamp(due, ZONE) for due in islice(Schedule(at=at).after(start, ZONE), 7)]
    assert [due.date() for due in dues] == [monday + timedelta(day) for day in range(7)]
    assert [due for due in dues if due.time() != at] in ([], [datetime(2027, 3, 28, 3, 30, tzinfo=ZONE)])


@given(st.times().map(lambda at: at.replace(second=0, microsecond=0, fold=0)), ZONES, st.integers(0, 365))
def test_asking_from_each_due_time_gives_the_same_times_as_asking_once(at, zone, day):
    schedule, start = Schedule(at=at), datetime(2027, 1, 1, tzinfo=zone).timestamp() + 86_400 * day
    dues = list(takewhile(lambda due: due < start + 20 * 86_400, schedule.after(start, zone)))
    assert [next(schedule.after(due, zone)) for due in [start, *dues[:-1]]] == dues
    assert set(Counter(datetime.fromtimestamp(due, zone).date() for due in dues).values()) == {1}


def test_a_monthly_reminder_on_the_31st_comes_in_february_too():
    dues = Schedule(at=time(9), repeat="monthly", first=date(2026, 12, 31)).after(
        datetime(2027, 1, 1, tzinfo=ZONE).timestamp(), ZONE
    )
    assert [f"{datetime.fromtimestamp(due, ZONE):%d.%m}" for due in islice(dues, 3)] == ["31.01", "28.02", "31.03"]


@pytest.mark.parametrize(
    ("arguments", "receipt"),
    [
        ({"at": "07:50"}, "Fri 27 Nov 07:50"),
        ({"in_minutes": 90}, "Thu 26 Nov 09:30"),
        ({"at": "2026-11-28T07:00", "repeat": "weekdays"}, "Mon 30 Nov 07:00 · Monday to Friday"),
        ({"at": "2026-11-24T18:00", "repeat": "weekly"}, "Tue 1 Dec 18:00 · every week"),
        ({"at": "2026-11-25T18:00"}, "has already passed, so I haven't set a reminder"),
    ],
)
async def test_a_reminders_receipt_names_when_it_will_really_come(call, arguments, receipt):
    assert receipt in (await call("remind", text="x", **arguments)).text


async def test_minutes_are_real_minutes_on_the_night_that_the_clocks_go_back(call, runtime, clock):
    clock.set(datetime(2027, 10, 31, 2, 10, tzinfo=ZONE))
    await call("remind", text="x", in_minutes=80)
    [reminder] = Reminders(runtime.db).active()
    assert round((next(reminder.schedule.after(clock(), ZONE)) - clock()) / 60) == 80


async def test_a_reminder_is_made_once_and_can_be_cancelled_and_brought_back(call):
    same_call = Caller(via="model")
    for _ in range(2):
        receipt = await call("remind", same_call, text="bins", at="19:00", repeat="daily")
    assert len((await call("overview")).data["reminders"]) == 1
    cancelled = await call(**receipt.button("Undo"))
    assert not (await call("overview")).data["reminders"]
    assert "over or cancelled already" in (await call("cancel_reminder", id=1)).text
    assert "bins · Thu 26 Nov 19:00 · every day" in (await call(**cancelled.button("Undo"))).text


async def test_a_pause_names_the_next_run_and_undo_respects_later_changes(call):
    paused = await call("pause", name="briefing", until="2026-11-29")
    assert "paused through Sun 29 Nov · next: Mon 30 Nov 06:45" in paused.text
    moved = await call("move", name="briefing", time="7.10")
    assert "changed again since" in (await call(**paused.button("Undo"))).text
    assert "next: Mon 30 Nov 06:45" in (await call(**moved.button("Undo"))).text
    assert "next: Fri 27 Nov 06:45" in (await call("resume")).text
    assert (await call("pause", name="all", until="2026-11-01")).status == "invalid"


@pytest.mark.parametrize(("month", "seed"), [(3, 1), (10, 2)])
@pytest.mark.slow
def test_weeks_of_kills_and_outages_leave_every_run_accounted_for(month, seed):
    """A short form of the year's benchmark, across each clock change."""
    world, runs, faults = simulate(21, seed, datetime(2027, month, 15, 12, tzinfo=ZONE))
    assert world.faults["kills"] > 20 and {"delivered", "failed", "skipped"} <= {run.state for run in runs}
    assert not any(faults.values()), faults


@pytest.mark.slow
def test_the_simulation_notices_a_failure_that_is_not_told(monkeypatch):
    monkeypatch.setattr(Alerts, "failed", lambda *_, **__: None)
    assert simulate(21, 1, datetime(2027, 3, 15, 12, tzinfo=ZONE))[2]["untold"]
