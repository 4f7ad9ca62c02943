"""The transit tools through the real MCP client, with each trap of the service."""

import json
from datetime import datetime

import pytest

from satchel.common.runtime import BOT_NAME
from satchel.common.text.rendering import render
from satchel.common.tools.calls import Caller
from tests.support.standins.motis import BERLIN, utc
from tests.support.tool_calls import calling


@pytest.fixture
async def call(runtime):
    async with calling(runtime, "transit") as call:
        yield call


def at(time, day=26):
    return datetime.fromisoformat(f"2026-11-{day}T{time}").replace(tzinfo=BERLIN)


def leg(mode, start, end, **more):
    ends = {"from": {"name": "A"}, "to": {"name": "B"}}
    return {"mode": mode, "displayName": "X1", **ends, "startTime": utc(at(start)), "endTime": utc(at(end)), **more}


def plan(*ways, direct=()):
    return 200, {"itineraries": [{"legs": legs} for legs in ways], "direct": [{"legs": legs} for legs in direct]}


async def test_arriving_by_a_time_gives_the_latest_connection_in_local_time(call, motis):
    shown = await call("connections", destination="Hauptbahnhof", arrive_by="9:30")
    assert shown.text.splitlines() == [
        "Leave by 09:02, arrive 09:26",
        "Home → Augsburg Hauptbahnhof",
        "",
        "🚶 6 min walk to Lindenplatz",
        "🚏 Tram 14 → Hauptbahnhof",
        "09:08 Lindenplatz · platform 2",
        "09:26 Augsburg Hauptbahnhof",
        "",
        "Also possible:",
        "08:52–09:16 · Tram 14",
        "08:42–09:06 · Tram 14",
        "",
        "As of 08:00 · Transitous · © OpenStreetMap",
    ]
    assert motis.asked("plan")[0]["time"] == "2026-11-26T08:30:00Z"
    assert "https://transitous.org/sources/" in str(render(shown.outcome.card.text))
    assert "Leave by 08:52" in (await call(**shown.button("Earlier"))).text


async def test_a_cancelled_ride_is_passed_over_and_named(call, motis):
    motis.cancelled.add("09:08")
    shown = await call("connections", destination="Hauptbahnhof", arrive_by="09:30")
    assert "Leave by 08:52" in shown.text
    assert "Tram 14 at 09:08 from Lindenplatz is reported cancelled" in shown.text


async def test_the_connection_stands_when_only_the_look_for_cancellations_fails(call, motis):
    motis.override["plan"] = lambda request: (503, b"") if "realtimeMode" in request.query else None
    assert "Leave by 09:02" in (await call("connections", destination="Hauptbahnhof", arrive_by="09:30")).text


async def test_a_deadline_that_cannot_be_met_is_said_so_with_the_soonest_way(call):
    for deadline in ("08:15", "07:45"):
        shown = await call("connections", destination="Hauptbahnhof", arrive_by=deadline)
        assert f"Nothing gets you there by {deadline} any more" in shown.text
        assert "Leave at 08:02, arrive 08:26" in shown.text


async def test_a_time_is_read_against_when_he_asked_and_another_day_is_named(call, clock):
    clock.set(at("21:00"))
    assert "Leave by Fri 27 Nov 09:02" in (await call("connections", destination="Hauptbahnhof", arrive_by="9:30")).text
    this_morning = Caller(asked_at=at("08:00").timestamp())
    late = await call("connections", this_morning, destination="Hauptbahnhof", arrive_by="9:30")
    assert "Nothing gets you there by 09:30" in late.text


async def test_a_change_that_a_delay_breaks_is_not_offered(call, motis):
    missed = [leg("BUS", "08:10", "08:24"), leg("WALK", "08:20", "08:23"), leg("SUBURBAN", "08:25", "08:40")]
    barred = [leg("BUS", "08:11", "08:30", to={"name": "B", "dropoffType": "NOT_ALLOWED"})]
    motis.override["plan"] = plan(missed, barred, [leg("BUS", "08:30", "09:00")])
    shown = await call("connections", destination="Hauptbahnhof")
    assert "Leave at 08:30" in shown.text and not shown.data["others"]


async def test_no_car_pools_are_asked_for_or_shown(call, motis):
    motis.override["plan"] = plan([leg("RIDE_SHARING", "08:05", "08:10")], [leg("METRO", "08:30", "09:00")])
    assert "Leave at 08:30" in (await call("connections", destination="Hauptbahnhof")).text
    await call("departures")
    for modes in (motis.asked("plan")[0]["transitModes"], motis.asked("stoptimes")[0]["mode"]):
        assert "TRAM" in modes and not {"RIDE_SHARING", "ODM", "AIRPLANE", "COACH", "TRANSIT"} & set(modes.split(","))


async def test_a_short_way_is_a_walk_and_a_remote_start_gets_a_longer_one(call, motis):
    walk = plan(direct=[[leg("WALK", "08:00", "08:25", to={"name": ""})]])
    motis.override["plan"] = lambda request: walk if "maxPreTransitTime" in request.query else plan()
    assert "🚶 25 min walk\n" in (await call("connections", destination="Parkstraße")).text
    assert motis.asked("plan")[0]["toPlace"] == "48.38010,10.90010"
    motis.override["plan"] = plan()
    assert "I found no connection" in (await call("connections", destination="Parkstraße")).text


async def test_a_saved_stop_survives_a_change_of_its_id(call, motis):
    await call("save_place", name="Schule", place="Hauptbahnhof")
    motis.places.clear()
    assert "Leave at 08:02" in (await call("connections", destination="school")).text
    await call("departures", stop="zur schule")
    assert (
        motis.asked("stoptimes")[0].items()
        >= {"stopId": "de_hbf", "center": "48.36540,10.88550", "radius": "100"}.items()
    )


async def test_the_board_tells_delay_platform_cancellation_and_missing_live_data_apart(call, motis):
    motis.delays["08:08"], motis.tracks["08:18"] = 4, "Gl.3"
    motis.cancelled.add("08:28")
    motis.not_live.add("08:38")
    shown = await call("departures", stop="Lindenplatz")
    assert shown.text.splitlines()[2:7] == [
        "08:12 Tram 14 → Hauptbahnhof · 4 min late · platform 2",
        "08:18 Tram 14 → Hauptbahnhof · ⚠️ platform 3 instead of 2",
        "08:28 Tram 14 → Hauptbahnhof · ❌ cancelled",
        "08:38° Tram 14 → Hauptbahnhof · platform 2",
        "08:48 Tram 14 → Hauptbahnhof · platform 2",
    ]
    assert "° timetable only" in shown.text
    assert [departure["halt"]["delay"] for departure in shown.data["departures"][:5]] == [4, 0, None, None, 0]


async def test_a_trip_is_found_by_line_and_time_and_its_id_goes_nowhere(call, motis):
    shown = await call("trip", line="14", stop="Lindenplatz", time="08:18")
    assert "08:18 Lindenplatz · platform 2\n08:27 Theater\n08:36 Augsburg Hauptbahnhof" in shown.text
    assert "trip_" not in shown.outcome.model_dump_json() + (await call("departures")).outcome.model_dump_json()
    motis.delays["08:08"] = 15
    assert "08:23 Lindenplatz" in (await call("trip", line="14", time="08:08")).text
    assert "can't find S9" in (await call("trip", line="S9")).text


async def test_a_found_place_can_be_handed_on_without_another_search(call, motis):
    [ref] = (await call("find_place", text="linden")).data["places"]
    assert "Departures · Lindenplatz, Augsburg" in (await call("departures", stop=ref)).text
    assert [query["place"] for query in motis.asked("geocode")] == ["48.37,10.88"]


@pytest.mark.parametrize(
    ("tool", "arguments", "words"),
    [
        ("connections", {"destination": "school"}, "where your school is"),
        ("connections", {"destination": "home"}, "Start and destination are both Home"),
        ("departures", {"stop": "here"}, "Send me your location"),
        ("departures", {"stop": "Atlantis"}, "can't find “Atlantis”"),
        ("forget_place", {"name": "Jonas"}, "no saved place called Jonas"),
        ("save_place", {"name": "x" * 41, "place": "Lindenplatz"}, "up to 40 letters"),
    ],
)
async def test_what_it_cannot_know_it_asks_for(call, tool, arguments, words):
    shown = await call(tool, **arguments)
    assert shown.status == "failed" and words in shown.text


async def test_a_saved_location_gets_its_address_and_undo_restores_the_old_place(call):
    first = await call("save_place", name="Jonas", place="Lindenplatz")
    there = Caller(location={"latitude": 48.1, "longitude": 10.1})
    moved = await call("save_place", there, name="jonas", place="here")
    assert moved.data["now"]["latitude"] == 48.1 and "Your location" not in moved.text
    assert "changed again since" in (await call(**first.button("Undo"))).text
    assert (await call(**moved.button("Undo") | {"caller": Caller(via="model")})).status == "invalid"
    await call(**moved.button("Undo"))
    assert (await call("list_places")).data["places"] == {"jonas": "Lindenplatz, Augsburg"}


async def test_a_write_that_the_store_swallows_gets_no_receipt(call, runtime):
    await call("list_places")
    runtime.db.run("CREATE TRIGGER lose AFTER INSERT ON places BEGIN DELETE FROM places; END")
    shown = await call("save_place", name="Jonas", place="Lindenplatz")
    assert shown.status == "failed" and "didn't stick" in shown.text


@pytest.mark.parametrize("reply", [b"<html>Log in to the wifi</html>", {"error": "odd"}, b" " * 5_000_001], ids=len)
async def test_an_odd_reply_is_never_no_trains(call, motis, reply):
    motis.override = dict.fromkeys(("plan", "stoptimes"), (200, reply))
    for shown in (await call("departures"), await call("connections", destination="Hauptbahnhof")):
        assert shown.status == "failed" and "isn't answering properly" in shown.text


async def test_the_usage_policy_is_kept(call, motis, runtime, clock):
    runtime.db.put(BOT_NAME, "tims_bot")
    answers = [(await call("connections", destination="48.3,10.8")).status for _ in range(12)]
    assert answers == ["ok"] * 10 + ["failed"] * 2 and len(motis.asked("plan")) == 20
    assert motis.requests[0].headers["user-agent"] == "Satchel/0.1.0 (https://t.me/tims_bot)"
    clock.skip(minutes=1)
    assert (await call("connections", destination="48.3,10.8")).status == "ok"


async def test_text_from_the_service_stays_text(call, motis):
    motis.headsign = "**[win](http://127.0.0.1/x)** <b>`now`</b>\n# ||x||"
    shown = await call("departures")
    assert "**[win](http://127.0.0.1/x)** <b>`now`</b> # ||x||" in shown.text
    assert "127.0.0.1" not in str(render(shown.outcome.card.text)[0].entities)


async def test_recorded_board_and_search(call, motis, recording, clock):
    motis.override["geocode"] = 200, recording("transit/v1-geocode-hauptwache.json")
    motis.override["stoptimes"] = 200, recording("transit/v6-stoptimes-frankfurt.json")
    clock.set(at("20:54"))
    shown = await call("departures", stop="Hauptwache")
    assert shown.data["place"] == "Frankfurt (Main) Hauptwache"
    assert "20:55 Tram 17 → Frankfurt (Main) Rebstockbad · 1 min late" in shown.text
    assert "20:59 S9 → Hanau Hauptbahnhof · ❌ cancelled" in shown.text


async def test_recorded_plan_with_a_cancellation(call, motis, recording, clock):
    motis.override["plan"] = 200, recording("transit/v6-plan-cancelled.json")
    clock.set(at("07:00", day=27))
    shown = await call("connections", destination="Hauptbahnhof", arrive_by="07:32")
    assert "Leave by 07:27" in shown.text and "U1 at 07:29" in shown.text


@pytest.mark.parametrize(("name", "rides"), [("old-plan-with-transfer", 2), ("old-plan-walk-only", 0)])
async def test_recorded_plans_of_older_servers(call, motis, recording, clock, name, rides):
    reply = json.loads(recording(f"transit/{name}.json"))
    motis.override["plan"] = 200, reply
    clock.set(datetime.fromisoformat((reply["itineraries"] or reply["direct"])[0]["startTime"]))
    shown = await call("connections", destination="Hauptbahnhof")
    assert shown.text.count("🚏") == rides and "🚶" in shown.text
    assert "START" not in shown.text and "?" not in shown.text


async def test_recorded_addresses_and_trip(call, motis, recording, clock):
    clock.set(datetime(2025, 5, 25, 9, 0, tzinfo=BERLIN))
    motis.override["geocode"] = 200, recording("transit/old-geocode-addresses.json")
    motis.override["reverse-geocode"] = 200, recording("transit/old-reverse-geocode-leipzig.json")
    motis.override["trip"] = 200, recording("transit/old-trip-long-distance.json")
    assert (await call("find_place", text="x")).data["places"][0] == "Guido Gezellelaan 106, Goirle @51.52675,5.07557"
    assert "Leipzig" in (await call("save_place", Caller(location={"latitude": 51, "longitude": 12}), name="Oma")).text
    trip = (await call("trip", line="14")).text
    assert "09:42 Wien Meidling" in trip and "no boarding" in trip
