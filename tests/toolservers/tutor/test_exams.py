"""Preparing for an exam, through the real tools and builder. It is Thursday 26 November, and the exam is on Tuesday."""

from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.bot.tools.servers import running
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Caller
from satchel.common.tools.cards import Card
from satchel.common.tools.school_types import Exam
from satchel.toolservers.tutor.exams.mock import grade
from satchel.toolservers.tutor.exams.mock_clock import MockClock
from satchel.toolservers.tutor.exams.on_file import topic_of
from satchel.toolservers.tutor.exams.reviews import next_time
from satchel.toolservers.tutor.tutor import Tutor
from tests.support.lesson_builder import Post, work
from tests.support.lesson_scripts import Setter, choice
from tests.support.ready_lessons import CHOICE, NUMBER, WORD, Pupil, store_course
from tests.support.standins.model import Call
from tests.support.standins.server import eventually

SKILLS = ["vertex", "zeros", "shifting", "graphs"]
TODAY = date(2026, 11, 26)


class ExamSetter(Setter):
    def items(self, count):
        def question(**fields):
            return choice(next(self._factors), **fields)

        return [question(skill=skill, twin=question(), smaller=question()) for skill in SKILLS[:count]]


class Candidate:
    def __init__(self, tutor, toolbox):
        self.tutor, self.toolbox, self.card = tutor, toolbox, None

    @property
    def labels(self):
        return [button.label for row in self.card.buttons for button in row]

    async def call(self, tool, via="model", **arguments):
        outcome = await self.toolbox.call(tool, arguments, Caller(via=via))
        assert outcome.status == "ok", outcome.text
        self.card = outcome.card
        return plain_text(self.card.text)

    async def press(self, label, card=None):
        buttons = [button for row in (card or self.card).buttons for button in row]
        button = next(each for each in sorted(buttons, key=lambda each: each.label != label) if label in each.label)
        return await self.call(button.tool, "button", **button.arguments)

    async def learn(self, words=""):
        return await self.call("tutor_learn", "command", words=words)

    async def exam_page(self):
        await self.learn()
        return await self.press("📝")

    async def briefing(self):
        exams = (await self.toolbox.call("school_exams", {}, Caller(via="code"))).data
        note = await self.toolbox.call("tutor_exam_note", exams | {"offering": False}, Caller(via="code"))
        self.card = note.data["card"] and Card(**note.data["card"])
        return plain_text(self.card.text) if self.card else ""

    @property
    def item(self):
        current, lesson, _ = self.tutor.open_question()
        return lesson.items[current.item]

    async def answer(self, *, right=True):
        wrong = [label for label in self.labels if label in self.item.options and label != self.item.answer]
        return await self.press(self.item.answer if right else wrong[0])

    async def sit(self, missing=()):
        """To the lesson's end. Returns all that he has read."""
        read = []
        while self.tutor.open_question():
            read.append(await self.answer(right=self.item.skill not in missing))
        return read

    async def diagnose(self, day="2026-12-01", missing=("zeros",)):
        await self.call("school_add_exam", day=day, subject="Maths", title="Parabolas")
        await self.exam_page()
        await work(self.tutor, self.toolbox)
        await self.exam_page()
        await self.press("Quick check")
        read = await self.sit(missing)
        await work(self.tutor, self.toolbox)
        return read


@pytest.fixture
def setter(model):
    return ExamSetter(model)


@pytest.fixture
async def he(runtime, setter):
    async with running(runtime, "tutor", "school", "memory") as toolbox:
        yield Candidate(Tutor(runtime), toolbox)


@pytest.mark.slow
async def test_a_whole_preparation(he, setter, clock):
    *during, found = await he.diagnose()
    assert not any("✅" in text or "answer is" in text for text in during)
    assert "You've got this: vertex, shifting, graphs" in found and "We'll work on: zeros" in found
    assert found.count("Right: ") == 1 and "Question 2: " in found
    assert setter.calls == ["Quick check", "plan", "Dozens", "Boxes", "All together"]
    assert setter.told[1]["diagnosis"]["to_learn"] == ["zeros"] and "levels" not in setter.told[1]
    assert "zeros" in setter.told[2]["outline"]["skills"]  # though the planner left it out

    briefings, asked = [], []
    for _ in range(4):
        briefings.append(await he.briefing())
        while await he.briefing():
            await he.press(he.labels[0])
            asked.append(he.item.question)
            await he.sit()
        clock.skip(days=1)
    assert briefings == [
        "📚 Today's lesson for Maths: Dozens",
        "📚 Today for Maths: a review (zeros) · the lesson “Boxes”",
        "",
        "📚 Today for Maths: a review (zeros) · the lesson “All together”",
    ]
    assert "the mock exam" in await he.briefing()
    first = await he.press("Mock exam")
    assert "12 questions in 15 minutes" in first and "Hint" not in he.labels
    *during, mark = await he.sit(missing=["graphs"])
    assert not any("✅" in text or question in text for text in during for question in asked)
    assert "9 of 12, which is 75%" in mark and "estimate" in mark and "Look at this again: graphs" in mark
    assert mark.count("Right: ") == 3 and len(setter.calls) == 5
    await he.press("Review")
    assert he.item.skill == "graphs" and "1 of 1 solved" in (await he.sit())[-1]
    assert "Mock exam: 75%" in await he.exam_page() and "⏱ Mock exam" not in he.labels
    clock.skip(days=1)
    assert await he.briefing() == ""


@pytest.mark.slow
async def test_a_miss_is_followed_by_its_smaller_question_and_twin_which_count_nowhere(he, model):
    first = CHOICE.model_copy(update={"smaller": WORD, "twin": NUMBER})
    [lesson] = store_course(he.tutor.runtime.db, [first, CHOICE], states=["ready"], exam="2026-12-01")
    await he.call("tutor_sit", "button", lesson=lesson.id)
    await he.answer(right=False)
    assert "one small step first\n\n" + WORD.question in await he.answer(right=False)
    assert "one more like it\n\n" + NUMBER.question in await he.call("tutor_hear", "command", text="denominator")
    assert "2/2" in await he.call("tutor_hear", "command", text="69")
    await he.answer(right=False)
    end = await he.answer(right=False)  # an item from before there were twins
    assert "second go, with a new question: 1" in end and "(2 not yet)" in end and not model.asked
    assert [result.outcome for result in he.tutor.results.latest("maths", 9)] == ["missed"] * 2


@pytest.mark.slow
async def test_he_is_asked_for_the_topics_and_his_class_reaches_the_setter(he, setter, satchel):
    await he.call("memory_set_profile", item="class", value="9b")
    await he.call("school_add_exam", day="2026-12-01", subject="Maths", title="2nd test")
    assert "What is the Maths exam (Tue 1 Dec) on?" in await he.exam_page()
    satchel.write("received/a.txt", "Find the vertex.")
    satchel.write("received/b.txt", "Find the zeros.")
    sheets = {"worksheet": "received/a.txt", "more_worksheets": ["received/b.txt"]}
    assert "quick check" in await he.call("tutor_teach", subject="maths", topic="parabolas", **sheets)
    assert "added" in await he.call("tutor_teach", subject="maths", topic="roots", exam="2026-12-01")
    await work(he.tutor, he.toolbox)
    [told] = setter.told
    assert (told["topic"], told["source"]) == ("parabolas, roots", "Find the vertex.\n\nFind the zeros.")
    assert "9b" in told["profile"] and told["days_until_exam"] == 5
    assert "Is “circles” for the exam on Tue 1 Dec?" in await he.learn("maths circles")
    assert "planning" in await he.press("No")  # his class stands in for the placement


@pytest.mark.slow
async def test_the_preparation_follows_its_exam_and_rests_while_that_is_gone(he, clock):
    await he.call("school_add_exam", day="2026-12-15", subject="Maths", title="Circles")
    await he.diagnose()
    await he.call("school_edit_exam", day="2026-12-01", new_day="2026-12-04")
    assert "Mock exam: Thu 3 Dec" in await he.exam_page()
    assert [lesson.day.day for lesson in he.tutor.courses.lessons_in_state("ready")] == [26, 29, 2]
    clock.skip(days=1)
    await he.briefing()
    old = he.card
    await he.call("school_remove_exam", day="2026-12-04")
    removed = he.card
    assert await he.briefing() == "" and "no longer on your list" in await he.press("Review", old)
    await he.learn()
    assert [label for label in he.labels if "📝" in label] == ["📝 Maths exam · Tue 15 Dec"] and "▶ Dozens" in he.labels
    await he.press("Undo", removed)
    assert "a review (zeros)" in await he.briefing()


@pytest.mark.slow
async def test_an_earlier_releases_offer_works_and_a_second_exam_on_the_topic_is_its_own(he):
    exam = {"day": "2026-12-01", "subject": "Maths", "title": "Parabolas"}
    await he.call("school_add_exam", **exam)
    assert "quick check" in await he.call("tutor_build", "button", exam=exam)
    await he.call("school_add_exam", day="2026-12-15", subject="Maths")
    await he.call("tutor_teach", subject="maths", topic="parabolas", exam="2026-12-15")
    assert [course.exam.day for course in he.tutor.courses.all()] == [1, 15]


@pytest.mark.slow
async def test_for_tomorrow_there_is_one_lesson_and_the_clock_runs_only_while_he_sits(he, setter, clock):
    await he.diagnose(day="2026-11-27")
    assert setter.calls == ["Quick check", "plan", "Dozens"]
    assert "Today: the lesson “Dozens” · the mock exam" in await he.exam_page()
    page, timer = he.card, MockClock(he.tutor, post := Post())

    def wait(minutes):
        clock.skip(minutes=minutes)
        timer.tick()

    assert "15 min left" in await he.press("Mock exam")
    wait(4)
    await he.press("Stop")
    wait(60)
    assert "11 min left" in await he.press("Go on")
    wait(12)
    assert "no mark" in post.sent[0] and not he.tutor.open_question()
    await he.press("Mock exam", page)
    for _ in range(8):
        await he.answer()
    wait(16)
    wait(1)
    assert len(post.sent) == 2 and "not reached: 4" in post.sent[1] and "8 of 12, which is 67%" in post.sent[1]
    assert "behind you" in await he.press("Skip")


@pytest.mark.slow
def test_a_mock_exam_outlasts_a_kill_gives_no_help_and_ends_by_itself(satchel, telegram, model, clock):
    items = [
        NUMBER.model_copy(update={"question": f"What is 3/4 of {4 * n}?", "answer": str(3 * n)}) for n in range(5, 9)
    ]
    store_course(satchel.home, items, states=["ready"], exam="2026-11-27")
    pupil = Pupil(satchel.configure(language="de"), telegram)
    satchel.start().ask("/start")
    pupil.type("/learn")
    pupil.press("📝")
    assert "noch 15 Min." in pupil.press("Probearbeit").text
    model.will(Call("hint", {"text": "Teil erst durch vier."}))
    assert "keine Hilfe" in pupil.type("ich kapier das nich").text
    pupil.type("24")
    satchel.kill()
    clock.skip(hours=1)
    satchel.start()
    assert "3/4 · ⏱ noch 15 Min." in pupil.type("21").text
    eventually(lambda: telegram.count("Die Zeit ist um") or clock.skip(minutes=1))  # the worker starts late
    assert "2 von 4 (50 %), etwa Note 4" in telegram.expect("Die Zeit ist um").text


@pytest.mark.parametrize("title", ["", "2. Schulaufgabe", "Mathearbeit", "KA 1", "Test Unit 3", "Klausur Physik"])
def test_a_title_that_names_no_topic(title):
    assert topic_of(Exam(day=TODAY, subject="Maths", title=title)) == ""


@pytest.mark.parametrize("title", ["Textaufgaben", "Arbeit und Energie", "2. SA: Parabeln", "passé composé", "DNA"])
def test_a_title_that_names_one(title):
    assert topic_of(Exam(day=TODAY, subject="Maths", title=title)) == title


def test_the_german_marks():
    assert [grade(percent) for percent in (100, 87, 86, 73, 59, 58, 45, 44, 18, 17, 0)] == [
        1,
        1,
        2,
        2,
        3,
        4,
        4,
        5,
        5,
        6,
        6,
    ]


@given(st.lists(st.sampled_from(["hit", "helped", "missed", "skipped"]), min_size=1, max_size=6), st.integers(1, 30))
def test_a_skill_that_was_not_secure_is_back_by_the_eve(outcomes, left):
    days = {TODAY + timedelta(step): {outcome} for step, outcome in enumerate(outcomes)}
    due = next_time(days, eve := max(days) + timedelta(left))
    assert due is None if set(outcomes) == {"hit"} else max(days) < due <= eve
