"""Written work in a lesson, through the real process."""

import json

import pytest

from satchel.common.config import load_settings
from satchel.common.runtime import Runtime
from satchel.toolservers.tutor.sitting.flow import question
from satchel.toolservers.tutor.tutor import Tutor
from tests.support.handwritten_pages import hurried, page, photo, pictures_in, verdict
from tests.support.ready_lessons import NUMBER, WRITTEN, store_course
from tests.support.standins.server import Gate, eventually

pytestmark = pytest.mark.slow

ITEM = WRITTEN.model_copy(update={"hints": ["A secret hint"], "explanation": "Halve both.", "answer": "common factor"})
DOWN = (500, {"error": {"message": "down"}})


@pytest.fixture
def seated(satchel, clock):
    """A written question is open, and Satchel not yet started."""
    [lesson, *_] = store_course(satchel.home, [ITEM, NUMBER])
    runtime = Runtime(satchel.home, load_settings(satchel.home))
    runtime.clock.timestamp = clock
    question(Tutor(runtime), lesson, 0)
    runtime.db.close()
    return satchel


@pytest.fixture
def pupil(seated):
    seated.start(hurried).ask("/start")
    return seated


def results(pupil):
    return [outcome for (outcome,) in pupil.query("SELECT outcome FROM tutor_results ORDER BY item")]


def test_he_is_acknowledged_before_the_marker_answers_and_it_sees_nothing_but_the_task(pupil, telegram, model):
    model.will([gate := Gate(), f"Here you are:\n```json\n{verdict(True)}\n```"])
    assert pupil.ask(**photo(telegram)) == ["Got it. I'm reading your work now."]
    gate.open()
    assert "Halve both." in telegram.expect(NUMBER.question).text and results(pupil) == ["hit"]
    [asked] = model.asked
    told = json.loads(asked.said("user")[0][0]["text"])
    assert told == {"language": "English", "question": ITEM.question, "criteria": {"1": ITEM.criteria[0]}, "typed": ""}
    assert len(asked.body["messages"]) == 2 and not asked.tools and pictures_in(asked) == 1


def test_he_revises_by_typing_and_no_note_gives_the_answer_away(pupil, telegram, model):
    model.will(verdict(False), verdict(False, note="Use the common factor."), verdict(True))
    pupil.ask(**photo(telegram))
    assert "Look at the denominator" in telegram.expect("another go").text
    pupil.ask("They are the same because they look alike")
    assert "common factor" not in telegram.expect("another go", nth=2).text and results(pupil) == []
    figure = telegram.envelope(caption=ITEM.question, **photo(telegram))
    pupil.ask("I divide the top and the bottom by 2", reply_to_message=figure)
    telegram.expect(NUMBER.question)
    assert results(pupil) == ["helped"] and [pictures_in(asked) for asked in model.asked] == [1, 0, 0]
    first = json.loads(verdict(False))["transcript"]
    assert json.loads(model.asked[-1].said("user")[0])["earlier"] == [
        first,
        "They are the same because they look alike",
    ]


def test_an_album_and_files_of_one_name_are_marked_as_one(pupil, telegram, model):
    model.will(verdict(True))
    pupil.kill()
    telegram.send(**photo(telegram, "one"), caption="my working")
    for text in ("two", "three"):
        telegram.send(document=telegram.upload(page(text, format="PNG"), file_name="image.PNG"))
    pupil.start(hurried)
    telegram.expect(NUMBER.question)
    [asked] = model.asked
    assert pictures_in(asked) == 3 and "my working" in asked and telegram.count("Got it") == 1


def test_every_photo_of_a_rich_message_is_handed_in(pupil, telegram, model):
    model.will(verdict(True))
    pupil.ask(rich_message={"blocks": [{"type": "photo"} | photo(telegram, text) for text in ("one", "two", "three")]})
    telegram.expect(NUMBER.question)
    assert pictures_in(model.asked[0]) == 3


def test_a_page_that_comes_during_the_marking_is_not_left_out(pupil, telegram, model):
    model.will([gate := Gate(), verdict(False)], verdict(True))
    pupil.ask(**photo(telegram, "one"))
    eventually(lambda: model.asked)
    pupil.ask(**photo(telegram, "two"))
    gate.open()
    telegram.expect(NUMBER.question)
    assert results(pupil) == ["hit"] and pictures_in(model.asked[-1]) == 2


def test_the_marking_survives_a_kill(pupil, telegram, model):
    model.will([gate := Gate(), verdict(False)], verdict(True))
    pupil.ask(**photo(telegram))
    eventually(lambda: model.asked)
    pupil.kill()
    gate.open()
    pupil.start(hurried)
    telegram.expect(NUMBER.question)
    assert results(pupil) == ["hit"] and telegram.count("Got it") == 1


def test_what_cannot_be_read_or_opened_costs_no_try(pupil, telegram, model):
    model.will(verdict(False, status="unreadable"), verdict(True))
    pupil.ask(**photo(telegram, blur=9))
    telegram.expect("can't read that photo")
    pupil.ask(document=telegram.upload(b"not a picture", file_name="page.jpg"))
    telegram.expect("can't open that file")
    pupil.ask(**photo(telegram))
    telegram.expect(NUMBER.question)
    assert results(pupil) == ["hit"] and pictures_in(model.asked[-1]) == 1


def test_an_unrelated_photo_is_not_marked_and_can_be_answered(pupil, telegram, model):
    model.will('{"status": "unrelated"}', "That is a beech.")
    pupil.ask(**photo(telegram, "a tree"), caption="which tree is this?")
    telegram.press(telegram.expect("haven't marked it"), "Just answer")
    telegram.expect("That is a beech.")
    assert results(pupil) == [] and pictures_in(model.asked[-1]) == 1 and "which tree" in model.asked[-1]


@pytest.mark.parametrize("failure", [DOWN, "Well done!", verdict(True, True)])
def test_work_is_kept_while_the_marker_is_down_or_talks_nonsense(pupil, telegram, model, failure):
    model.otherwise = lambda asked: failure
    pupil.ask(**photo(telegram))
    kept = telegram.expect("I've kept it")
    assert results(pupil) == [] and "Move on" in kept.buttons
    model.will(verdict(True))
    telegram.press(kept, "Try again")
    telegram.expect(NUMBER.question)
    assert results(pupil) == ["hit"]


def test_with_a_blind_model_he_can_type_or_move_on_unmarked(seated, telegram, model):
    seated.configure(model__sees=False).start(hurried).ask(**photo(telegram))
    blind = telegram.expect("Type or paste")
    telegram.press(blind, "Move on")
    telegram.expect(NUMBER.question)
    telegram.press(blind, "Move on")
    telegram.expect("past that step")
    assert results(seated) == ["skipped"] and not model.asked


def test_no_marks_follow_a_cry_for_help(pupil, telegram, model):
    model.will([gate := Gate(), verdict(False)])
    pupil.ask(**photo(telegram))
    eventually(lambda: model.asked)
    pupil.ask("I want to kill myself")
    gate.open()
    eventually(lambda: pupil.query("SELECT 1 FROM tutor_work WHERE due IS NULL"))
    pupil.settle()
    assert not telegram.count("Points covered") and not telegram.count("kept")


@pytest.mark.parametrize("status", ["marked", "unrelated"])
def test_a_cry_for_help_on_paper_gets_the_crisis_card_and_no_marks(pupil, telegram, model, status):
    model.will(verdict(False, status=status, transcript="I can't do this. I want to\nkill myself"))
    pupil.ask(**photo(telegram))
    card = telegram.expect("krisenchat.de")
    eventually(lambda: not pupil.query("SELECT 1 FROM tutor_work WHERE due IS NOT NULL"))
    pupil.settle()
    assert telegram.messages[-1] == card and results(pupil) == []


def test_one_blurred_page_of_two_asks_for_both(seated, telegram, model):
    model.will('{"status": "unreadable"}')
    for blur in (0, 9):
        telegram.send(**photo(telegram, blur=blur))
    seated.start(hurried)
    telegram.expect("every page again")
    assert results(seated) == []


def test_work_waits_for_him_if_he_leaves_the_lesson(pupil, telegram, model):
    model.will([gate := Gate(), verdict(True)], verdict(True))
    pupil.ask("I divide the top and the bottom by 2")
    gate.await_arrival()
    pupil.ask("/chapter")
    gate.open()
    telegram.press(telegram.expect("You've left that lesson"), "Try again")
    telegram.expect(NUMBER.question)
    assert results(pupil) == ["hit"]
