"""The calendar's tools through the real MCP client. What holds for both stores is tested on both."""

import asyncio
from datetime import date, datetime, timedelta

import pytest
import vobject
from pydantic import SecretStr

from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.text.rendering import render
from satchel.common.tools.calls import Caller, Failure
from satchel.common.tools.school_types import Lesson, SchoolDay
from satchel.toolservers.calendar.access import Access
from satchel.toolservers.calendar.dav import same_service
from satchel.toolservers.calendar.setup import calendar
from satchel.toolservers.calendar.store import Folder
from satchel.toolservers.calendar.timers import mend_monthly_series
from satchel.toolservers.calendar.tools import Calendar
from tests.conftest import NOWHERE
from tests.support.standins.model import Call
from tests.support.standins.motis import BERLIN
from tests.support.standins.radicale import PASSWORD, USER, Radicale
from tests.support.standins.untis import IcsLink
from tests.support.tool_calls import calling

pytestmark = pytest.mark.slow

TIMER = Caller(via="code")
FRIDAY = "2026-11-27"


@pytest.fixture
def radicale(tmp_path):
    with Radicale(tmp_path / "radicale") as server:
        yield server


@pytest.fixture
def connected(runtime, radicale):
    account = runtime.settings.calendar
    account.url, account.user, account.password = radicale.url, USER, SecretStr(PASSWORD)
    return radicale


@pytest.fixture
async def call(runtime):
    async with calling(runtime, "calendar") as call:
        yield call


@pytest.fixture(params=["folder", "caldav"])
def put(request, runtime):
    """Chooses the store, and puts a file into it as another program would."""
    if request.param == "caldav":
        return request.getfixturevalue("connected").put
    return Folder(runtime.home / "calendar", None).write


def ics(*events):
    parts = "".join(f"BEGIN:VEVENT\n{event.replace(' | ', chr(10))}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:test\n{parts}END:VCALENDAR\n".encode()


def school_day(day, *subjects, **more):
    """Lessons of an hour from 08:00. A minus in front cancels one."""
    start, hour = datetime.fromisoformat(f"{day}T08:00").replace(tzinfo=BERLIN), timedelta(hours=1)
    lessons = [
        Lesson(
            id=f"{number}/ä",
            start=start + hour * number,
            end=start + hour * (number + 1),
            subject=subject.lstrip("-"),
            room="7, Süd",
            status="cancelled" if subject.startswith("-") else "normal",
        )
        for number, subject in enumerate(subjects)
    ]
    return SchoolDay(day=date.fromisoformat(day), lessons=lessons, **more).model_dump(mode="json")


async def listed(call, first="", last=""):
    found = (await call("events", TIMER, first=first, last=last)).data
    assert not found["unreadable"]
    return [f"{event['start'][5:16]} {event['title']}" for event in found["events"]]


async def sync(call, *days):
    return tuple((await call("sync_lessons", TIMER, days=list(days))).data.values())


async def test_adding_names_what_is_stored_happens_once_and_can_be_undone(put, call):
    caller, dentist = Caller(via="model"), {"title": "Zahnarzt; Dr. Öz", "start": f"{FRIDAY}T17:00", "location": "Ulm"}
    for _ in range(2):
        shown = await call("add", caller, **dentist)
        assert shown.text == "✅ In your calendar: Zahnarzt; Dr. Öz\nFri 27 Nov, 17:00–18:00\n📍 Ulm"
    trip = await call("add", title="Trip", start="2026-11-28", end="2026-11-30")
    assert "Sat 28 Nov – Mon 30 Nov" in trip.text
    assert await listed(call) == ["11-27T17:00 Zahnarzt; Dr. Öz", "11-28T00:00 Trip"]
    assert await listed(call, "2026-11-30") == ["11-28T00:00 Trip"]
    assert "Taken out again" in (await call(**trip.button("Undo"))).text
    assert await listed(call) == ["11-27T17:00 Zahnarzt; Dr. Öz"]


async def test_a_series_keeps_its_time_and_its_exceptions_across_the_clock_change(put, call):
    await call("add", title="Judo", start="2027-03-16T18:00", end="19:30", repeat="weekly", until="2027-04-06")
    spring = ("2027-03-01", "2027-04-30")
    question = await call("ask_delete", title="judo", day="2027-03-30")
    assert "only this one" in (await call(**question.button("Only this"))).text
    caller = Caller(via="model")
    for _ in range(2):  # the repeat finds nothing on that day any more
        assert (await call("move", caller, title="judo", day="2027-03-23", to="2027-03-25")).status == "ok"
    before = ["03-16T18:00 Judo", "03-25T18:00 Judo", "04-06T18:00 Judo"]
    assert await listed(call, *spring) == before

    moved = await call("move", title="judo", day="2027-04-06", to="2027-04-07T17:00", series=True)
    assert "Wed 7 Apr 2027, 17:00–18:30\n🔁 the whole series" in moved.text
    assert await listed(call, *spring) == ["03-17T17:00 Judo", "03-25T18:00 Judo", "04-07T17:00 Judo"]
    await call(**moved.button("Undo"))
    assert await listed(call, *spring) == before

    deleted = await call(**(await call("ask_delete", title="judo")).button("Whole series"))
    assert await listed(call, *spring) == []
    await call(**deleted.button("Undo"))
    assert await listed(call, *spring) == before


async def test_his_own_events_are_moved_with_all_that_they_carry(put, call, tmp_path):
    choir = "UID:a@b | SUMMARY:Choir | DTSTART;TZID=Europe/Berlin:20261124T180000 | DURATION:PT2H"
    alarm = "BEGIN:VALARM | ACTION:DISPLAY | DESCRIPTION:Sing | TRIGGER:-PT1H | END:VALARM"
    put("a@b.ics", ics(f"{choir} | RRULE:FREQ=WEEKLY;BYDAY=TU,TH;COUNT=4 | {alarm}"))
    await call("move", title="choir", to=FRIDAY, series=True)
    await call("move", title="choir", day=FRIDAY, to="19:00")
    assert await listed(call, "", "2026-12-31") == ["11-27T19:00 Choir", "12-02T18:00 Choir", "12-04T18:00 Choir"]
    await call("move", title="choir", day=FRIDAY, to="2026-11-28")
    await call("move", title="choir", to="17:00", series=True)
    assert await listed(call, "", "2026-12-31") == ["11-28T19:00 Choir", "12-02T17:00 Choir", "12-04T17:00 Choir"]
    assert max(path.read_text().count("TRIGGER") for path in tmp_path.rglob("a@b.ics") if "cache" not in str(path)) == 2


async def test_the_sync_writes_only_changes_and_touches_only_its_lessons(put, call):
    put("x.ics", ics("UID:x | SUMMARY:Maths | DTSTART:20261127T070000Z | DTEND:20261127T080000Z"))
    await call("add", title="Dentist", start=f"{FRIDAY}T15:00")
    monday = school_day("2026-11-30", "Art")
    assert await sync(call, school_day(FRIDAY, "Maths", "Latin", "PE"), monday) == (4, 0, 0)
    assert await sync(call, school_day(FRIDAY, "Maths", "Latin", "PE"), monday) == (0, 0, 4)
    assert await sync(call, school_day(FRIDAY, "-Maths", "Latin"), school_day("2026-11-30")) == (1, 1, 1)
    his = ["11-27T08:00 Maths", "11-27T15:00 Dentist"]
    lessons = ["11-27T08:00 ❌ Cancelled: Maths", "11-27T09:00 Latin", "11-30T08:00 Art"]
    assert sorted(await listed(call)) == sorted(his + lessons)
    assert await sync(call, school_day(FRIDAY, free="holidays")) == (0, 2, 0)
    assert await listed(call) == [*his, "11-30T08:00 Art"]


async def test_the_check_leaves_nothing_behind(put, runtime, call):
    assert "read back and removed" in await Calendar(runtime).check()
    assert await listed(call) == []


async def test_lessons_are_one_line_a_day_and_count_as_busy(call):
    await sync(call, school_day(FRIDAY, "-Maths", "Latin", "PE", "Art"))
    await call("add", title="Dentist", start=f"{FRIDAY}T15:00", location="Ulm")
    await call("add", title="Mia's birthday", start=FRIDAY, repeat="yearly")
    await call("add", title="Party", start=f"{FRIDAY}T20:00", end="01:00")
    shown = await call("events")
    assert shown.text.splitlines() == [
        "📅 Thu 26 Nov – Wed 2 Dec",
        "",
        "Fri 27 Nov · 🎒 09:00–12:00",
        "Mia's birthday · all day",
        "15:00–16:00 Dentist · Ulm",
        "20:00–01:00 Party",
    ]
    assert "Latin" not in shown.outcome.text
    assert "No appointments" in (await call(**shown.button("Later"))).text
    friday, *_, monday = (await call("free", first=FRIDAY, last="2026-11-30", minutes=60)).data["days"]
    assert friday["slots"] == ["08:00–09:00", "12:00–15:00", "16:00–20:00"]
    assert (friday["lessons_unknown"], monday["lessons_unknown"]) == (False, True)
    assert (await call("move", title="Latin", to="15:00")).status == "invalid"


async def test_several_matches_are_never_guessed_between(call):
    for hour in (15, 17):
        added = await call("add", title="Dentist", start=f"{FRIDAY}T{hour}:00")
    refusal = (await call("move", title="dentist", to="09:00")).outcome
    assert refusal.status == "invalid" and "15:00" in refusal.text and "17:00" in refusal.text
    choice = await call("ask_delete", title="dentist")
    question = await call(**choice.button("2"))
    await call("move", title="#" + refusal.text.split("#")[2][:8], day=FRIDAY, to="09:00")
    for stale in (question.button("Delete"), added.button("Undo")):
        assert "changed in the meantime" in (await call(**stale)).text
    assert await listed(call) == ["11-27T09:00 Dentist", "11-27T15:00 Dentist"]


async def test_bad_arguments_change_nothing_and_odd_titles_stay_text(call):
    for bad in (
        {"start": "soon"},
        {"start": "next week"},
        {"start": "2026-02-30"},
        {"start": "9999-12-31"},
        {"end": "2026-11-26"},
        {"start": f"{FRIDAY}T10:00", "end": f"{FRIDAY}T09:00"},
        {"until": FRIDAY},
        {"title": " "},
    ):
        assert (await call("add", **{"title": "x", "start": FRIDAY} | bad)).status == "invalid", bad
    assert (await call("events", first=FRIDAY, last="2030-01-01")).status == "invalid"
    shown = await call("add", title="[a](http://127.0.0.1/)\r\nEND:VEVENT\0", start=FRIDAY)
    assert await listed(call) == ["11-27T00:00 [a](http://127.0.0.1/) END:VEVENT"]
    assert "127.0.0.1" not in str(render(shown.outcome.card.text)[0].entities)
    assert "03:30–04:30" in (await call("add", title="No such hour", start="2027-03-28T02:30")).text


async def test_what_cannot_be_read_is_named_and_kept_and_hides_nothing(call, runtime):
    put, start = Folder(runtime.home / "calendar", None).write, "DTSTART:20261127T100000Z"
    put("cut.ics", ics(f"UID:1 | {start}")[:-20])
    put("empty.ics", b"")
    assert "No appointments" not in (shown := await call("events")).text
    assert "calendar/cut.ics, calendar/empty.ics" in shown.text
    odd = {
        "Date": "DTSTART:soon",
        "Zone": "DTSTART;TZID=Moon:20261127T100000",
        "Flood": f"{start} | RRULE:FREQ=SECONDLY",
        "Stuck": f"{start} | RRULE:FREQ=DAILY;INTERVAL=0",
        "Never": f"{start} | RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30",
        "Gap": f"{start} | RRULE:FREQ=DAILY | EXDATE:never",
    }
    put("export.ics", ics(f"SUMMARY:Fine | {start}", *(f"UID:{name} | SUMMARY:{name} | {odd[name]}" for name in odd)))
    await call("move", title="Fine", to="12:00")
    found = (await call("events", TIMER)).data
    assert [event["start"] for event in found["events"]] == [f"{FRIDAY}T12:00:00+01:00"]
    assert found["unreadable"][2:] == list(odd)
    with pytest.raises(Failure, match=r"cut\.ics"):
        await Calendar(runtime).check()


async def test_a_damaged_lesson_is_written_afresh_and_past_ones_are_not_opened(call, runtime):
    await sync(call, school_day("2025-11-27", "Art"), school_day(FRIDAY, "Art"))
    for path in runtime.home.rglob("*.ics"):
        path.write_text("damaged")
    assert await sync(call, school_day(FRIDAY, "Art")) == (1, 0, 0)
    assert await listed(call) == ["11-27T08:00 Art"]


async def test_a_wrong_password_is_tried_once_even_across_restarts(connected, runtime):
    runtime.settings.calendar.password = SecretStr("mistyped")
    for _ in range(2):
        async with calling(runtime, "calendar") as call:
            for _ in range(2):
                assert "didn't accept the password" in (await call("events")).text
    assert len(connected.requests) == 1
    runtime.settings.calendar.password = SecretStr(PASSWORD)
    assert await Calendar(runtime).check()


async def test_server_faults_are_named_and_never_an_empty_calendar(connected, call):
    connected.override = lambda *_: (200, {"Content-Type": "text/html"}, b"<html>Log in</html>")
    assert "isn't a calendar" in (await call("events")).text
    connected.override = lambda *_: None
    await sync(call, school_day(FRIDAY, "Art"))
    for reply, cause in [
        ((503, {}, b""), "having trouble"),
        ((200, {"Content-Type": "text/html"}, b"<html>Log in</html>"), "isn't a calendar"),
        ((207, {"Content-Type": "text/xml"}, b"<html>Log in</html>"), "isn't a calendar"),
        ((404, {}, b""), "Your calendar's"),
        ((307, {"Location": NOWHERE}, b""), "another server"),
    ]:
        for failing in ("PROPFIND", "REPORT"):
            connected.override = lambda *_: None
            await call("events")  # a fault must also be seen when the account has been found before
            connected.override = lambda method, _, reply=reply, failing=failing: method == failing and reply
            shown = await call("events")
            assert shown.status == "failed" and cause in shown.text, (failing, shown.text)
    connected.override = lambda method, _: method == "REPORT" and (207, {}, b'<multistatus xmlns="DAV:"><response>')
    assert (await call("events")).status == "failed"
    connected.override = lambda method, _: method == "PUT" and (201, {}, b"")
    assert "didn't keep" in (await call("add", title="x", start=FRIDAY)).text
    assert "didn't keep" in (await call("sync_lessons", TIMER, days=[school_day(FRIDAY, "PE")])).text
    connected.override = lambda *_: None
    connected.put("x.ics", ics("UID:x | DTSTART:20261127T070000Z"))
    connected.override = lambda _, path: "family" in path and (403, {}, b"")
    found = (await call("events", TIMER)).data
    assert [event["title"] for event in found["events"]] == ["Art"] and "family" in found["unreadable"][0]


async def test_a_server_that_is_down_is_said_to_be(runtime):
    runtime.settings.calendar.url = NOWHERE
    with pytest.raises(Failure, match="didn't answer"):
        await Calendar(runtime).check()


async def test_our_calendar_is_found_again_and_made_again_when_he_deletes_it(connected, runtime):
    for deleted, expected in [(False, (1, 0, 0)), (True, (0, 0, 1)), (False, (1, 0, 0))]:
        async with calling(runtime, "calendar") as call:
            assert await sync(call, school_day(FRIDAY, "Art")) == expected
        [own] = connected.folder.glob("satchel-*")
        if deleted:
            connected.phone("DELETE", f"{own.name}/")


def test_the_password_goes_only_to_its_own_service():
    assert same_service("https://caldav.icloud.com/", "https://p42-caldav.icloud.com:443/1/calendars/")
    assert not same_service("https://caldav.icloud.com/", "https://noticloud.com/")
    assert not same_service("https://cloud.example/dav", "http://cloud.example/dav")


async def test_set_up_lifts_a_refusal_and_brings_his_appointments_along(call, runtime, radicale, tmp_path, capsys):
    await call("add", title="Judo", start=f"{FRIDAY}T18:00", repeat="weekly")
    wizard, answers = SetupWizard(runtime.home), iter([radicale.url, USER, PASSWORD] * 2 + [""])
    wizard.ask = lambda *_, **__: next(answers)
    radicale.override = lambda *_: (401, {}, b"")
    assert not await asyncio.to_thread(calendar, wizard) and "calendar" not in wizard.values
    radicale.override = lambda *_: None
    for _ in range(2):  # the second time, with Enter
        assert await asyncio.to_thread(calendar, wizard)
    runtime.settings.calendar = SetupWizard(runtime.home).settings().calendar
    async with calling(runtime, "calendar") as remote:
        assert await listed(remote, "2027-07-02") == ["07-02T18:00 Judo"]
    assert list(radicale.folder.glob("satchel-*/*.ics"))
    with Radicale(tmp_path / "another") as another:
        answers = iter([another.url, USER, PASSWORD])
        assert await asyncio.to_thread(calendar, wizard) and "stay there" in capsys.readouterr().out


def test_the_model_cannot_delete_without_his_press(bot, telegram, model):
    model.will(Call("calendar_add", {"title": "Dentist", "start": f"{FRIDAY}T17:00"}), "Good luck!")
    assert "Fri 27 Nov, 17:00–18:00" in bot.ask("dentist tomorrow at 5")[0]
    forced = Call("calendar_delete", {"title": "Dentist", "day": FRIDAY, "series": False})
    model.will(forced, Call("calendar_ask_delete", {"title": "Dentist"}), "Up to you.")
    bot.ask("the dentist is off")
    assert "calendar_delete" not in model.asked[-1].tools and "no tool called calendar_delete" in model.asked[-1]
    assert "Dentist" in bot.ask("/calendar")[0]
    telegram.press(telegram.expect("Delete Dentist?"), "Delete")
    telegram.expect("Deleted: Dentist")
    assert "No appointments" in bot.ask("/calendar")[0]


async def starts(call, first, last):
    return [event["start"][:16] for event in (await call("events", first=first, last=last)).data["events"]]


async def test_a_new_time_for_a_series_leaves_its_days_alone(call):
    await call("add", title="Training", start="2026-12-01T18:00", repeat="weekly")
    await call("move", title="training", day="2026-12-08", to="2026-12-09")
    await call("move", title="training", day="2026-12-09", to="19:00", series=True)
    assert await starts(call, "2026-12-01", "2026-12-16") == [f"2026-12-{day}T19:00" for day in ("01", "09", "15")]


async def test_a_trip_that_is_given_a_time_keeps_its_last_day(call):
    await call("add", title="Trip", start="2026-12-14", end="2026-12-18")
    event = (await call("move", title="trip", day="2026-12-14", to="07:30")).data["event"]
    assert (event["start"][:16], event["end"][:10]) == ("2026-12-14T07:30", "2026-12-18")


async def test_a_repeat_on_a_rare_day_skips_no_month_and_no_year(call):
    await call("add", title="Birthday", start="2028-02-29", repeat="yearly")
    await call("add", title="Allowance", start="2026-12-30T12:00", repeat="monthly")
    await call("move", title="allowance", day="2026-12-30", to="2026-12-31", series=True)
    assert await starts(call, "2029-02-20", "2029-03-02") == ["2029-02-28T00:00", "2029-02-28T12:00"]


@pytest.mark.parametrize("day", [29, 30, 31])
async def test_a_monthly_series_has_every_month_once_also_for_another_client(connected, call, day):
    await call("add", title="Allowance", start=f"2026-12-{day}T12:00", repeat="monthly")
    lengths = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    expected = [f"2027-{month:02}-{min(day, length)}T12:00" for month, length in enumerate(lengths, 1)]
    assert await starts(call, "2027-01-01", "2027-12-31") == expected
    assert await starts(call, "2027-02-28", "") == ["2027-02-28T12:00"]  # which the server must find by itself
    assert await starts(call, "2028-02-01", "2028-03-01") == ["2028-02-29T12:00"]
    [stored] = connected.folder.glob("satchel-*/*.ics")
    fetched = vobject.readOne(connected.phone("GET", f"{stored.parent.name}/{stored.name}").text)
    assert [f"{start:%Y-%m-%dT%H:%M}" for start in fetched.vevent.getrruleset(True)[1:13]] == expected


async def test_a_monthly_series_moves_by_the_day_of_the_month(call):
    await call("add", title="Rent", start="2026-12-30T12:00", repeat="monthly", until="2027-04-29")
    await call(**(await call("ask_delete", title="rent", day="2027-01-30")).button("Only this"))
    for day, to, expected in [
        ("2027-02-28", "2027-02-10", ["2026-12-10", "2027-02-10", "2027-03-10"]),
        ("2026-12-10", "2026-12-29", ["2026-12-29", "2027-02-28", "2027-03-29"]),
        ("2026-12-29", "2027-01-02", ["2027-01-02", "2027-03-02", "2027-04-02"]),
    ]:
        assert (await call("move", title="rent", day=day, to=to, series=True)).status == "ok"
        assert await starts(call, "2026-12-01", "2027-06-01") == [f"{day}T12:00" for day in expected]


async def test_a_series_on_weekdays_does_not_begin_on_a_saturday(call):
    shown = await call("add", title="Run", start="2026-11-28T06:00", repeat="weekdays")
    assert "Mon 30 Nov, 06:00–07:00\n🔁 Monday to Friday" in shown.text
    assert len(await starts(call, "2026-11-28", "2026-12-06")) == 5


async def test_days_are_read_in_his_words_and_one_day_is_that_day(call):
    for title, start in (("Party", "freitag"), ("Trip", "next tuesday")):
        await call("add", title=title, start=start)
    assert await listed(call, "friday") == await listed(call, FRIDAY) == ["11-27T00:00 Party"]
    assert await listed(call, "next week") == ["12-01T00:00 Trip"]
    assert "Sat 28 Nov" in (await call("move", title="party", day="morgen", to="Sa")).text


def test_the_command_takes_a_day(bot):
    assert bot.ask("/calendar friday")[0].startswith("📅 Fri 27 Nov\n")
    assert bot.ask("/calendar nächste woche")[0].startswith("📅 Mon 30 Nov – Sun 6 Dec\n")


async def test_an_appointment_is_found_by_the_words_that_he_uses(call):
    await call("add", title="Zahnarzt Dr. Öz", start=f"{FRIDAY}T15:00")
    await call("add", title="Fußball Training", start="2026-11-28T15:00")
    assert "Zahnarzt" in (await call("move", title="meinen zahnarzttermin", to="16:00")).text
    assert "Fußball" in (await call("move", title="der termin", day="samstag", to="16:00")).text
    for unclear in ("der termin", "handball training"):
        assert (await call("move", title=unclear, to="17:00")).status == "invalid"


async def test_free_slots_follow_the_timetable_at_once(runtime):
    await sync_friday(runtime, "Maths", "Latin", "PE")
    async with calling(runtime, "school") as school, calling(runtime, "calendar") as call:
        lesson = {"day": "fri", "start": "09:00", "end": "10:00", "subject": "Art"}
        await school(**(await school("propose_week", lessons=[lesson])).button("Save"))
        [friday] = (await call("free", first=FRIDAY)).data["days"]
        assert (friday["slots"], friday["lessons_unknown"]) == (["08:00–09:00", "10:00–21:00"], False)


async def test_free_slots_use_the_calendars_lessons_while_the_timetable_is_down(runtime):
    await sync_friday(runtime, "Maths", "Latin")
    with IcsLink() as feed:
        runtime.settings.school.ics_url, feed.reply = SecretStr(feed.link), (500, b"")
        async with calling(runtime, "calendar") as call:
            friday, *_, monday = (await call("free", first=FRIDAY, last="monday")).data["days"]
    assert (friday["slots"], friday["lessons_unknown"], monday["lessons_unknown"]) == (["10:00–21:00"], False, True)


async def sync_friday(runtime, *subjects):
    async with calling(runtime, "calendar") as call:
        await sync(call, school_day(FRIDAY, *subjects))


async def test_an_event_of_several_days_shows_on_each_and_a_deadline_takes_no_time(put, call):
    put("a.ics", ics("UID:a | SUMMARY:Camp | DTSTART;VALUE=DATE:20261120 | DTEND;VALUE=DATE:20261201"))
    put("b.ics", ics("UID:b | SUMMARY:Trip | DTSTART:20261123T070000Z | DURATION:P4DT2H"))
    put("c.ics", ics("UID:c | SUMMARY:Essay due | DTSTART:20261127T110000Z | DTEND:20261127T110000Z"))
    assert await listed(call, FRIDAY) == ["11-20T00:00 Camp", "11-23T08:00 Trip", "11-27T12:00 Essay due"]
    [friday] = (await call("free", first=FRIDAY)).data["days"]
    assert (friday["slots"], friday["all_day"]) == (["10:00–21:00"], ["Camp"])


async def test_one_of_the_events_that_share_a_uid_is_changed_alone(call, runtime):
    events = (f"UID:none | SUMMARY:{title} | DTSTART:20261127T070000Z" for title in ("Maths", "Latin", "PE"))
    Folder(runtime.home / "calendar", None).write("export.ics", ics(*events))
    moved = await call("move", title="latin", to="12:00")
    await call(**(await call("ask_delete", title="PE")).button("Delete"))
    assert await listed(call) == ["11-27T08:00 Maths", "11-27T12:00 Latin"]
    await call(**moved.button("Undo"))
    assert await listed(call) == ["11-27T08:00 Latin", "11-27T08:00 Maths"]


async def test_our_monthly_series_of_an_earlier_release_skip_no_month_and_his_are_left_alone(put, runtime, call):
    def series(uid, day, rule=""):
        return ics(f"UID:{uid} | SUMMARY:{uid} | DTSTART:202612{day}T150000Z | RRULE:FREQ=MONTHLY{rule}")

    ours = {"satchel-a": (29,), "satchel-b": (30,), "satchel-c": (31, ";BYMONTHDAY=31"), "satchel-d": (30, ";COUNT=5")}
    for uid, how in ours.items():
        data = series(uid, *how)
        await Access(runtime).use(
            lambda agenda, uid=uid, data=data: agenda.store.write(agenda.store.address(uid), data)
        )
    put("his.ics", series("his", 30))
    put("copied.ics", series("satchel-copied", 30))
    await mend_monthly_series(runtime, None)
    february = (await call("events", first="2027-02-01", last="2027-02-28")).data["events"]
    assert [(event["title"], event["start"][:10]) for event in february] == [
        (f"satchel-{letter}", "2027-02-28") for letter in "abc"
    ]
    assert len((await call("events", first="2027-03-30", last="2027-03-30")).data["events"]) == 4
