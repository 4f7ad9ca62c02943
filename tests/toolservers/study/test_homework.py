"""The homework list through the real MCP client, beside a stand-in for the school's tools."""

import asyncio
from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.common.language.days import BadDate
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.common.tools.school_types import Assignment, Assignments, Days, Lesson, SchoolDay
from satchel.common.tools.server import ToolServer
from satchel.toolservers.study.homework.entry import read_line
from satchel.toolservers.study.records import HOMEWORK
from tests.support.standins.motis import BERLIN
from tests.support.standins.news import NewsSite
from tests.support.tool_calls import calling

TODAY = date(2026, 11, 26)  # a Thursday
WEEK = {0: ["M-LK", "Philosophie", "NuT"], 3: ["M-LK", "Musik", "E"], 4: ["Deutsch", "M-LK"]}  # hourly from 07:45


class School:
    down = slow = False

    async def timetable(self, first: date, last: date) -> Answer[Days]:
        await self._reach()
        days = [first + timedelta(days=n) for n in range((last - first).days + 1)]
        return Answer(Days(set_up=True, days=[SchoolDay(day=day, lessons=list(self._lessons(day))) for day in days]))

    async def assignments(self) -> Answer[Assignments]:
        await self._reach()
        return Answer(Assignments(assignments=[Assignment(id="7", subject="Bio", text="*Cells*", due=TODAY)]))

    def _lessons(self, day):
        for number, subject in enumerate(WEEK.get(day.weekday(), [])):
            start = datetime.combine(day, time(7 + number, 45), BERLIN)
            status = "cancelled" if (day, subject) == (date(2026, 11, 27), "M-LK") else "normal"
            yield Lesson(id=str(number), start=start, end=start + timedelta(minutes=45), subject=subject, status=status)

    async def _reach(self):
        await asyncio.sleep(60 * self.slow)
        if self.down:
            raise Failure("The school's server didn't answer.", retry=True)


@pytest.fixture
def school(monkeypatch):
    school, server = School(), ToolServer("school")
    server.offer(school.timetable)
    server.offer(school.assignments)
    monkeypatch.setattr("satchel.toolservers.school.server.build", lambda runtime: server)
    return school


@pytest.fixture
async def call(runtime, school):
    async with calling(runtime, "study") as call:
        yield call


async def typed(call, line="", **who):
    return await call("type_homework", Caller(via="command", **who), line=line)


@pytest.mark.parametrize(
    ("line", "subject", "text", "day"),
    [
        ("maths p. 42 no. 3 friday", "maths", "p. 42 no. 3", "2026-11-27"),
        ("Mathe S. 42 Nr. 3 bis morgen", "Mathe", "S. 42 Nr. 3", "2026-11-27"),
        ("Mathe S. 42 Nr. 3 12.1.", "Mathe", "S. 42 Nr. 3", "2027-01-12"),
        ("Mathe: Nr. 3,\u00a0bis Freitag, den 4.12", "Mathe", "Nr. 3", "2026-12-04"),
        ("Mathe LK bis ÜBERMORGEN: Blatt 2", "Mathe LK", "Blatt 2", "2026-11-28"),
        ("computer science loops due Jan 12th", "computer science", "loops", "2027-01-12"),
        ("Darstellendes Spiel: Text bis Do.", "Darstellendes Spiel", "Text", "2026-12-03"),
        ("Bio Plakat Freitag nächste Woche", "Bio", "Plakat", "2026-12-04"),
        ("Bio Plakat in 2 Wochen", "Bio", "Plakat", "2026-12-10"),
        ("Bio Plakat in zwei Wochen", "Bio", "Plakat", "2026-12-10"),
        ("Mathe AB Mittwoch 😭", "Mathe", "AB 😭", "2026-12-02"),
        ("Mathe S. 42 bis Montag bitte", "Mathe", "S. 42 bis Montag bitte", "2026-11-30"),
        ("Englisch Text bis übernächsten Montag", "Englisch", "Text", "2026-12-07"),
        ("Mathe AB bis Montag in einer Woche", "Mathe", "AB", "2026-12-07"),
        ("bis morgen Mathe S. 42", "Mathe", "S. 42", "2026-11-27"),
        ("Mathe für morgen: Blatt 2", "Mathe", "Blatt 2", "2026-11-27"),
        ("Mathe 3.1 bis 3.4 lösen", "Mathe", "3.1 bis 3.4 lösen", None),
        ("Mathe Nr. 1 bis 3.2 lösen", "Mathe", "Nr. 1 bis 3.2 lösen", None),
        ("Geschichte Zeitleiste 1945 bis heute zeichnen", "Geschichte", "Zeitleiste 1945 bis heute zeichnen", None),
        ("Englisch Tagebuch von Mo bis Freitag führen", "Englisch", "Tagebuch von Mo bis Freitag führen", None),
        ("Deutsch lesen bis so Seite 50", "Deutsch", "lesen bis so Seite 50", None),
        ("Geschichte Zeitleiste bis 8. Mai 1945 malen", "Geschichte", "Zeitleiste bis 8. Mai 1945 malen", None),
        ("Bio Plakat 25.11.", "Bio", "Plakat", "2026-11-25"),
        ("Bio Plakat bis zur nächsten Stunde", "Bio", "Plakat", None),
        ("physics draw the sun", "physics", "draw the sun", None),
        ("physics essay on the sun", "physics", "essay on the sun", None),
        ("Mathe Nr. 3.1.", "Mathe", "Nr. 3.1.", None),
        ("Mathe Nr. 3.1 bis 3.4.", "Mathe", "Nr. 3.1 bis 3.4.", None),
        ("bis morgen: bin in Mathe nicht fertig", "Mathe", "bin in Mathe nicht fertig", "2026-11-27"),
        ("bis morgen: bin in der Bücherei", "", "bin in der Bücherei", "2026-11-27"),
        ("vokabeln lernen", "", "vokabeln lernen", None),
        ("vokabeln englisch unit 3 freitag", "englisch", "vokabeln englisch unit 3", "2026-11-27"),
        ("eine Geschichte schreiben", "", "eine Geschichte schreiben", None),
        ("poster for art", "art", "poster for art", None),
        ("Hefte für Mathe und Physik kaufen", "", "Hefte für Mathe und Physik kaufen", None),
        ("Werken: Holz mitbringen", "Werken", "Holz mitbringen", None),
        ("Philosophie Kant lesen", "Philosophie", "Kant lesen", None),
        ("Mathe S. 42/3", "Mathe", "S. 42/3", None),
    ],
)
def test_a_line_is_read_as_he_means_it(line, subject, text, day):
    entry = read_line(line, TODAY)
    assert (entry.subject, entry.text, entry.due.day) == (subject, text, day and date.fromisoformat(day))


@given(
    st.dates(date(2026, 1, 1), date(2032, 1, 1)),
    st.integers(0, 340),
    st.sampled_from(["S. 42 Nr. 3", "ex. 3.1", "read Friday Night Lights", "Nr. 1 bis 4"]),
    st.sampled_from(["{0.day}.{0.month}.", "bis {0:%d.%m.%Y}", "bis {0:%d.%m.%y}", "due {0:%a %d %b}", "{0}"]),
)
def test_any_coming_day_is_read_back_and_the_task_stays_whole(today, ahead, task, form):
    day = today + timedelta(days=ahead)
    entry = read_line(f"Mathe {task} {form.format(day)}", today)
    assert (entry.text, entry.due.day) == (task, day)


@given(st.lists(st.sampled_from(["bis", "fr", "Nr.", "in", "99", "Wochen", "Mai"]) | st.text("0123./:ü", max_size=6)))
def test_any_line_gives_an_entry_from_its_own_words_or_a_bad_date(words):
    try:
        entry = read_line(line := " ".join(words), TODAY)
    except BadDate:
        return
    assert all(word in line for word in f"{entry.subject} {entry.text}".split())


async def test_without_a_day_it_is_due_in_the_next_lesson_that_is_held(call):
    for subject in ("Mathe", "maths", "M", "Mathematik", "philo"):
        assert "Due Mon 30 Nov\nThat's the next lesson." in (await typed(call, f"{subject} p. 1")).text
    assert "Thu 26 Nov (today)" in (await typed(call, "Englisch words next lesson")).text
    assert "Fri 4 Dec" in (await call("add_homework", subject="German", text="essay", due="next week")).text
    assert "Saved without a date. I found no “Chemie”" in (await typed(call, "Chemie p. 1")).text


async def test_ticking_off_and_undoing(call):
    await typed(call, "Kunst Skizze")
    added = await typed(call, "maths p. 42 friday", key="same")
    await typed(call, "maths p. 42 friday", key="same")
    await typed(call, "Latein Text 25.11.")
    shown = await typed(call)
    assert shown.text.split("\n\n")[1:] == [
        "Wed 25 Nov (overdue)\nLatein: Text",
        "Thu 26 Nov (today)\nBio: *Cells* · from school",
        "Fri 27 Nov (tomorrow)\nMaths: p. 42",
        "No date\nKunst: Skizze",
    ]
    for subject in ("Bio", "Maths"):
        ticked = await call(**shown.button(subject))
        assert ticked.text.startswith(f"✅ Done · {subject}") and subject not in (await call("homework")).text
        await call(**ticked.button("Undo"))
        assert (await call("homework")).text == shown.text
    assert "Removed" in (await call(**added.button("Undo"))).text
    assert "no longer" in (await call(**shown.button("Maths"))).text
    assert (await call("tick_homework", id="h1")).status == "invalid"


@pytest.mark.parametrize("fault", ["down", "slow"])
async def test_his_own_items_do_not_depend_on_the_school(call, school, monkeypatch, fault):
    setattr(school, fault, True)
    monkeypatch.setattr("satchel.toolservers.study.homework.from_school.SCHOOL_SECONDS", 0.1 if school.slow else 30)
    assert "Saved without a date. The school's server didn't answer" in (await typed(call, "maths p. 42")).text
    shown = await call("homework")
    assert [item["text"] for item in shown.data["items"]] == ["p. 42"]
    assert "didn't answer" in shown.data["missing"] and shown.data["missing"] in shown.text


async def test_a_bad_line_is_refused_with_its_cause(call):
    for line, words in [
        ("maths friday", "a subject and a task"),
        ("maths p. 1 bis 31.2.", "“31.2.”"),
        ("maths p. 1 due 1/2", "“1/2”"),
        ("maths " + "x" * 500, "500 characters"),
    ]:
        assert words in (await typed(call, line)).text
    assert (await call("add_homework", subject="maths", text="p. 1", due="soon")).status == "invalid"
    assert [item["subject"] for item in (await call("homework")).data["items"]] == ["Bio"]


def test_the_command_finds_the_next_lesson_in_the_real_timetable(satchel):
    lesson = "BEGIN:VEVENT\nUID:1\nDTSTART:20261201T070000Z\nDTEND:20261201T074500Z\nSUMMARY:Mathematik\nEND:VEVENT"
    with NewsSite(satchel.clock) as site:
        link = site.serve("plan.ics", (200, f"BEGIN:VCALENDAR\nVERSION:2.0\n{lesson}\nEND:VCALENDAR\n".encode()))
        satchel.without("model").configure(language="de", school__ics_url=link).start().ask("/start")
        [receipt] = satchel.ask("/homework Mathe S. 42 Nr. 3")
        assert receipt == "📝 Notiert · Mathe: S. 42 Nr. 3\nBis Di., 1. Dez.\nDa ist die nächste Stunde."
        assert satchel.ask("/homework") == ["📚 Hausaufgaben\n\nDi., 1. Dez.\nMathe: S. 42 Nr. 3"]


async def test_two_subjects_in_one_message_do_not_become_one_entry(call):
    assert "each subject" in (await typed(call, "Mathe S. 4 bis Dienstag\nEnglisch Text bis Montag")).text
    assert "Noted" in (await typed(call, "Mathe S. 4\nInfo: nur b) bis Dienstag")).text


async def test_a_day_alone_lists_what_is_due_by_then(call):
    for line in ("Latein Text 25.11.", "maths p. 42 friday", "Deutsch Aufsatz 4.12.", "Kunst Skizze"):
        await typed(call, line)
    shown = await typed(call, "bis morgen")
    assert shown.text == (await call("homework", first="2026-11-27")).text
    assert [item["subject"] for item in shown.data["items"]] == ["Latein", "Bio", "Maths", "Kunst"]
    assert shown.text.startswith("📚 Homework · by Fri 27 Nov") and shown.text.endswith("Due later: 1.")
    assert "Aufsatz" not in (await call(**shown.button("Kunst"))).text
    assert "Aufsatz" in (await call(**shown.button("Show all"))).text
    assert "Aufsatz" in (await call("homework", first="next week")).text
    assert (await typed(call, "24.11.")).text.endswith("Nothing is due by then.\n\nDue later: 4.")


async def test_a_first_word_is_a_subject_only_if_it_is_known_or_in_his_timetable(call):
    assert (await typed(call, "nut 3 Blätter")).text.startswith("📝 Noted · Nut: 3 Blätter\nDue Mon 30 Nov")
    assert (await typed(call, "vokabeln lernen")).text.startswith("📝 Noted · vokabeln lernen\nSaved without a date.")
    assert "a subject and a task" in (await typed(call, "list")).text


@pytest.fixture
async def listed(call):
    for line in ("Mathe S. 42 bis morgen", "Mathe Arbeitsblatt Montag", "Englisch Vokabeln lernen", "Müll raus morgen"):
        await typed(call, line)


async def texts(call):
    return {item["text"] for item in (await call("homework")).data["items"]}


@pytest.mark.parametrize(
    ("said", "text"),
    [
        ({"subject": "english", "words": "homework"}, "Vokabeln lernen"),
        ({"subject": "Vokabeln"}, "Vokabeln lernen"),
        ({"subject": "maths", "due": "morgen"}, "S. 42"),
        ({"subject": "mathe", "words": "das blatt"}, "Arbeitsblatt"),
        ({"words": "muell"}, "Müll raus"),
        ({"subject": "Biologie"}, "*Cells*"),
    ],
)
async def test_his_words_find_what_to_tick_off_and_to_reopen(call, listed, said, text):
    before, caller = await texts(call), Caller(via="model")
    for _ in range(2):
        assert (await call("tick_homework", caller, **said)).data["item"]["text"] == text
    assert await texts(call) == before - {text}
    await call("tick_homework", done=False, **said)
    assert await texts(call) == before


async def test_what_does_not_fit_one_item_for_sure_is_asked(call, listed, school):
    before = await texts(call)
    for said in ({}, {"subject": "englisch", "words": "aufsatz"}, {"subject": "englisch", "due": "2026-12-24"}):
        assert (await call("tick_homework", **said)).outcome.card.asks
    assert (await call("tick_homework", subject="Chemie")).status == "failed"
    school.down = True
    assert "teachers entered is missing" in (await call("tick_homework", subject="englisch")).text
    school.down = False
    asked = await call("tick_homework", subject="mathe")
    assert asked.text.splitlines() == [
        "Which one is done?",
        "1 · Mathe: S. 42 · Fri 27 Nov (tomorrow)",
        "2 · Mathe: Arbeitsblatt · Mon 30 Nov",
    ]
    assert await texts(call) == before
    await call(**asked.button("Arbeitsblatt"))
    assert await texts(call) == before - {"Arbeitsblatt"}


async def test_an_edit_shows_old_and_new_and_can_be_undone(call, listed, runtime):
    before, stamps = (await call("homework")).text, [entry.stamp for entry in HOMEWORK.entries(runtime.db)]
    caller, change = Caller(via="model"), {"new_subject": "deutsch", "new_text": "S. 43 lesen", "new_due": "next week"}
    for _ in range(2):
        edited = await call("edit_homework", caller, subject="mathe", words="42", **change)
        assert edited.text.splitlines()[:3] == [
            "✏️ Changed · Deutsch: S. 43 lesen",
            "Before: Mathe: S. 42",
            "Due Fri 4 Dec · before: Fri 27 Nov (tomorrow)",
        ]
    assert "Fri 4 Dec\nDeutsch: S. 43 lesen" in (await call("homework")).text
    assert [entry.stamp for entry in HOMEWORK.entries(runtime.db)] == stamps
    again = await call("edit_homework", subject="deutsch", new_text="S. 44")
    assert "changed again since" in (await call(**edited.button("Undo"))).text
    for receipt in (again, edited):
        await call(**receipt.button("Undo"))
    assert (await call("homework")).text == before


async def test_an_edit_asks_or_says_why_not(call, listed):
    asked = await call("edit_homework", subject="mathe", new_due="dienstag")
    assert "Due Tue 1 Dec · before: Mon 30 Nov" in (await call(**asked.button("Arbeitsblatt"))).text
    before = (await call("homework")).text
    for said, why in [
        ({"subject": "bio", "new_due": "friday"}, "comes from school"),
        ({"words": "müll", "new_due": "next lesson"}, "Without a subject"),
        ({"words": "müll", "new_due": "morgen"}, "already"),
        ({"words": "müll", "new_text": "x" * 501}, "500 characters"),
    ]:
        assert why in (await call("edit_homework", **said)).text
    assert (await call("homework")).text == before
