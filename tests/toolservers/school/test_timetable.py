"""The typed timetable, free days, exams added by chat, and the way from set-up to the chat."""

from datetime import date, datetime, timedelta

import pytest
import yaml

from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.language.days import read_range
from satchel.common.tools.calls import Caller
from satchel.toolservers.school.timetable import setup
from satchel.toolservers.school.timetable.days import Schedule
from satchel.toolservers.school.timetable.week import Week
from tests.support.process import START
from tests.support.standins.untis import PASSWORD, SCHOOL, SECRET, USER, IcsLink, Untis, event
from tests.support.tool_calls import calling

WEEK = [
    {"day": "thu", "start": "8:00", "end": "9.30", "subject": "Maths", "room": 12},
    {"day": "fri", "start": "08:00", "end": "08:45", "subject": "Art *", "week": "A"},
    {"day": "fri", "start": "08:00", "end": "08:45", "subject": "Music", "week": "B"},
    {"day": "mon", "start": "09:45", "end": "10:30", "subject": "Latin"},
]


@pytest.fixture
async def call(runtime):
    async with calling(runtime, "school") as call:
        yield call


async def save(call):
    return await call(**(await call("propose_week", lessons=WEEK, this_week="A")).button("Save"))


def test_he_is_not_asked_to_type_it_in_when_no_model_could_read_it(satchel):
    output = satchel.without("telegram", "model").command(stdin="/timetable\n")[1]
    assert "or a language model" in output and "send a photo" not in output


async def test_without_a_timetable_the_free_days_are_still_known(call, runtime):
    shown = await call("timetable", first="2026-12-23", last="2026-12-26")
    assert not shown.data["set_up"] and "I don't have your timetable yet" in shown.text
    assert [day["free"] for day in shown.data["days"]] == [None, "holidays", "holidays", "weekend"]
    assert shown.data["days"][1]["holiday"] == "Christmas Break"
    assert (await call("assignments", Caller(via="code"))).data["assignments"] == []
    assert await Schedule(runtime).check() is None
    for first, last in [("2026-12-01", "2027-01-12"), ("2026-12-02", "2026-12-01"), ("31.11.", ""), ("0001-01-01", "")]:
        assert (await call("timetable", first=first, last=last)).status == "invalid"


async def test_only_his_press_stores_a_week(call):
    assert "A or B" in (await call("propose_week", lessons=WEEK)).outcome.text
    assert (await call("propose_week", lessons=[WEEK[0] | {"end": "7:00"}])).status == "invalid"
    shown = await call("propose_week", lessons=WEEK, this_week="A")
    assert "Friday\n08:00–08:45 Art * · week A only" in shown.text
    assert (await call(**shown.button("Save") | {"caller": Caller(via="model")})).status == "invalid"
    assert not (await call("timetable")).data["set_up"]
    receipt = await call(**shown.button("Save"))
    assert (await call("timetable")).text == "Thu 26 Nov\n08:00–09:30 Maths · 12"
    assert len((await call("propose_week")).data["stored"]) == 4
    await call(**receipt.button("Undo"))
    assert not (await call("timetable")).data["set_up"]


async def test_a_typed_week_alternates_and_yields_to_holidays_and_his_free_days(call, clock):
    await save(call)
    assert "Art *" in (await call("timetable", first="Fr")).text
    assert "Music" in (await call("timetable", first="2026-12-04")).text
    assert "No school · Christmas Break" in (await call("timetable", first="2027-01-07")).text
    receipt = await call("set_free_days", first="2026-11-27", name="Staff day")
    clock.skip(hours=2)
    assert (await call("timetable")).text == "Mon 30 Nov\n09:45–10:30 Latin"
    await call(**receipt.button("Undo"))
    await call(**(await call("propose_week", this_week="B")).button("Save"))
    assert (await call("timetable")).text == "Fri 27 Nov\n08:00–08:45 Music"
    assert (await call("set_free_days", first="2026-11-27", free=False)).status == "failed"


def test_weeks_keep_alternating_after_a_year_with_53_of_them():
    week = Week(a_monday=date(2026, 12, 21))
    assert [week.letter(date(2026, 12, 18) + timedelta(weeks=n)) for n in range(5)] == list("BABAB")


async def test_exams_by_chat_have_receipts_and_undo(call):
    caller = Caller(via="model")
    for _ in range(2):
        added = await call("add_exam", caller, day="2026-12-03", subject="Maths", title="Functions")
    assert added.text == "✅ Exam noted: Thu 3 Dec · Maths · Functions"
    assert (await call("add_exam", day="2026-11-25", subject="Art")).status == "invalid"
    assert (await call("remove_exam", day="2026-12-04", subject="Maths")).outcome.card.asks
    removed = await call("remove_exam", day="2026-12-03", subject="maths")
    assert (await call("exams")).data == {"exams": []}
    await call(**removed.button("Undo"))
    assert (await call("exams")).text == "Exams\nThu 3 Dec · Maths · Functions · in 7 days"


async def test_the_doctor_warns_before_the_holiday_data_runs_out(runtime, clock):
    from holidays import country_holidays

    last = max(country_holidays("DE", subdiv="BY", categories="school", years=range(2026, 2050)))
    clock.set(datetime(last.year, 1, 15, tzinfo=START.tzinfo))
    assert f"holidays end on {last}" in await Schedule(runtime).check()


@pytest.mark.filterwarnings("ignore:Loaded a 80-bit OTP secret")
def test_set_up_tries_each_source_and_keeps_only_the_last(tmp_path, clock, monkeypatch, capsys):
    monkeypatch.setattr("satchel.common.process.clock.Clock.timestamp", lambda self: clock())
    monkeypatch.setattr("satchel.common.config.setup_wizard.start_logging", lambda *_, **__: None)

    def run(*answers):
        typed = iter(answers)
        monkeypatch.setattr(SetupWizard, "ask", lambda *_, **__: next(typed))
        return setup.timetable(SetupWizard(tmp_path))

    def stored():
        return yaml.safe_load(config.read_text())["school"]

    with Untis(clock) as untis, IcsLink() as feed:
        search = {"search_url": untis.url}
        (config := tmp_path / "config.yaml").write_text(yaml.dump({"school": {"untis": search}}))
        assert not run("1", "Atlantis") and not run("2", "nonsense")
        untis.errors["authenticate"] = (-8511, "locked")
        assert not run("1", "Linden", "1", USER, PASSWORD) and stored() == {"untis": search}
        untis.errors.clear()
        assert run("1", "Linden", "1", USER, PASSWORD) and run("") and stored()["untis"]["password"] == PASSWORD
        assert stored()["untis"]["name"] == "Linden-Gymnasium"
        assert run("2", f"untis://setschool?url={untis.url}&school={SCHOOL}&user={USER}&key={SECRET}")
        assert stored()["untis"] == search | {"server": untis.url, "school": SCHOOL, "user": USER, "secret": SECRET}
        feed.lists(event("a", 20261127, 800, 845, "Maths"))
        assert run("3", feed.link) and stored() == {"ics_url": feed.link, "untis": search}
        assert run("4") and stored() == {"untis": search}
    output = capsys.readouterr().out
    assert "is locked" in output and "✓ WebUntis: 24 lessons" in output
    assert not any(secret in output for secret in (PASSWORD, SECRET, "very-secret"))


def test_the_commands_work_in_the_chat(satchel, clock):
    with Untis(clock) as untis:
        satchel.configure(language="de", **untis.settings).start().ask("/start")
        assert satchel.ask("/timetable morgen")[0].startswith("Fr., 27. Nov.\n08:00–08:45 Maths · 7")
        assert "von keiner Prüfung" in satchel.ask("/exams")[0]


async def test_an_exam_that_takes_the_place_of_another_says_so(call):
    await call("add_exam", day="2026-12-04", subject="Maths", title="Functions")
    assert "place of “Functions”" in (await call("add_exam", day="2026-12-04", subject="Maths", title="Quiz")).text


@pytest.mark.parametrize(
    ("typed", "first", "last"),
    [
        ("27.11.", "2026-11-27", "2026-11-27"),
        ("1.12.2026", "2026-12-01", "2026-12-01"),
        ("8.1", "2027-01-08", "2027-01-08"),
        ("Nächste Woche", "2026-11-30", "2026-12-06"),
        ("next friday", "2026-11-27", "2026-11-27"),
        ("am 30.", "2026-11-30", "2026-11-30"),
        ("the 31st", "2026-12-31", "2026-12-31"),
        ("3 Dec", "2026-12-03", "2026-12-03"),
        ("Do", "2026-11-26", "2026-11-26"),
        ("nächste woche dienstag", "2026-12-01", "2026-12-01"),
        ("am we", "2026-11-28", "2026-11-29"),
    ],
)
def test_days_as_he_types_them(typed, first, last):
    assert read_range(typed, "", date(2026, 11, 26), 42) == (date.fromisoformat(first), date.fromisoformat(last))
