"""Watches through the real tools, runner, ledger and outbox."""

from contextlib import ExitStack
from datetime import timedelta

import pytest

from benchmarks.journeys import Term
from benchmarks.journeys_machines import Parts, Process
from benchmarks.journeys_oracle import Traveller, is_from_a_watch, usual_way
from satchel.timers.controls import Control, Controls
from satchel.toolservers.transit import client
from tests.support.standins.town import BUS, TRAM
from tests.support.timer_runner import Timekeeping, at
from tests.support.tool_calls import calling

HIS_TRAM, HIS_BUS = (TRAM, at("15:28")), (BUS, at("15:51"))  # he leaves at 15:22, and arrives at 16:02


class Day:
    def __init__(self, runtime, clock, call):
        self.timers, self.call, self._runtime = Timekeeping(runtime, clock), call, runtime

    async def until(self, time, days=0, every=1):
        """What the watches said, each with its time in front."""
        said, now = [], self._runtime.clock.now().replace(second=0, microsecond=0)
        while (now := now + timedelta(minutes=every)) <= at(time, days):
            said += await self.jump(now)
        return said

    async def jump(self, moment):
        texts = await self.timers.go(moment, moment)
        return [f"{moment:%H:%M} {text}" for text in texts if is_from_a_watch(text) or "after all" in text]


@pytest.fixture
async def day(runtime, clock, town):
    async with calling(runtime, "transit") as call:
        day = Day(runtime, clock, call)
        await day.jump(at("14:50"))
        yield day


@pytest.fixture
async def watched(day):
    shown = await day.call("connections", destination="Parkstraße", arrive_by="16:02")
    assert "just before 15:22" in (await day.call(**shown.button("Watch this"))).text
    return day


async def test_a_quiet_journey_is_one_message_and_no_routing(watched, town, runtime):
    town.change(HIS_TRAM, at("15:05"), delay=2)
    town.change(HIS_BUS, at("15:10"), platform="4")
    routings = len(town.asked("plan"))
    [said] = await watched.until("16:05")
    assert said.startswith("15:19 🏃 Leave now, by 15:22") and "2 min late" in said and "platform 4 instead" in said
    assert len(town.asked("plan")) == routings and not (await watched.call("list_watches")).data["watches"]
    assert "_a_" not in str(runtime.db.get("transit.watch.1"))


async def test_a_delay_that_flaps_is_one_message(watched, town):
    for minute in range(0, 28, 2):
        town.change(HIS_TRAM, at(f"15:{minute:02}"), delay=9 if minute % 4 else 0)
    change, leave = await watched.until("16:05")
    assert "you won't make Bus 22 at 15:51" in change and "New plan: leave by 15:12" in change
    assert leave.startswith("15:09 🏃 Leave now")


async def test_a_delay_never_makes_him_leave_later_to_arrive_later(watched, town):
    town.change(HIS_TRAM, at("15:13"), delay=9)
    [said] = await watched.until("15:22")
    assert said.startswith("15:19 🏃 Leave now, by 15:22 at the latest. Arrive 16:12") and "you won't make" in said


async def test_underway_he_hears_of_a_platform_and_gets_a_way_on_from_where_he_changes(watched, town):
    town.change(HIS_TRAM, at("15:23"), platform="3")
    town.change(HIS_TRAM, at("15:25"), live=False)
    town.change(HIS_BUS, at("15:40"), cancelled=True)
    _, platform, cancelled = await watched.until("16:15")
    assert "now leaves Lindenplatz from platform 3" in platform
    assert "Go on like this, arrive 16:12" in cancelled and "Tram 14" not in cancelled


async def test_with_no_other_way_he_is_not_sent_off_until_there_is_one(watched, town):
    town.change(HIS_TRAM, at("15:00"), cancelled=True)
    town.change(HIS_TRAM, at("15:12"), cancelled=False)
    town.override["plan"] = 200, {"itineraries": []}
    stuck, again, leave = await watched.until("15:25")
    assert "I found no other way" in stuck and "works after all" in again and "Leave now" in leave


async def test_with_the_service_down_he_is_told_in_time_and_still_sent_off(watched, town):
    town.down = True
    warning, leave = await watched.until("16:05")
    assert warning < "15:00" and "can't check your journey" in warning
    assert leave.startswith("15:19 🏃 Leave now") and "by the timetable" in leave and "15:28°" in leave


async def test_leave_now_is_not_sent_late_after_downtime_or_with_the_chat_unreachable(watched):
    watched.timers.online = False
    await watched.until("15:23")
    watched.timers.restart()
    watched.timers.online = True
    [said] = await watched.until("16:05")
    assert "couldn't tell you to leave at 15:22" in said and "If you haven't left yet: leave by 15:32" in said


async def test_a_watch_for_tomorrow_speaks_in_the_quiet_hours_with_new_trip_ids(day, runtime):
    assert "Tram 14 00:28" in (await day.call("watch", destination="Parkstraße", ride_at="00:28")).text
    await day.jump(at("23:40"))
    [said] = await day.until("00:25", 1)
    assert runtime.in_quiet_hours and said.startswith("00:19 🏃 Leave now") and "can't check" not in said


async def test_he_sees_and_stops_his_watches(watched, clock):
    call = watched.call
    for time in ("15:28", "15:38", "15:48", "15:58", "16:08"):
        assert f"Tram 14 {time}" in (await call("watch", destination="Parkstraße", ride_at=time)).text
    clock.skip(minutes=1)
    assert "5 journeys at most" in (await call("watch", destination="Parkstraße", ride_at="16:18")).text
    assert "no such connection" in (await call("watch", destination="Parkstraße", ride_at="16:19")).text
    which = await call("stop_watch")
    assert which.outcome.card.asks and len(which.data["watches"]) == 5
    assert "No longer watching" in (await call(**which.button("15:22"))).text
    assert (await call(**which.button("15:22"))).status == "failed"
    assert not await watched.until("15:25")


async def test_the_cap_on_requests_holds_across_restarts(watched, town, monkeypatch):
    monkeypatch.setattr(client, "WATCH_REQUESTS", 5)
    before = len(town.requests)
    said = await watched.until("15:00")
    watched.timers.restart()
    said += await watched.until("15:25")
    assert len(town.requests) == before + 5 and "used up" in said[0] and "Leave now" in said[1]


@pytest.mark.parametrize("excuse", [None, "ill", "stopped"])
async def test_the_way_to_school_is_planned_in_the_evening_and_rests_when_he_does(day, town, runtime, excuse):
    assert "where your school is" in (await day.call("watch_school", on=True)).text
    await day.call("save_place", name="school", place="Parkstraße")
    await day.call("watch_school", on=True)
    await day.until("19:30", every=20)
    town.down = True
    if excuse == "ill":
        Controls(runtime.db).put("briefing", Control(ill=(at("08:00", 1).date(),) * 2))
    elif excuse:
        assert "this one day" in (await day.call("stop_watch")).text
    await day.jump(at("06:39", 1))
    said = await day.until("07:15", 1, every=3)
    assert any("Leave now, by 07:12" in text for text in said) if not excuse else not said


async def test_his_own_watch_of_the_way_to_school_is_not_doubled_by_the_daily_one(day):
    await day.call("save_place", name="school", place="Parkstraße")
    await day.call("watch", destination="school", arrive_by="07:55")
    await day.call("watch_school", on=True)
    await day.jump(at("19:00"))
    assert len((await day.call("list_watches")).data["watches"]) == 1
    assert len(await day.jump(at("07:09", 1))) == 1


def test_the_oracle_notices_silence_and_repetition(town, clock):
    silent, chatty = (Traveller(town, usual_way(at("07:55")), at("07:55")) for _ in range(2))
    for minute in range(9, 14):
        clock.set(at(f"07:{minute:02}"))
        silent.wait(running=True)
        chatty.read("Leave now")
    assert "missed: leave now" in silent.faults[0] and "doubled: leave now" in chatty.faults[0]


@pytest.mark.parametrize(("machine", "days"), [(Parts, 3), pytest.param(Process, 2, marks=pytest.mark.slow)])
def test_days_of_trouble_have_no_missed_or_doubled_warning(machine, days):
    with ExitStack() as stack:
        term = Term(stack, 1, machine).live(days)
        assert not term.faults and not term.satchel.model_calls
    assert term.told["leave now"] and term.told["new way"]
