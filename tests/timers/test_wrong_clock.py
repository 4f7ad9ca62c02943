"""A clock that is ahead or behind for a while, as after a virtual machine's boot or resume."""

from datetime import UTC, datetime, time, timedelta

import pytest

from satchel.timers.controls import Control
from tests.support.process import ticking
from tests.support.standins.model import Call
from tests.support.standins.server import eventually
from tests.support.timer_runner import Timekeeping, at

NINETEEN_SEVENTY = datetime(1970, 1, 1, 0, 1, tzinfo=UTC)


@pytest.fixture
async def timers(runtime, clock):
    yield (timers := Timekeeping(runtime, clock))
    await timers.runner.tasks.stop()


@pytest.mark.parametrize("ahead", [0.3, 1.1, 40, 365, 3650])
@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.slow
async def test_after_a_clock_that_was_ahead_all_comes_at_its_time(timers, ahead, restarted):
    await timers.go(at("08:00"))
    timers.remind("dentist", at("14:00"))
    timers.remind("bins", at("20:00"), "daily")
    await timers.go(at("08:00") + timedelta(ahead))
    if restarted:
        timers.restart()
    await timers.go(at("08:01"))
    assert timers.reminders == ["dentist", "bins"]
    assert await timers.go(at("13:59")) == []
    assert await timers.go(at("14:00")) == ["🔔 dentist"]
    await timers.go(at("16:30"), at("19:30"))
    assert await timers.go(at("20:00")) == ["🔔 bins"]
    [briefing] = await timers.go(at("06:45", 1))
    assert briefing.startswith("Fri 27 Nov")


async def test_misses_that_a_wrong_clock_has_told_are_taken_back_once(timers):
    await timers.go(at("08:00"))
    timers.remind("dentist", at("14:00", 3))
    assert any("missed" in text and "dentist" in text for text in await timers.go(at("08:00", 40)))
    [word] = await timers.go(at("08:01"), at("09:00"))
    assert word.startswith("My clock was wrong")


async def test_what_a_wrong_clock_has_queued_is_never_sent(timers):
    """A certificate is refused under such a clock, so Telegram is out of reach just then."""
    await timers.go(at("08:00"))
    timers.remind("dentist", at("07:30", 40))
    timers.online = False
    await timers.go(at("08:00", 40))
    timers.online = True
    assert await timers.go(at("08:01"), at("09:00")) == [] and timers.reminders == ["dentist"]


async def test_what_really_fell_due_while_the_clock_was_ahead_comes_late(timers):
    await timers.go(at("08:00"))
    timers.remind("dentist", at("08:30"))
    await timers.go(at("08:00", 40))
    assert [text for text in await timers.go(at("09:00")) if "late" in text and "🔔 dentist" in text]
    assert timers.reminders == []


async def test_a_reminder_that_he_cancelled_is_not_brought_back(timers):
    await timers.go(at("08:00"))
    reminder = timers.remind("dentist", at("21:00"))
    await timers.go(at("23:00"))  # it waits for the morning
    timers.runner.catalogue.reminders.end(reminder.id)
    await timers.go(at("23:01"), at("08:01"))
    assert timers.reminders == []


async def test_a_first_start_in_the_future_holds_nothing_up(timers, runtime):
    await timers.go(at("08:00", 400))
    timers.remind("bins", at("09:00"), "daily")
    timers.runner.catalogue.controls.put("vocabulary", Control(at=time(10), since=runtime.clock.timestamp()))
    assert await timers.go(at("06:40")) == []
    assert [text[:10] for text in await timers.go(at("06:45"), at("09:00"), at("10:00"))][-3:] == [
        "Thu 26 Nov",
        "🔔 bins",
        "📚 A drill",
    ]


async def test_a_first_start_in_1970_owes_nothing(timers):
    await timers.go(NINETEEN_SEVENTY)
    assert await timers.go(at("06:40")) == [] and len(timers.runner.ledger.log(10**6)) < 5
    assert len(await timers.go(at("06:45"))) == 1


async def test_a_clock_that_is_not_set_is_a_problem_and_nothing_runs_by_it(timers, runtime):
    await timers.go(at("06:40"), at("06:45"))
    before = timers.runner.ledger.log(99)
    await timers.go(NINETEEN_SEVENTY, NINETEEN_SEVENTY + timedelta(hours=6))
    assert "clock" in runtime.problems.open()[0].card.text and timers.runner.ledger.log(99) == before
    assert await timers.go(at("06:50")) == ["My clock is set again, and the timers are running."]


async def test_ten_years_owe_a_month_and_no_reminder_goes_unmentioned(timers):
    await timers.go(at("06:40"), at("08:00"))
    timers.remind("dentist", at("14:00"))
    [summary] = [text for text in await timers.go(at("14:00", 3650)) if "missed" in text]
    assert "Briefing (31×)" in summary and "dentist" in summary and len(timers.runner.ledger.log(10**6)) < 500


@pytest.mark.parametrize("behind", [0.01, 0.1, 2, 40])
async def test_a_clock_that_was_behind_repeats_nothing_and_costs_no_record(timers, behind):
    await timers.go(at("06:00", -3))
    timers.remind("dentist", at("06:45", -1))
    for day in (-3, -2, -1):
        await timers.go(at("06:45", day), at("16:30", day), at("19:30", day))
    await timers.go(at("06:45"))
    before = [run for run in timers.runner.ledger.log(999) if run.name != "catch-up"]
    assert await timers.go(at("06:46") - timedelta(behind), at("06:47"), at("07:00")) == []
    assert timers.reminders == [] and all(run in timers.runner.ledger.log(999) for run in before)


async def test_a_clock_that_stays_an_hour_behind_brings_no_second_briefing(timers):
    await timers.go(at("06:40"), at("06:45"), at("07:10"))
    assert await timers.go(at("06:10"), at("06:45"), at("07:00"), at("07:10"), at("08:00")) == []


async def test_downtime_is_not_taken_for_the_wrong_clock_coming_back(timers):
    await timers.go(at("08:00"), at("08:00", 3), at("08:01"), at("14:00", 2))
    timers.remind("dentist", at("07:00", 3))
    got = await timers.go(at("09:00", 3))
    assert [text for text in got if "Sun 29 Nov\n" in text] and [text for text in got if "🔔 dentist" in text]


async def test_a_reminder_that_an_outage_held_is_late_in_the_ledger_too(timers):
    await timers.go(at("08:00"))
    reminder, timers.online = timers.remind("dentist", at("14:00")), False
    await timers.go(at("14:00"))
    timers.online = True
    await timers.go(at("08:00", 1))
    assert [(run.state, run.late) for run in timers.runs(reminder.name)] == [("delivered", True)]


@pytest.mark.slow
def test_in_the_real_process_a_reminder_outlasts_steps_both_ways(satchel, telegram, model, clock):
    model.will(Call("timers_remind", {"text": "call Grandma", "at": "2026-11-28T17:00"}), "")
    satchel.start(ticking).ask("remind me")
    eventually(lambda: satchel.query("SELECT 1 FROM runs"))
    clock.set(at("09:00"))
    eventually(lambda: satchel.query(f"SELECT 1 FROM runs WHERE due >= {at('09:00').timestamp()}"))
    clock.set(at("14:00", 365))
    telegram.expect("missed")
    clock.set(at("09:01"))
    telegram.expect("My clock was wrong")
    assert "call Grandma · Sat 28 Nov 17:00" in satchel.ask("/timers")[-1]
    clock.set(at("17:00", 2))
    assert telegram.expect("🔔").text == "🔔 call Grandma"
