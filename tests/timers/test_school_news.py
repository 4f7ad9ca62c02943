"""Late cancellations, sleeping in, and new exams and homework: the real runner and servers against WebUntis."""

import pytest

from satchel.bot.tools.servers import needed_by, running
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Caller
from satchel.toolservers.school.settings import MoodleSettings, UntisSettings
from tests.support.standins.moodle import TOKEN, Moodle
from tests.support.standins.untis import PASSWORD, SCHOOL, USER, Untis, period
from tests.support.timer_runner import Timekeeping, at

pytestmark = pytest.mark.slow

FRIDAY, MONDAY = 20261127, 20261130


@pytest.fixture
def untis(clock, runtime):
    with Untis(clock) as untis:
        runtime.settings.school.untis = UntisSettings(server=untis.url, school=SCHOOL, user=USER, password=PASSWORD)
        yield untis


@pytest.fixture
async def timers(runtime, clock, untis, weather):
    """On Thursday, after the evening note."""
    async with running(runtime, "timers", *needed_by("timers")) as toolbox:
        timers = Timekeeping(runtime, clock)
        timers.sources = toolbox
        timers.restart()
        await timers.go(at("17:59"), at("18:00"), at("19:30"), at("19:35"))
        yield timers
        await timers.runner.tasks.stop()


def cancel(untis, day=FRIDAY):
    untis.days[day] = [period(day, 800, "M", code="cancelled"), period(day, 850, "F")]


def exam(day, subject):
    return {"examDate": day, "subject": subject, "name": "Test", "examType": "Test"}


async def press(timers, button):
    outcome = await timers.sources.call(button.tool, button.arguments, Caller(via="button"))
    return plain_text(outcome.card.text)


async def offer(timers, untis):
    cancel(untis)
    await timers.go(at("20:15"))
    [[button]] = (await timers.sources.call("timers_tomorrow", {}, Caller(via="command"))).card.buttons
    return button


@pytest.fixture
async def sleeping(timers, untis):
    assert "comes at 07:35" in await press(timers, await offer(timers, untis))
    return timers


async def test_a_late_cancellation_is_told_once_across_a_restart(timers, untis):
    cancel(untis)
    timers.online = False
    await timers.go(at("21:35"))
    timers.restart()
    timers.online = True
    [told] = await timers.go(at("21:45"), at("21:46"), at("21:55"))
    assert "08:00 Maths is cancelled" in told and "starts later: 08:50" in told


async def test_the_looks_end_with_his_quiet_hours_even_after_midnight(timers, untis, runtime):
    runtime.choose({"quiet_hours.start": "21:00"})
    cancel(untis)
    assert await timers.go(at("21:05"), at("23:05")) == []
    runtime.choose({"quiet_hours.start": "01:00"})
    runtime.settings.school.untis = UntisSettings(server=untis.url, school=SCHOOL, user=USER, password=PASSWORD)
    [told] = await timers.go(at("00:45", 1))
    assert "Maths is cancelled" in told


async def test_sunday_evening_is_about_monday(timers, untis):
    await timers.go(at("19:30", 3), at("19:35", 3), at("19:36", 3))
    cancel(untis, MONDAY)
    [told] = await timers.go(at("20:45", 3))
    assert "Mon 30 Nov" in told


async def test_the_briefing_moves_for_that_day_only_and_nothing_wakes_him_before(sleeping, untis):
    listed = await sleeping.sources.call("timers_overview", {}, Caller(via="command"))
    assert "07:35, just that once" in plain_text(listed.card.text)
    untis.exams.append(exam(20261203, "English"))
    assert await sleeping.go(at("06:45", 1), at("07:00", 1), at("07:34", 1)) == []
    briefing, news = await sleeping.go(at("07:35", 1), at("07:37", 1))
    assert briefing.startswith("Fri 27 Nov") and "New from school" in news
    assert any(text.startswith("Sat 28 Nov") for text in await sleeping.go(at("06:45", 2)))


async def test_a_lesson_that_is_back_in_the_evening_brings_the_briefing_back(sleeping, untis):
    del untis.days[FRIDAY]
    [told] = await sleeping.go(at("21:15"))
    assert "comes at 06:45 after all" in told
    assert "School 08:00" in (await sleeping.go(at("06:45", 1)))[0]


@pytest.mark.parametrize(("asleep", "woken"), [("03:00", "06:45"), ("06:55", "07:00")])
async def test_a_lesson_that_is_back_while_he_sleeps_wakes_him(sleeping, untis, asleep, woken):
    assert await sleeping.go(at(asleep, 1)) == []
    del untis.days[FRIDAY]
    [briefing] = await sleeping.go(at(woken, 1), at("07:02", 1), at("07:35", 1))
    assert briefing.startswith("⏰ Time to get up! School starts at 08:00")


async def test_he_is_woken_as_usual_if_the_timetable_cannot_be_read(sleeping, untis):
    untis.override["getTimetable"] = (503, b"")
    assert "can't check whether" in (await sleeping.go(at("06:45", 1)))[0]


async def test_a_button_that_is_out_of_date_moves_nothing(timers, untis):
    button = await offer(timers, untis)
    del untis.days[FRIDAY]
    await timers.go(at("20:25"))
    assert "no longer starts that late" in await press(timers, button)
    await timers.go(at("06:45", 1))
    assert "is over" in await press(timers, button)


async def test_new_work_is_told_once_but_not_his_own_and_not_in_quiet_hours(timers, untis):
    await timers.sources.call("school_add_exam", {"day": "2026-12-01", "subject": "Maths"}, Caller(via="model"))
    untis.exams += [exam(20261201, "M"), exam(20261203, "E")]
    untis.lessons.append({"id": 1, "subject": "F"})
    untis.homeworks.append({"id": 7, "lessonId": 1, "dueDate": MONDAY, "text": "p. *42*", "completed": False})
    assert await timers.go(at("22:05"), at("03:05", 1)) == []
    _, news = await timers.go(at("06:45", 1), at("07:00", 1))
    assert news.splitlines() == [
        "New from school",
        "📝 Exam on Thu 3 Dec · English: Test",
        "✏️ For Mon 30 Nov · French: p. *42*",
    ]
    listed, untis.exams = untis.exams, []
    timers.restart()
    assert await timers.go(at("08:00", 1)) == []
    untis.exams = listed
    assert await timers.go(at("09:00", 1)) == []


async def test_the_first_reading_is_no_news_even_if_it_comes_after_a_failure(timers, untis, runtime):
    runtime.db.run("DELETE FROM state WHERE key LIKE 'school.seen.%'")
    untis.exams.append(exam(20261203, "E"))
    untis.override["exams"] = (503, b"")
    assert await timers.go(at("20:05")) == []
    untis.override.clear()
    assert await timers.go(at("21:05")) == []
    untis.exams.append(exam(20261204, "M"))
    assert "Exam on Fri 4 Dec" in (await timers.go(at("06:45", 1), at("07:00", 1)))[-1]


async def test_a_moodle_that_is_down_at_first_brings_no_flood_and_then_its_news(runtime, clock, weather):
    with Moodle(clock) as site:
        runtime.settings.moodle = MoodleSettings(url=site.url, token=TOKEN)
        site.assignment("Biology", "Old sheet", at("18:00", 9))
        site.faults["all"] = (503, b"")
        async with running(runtime, "timers", *needed_by("timers")) as toolbox:
            timers = Timekeeping(runtime, clock)
            timers.sources = toolbox
            timers.restart()
            await timers.go(at("08:59"), at("09:00"))
            site.faults.clear()
            await timers.go(at("10:00"))
            site.assignment("Biology", "New sheet", at("18:00", 9))
            [news] = await timers.go(at("11:00"), at("12:00"))
            assert "New sheet" in news and "Old sheet" not in "".join(timers.phone)
            await timers.runner.tasks.stop()


async def test_a_dead_moodle_does_not_cost_the_first_homework_from_webuntis(runtime, clock, untis, weather):
    with Moodle(clock) as site:
        runtime.settings.moodle = MoodleSettings(url=site.url, token="dead")
        async with running(runtime, "timers", *needed_by("timers")) as toolbox:
            timers = Timekeeping(runtime, clock)
            timers.sources = toolbox
            timers.restart()
            await timers.go(at("08:59"), at("09:00"))
            untis.lessons.append({"id": 1, "subject": "F"})
            untis.homeworks.append({"id": 7, "lessonId": 1, "dueDate": MONDAY, "text": "p. 42", "completed": False})
            assert "French: p. 42" in "".join(await timers.go(at("10:00")))
            await timers.runner.tasks.stop()
