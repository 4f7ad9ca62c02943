"""After a crisis card the timers ask nothing of him, and what he needs still comes."""

import pytest

from tests.support.timer_runner import Timekeeping, at


@pytest.fixture
async def timers(runtime, clock):
    yield (timers := Timekeeping(runtime, clock))
    await timers.runner.tasks.stop()


async def test_the_drill_is_left_out_without_a_word_and_the_rest_comes(timers, runtime, clock):
    await timers.go(at("16:29"))
    timers.remind("pills", at("17:00"))
    runtime.crises.note(clock())
    reminder, evening = await timers.go(at("16:30"), at("17:00"), at("19:30"), at("21:00"), at("06:40", 1))
    assert reminder == "🔔 pills" and evening.startswith("Tomorrow") and not runtime.problems.open()
    assert [(run.state, run.reason) for run in timers.runs("vocabulary")] == [("skipped", "held back")]
    await timers.go(at("06:45", 1))
    assert await timers.go(at("16:30", 1)) == ["📚 A drill"]


async def test_the_puzzle_waits_for_the_next_day_and_comes_without_an_apology(timers, runtime, clock):
    await timers.go(at("17:59", 3))
    runtime.crises.note(clock())
    assert "🧩 A problem" not in await timers.go(at("18:00", 3), at("19:30", 3), at("00:30", 4))
    assert "🧩 A problem" in await timers.go(at("06:45", 4))


@pytest.mark.parametrize("under_way", ["being made", "queued"])
async def test_a_drill_that_is_under_way_is_held_back_too(timers, runtime, clock, under_way):
    await timers.go(at("16:29"))
    if under_way == "queued":
        timers.online = False
        await timers.go(at("16:30"))
        runtime.crises.note(clock())
    else:
        call = timers.sources.call
        timers.sources.call = lambda *arguments: runtime.crises.note(clock()) or call(*arguments)
    timers.online = True
    assert await timers.go(at("16:31"), at("17:00")) == [] and not runtime.problems.open()


async def test_the_summary_of_misses_waits(timers, runtime):
    await timers.go(at("06:40"))
    runtime.crises.note(at("13:00").timestamp())
    assert await timers.go(at("13:00")) == []
    assert [text for text in await timers.go(at("19:30")) if "missed this: Briefing" in text]
