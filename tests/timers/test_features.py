"""The timers that features declare: their order, their wording, and what a new one gets without asking."""

from datetime import time, timedelta
from types import ModuleType

import pytest

from satchel.common.feature import parts
from satchel.common.tools.calls import Failure
from satchel.common.tools.cards import Card
from satchel.timers import catalogue
from satchel.timers.catalogue import Catalogue, declared
from satchel.timers.controls import Control
from satchel.timers.runner import LONGEST_USE
from satchel.timers.schedule import Schedule
from satchel.timers.timer import Result, Timer
from tests.support.timer_runner import Timekeeping, at
from tests.support.tool_calls import calling

WORDING = """\
piano: {en: Piano, de: Klavier}
piano_when: {en: "daily at {time}", de: "täglich um {time}"}
piano_failed: {en: No piano today., de: Heute kein Klavier.}
piano_back: {en: The piano is back., de: Das Klavier ist wieder da.}
"""


@pytest.fixture
def piano(monkeypatch, tmp_path, runtime, clock):
    """A further feature's timers.py."""

    async def practise(occasion):
        if module.locked:
            raise Failure("The lid is locked.")
        return Result(Card(text="Time to practise"))

    (folder := tmp_path / "piano").mkdir()
    (folder / "piano.texts.yaml").write_text(WORDING)
    module = ModuleType("piano.timers")
    module.locked, texts = False, str(folder / "timers.py")
    module.TIMERS = [
        Timer(name="piano", texts=texts, schedule=Schedule(at=time(14)), job=practise, useful_for=timedelta(hours=1))
    ]
    monkeypatch.setattr(catalogue, "parts", lambda part: [module, *parts(part)])
    runtime.clock.timestamp = clock
    return module


def test_the_timers_stand_in_their_order_and_have_their_wording(runtime):
    timers = declared()
    assert (
        " ".join(timer.name for timer in timers)
        == "briefing timetable vocabulary evening late_changes music maths review"
    )
    for timer in timers:
        assert all(f"{timer.name}{end}" in runtime.texts(timer.texts) for end in ("", "_when", "_failed", "_back"))
        assert timer.useful_for.total_seconds() <= LONGEST_USE


async def test_a_new_timer_is_listed_moved_paused_and_reported_like_the_others(piano, runtime, clock):
    timers = Timekeeping(runtime, clock)
    await timers.go(at("08:00"))
    async with calling(runtime, "timers") as call:
        assert list((await call("overview")).data["next_runs"])[-1] == "piano"
        assert "daily at 15:10" in (await call("move", name="piano", time="15:10")).text
        assert "Time to practise" not in await timers.go(at("14:00"))
        assert "Time to practise" in await timers.go(at("15:10"))
        await call("pause", name="piano", until=str(at("08:00", 1).date()))
        assert "Time to practise" not in await timers.go(at("15:10", 1))
        assert (await call("move", name="violin", time="15:10")).status != "ok"
    piano.locked = True
    assert any(text.startswith("No piano today. The lid is locked.") for text in await timers.go(at("15:10", 2)))


def test_a_moved_timer_keeps_its_chosen_time_but_an_hourly_one_still_waits(runtime):
    timers = Catalogue(runtime)
    assert timers.all()["review"].can_wait
    for name in ("review", "timetable"):
        timers.controls.put(name, Control(at=time(5, 30)))
    assert not timers.all()["review"].can_wait and timers.all()["timetable"].can_wait
    dues = timers.all()["timetable"].schedule.after(at("00:00").timestamp(), runtime.clock.zone)
    expected = [*(at(f"{hour:02}:30") for hour in range(5, 19)), at("05:30", 1)]
    assert [runtime.clock.at(next(dues)) for _ in expected] == expected


def test_his_own_wording_of_a_timer_holds_in_the_file_where_he_has_put_it(runtime):
    (runtime.home / "timers.texts.yaml").write_text("maths: {en: Brain teaser}\nbriefing: {en: Good morning}")
    titles = [timer.title for timer in Catalogue(runtime).his()]
    assert "Brain teaser" in titles and "Good morning" in titles
