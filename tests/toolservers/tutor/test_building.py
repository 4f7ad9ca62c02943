"""Courses built by the real worker, against a scripted model."""

import asyncio
import contextlib
import re
from datetime import datetime
from types import SimpleNamespace

import pytest

from satchel.bot.tools.servers import make_toolbox
from satchel.toolservers.tutor.building import worker
from satchel.toolservers.tutor.building.orders import order
from satchel.toolservers.tutor.lessons import Course
from satchel.toolservers.tutor.results import Result
from satchel.toolservers.tutor.tutor import Tutor
from tests.support.lesson_builder import Post, work
from tests.support.lesson_scripts import FIGURE, Setter, applet, choice, number, plan, sheet, solutions, typed, word
from tests.support.process import ticking
from tests.support.ready_lessons import store_course
from tests.support.standins.model import TOO_LONG, Call
from tests.support.standins.server import Gate, eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def setter(model):
    return Setter(model)


@pytest.fixture
def tutor(runtime):
    return Tutor(runtime)


async def drills(tutor):
    order(tutor, course := Course(subject="maths", purpose="chapter", topic="commas", source="Call me Ishmael."))
    post = await work(tutor)
    return tutor.courses.lessons(course.id)[0], post


def states(satchel):
    return [state for (state,) in satchel.query("SELECT state FROM tutor_lessons ORDER BY id")]


def set_limit(tutor, section, **values):
    settings = tutor.runtime.settings
    tutor.runtime.settings = settings.model_copy(update={section: getattr(settings, section).model_copy(update=values)})


async def test_four_calls_build_a_course_from_his_results_and_level(tutor, setter):
    [earlier] = store_course(tutor.runtime.db, states=["done"], state="done")
    tutor.results.add(Result(earlier.id, 1, "maths", "a fraction of an amount", "missed", "23", 0))
    tutor.results.set_level("maths", 1)
    order(tutor, course := Course(subject="maths", topic="Times tables"))
    post = await work(tutor)
    assert setter.calls == ["plan", "Dozens", "Boxes", "All together"]
    assert setter.told[0]["latest_results"] == {
        "a fraction of an amount": {"missed": 1, "went_wrong": [{"question": "What is 3/4 of 92?", "given": "23"}]}
    }
    assert setter.told[0]["level"] and setter.told[0]["earlier_lessons"] == ["Fractions 1"]
    assert post.sent == ["✅ “Dozens” is ready: 6 questions."]
    items = [item for lesson in tutor.courses.lessons(course.id) for item in lesson.items]
    assert len(items) == 18 and len({item.options.index(item.answer) for item in items}) > 1


async def test_a_bad_item_is_rebuilt_once_in_its_place_or_dropped(tutor, setter):
    scripted = FIGURE.replace("<rect", "<script>alert(1)</script><rect")
    setter.sheets = [sheet(choice(), number(answer=56), word(figure=scripted), choice(), number(4, figure="<svg"), 7)]
    setter.rebuilds = [sheet(number(), choice(8, answer="A"), number(4))]
    lesson, _ = await drills(tutor)
    assert setter.calls == ["Practice for your chapter", "rebuild"] and setter.told[0]["source"] == "Call me Ishmael."
    assert [item.answer for item in lesson.items] == ["84", "54", "product", "24"]
    assert "<rect" in lesson.items[2].figure and "script" not in lesson.items[2].figure
    assert "comes to" in setter.told[1]["rebuild"][0]["fault"] and "already" in setter.told[1]["rebuild"][1]["fault"]


async def test_what_code_cannot_solve_is_solved_blind_and_a_disputed_item_is_dropped(tutor, setter):
    came = typed("word", "Elle ___ (venir) hier.", "est venu", also_right=["est venue"], tests="form")
    two_right = choice(question="Which is even?")
    roots = typed("solutions", "Solve $x^2 = 9$.", "3; -3")
    setter.sheets = [sheet(choice(), roots, came, two_right, number(smaller=number(2), twin=number(5)), word())]
    setter.solver_says = {came["question"]: "est venue", "Which is even?": ["84", "72"], number(5)["question"]: 35}
    lesson, post = await drills(tutor)
    assert [item.answer for item in lesson.items] == ["84", "3; -3", "54", "product"]
    assert lesson.items[2].smaller.answer == "12" and not lesson.items[2].twin
    [shown] = setter.solved
    assert len(shown) == 6 and {name for each in shown for name in each} == {"number", "kind", "question", "options"}
    assert shown[1]["options"][0] != "84" and any("double-checking" in text for text in post.edits)


async def test_the_solvers_other_words_count_unless_the_setter_calls_them_wrong(tutor, setter):
    went = typed("word", "Je ___ (aller) au parc.", "suis allé", tests="form")
    left = typed("word", "Je ___ (partir).", "suis parti", slips=[{"answer": "suis partie", "reply": "Look again."}])
    zeros = typed("solutions", "Find the zeros of $x^2 - 9$.", "3; -3")
    setter.sheets = [sheet(went, left, zeros, choice())]
    setter.solves = [solutions(["suis allé", "suis allée"], ["suis parti", "suis partie"], [-3, 3])]
    lesson, _ = await drills(tutor)
    kept = [(item.answer, item.also_right) for item in lesson.items]
    assert kept == [("suis allé", ["suis allée"]), ("3; -3", []), ("84", [])]


async def test_a_lesson_that_the_solver_leaves_too_short_is_filled_up(tutor, setter):
    setter.sheets, setter.solver_says = [sheet(number(2), number(3), number(4))], {number(3)["question"]: []}
    setter.rebuilds = [sheet(number(5))]
    lesson, _ = await drills(tutor)
    assert [item.answer for item in lesson.items] == ["12", "24", "30"] and len(setter.solved) == 2


@pytest.mark.parametrize("failures", [[(401, {"error": {"message": "no"}})], ["Hm.", '{"solutions": [1]}']])
async def test_no_lesson_goes_out_unchecked_and_another_go_repeats_only_the_solver(tutor, setter, failures):
    setter.sheets, setter.rebuilds = [sheet(number(2), number(3), number(4, answer=1))], [sheet(number(4))]
    setter.solves = [*failures, solutions(12, 18, "24 eggs")]
    lesson, _ = await drills(tutor)
    assert lesson.state == "failed" and not lesson.items
    order(tutor, tutor.courses.get(lesson.course))
    assert "is ready: 3 questions" in (await work(tutor)).sent[0]
    assert setter.calls == ["Practice for your chapter", "rebuild"]


async def test_a_reply_that_hits_the_cap_keeps_its_whole_items(tutor, setter):
    set_limit(tutor, "model", max_tokens=2800)
    setter.sheets = [[sheet(choice(), number(), word(), choice(8))[:-20], TOO_LONG]]
    setter.rebuilds = [(400, {"error": {"message": "no"}})]
    lesson, _ = await drills(tutor)
    assert setter.told[0]["items"] == 4 and [item.answer for item in lesson.items] == ["84", "54", "product"]


@pytest.mark.parametrize("url", [None, "http://127.0.0.1:9"])
async def test_applets_need_a_public_address_and_must_report(tutor, setter, url):
    set_limit(tutor, "web", public_url=url)
    setter.sheets = [sheet(*setter.items(3), applet(), applet(question="Mute?", applet="<script>1</script>"))]
    order(tutor, course := Course(subject="maths"))
    await work(tutor)
    kinds = [item.kind for item in tutor.courses.lessons(course.id)[0].items]
    assert kinds.count("applet") == ("applet" in str(setter.told[1])) == bool(url)


async def test_his_own_prompt_takes_precedence(tutor, setter, satchel, model):
    satchel.write("setter.md", "Write about pirates.")
    await drills(tutor)
    assert model.asked[0].said("system") == ["Write about pirates."]


async def test_building_ahead_leaves_the_last_of_the_budget_to_his_chat(tutor, setter, clock):
    set_limit(tutor, "limits", daily_tokens=1000)
    worker.Usage(tutor.runtime)
    tutor.runtime.db.run("INSERT INTO model_calls VALUES (NULL, ?, 'chat', 1, 'm', 'ok', 1, 1, 1, 900)", clock())
    store_course(tutor.runtime.db, states=["ready", "planned"])
    await work(tutor)
    assert not setter.calls
    clock.skip(days=1)
    await work(tutor)
    assert setter.calls == ["Fractions 2"]
    set_limit(tutor, "limits", daily_tokens=1)
    assert "budget is used up" in order(tutor, Course(subject="maths")).text


async def test_a_failure_ahead_is_silent_until_he_has_come_to_the_lesson(tutor, setter):
    first, _ = store_course(tutor.runtime.db, states=["ready", "planned"])
    setter.sheets = ["No."] * 99
    assert [(await work(tutor)).sent for _ in range(3)] == [[], [], []] and len(setter.calls) == 4
    tutor.courses.save_lesson(first.model_copy(update={"state": "done"}))
    assert "another go" in (await work(tutor)).sent[0]


async def test_a_build_that_is_killed_again_and_again_is_given_up(tutor, setter):
    store_course(tutor.runtime.db, states=["planned"])
    for _ in range(worker.MAX_STARTS):
        setter.sheets = [gate := Gate()]
        running = asyncio.create_task(
            worker.run(tutor, SimpleNamespace(reply_outbox=Post(), toolbox=make_toolbox(tutor.runtime)))
        )
        await asyncio.to_thread(gate.await_arrival)
        running.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await running
        gate.open()
    assert "another go" in (await work(tutor)).sent[0] and len(setter.calls) == worker.MAX_STARTS


def offer_for_an_exam(satchel, telegram, model, clock):
    clock.set(datetime.fromisoformat("2026-11-26T06:40+01:00"))
    satchel.start(ticking).ask("/start")
    model.will(Call("school_add_exam", {"day": "2026-12-01", "subject": "Biology", "title": "Cells"}), "")
    satchel.ask("I have a biology exam on Tuesday")
    clock.skip(minutes=5)
    return telegram.expect("Shall we prepare for the Biology exam")


def ask_for_lessons(satchel, telegram):
    satchel.start().ask("/start")
    telegram.send("/learn biology cells")


def test_he_waits_once_and_a_kill_costs_only_the_call_that_it_cut(satchel, telegram, setter):
    planning, writing, rebuilding = Gate(), Gate(), Gate()
    setter.plans = [[planning, f"Sure!\n```json\n{plan()}\n```"]]
    setter.sheets = [[writing, sheet(*setter.items(3))], sheet(*setter.items(3), number(answer=1))]
    setter.rebuilds = [rebuilding]
    ask_for_lessons(satchel, telegram)
    waiting = telegram.expect("I'm planning")
    satchel.settle()
    planning.open()
    assert telegram.expect("I'm writing “Dozens” ▱▱▱▱▱▱").id == waiting.id
    writing.open()
    ready = telegram.expect("“Dozens” is ready")
    assert telegram.expect("Your plan").text.splitlines()[1:] == ["1. Dozens", "2. Boxes", "3. All together"]
    rebuilding.await_arrival()
    assert satchel.ask("hello") == ["All right."]
    satchel.kill()
    satchel.start()
    eventually(lambda: states(satchel) == ["ready"] * 3)
    assert setter.calls == ["plan", "Dozens", "Boxes", "rebuild", "rebuild", "All together"]
    assert telegram.count("is ready") == 1 and "Start" in str(ready.buttons)


def test_an_exam_is_offered_once_and_what_is_due_comes_with_the_briefing(satchel, telegram, model, setter, clock):
    offer = offer_for_an_exam(satchel, telegram, model, clock)

    def next_briefing(day):
        satchel.settle()
        clock.skip(days=1)
        text = eventually(lambda: [each for each in telegram.texts() if each.startswith(day)])[0]
        return re.findall("📚.*", text)

    assert next_briefing("Fri 27 Nov") == []
    telegram.press(offer, "Yes")
    eventually(lambda: states(satchel) == ["ready"])
    assert setter.told[0]["topic"] == "Cells" and setter.told[0]["days_until_exam"] == 4
    assert next_briefing("Sat 28 Nov") == ["📚 Today for Biology: the quick check"]


def test_a_failed_build_is_a_card_with_a_way_on(satchel, telegram, setter):
    setter.plans = ["I'd rather not.", '{"lessons": []}']
    ask_for_lessons(satchel, telegram)
    failed = telegram.expect("Shall I have another go?")
    setter.sheets = [(401, {"error": {"message": "bad key"}})]
    telegram.press(failed, "Try again")
    telegram.press(telegram.expect("something is wrong with my set-up"), "Try again")
    telegram.expect("“Dozens” is ready")
    assert setter.calls[:5] == ["plan", "plan", "plan", "Dozens", "Dozens"]


def test_the_doctor_draws_a_figure_and_minds_the_cap(satchel):
    assert "7 subjects. Figures can be drawn." in satchel.command("doctor")[1]
    assert "model.max_tokens is 500" in satchel.configure(model__max_tokens=500).command("doctor")[1]


def test_progress_keeps_what_was_said_above_it(bot, telegram, model, setter):
    model.will(Call("tutor_teach", {"subject": "maths", "topic": "Times tables"}), "")
    setter.plans = [[planning := Gate(), plan()]]
    bot.ask("teach me times tables")
    while not telegram.count("I'm planning"):
        telegram.press(telegram.messages[-1], "Skip")
        bot.settle()
    placed = telegram.expect("I'm planning")
    planning.open()
    telegram.press(telegram.expect("“Dozens” is ready"), "Start")
    telegram.expect("What is 3 × 12?")
    assert telegram.expect("Your plan").text.startswith(placed.text.partition("⏳")[0] + "📚 Your plan")
    print(*telegram.texts()[-4:], sep="\n-----\n")
