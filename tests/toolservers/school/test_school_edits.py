"""Changing an exam or a lesson by the words that he uses for it."""

from datetime import date, time
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.bot.tools.servers import running
from satchel.common.tools.calls import Caller
from satchel.common.tools.school_types import School
from satchel.timers.jobs.lessons import Lessons
from satchel.timers.timer import Occasion
from satchel.toolservers.school.settings import UntisSettings
from satchel.toolservers.school.timers import TimetableWatch
from satchel.toolservers.school.timetable.periods import Periods, joined
from satchel.toolservers.school.timetable.week import Slot, Week
from satchel.toolservers.school.workers import follow_changes
from tests.support.standins.untis import PASSWORD, SCHOOL, USER, Untis
from tests.support.tool_calls import calling

WEEK = [
    dict(zip(["day", "start", "end", "subject", "room", "week"], row.split(), strict=False))
    for row in [
        "thu 8:00 8:45 Latin 3",
        "fri 8:00 9:35 Maths 12",
        "fri 9:55 10:40 German 7",
        "fri 10:45 11:30 Art 1 A",
        "fri 10:45 11:30 Music 2 B",
        "mon 8:00 8:45 Maths 12",
        "mon 8:50 9:35 English 5",
        "mon 9:55 10:40 English 5",
        "mon 10:45 11:30 Maths 12",
        "mon 13:30 15:00 Sport",
    ]
]
FRIDAY = ["08:00–09:35 Maths · 12", "09:55–10:40 German · 7", "10:45–11:30 Art · 1"]


@pytest.fixture
async def call(runtime):
    async with calling(runtime, "school") as call:
        await call(**(await call("propose_week", lessons=WEEK, this_week="A")).button("Save"))
        yield call


async def lessons(call, day):
    return (await call("timetable", first=day)).text.splitlines()[1:]


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ({"subject": "mathe", "cancelled": True}, ["❌ 08:00–09:35 Maths · cancelled", *FRIDAY[1:]]),
        (
            {"periods": [1], "cancelled": True},
            ["❌ 08:00–08:45 Maths · cancelled", "08:50–09:35 Maths · 12", *FRIDAY[1:]],
        ),
        ({"periods": [-1], "cancelled": True}, [*FRIDAY[:2], "❌ 10:45–11:30 Art · cancelled"]),
        ({"subject": "kunst", "new_room": 204}, [*FRIDAY[:2], "⚠️ 10:45–11:30 Art · room 204 instead of 1"]),
        ({"periods": [4], "new_subject": "latein"}, [*FRIDAY[:2], "⚠️ 10:45–11:30 Latin · instead of Art"]),
        ({"subject": "art", "new_start": "12:00"}, [*FRIDAY[:2], "⚠️ 12:00–12:45 Art · 1 · moved from 10:45–11:30"]),
        (
            {"subject": "maths", "new_end": "8:45"},
            ["08:00–08:45 Maths · 12", "❌ 08:50–09:35 Maths · cancelled", *FRIDAY[1:]],
        ),
        (
            {"subject": "deutsch", "swap_with": "mathe"},
            [
                "⚠️ 08:00–08:45 German · 7 · instead of Maths",
                "08:50–09:35 Maths · 12",
                "⚠️ 09:55–10:40 Maths · 12 · instead of German",
                FRIDAY[2],
            ],
        ),
    ],
)
async def test_a_change_holds_for_its_day_alone_and_can_be_undone(call, said, shown):
    caller = Caller(via="model")
    for _ in range(2):
        receipt = await call("change_lesson", caller, day="morgen", **said)
        assert await lessons(call, "morgen") == shown
    assert await lessons(call, "2026-12-11") == FRIDAY
    await call(**receipt.button("Undo"))
    assert await lessons(call, "morgen") == FRIDAY


async def test_a_cancelled_lesson_keeps_its_id_and_can_take_place_after_all(call):
    async def ids():
        return [lesson["id"] for lesson in (await call("timetable", first="fri")).data["days"][0]["lessons"]]

    before = await ids()
    receipt = await call("change_lesson", day="fri", subject="maths", cancelled=True)
    assert receipt.text.splitlines()[1:] == [
        "Fri 27 Nov",
        "Before: 08:00–09:35 Maths · 12",
        "Now: 08:00–09:35 Maths · cancelled",
    ]
    assert await ids() == before == ["0800-maths", "0955-german", "1045-art"]
    await call("change_lesson", day="fri", subject="maths")
    assert await lessons(call, "fri") == FRIDAY


async def test_several_lessons_that_fit_are_asked_about(call):
    before = await lessons(call, "monday")
    asked = await call("change_lesson", day="monday", subject="maths", cancelled=True)
    assert asked.data["he_picks_among"] == ["All 2", "Mon 30 Nov · 08:00–08:45 Maths", "Mon 30 Nov · 10:45–11:30 Maths"]
    for unsure in ({"periods": [5]}, {"periods": [1], "subject": "english"}, {}):
        assert (await call("change_lesson", day="monday", cancelled=True, **unsure)).outcome.card.asks
    assert await lessons(call, "monday") == before
    await call(**asked.button("10:45"))
    await call("change_lesson", day="monday", subject="english", cancelled=True)
    assert [line.startswith("❌") for line in await lessons(call, "monday")] == [False, True, True, True, False]


async def test_a_lasting_change_rewrites_one_slot(call):
    await call("change_lesson", day="fri", subject="maths", cancelled=True)
    first = await call("change_lesson", subject="musik", new_room="9", lasting=True)
    assert "From now on, every Friday (week B only)\nBefore: 10:45–11:30 Music · 2\nNow:" in first.text
    second = await call("change_lesson", day="fri", periods=[2], new_subject="Physik", lasting=True)
    assert await lessons(call, "2026-12-18") == [
        "08:00–08:45 Maths · 12",
        "08:50–09:35 Physik · 12",
        FRIDAY[1],
        "10:45–11:30 Music · 9",
    ]
    assert "for Fri 27 Nov no longer applies" in second.text and "no longer" not in first.text
    assert (await lessons(call, "fri"))[0] == "❌ 08:00–08:45 Maths · cancelled"
    assert "changed again since" in (await call(**first.button("Undo"))).text
    for receipt in (second, first):
        await call(**receipt.button("Undo"))
    assert await lessons(call, "2026-12-11") == FRIDAY


async def test_another_room_brings_no_cancelled_half_back(call):
    await call("change_lesson", day="fri", periods=[1], cancelled=True)
    await call("change_lesson", day="fri", subject="maths", new_room="5")
    assert (await lessons(call, "fri"))[:2] == [
        "❌ 08:00–08:45 Maths · cancelled",
        "⚠️ 08:50–09:35 Maths · room 5 instead of 12",
    ]


async def test_periods_are_not_counted_from_what_may_be_a_period_0(call):
    early = [*WEEK, {"day": "thu", "start": "7:10", "end": "7:55", "subject": "Choir"}]
    await call(**(await call("propose_week", lessons=early)).button("Save"))
    assert (await call("change_lesson", day="fri", periods=[2], cancelled=True)).outcome.card.asks


async def test_a_change_reaches_the_calendar_the_briefing_and_homework_and_is_no_news(call, runtime):
    await call("change_lesson", day="fri", subject="maths", cancelled=True)
    async with running(runtime, "school", "calendar", "study") as toolbox:
        await follow_changes(SimpleNamespace(runtime=runtime, toolbox=toolbox))
        [friday] = (await School(toolbox).days(date(2026, 11, 27), date(2026, 11, 27))).days
        synced = await toolbox.call(
            "calendar_sync_lessons", {"days": [friday.model_dump(mode="json")]}, Caller(via="code")
        )
        assert synced.data == {"written": 0, "removed": 0, "unchanged": 3}
        assert "09:55" in Lessons(runtime).overview(friday).splitlines()[0]
        added = await toolbox.call("study_add_homework", {"subject": "Mathe", "text": "p. 4"}, Caller())
        assert added.data["due"] == "2026-11-30"
        looked = await TimetableWatch(runtime, toolbox).run(Occasion(runtime, toolbox, runtime.clock.now(), False))
        assert not looked.card and not looked.trouble


async def test_after_school_todays_weekday_is_next_weeks(call, clock):
    clock.skip(hours=10)
    assert "Thu 3 Dec" in (await call("change_lesson", day="donnerstag", subject="latein", cancelled=True)).text


async def test_what_cannot_be_changed_is_refused_with_its_cause(call):
    for said, why in [
        ({"day": "fri", "subject": "Latin", "cancelled": True}, "has no Latin then"),
        ({"day": "2026-12-28", "periods": [1], "cancelled": True}, "no lessons then"),
        ({"day": "fri", "subject": "maths", "swap_with": "art"}, "which periods swap"),
        ({"day": "fri", "subject": "art", "new_room": "1"}, "already"),
    ]:
        assert why in (await call("change_lesson", **said)).text
    for said in ({"day": "gestern"}, {"new_end": "7:00"}, {"new_start": "23:50"}, {"lasting": True}):
        assert (await call("change_lesson", **{"day": "fri", "subject": "art"} | said)).status == "invalid"
    assert await lessons(call, "fri") == FRIDAY


@given(st.lists(st.tuples(st.integers(420, 900), st.integers(5, 240), st.sampled_from("ABC")), min_size=1, max_size=8))
def test_a_week_without_changes_reads_as_it_was_typed(rows):
    slots = [
        Slot(day="mon", start=time(*divmod(start, 60)), end=time(*divmod(start + length, 60)), subject=subject)
        for start, length, subject in rows
    ]
    week, monday = Week(slots=slots), date(2026, 11, 30)
    periods = Periods(week, {})
    shown = [(each.now.start, each.now.end, each.now.subject) for each in joined(periods.on(monday))]
    assert sorted(shown) == sorted((slot.start, slot.end, slot.subject) for slot in week.on(monday))
    assert periods.starts() == sorted(set(periods.starts()))


async def test_an_exam_is_found_by_its_subject_or_day(call):
    await call("add_exam", day="2026-12-03", subject="Mathe", title="Funktionen")
    before, caller = (await call("exams")).text, Caller(via="model")
    for _ in range(2):
        moved = await call("edit_exam", caller, subject="maths", new_day="8.12.")
        assert moved.text == "✏️ Exam changed: Tue 8 Dec · Mathe · Funktionen\nBefore: Thu 3 Dec · Mathe · Funktionen"
    renamed = await call("edit_exam", day="2026-12-08", new_subject="Physik", new_title="Optik")
    assert (await call("exams")).data["exams"] == [{"day": "2026-12-08", "subject": "Physik", "title": "Optik"}]
    assert "changed again since" in (await call(**moved.button("Undo"))).text
    for receipt in (renamed, moved):
        await call(**receipt.button("Undo"))
    assert (await call("exams")).text == before
    assert "can't find that exam" in (await call("remove_exam", subject="Art")).text


async def test_of_two_exams_he_picks_one(call):
    for day in ("2026-12-03", "2027-01-21"):
        await call("add_exam", day=day, subject="Mathe")
    await call(**(await call("edit_exam", subject="mathe", new_day="2027-01-22")).button("21 Jan"))
    await call(**(await call("remove_exam", subject="mathe")).button("3 Dec"))
    assert [exam["day"] for exam in (await call("exams")).data["exams"]] == ["2027-01-22"]


async def test_what_comes_from_webuntis_stays(runtime, clock):
    with Untis(clock) as untis:
        runtime.settings.school.untis = UntisSettings(server=untis.url, school=SCHOOL, user=USER, password=PASSWORD)
        untis.exams = [{"examDate": 20261203, "subject": "French", "name": "Test"}]
        async with calling(runtime, "school") as call:
            assert "straight from school" in (await call("change_lesson", subject="maths", cancelled=True)).text
            assert "only school can" in (await call("edit_exam", subject="franz", new_day="2026-12-04")).text
            await call("add_exam", day="2026-12-10", subject="French")
            assert (await call("remove_exam", subject="franz")).outcome.card.asks
