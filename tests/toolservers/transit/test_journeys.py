"""Leaving by the plan, the last connection, his kinds of train, and copies from a second feed."""

from datetime import date

import pytest

from satchel.common.language.instant import instant_answer
from tests.support.standins.motis import utc
from tests.support.standins.town import TRAM
from tests.support.timer_runner import at
from tests.support.tool_calls import calling


@pytest.fixture
async def call(runtime):
    async with calling(runtime, "transit") as call:
        yield call


def departure(feed, line="14", towards="Hauptbahnhof", time="08:08", latitude=48.3731, mode="TRAM", **more):
    times = dict.fromkeys(("departure", "scheduledDeparture"), utc(at(time)))
    place = {"name": "Lindenplatz", "lat": latitude, "lon": 10.87, **times}
    source = {"source": f"{feed}.zip/stop_times.txt:1:2"} if feed else {}
    return {"mode": mode, "displayName": line, "headsign": towards, "place": place, **source, **more}


async def test_leave_by_does_not_count_on_a_delay(call, motis, clock):
    clock.set(at("07:00"))
    motis.delays["07:28"] = 9
    text = (await call("connections", destination="Hauptbahnhof", arrive_by="07:55")).text
    assert "Leave by 07:22, arrive 07:55" in text and "07:37 Lindenplatz · 9 min late" in text
    assert "Tram 14 is due at 07:28 and can still catch up" in text


async def test_a_ride_that_only_its_delay_lets_him_catch_is_marked(call, town, clock):
    clock.set(at("07:25"))
    town.change((TRAM, at("07:28")), delay=4)
    town.change((TRAM, at("07:38")), cancelled=True)
    shown = await call("connections", destination="Parkstraße")
    assert "Leave at 07:25" in shown.text and "only catch it if it stays late" in shown.text
    assert "Leave at 07:42" in (await call(**shown.button("Later"))).text


@pytest.mark.parametrize(
    ("now", "headline"),
    [
        (at("21:00"), "Last connection: leave by Fri 27 Nov 00:22"),
        (at("00:10", 1), "Last connection: leave by 00:22"),
        (at("00:40", 1), "Nothing else gets you there that night. The next way: leave at 05:02"),
    ],
)
async def test_the_last_connection_is_that_of_the_night_he_is_in(call, town, clock, now, headline):
    clock.set(now)
    town.rests = lambda run: "00:55" < f"{run[1]:%H:%M}" < "05:00"
    for day in ({}, {"day": str(now.date())}):
        text = (await call("last_connection", origin="Lindenplatz", **day)).text
        assert headline in text and "05:02" in text
        assert ("call your parents" in text) == ("Nothing" in headline)


async def test_a_line_that_runs_all_night_has_no_last_and_an_unknown_start_is_asked_for(call):
    assert "connections into the morning" in (await call("last_connection", origin="Lindenplatz")).text
    assert "From where?" in (await call("last_connection")).text


@pytest.mark.parametrize(
    ("text", "command", "arguments"),
    [
        ("wann fährt der letzte bus heim", "last", {}),
        ("letzte tram vom theater nach hause", "last", {"origin": "theater"}),
        ("wann fährt der nächste bus", "next", {}),
        ("wann fährt der letzte bus nach kissing", None, None),
    ],
)
def test_the_last_way_home_needs_no_model(text, command, arguments):
    found = instant_answer(text, date(2026, 11, 26))
    assert (found and found.command, found and found.arguments) == (command, arguments)


async def test_his_ticket_and_kinds_of_train_hold_at_once(call, motis, runtime):
    listed = [
        departure("a", "ICE 5", mode="HIGHSPEED_RAIL"),
        departure("a", "FLX10", mode="REGIONAL_RAIL"),
        departure("a", "N7", mode="BUS", agencyName="FlixBus-de"),
        departure("a", "RE9", mode="REGIONAL_RAIL"),
        departure("a", "U1", mode="SUBWAY"),
    ]
    motis.override["stoptimes"] = 200, {"stopTimes": listed}
    assert len((await call("departures")).data["departures"]) == 5
    runtime.choose({"transit.deutschlandticket": True, "transit.local_trains": ["regional"]})
    assert [each["line"] for each in (await call("departures")).data["departures"]] == ["RE9"]
    assert "I can't see fares" in (await call("connections", destination="Hauptbahnhof")).text
    asked = motis.asked("plan")[0]
    assert (asked["transitModes"], asked["noCompulsoryReservation"]) == ("REGIONAL_RAIL,TRAM,BUS,FERRY", "true")


@pytest.mark.parametrize(
    ("other", "count"),
    [
        (departure("b", "STR 14", "Augsburg Hbf"), 1),
        (departure("a"), 2),  # a second vehicle for the rush to school
        (departure(""), 2),
        (departure("b", towards="Stadtbergen"), 2),
        (departure("b", towards="Hauptbahnhof West"), 2),
        (departure("b", time="08:09"), 2),
        (departure("b", line="4"), 2),
        (departure("b", latitude=48.377), 2),
    ],
)
async def test_only_a_copy_from_another_feed_is_left_out(call, motis, other, count):
    motis.override["stoptimes"] = 200, {"stopTimes": [other, departure("a", realTime=True)]}
    found = (await call("departures")).data["departures"]
    assert len(found) == count and any(each["halt"]["delay"] == 0 for each in found)


async def test_a_copy_does_not_stand_in_for_a_cancelled_ride(call, motis):
    def plan(request):
        def way(feed, **more):
            ride = departure(feed, **more)
            times = {"startTime": utc(at("08:08")), "endTime": utc(at("08:26"))}
            return {"legs": [ride | times | {"from": ride["place"], "to": {"name": "Hbf"}}]}

        gone = [way("a", cancelled=True)] if "realtimeMode" in request.query else []
        return 200, {"itineraries": [way("b"), *gone]}

    motis.override["plan"] = plan
    shown = await call("connections", destination="Hauptbahnhof")
    assert not shown.data["best"] and "reported cancelled" in shown.text
