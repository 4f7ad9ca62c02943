"""Sitting lessons through the real process."""

import json
from contextlib import closing

import pytest

from satchel.common.storage.database import Database
from tests.support.ready_lessons import CHOICE, NUMBER, WORD, WRITTEN, Pupil
from tests.support.standins.model import Call
from tests.support.standins.server import Gate

pytestmark = pytest.mark.slow
FIGURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"><rect width="150" height="80"/></svg>'


@pytest.fixture
def pupil(satchel, telegram):
    return Pupil(satchel, telegram)


def test_a_lesson_runs_on_what_is_stored_and_keeps_its_answers(pupil, model):
    assert "1/3" in pupil.begin().text
    again = pupil.press("5/8")
    assert "Larger numbers do not" in again.text and "5/8" not in again.buttons
    assert "What is 3/4 of 92?" in pupil.press("3/4").text
    assert "Find one quarter" in pupil.type("hint").text
    assert "What does that come to?" in pupil.type("3/4 * 92").text
    assert "That is one quarter." in pupil.type("23").text
    told = pupil.satchel.query("SELECT text FROM history UNION SELECT result FROM writes")
    assert not any("69" in text.replace("&#", "") for (text,) in told)
    assert "The answer is: 69" in pupil.type("70").text
    end = pupil.type("The Denominator.")
    assert "2 of 3 solved" in end.text and "Next: Fractions 2" in end.buttons
    assert pupil.outcomes == [("helped", "5/8"), ("missed", "23"), ("hit", "")]
    assert not model.asked


def test_formulas_in_a_lesson_are_maths_and_all_else_is_text(pupil, clock):
    texts = {"question": r"*Solve* $\frac{x}{3} = 23$.", "hints": [r"Take $3 \cdot \frac{x}{3}$."]}
    asked = pupil.begin(NUMBER.model_copy(update=texts | {"explanation": r"$x = \sqrt{69^2}$"}), WORD)
    assert asked.rich and texts["question"] in asked.text
    assert texts["hints"][0] in pupil.press("Hint").text
    clock.skip(hours=1)  # only a question that is recognised as the last message still listens
    told = pupil.type("69")
    assert told.rich and r"$x = \sqrt{69^{2}}$" in told.text


def test_old_and_double_presses_change_nothing(pupil, telegram):
    first = pupil.begin(CHOICE, CHOICE, CHOICE)
    for _ in range(2):
        telegram.press(first, "3/4")
    pupil.satchel.settle()
    stale = pupil.press("2/3", first)
    assert "behind you" in stale.text and pupil.outcomes == [("hit", "")]
    assert "2/3" in pupil.press("Go on", stale).text.splitlines()[0]


def test_his_place_and_hints_survive_a_pause_and_a_kill(pupil):
    pupil.begin(NUMBER, WORD)
    pupil.press("Hint")
    assert "kept your place" in pupil.type("stop").text
    pupil.type("/learn")
    assert "Find one quarter" in pupil.press("▶").text
    pupil.satchel.kill()
    pupil.satchel.start()
    assert "below the line" in pupil.type("69").text
    assert pupil.outcomes == [("helped", "")]


def test_other_talk_goes_to_the_model_and_is_not_marked(pupil, model, clock):
    pupil.begin(NUMBER, WORD)
    clock.skip(hours=1)
    model.will("How old is your brother?", "Nice.")
    pupil.type("my brother has his birthday today")
    pupil.type("12")
    assert len(model.asked) >= 2 and not any("69" in str(asked.said("user")) for asked in model.asked)
    assert json.loads(pupil.satchel.query("SELECT value FROM state WHERE key = 'tutor.desk'")[0][0])["tries"] == []


def test_figures_come_as_pictures_and_one_that_cannot_be_drawn_is_no_dead_end(pupil):
    drawn, broken = (NUMBER.model_copy(update={"figure": svg}) for svg in (FIGURE, "<svg"))
    assert not pupil.begin(WORD, drawn, broken, WRITTEN).file
    assert pupil.type("divisor").file.startswith(b"\x89PNG")
    assert "Show the figure" in pupil.type("69").buttons
    assert "send me a photo" in pupil.press("Skip").text


@pytest.mark.parametrize(("state", "words"), [("planned", "still being built"), ("failed", "building it again")])
def test_a_lesson_that_is_not_ready_says_so_and_offers_one_that_is(pupil, model, state, words):
    model.will(Gate())  # the build hangs
    card = pupil.begin(states=(state, "ready"))
    assert words in card.text
    assert "Which is the largest?" in pupil.press("▶ Fractions 2", card).text


def test_the_third_lesson_brings_the_analysis_a_new_level_and_the_next_order(pupil, telegram):
    pupil.begin(NUMBER, WORD)
    with closing(Database(pupil.satchel.home / "satchel.db")) as db:
        db.run("INSERT INTO tutor_levels VALUES ('maths', 0)")
    for lesson in range(3):
        pupil.type("69")
        if lesson == 2:
            pupil.type("numerator")
        pupil.type("denominator")
        if lesson < 2:
            pupil.press("Next")
    end = telegram.expect("How it went")
    assert "a fraction of an amount: you've got this (3 straight away)" in end.text
    assert "(2 straight away, 1 with help)" in end.text and "up to level 2" in end.text
    assert [(course.topic, course.follows) for course in pupil.orders] == [("Fractions", None), ("Fractions", 1)]
    assert pupil.press("Progress", end).file.startswith(b"\x89PNG")
    pupil.type("/learn")
    assert telegram.expect("What would you like", nth=2).file.startswith(b"\x89PNG")


def test_the_placement_needs_no_model_and_leads_to_the_strands(bot, pupil, model):
    assert len(pupil.type("/learn").buttons) == 8
    assert "no marks" in pupil.press("Maths").text
    assert "Right" not in pupil.type("36").text
    for answer in ("80 euro", "4", "idk"):
        placed = pupil.type(answer)
    assert "level 3 of 5" in placed.text and not model.asked
    pupil.press("Geometry", placed)
    pupil.press("Geometry", placed)
    assert [(course.subject, course.topic) for course in pupil.orders] == [("maths", "Geometry")]


def test_a_usual_school_subject_needs_no_file(satchel, pupil):
    satchel.configure(language="de").start().ask("/start")
    assert "Nenn mir ein Thema: /learn Geschichte" in pupil.type("/learn history").text
    satchel.ask("/learn bio Zellen")
    assert [(course.subject, course.topic) for course in pupil.orders] == [("biologie", "Zellen")]


def test_his_own_subject_is_placed_by_its_ladder_and_his_topic_is_kept(satchel, pupil):
    satchel.write("subjects.yaml", "Chemie:\n  levels: [Stoffe trennen, Atome beschreiben, Reaktionen ausgleichen]\n")
    satchel.configure(language="de").start().ask("/start")
    assert "Zu welchem Fach" in pupil.type("/learn Säuren und Basen").text
    assert "Kannst du das? Stoffe trennen" in pupil.press("Chemie").text
    pupil.type("ja")
    pupil.press("Noch nicht")
    assert satchel.query("SELECT * FROM tutor_levels") == [("chemie", 1)]
    assert [(course.subject, course.topic) for course in pupil.orders] == [("chemie", "Säuren und Basen")]
    satchel.write("subjects.yaml", "Chemie:\n  levles: [a, b]\n")
    assert "`levles` is none of" in "".join(satchel.ask("/learn"))


def test_the_model_starts_on_a_worksheet_for_an_exam(bot, pupil, model):
    bot.write("received/Acids.txt", "1. What is the pH of water?")
    wanted = {"subject": "Chemistry", "worksheet": "received/Acids.txt"}
    model.will(
        Call("tutor_teach", wanted | {"exam": "2026-01-01"}), Call("tutor_teach", wanted | {"exam": "2026-12-03"})
    )
    bot.ask("teach me this sheet for the test")
    assert "has passed" in model.asked[1]
    [course] = pupil.orders
    assert (course.subject, course.topic, str(course.exam)) == ("chemistry", "Acids", "2026-12-03")
    assert "pH of water" in course.source


def test_an_exam_that_is_moved_keeps_its_lessons(pupil, model):
    pupil.begin(exam="2026-11-30")
    pupil.type("stop")
    model.will(Call("tutor_teach", {"subject": "maths", "topic": "fractions", "exam": "2026-12-04"}), "")
    pupil.type("the maths exam is now on 4 December")
    assert pupil.satchel.query("SELECT document ->> 'exam' FROM tutor_courses") == [("2026-12-04",)]
    assert pupil.satchel.query("SELECT max(document ->> 'day') FROM tutor_lessons") == [("2026-12-02",)]


def test_what_code_cannot_read_costs_nothing_and_algebra_is_marked_by_value(pupil, model):
    term = NUMBER.model_copy(update={"kind": "term", "answer": "17(x+1)^2", "form": "factorised", "slips": []})
    pupil.begin(term, WORD.model_copy(update={"answer": "joué"}))
    assert "23x^2" in pupil.type("17(x+1)2").text
    assert "can't read that either" in pupil.type("__import__('os')").text
    assert "too big" in pupil.type("9^9^9").text
    assert "not yet in the form" in pupil.type("17x²+34x+17").text
    assert "Right" in pupil.type("f(x) = 17·(1+x)²").text
    assert "accents" in pupil.type("joue").text
    pupil.type("joué")
    assert pupil.outcomes == [("hit", ""), ("hit", "")] and not model.asked
