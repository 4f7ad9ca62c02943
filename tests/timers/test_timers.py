"""The timers in the real process: what is sent, what the ledger says, and what he hears when it goes wrong."""

import json
from datetime import datetime

import pytest

from satchel.timers import health
from satchel.timers.ledger import Ledger
from tests.conftest import NOWHERE
from tests.support.process import ticking
from tests.support.standins.model import Call
from tests.support.standins.motis import BERLIN
from tests.support.standins.news import NewsSite
from tests.support.standins.server import Gate, StandIn, eventually
from tests.support.standins.telegram import dropped, refusal
from tests.support.standins.untis import Untis, period

THURSDAY, FRIDAY = "Thu 26 Nov", "Fri 27 Nov"


def at(time, day=26, month=11):
    return datetime.fromisoformat(f"2026-{month}-{day:02}T{time}").replace(tzinfo=BERLIN)


def runs(satchel, name, columns="state"):
    rows = satchel.query(f"SELECT {columns} FROM runs WHERE name = '{name}' ORDER BY due")
    return [row if len(row) > 1 else row[0] for row in rows]


def move_to(satchel, moment):
    """Set the clock, and wait until all that is then due has been dealt with."""
    satchel.clock.set(moment)
    hour = moment.replace(minute=0).timestamp()
    eventually(lambda: satchel.query(f"SELECT 1 FROM runs WHERE due >= {hour}"), "a tick")
    unfinished = "SELECT 1 FROM runs WHERE state IN ('due', 'running', 'queued') AND not_before IS NULL"
    eventually(lambda: not satchel.query(unfinished), "the runs to end")
    satchel.settle()


def first_lesson_cancelled(day):
    return [
        period(day, 800, "M", code="cancelled"),
        period(day, 850, "F"),
        period(day, 850, "L"),
        period(day, 1000, "E"),
    ]


@pytest.fixture
def untis(clock):
    with Untis(clock) as server:
        yield server


@pytest.fixture
def dawn(satchel, untis, clock):
    """With a timetable, at 06:31 on Thursday, and not yet started."""
    clock.set(at("06:31"))
    return satchel.configure(**untis.settings)


def begin(satchel):
    satchel.start(ticking).ask("/start")
    eventually(lambda: runs(satchel, "catch-up") == ["nothing"])
    return satchel


def test_the_briefing_has_the_whole_day_and_costs_no_model_call(dawn, telegram, untis, weather, motis, model, clock):
    with NewsSite(clock) as news:
        begin(dawn.configure(news__feeds=json.dumps([news.feed])))
        model.will(
            [
                Call("school_set_courses", {"names": ["Latin"], "takes": False}),
                Call("school_add_exam", {"day": "2026-11-30", "subject": "English"}),
                Call("transit_save_place", {"name": "school", "place": "Hauptbahnhof"}),
                Call("study_add_homework", {"subject": "French", "text": "p. 42", "due": "2026-11-27"}),
                Call("calendar_add", {"title": "Dentist", "start": "2026-11-26T16:00"}),
            ],
            "",
        )
        dawn.ask("set it all up")
        assert "School 08:00" in dawn.ask("/today")[0]
        untis.days[20261126], motis.delays["08:18"] = first_lesson_cancelled(20261126), 2
        weather.rain(at("16:00"))
        clock.set(at("06:45"))
        briefing = telegram.expect("School starts later")
    assert briefing.text.splitlines()[4:] == [
        "",
        "🏫 School starts later: 08:50–10:45",
        "French, English",
        "❌ 08:00 Maths is cancelled",
        "🚏 Leave by 08:12 · Tram 14 08:18 (2 min late) · Transitous/OSM",
        "",
        "📝 English exam in 4 days (Mon 30 Nov)",
        "✏️ For tomorrow: French: p. 42",
        "📅 16:00 Dentist",
        "",
        "📰 Probe lands on a comet",
        "📰 Night trains return",
        "📰 Beavers move into the city park",
        "",
        "📚 Shall we prepare for the English exam? A quick check first, then short lessons and a mock exam.",
    ]
    assert briefing.text.startswith(THURSDAY) and "16:00–17:00" in briefing.text.splitlines()[2]
    eventually(lambda: runs(dawn, "briefing", "state, message_id, late") == [("delivered", briefing.id, 0)])
    move_to(dawn, at("07:00"))
    assert runs(dawn, "timetable") == ["nothing"] and len(model.asked) == 2  # he already knows of the change
    dawn.ask("what was that second headline?")
    assert "Night trains return" in model.asked[-1] and "today_news" in model.asked[-1].tools


@pytest.mark.slow
def test_a_source_that_is_down_costs_its_own_line_and_an_old_value_shows_its_age(dawn, untis, weather, clock):
    begin(dawn).ask("/today")
    clock.set(at("06:40"))
    untis.override["getTimetable"], weather.override = (503, b""), (503, b"")
    [text] = dawn.ask("/today")
    assert "School 08:00–10:45" in text and "6 °C" in text
    assert [line.partition(":")[0] for line in text.splitlines() if "as of 06:31" in line] == [
        "⚠️ Weather",
        "⚠️ Timetable",
    ]


def short_deadline():
    from satchel.timers.jobs import sources

    sources.DEADLINE_SECONDS = 2


@pytest.mark.slow
def test_a_source_that_hangs_is_given_up(dawn, weather):
    weather.override = lambda request: Gate().hold()
    text = dawn.start(short_deadline).ask("/today")[-1]
    assert "Weather: It didn't answer in time." in text and "School 08:00" in text


@pytest.mark.slow
def test_a_change_is_told_once_when_it_matters_and_goes_into_the_calendar(dawn, telegram, untis):
    untis.days[20261208] = first_lesson_cancelled(20261208)
    move_to(begin(dawn), at("07:00"))
    assert not telegram.count("cancelled")
    untis.days[20261127] = first_lesson_cancelled(20261127)
    for hour in ("08:00", "09:00"):
        move_to(dawn, at(hour))
    [change] = [text for text in telegram.texts() if "cancelled" in text]
    assert change == f"Timetable change, {FRIDAY}\n❌ 08:00 Maths is cancelled\n🏫 School starts later: 08:50–10:45"
    stored = "".join(path.read_text() for path in dawn.home.rglob("*.ics"))
    assert stored.count("DTSTART:20261127T070000Z") == 1 and stored.lower().count("cancelled") == 2

    del untis.days[20261127]
    move_to(dawn, at("10:00"))
    assert "08:00 Maths is on as usual after all" in telegram.texts()[-1]
    dawn.clock.set(at("19:30", day=7, month=12))
    assert "School starts later: 08:50" in telegram.expect("Tomorrow, Tue 8 Dec").text


@pytest.mark.slow
def test_a_change_whose_message_was_refused_is_told_again_and_so_is_a_lesson_that_just_vanished(dawn, telegram, untis):
    move_to(begin(dawn), at("07:00"))
    untis.days[20261127] = first_lesson_cancelled(20261127)
    telegram.faults["sendMessage"] += [refusal(400, "Bad Request: no")] * 2
    for hour in ("08:00", "09:00"):
        move_to(dawn, at(hour))
    assert telegram.count("Maths is cancelled") == 1
    untis.days[20261127] = [period(20261127, 1000, "E")]
    move_to(dawn, at("10:00"))
    assert telegram.texts()[-1] == f"Timetable change, {FRIDAY}\n🏫 School 10:00–10:45"


@pytest.mark.slow
def test_an_empty_timetable_is_a_failure_and_a_flapping_one_is_no_flood(dawn, telegram, untis):
    move_to(begin(dawn), at("07:00"))
    for hour in range(8, 16):
        untis.override = {"getTimetable": (200, {"result": []})} if hour in (8, 10, 12) else {}
        move_to(dawn, at(f"{hour:02}:00"))
    eventually(lambda: telegram.count("up to date again") == 2)
    assert telegram.count("no lessons at all") == 2


@pytest.mark.slow
def test_a_calendar_that_is_down_does_not_hide_a_timetable_that_is(dawn, telegram, untis):
    move_to(begin(dawn.configure(calendar__url=NOWHERE)), at("07:00"))
    telegram.expect("I couldn't write your lessons into your calendar.")
    untis.override["getTimetable"] = 503, b""
    move_to(dawn, at("08:00"))
    telegram.expect("I couldn't bring your timetable up to date.")
    assert not telegram.count("again.")


@pytest.mark.slow
def test_a_clock_that_was_ahead_for_a_while_does_not_stop_the_timers(dawn, telegram):
    move_to(begin(dawn), at("14:00", day=10, month=12))
    dawn.clock.set(at("06:40"))
    eventually(lambda: runs(dawn, "briefing") == [])
    dawn.clock.set(at("06:45"))
    telegram.expect("Thu 26 Nov\n")


@pytest.mark.slow
def test_moving_the_briefing_after_it_has_come_does_not_bring_it_again(dawn, telegram, model):
    move_to(begin(dawn), at("07:00"))
    model.will(Call("timers_move", {"name": "briefing", "time": "07:15"}), "")
    assert f"next: {FRIDAY} 07:15" in dawn.ask("briefing at 7:15")[-1]
    move_to(dawn, at("08:00"))
    assert runs(dawn, "briefing") == ["delivered"]


@pytest.mark.slow
def test_a_failure_is_told_once_with_a_button_and_once_when_it_is_over(dawn, telegram, untis, model):
    move_to(begin(dawn), at("07:00"))
    calendar = {path: path.read_text() for path in dawn.home.rglob("*.ics")}
    untis.override["getTimetable"] = 503, b""
    for hour in ("08:00", "09:00"):
        move_to(dawn, at(hour))
    alert = telegram.expect("I couldn't bring your timetable up to date.")
    assert alert.text.endswith("I'll try again at 09:00.") and "503" not in alert.text
    assert runs(dawn, "timetable") == ["nothing", "failed", "failed"] and telegram.count("couldn't bring") == 1
    assert calendar and calendar == {path: path.read_text() for path in dawn.home.rglob("*.ics")}
    dawn.ask("anything wrong?")
    assert "Not working now: I couldn't bring your timetable" in model.asked[-1]

    telegram.press(alert, "Try now")
    telegram.expect("It still doesn't work.")
    untis.override.clear()
    telegram.press(alert, "Try now")
    telegram.expect("Your timetable is up to date again.")
    assert runs(dawn, "timetable")[-1] == "nothing"


@pytest.mark.slow
def test_a_briefing_with_nothing_fetched_is_a_failure_and_catch_up_brings_it_late(dawn, telegram, untis, weather):
    untis.override["authenticate"], weather.override = (503, b""), (503, b"")
    begin(dawn).clock.set(at("06:45"))
    assert "I'll try again at 07:00" in telegram.expect("I couldn't get your briefing to you.").text
    assert runs(dawn, "briefing") == ["failed"] and not telegram.count(THURSDAY)
    untis.override, weather.override = {}, None
    dawn.clock.set(at("07:00"))
    assert telegram.expect(THURSDAY).text.startswith("⏰ Sorry, this is late. It was due at 06:45.")
    telegram.expect("Your briefing is working again.")
    assert runs(dawn, "briefing", "state, late") == [("delivered", 1)]


@pytest.mark.parametrize(("fault", "state"), [(refusal(400, "Bad Request: no"), "failed"), (dropped, "unconfirmed")])
@pytest.mark.slow
def test_without_a_message_id_a_run_is_not_delivered(dawn, telegram, fault, state):
    begin(dawn)
    telegram.faults["sendMessage"] += [fault] * (1 + (state == "failed"))  # a refusal is tried again without formatting
    dawn.clock.set(at("06:45"))
    eventually(lambda: runs(dawn, "briefing", "state, message_id") == [(state, None)])
    if state == "failed":
        telegram.expect("Telegram didn't take the message.")
    move_to(dawn, at("07:00"))
    eventually(lambda: runs(dawn, "briefing") == ["delivered" if state == "failed" else "unconfirmed"])
    assert telegram.count(THURSDAY) == 1


@pytest.mark.slow
def test_a_briefing_that_telegram_held_up_all_day_is_reported_instead_of_sent(dawn, telegram):
    begin(dawn)
    telegram.faults["sendMessage"].append(refusal(429, "Wait", retry_after=60))
    dawn.clock.set(at("06:45"))
    eventually(lambda: not telegram.faults["sendMessage"] and runs(dawn, "briefing") == ["queued"])
    dawn.stop()
    dawn.clock.set(at("15:00"))
    dawn.start(ticking)
    telegram.expect("missed this: Briefing, due 06:45")
    assert runs(dawn, "briefing") == ["failed"] and not telegram.count(THURSDAY)


@pytest.mark.slow
def test_killed_as_it_falls_due_there_is_one_briefing_and_no_second(dawn, telegram, weather):
    gate = Gate()
    weather.override = lambda request: gate.hold()
    begin(dawn).clock.set(at("06:45"))
    gate.await_arrival()
    dawn.kill()
    gate.open()
    for back in ("06:55", "09:10"):
        dawn.clock.set(at(back))
        dawn.start(ticking)
        eventually(lambda: runs(dawn, "briefing") == ["delivered"])
        move_to(dawn, at(back))
        dawn.kill()
    assert telegram.count(THURSDAY) == telegram.count("this is late") == 1


@pytest.mark.slow
def test_a_week_offline_gives_one_summary_and_it_waits_for_the_morning(dawn, telegram, model):
    model.will(Call("timers_remind", {"text": "call Grandma", "at": "2026-11-28T17:00"}), "")
    begin(dawn).ask("remind me")
    dawn.ask("/today")
    dawn.stop()
    sent, asked = len(telegram.texts()), len(model.asked)
    dawn.clock.set(at("03:00", day=3, month=12))
    move_to(dawn.start(ticking), at("03:00", day=3, month=12))
    assert telegram.texts()[sent:] == []
    dawn.clock.set(at("06:30", day=3, month=12))
    telegram.expect("missed")
    assert telegram.texts()[sent:] == [
        f"Sorry, since {THURSDAY} 06:45 I've missed: Briefing (7×), Evening note (5×), Reminder “call Grandma”, "
        "Maths problem."
    ]
    assert runs(dawn, "briefing", "state, reason") == [("skipped", "missed")] * 7
    assert len(model.asked) == asked


@pytest.mark.slow
def test_in_the_holidays_it_says_so_once_and_the_briefing_comes_later_without_school(dawn, telegram, model):
    dawn.clock.set(at("06:31", day=28, month=12))
    model.will(Call("timers_move", {"name": "briefing", "time": "9:30", "free_days": True}), "")
    assert "on free days at 09:30" in begin(dawn).ask("briefing later in the holidays")[0]
    for time in ("07:00", "08:00", "09:00"):
        move_to(dawn, at(time, day=28, month=12))
    assert runs(dawn, "timetable", "state, reason") == [("skipped", "holidays")] * 3
    assert not telegram.count("🌴") and not telegram.count("°C")
    dawn.clock.set(at("09:30", day=28, month=12))
    briefing = telegram.expect("°C").text
    assert briefing.startswith("Mon 28 Dec · Christmas") and "🏫" not in briefing and "late" not in briefing
    for time in ("10:00", "11:00"):
        move_to(dawn, at(time, day=28, month=12))
    assert runs(dawn, "timetable", "state, reason")[3:] == [("delivered", "holidays"), ("skipped", "holidays")]
    assert telegram.count("🌴") == 1
    dawn.clock.set(at("19:30", day=28, month=12))
    eventually(lambda: runs(dawn, "evening", "state, reason") == [("skipped", "holidays")])


def test_a_reminder_comes_at_his_time_on_a_machine_in_utc_and_can_be_snoozed(satchel, telegram, model):
    satchel.environment["TZ"] = "UTC"
    model.will(Call("timers_remind", {"text": "call *Grandma*", "at": "17:00"}), "")
    assert begin(satchel).ask("remind me at 5") == [f"✅ Reminder: call *Grandma* · {THURSDAY} 17:00"]
    move_to(satchel, at("16:59"))
    assert not telegram.count("🔔")
    satchel.clock.set(at("17:00"))
    telegram.press(telegram.expect("🔔 call *Grandma*"), "In 10 min")
    telegram.expect(f"{THURSDAY} 17:10")
    satchel.clock.set(at("17:11"))
    telegram.press(telegram.expect("🔔"), "Done")
    telegram.expect("☑️ call *Grandma*")
    eventually(lambda: "No reminders" in satchel.ask("/timers")[0])


@pytest.mark.slow
def test_he_moves_skips_and_calls_in_sick_by_button(dawn, telegram):
    begin(dawn).ask("/timers")
    overview = telegram.messages[-1]
    telegram.press(overview, "Briefing")
    options = telegram.expect("just tell me")
    telegram.press(options, "07:15")
    telegram.expect("✅ Briefing: daily at 07:15\nnext: 07:15")
    telegram.press(options, "Skip tomorrow")
    telegram.expect(f"not on {FRIDAY}")
    move_to(dawn, at("07:00"))
    assert runs(dawn, "briefing") == []
    telegram.press(overview, "I'm ill")
    telegram.expect(f"no school messages through {THURSDAY}")
    move_to(dawn, at("08:00"))
    dawn.clock.set(at("19:30"))
    telegram.expect(f"Tomorrow, {FRIDAY}")
    move_to(dawn, at("08:00", day=27))
    assert runs(dawn, "briefing", "state, reason") == [("skipped", "ill"), ("skipped", "skipped")]


class Watcher(StandIn):
    status = 200

    def answer(self, request):
        return self.status, {}


def no_room():
    health.MIN_FREE_BYTES = 10**18


@pytest.mark.slow
def test_the_heartbeat_beats_only_while_the_health_check_passes(satchel, telegram, model):
    with Watcher() as watcher:
        begin(satchel.configure(heartbeat_url=f"{watcher.url}/ping/secret-id"))
        move_to(satchel, at("09:00"))
        assert [request.path for request in watcher.requests] == ["/ping/secret-id"] * 2
        assert "Last self-check: 09:00" in satchel.ask("/status")[0]
        satchel.stop()
        satchel.start(no_room)
        telegram.expect("disk is nearly full")
        assert "disk is nearly full" in satchel.ask("/status")[0]
        assert len(watcher.requests) == 2 and not model.asked


@pytest.mark.parametrize("status", [301, 404])
@pytest.mark.slow
def test_a_heartbeat_that_the_watcher_did_not_take_is_a_problem_until_it_does(satchel, status):
    unheard = "reach the service that watches"
    with Watcher() as watcher:
        watcher.status = status
        begin(satchel.configure(heartbeat_url=f"{watcher.url}/ping/secret-id"))
        assert unheard in satchel.ask("/status")[0]
        watcher.status = 200
        move_to(satchel, at("09:00"))
        assert unheard not in satchel.ask("/status")[0]


def test_the_health_check_notices_a_database_that_was_deleted_under_it(satchel, telegram):
    begin(satchel)
    (satchel.home / "satchel.db").unlink()
    satchel.clock.set(at("09:00"))
    telegram.expect("I can't store things properly")


@pytest.mark.parametrize("running", [True, False])
@pytest.mark.slow
def test_the_command_line_runs_a_timer_and_reports_truthfully(dawn, telegram, untis, running):
    if running:
        begin(dawn)
    assert dawn.command("timers", "run", "briefing")[0] == 0
    untis.override["getTimetable"] = 503, b""
    assert dawn.command("timers", "run", "timetable")[0] == 1
    telegram.expect("I couldn't bring your timetable")
    log = {run["name"]: run for run in json.loads(dawn.command("timers", "log", "--json")[1])}
    assert (log["briefing"]["state"], log["briefing"]["message_id"]) == ("delivered", telegram.expect(THURSDAY).id)
    listed = {timer["name"]: timer["next"] for timer in json.loads(dawn.command("timers", "list", "--json")[1])}
    assert listed["briefing"] == "2026-11-26T06:45:00+01:00" and listed.keys() >= {"timetable", "evening", "catch-up"}


@pytest.mark.slow
def test_a_weekly_run_that_is_caught_up_a_day_late_is_not_taken_for_a_stuck_one(satchel, telegram):
    begin(satchel).stop()
    satchel.clock.set(at("09:30", day=30))  # the maths problem was due on Sunday at 18:00
    satchel.start(ticking)
    eventually(lambda: runs(satchel, "maths") == ["delivered"], "the maths problem")
    move_to(satchel, at("10:00", day=30))
    assert not [message.text for message in telegram.messages if "stuck" in message.text]


async def test_a_run_that_is_still_going_at_a_later_check_is_stuck_until_it_ends(runtime, monkeypatch):
    async def works():
        return True

    async def is_stuck():
        await checks.check()
        return runtime.problems.is_open("health:timers")

    monkeypatch.setattr(health, "STUCK_SECONDS", 0)
    checks, ledger = health.Health(runtime, tools=works), Ledger(runtime)
    run = ledger.update(ledger.add("maths", runtime.clock.timestamp()), state="running")
    assert [await is_stuck(), await is_stuck()] == [False, True]
    ledger.update(run, state="nothing")
    assert not await is_stuck()


@pytest.mark.slow
def test_his_own_exam_reaches_him_while_the_schools_server_is_down(dawn, untis, telegram, model, clock):
    clock.set(at("19:20"))
    untis.override |= dict.fromkeys(["exams", "getTimetable"], (500, b""))
    model.will(Call("school_add_exam", {"day": "2026-11-27", "subject": "Art"}), "")
    dawn.start(ticking).ask("art exam tomorrow")
    move_to(dawn, at("19:30"))
    assert "⚠️ Timetable" in telegram.expect("Exam tomorrow: Art").text
    move_to(dawn, at("06:45", 27))
    assert "⚠️ Exams" in telegram.expect("Exam today: Art").text


@pytest.mark.slow
def test_a_restart_does_not_hold_a_reminder_for_just_before_the_quiet_hours(satchel, telegram, model, clock):
    model.will(Call("timers_remind", {"text": "pack the bag", "at": "2026-11-26T21:55"}), "")
    satchel.start().ask("remind me at five to ten to pack the bag")
    satchel.kill()
    clock.set(at("22:05"))
    satchel.start(ticking)
    assert "late" in telegram.expect("🔔 pack the bag").text


@pytest.mark.slow
def test_he_sleeps_in_by_a_button_and_is_woken_after_a_restart_when_the_lesson_is_back(dawn, telegram, untis, clock):
    clock.set(at("20:10"))
    begin(dawn.configure(language="de"))
    untis.days[20261127] = first_lesson_cancelled(20261127)
    clock.set(at("20:15"))
    telegram.press(told := telegram.expect("Änderung im Stundenplan"), "Überblick erst um 07:35")
    print(told.text, telegram.expect("kommt dein Überblick erst um 07:35").text, dawn.ask("/timers"))
    dawn.kill()
    del untis.days[20261127]
    clock.set(at("06:45", 27))
    dawn.start(ticking)
    telegram.expect("Aufstehen! Die Schule fängt doch um 08:00 an.")
    assert telegram.count("Änderung im Stundenplan") == 1
