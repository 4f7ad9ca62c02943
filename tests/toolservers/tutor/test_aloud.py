"""The read-aloud button, through the real process."""

import io

import pytest
import soundfile

from tests.support.ready_lessons import CHOICE, NUMBER, store_course
from tests.support.standins.model import Call
from tests.support.standins.server import Gate
from tests.support.standins.speech_and_pictures import Studio

pytestmark = pytest.mark.slow


@pytest.fixture
def studio(satchel):
    with Studio() as server:
        satchel.configure(**server.settings)
        yield server


def first_question(satchel, telegram):
    store_course(satchel.home)
    satchel.start().ask("/learn")
    for label in ("Maths", "Fractions 1"):
        if CHOICE.question not in telegram.texts()[-1]:
            telegram.press(telegram.messages[-1], label)
            satchel.settle()
    return telegram.expect(CHOICE.question)


def test_a_question_and_its_options_are_spoken_in_words(satchel, telegram, studio):
    telegram.press(first_question(satchel, telegram), "Read aloud")
    assert soundfile.info(io.BytesIO(telegram.expect("🔊").file)).subtype == "OPUS"
    [request] = studio.asked("/audio/speech")
    assert request["input"] == "Which is the largest? A, two thirds. B, three quarters. C, 5 over 8."


def test_a_stored_hint_is_spoken_with_its_question(satchel, telegram, studio):
    telegram.press(first_question(satchel, telegram), "Hint")
    telegram.press(telegram.expect(CHOICE.hints[0]), "Read aloud")
    telegram.expect("🔊")
    assert studio.asked("/audio/speech")[0]["input"].endswith(CHOICE.hints[0])


def test_the_lesson_goes_on_while_the_voice_is_made(satchel, telegram, studio):
    studio.replies.append(gate := Gate())
    telegram.press(question := first_question(satchel, telegram), "Read aloud")
    gate.await_arrival()
    telegram.press(question, "3/4")
    telegram.expect(NUMBER.question)
    gate.open()
    assert telegram.expect("🔊").file


def test_the_models_hint_can_be_heard_too(satchel, telegram, studio, model):
    first_question(satchel, telegram)
    model.will(Call("hint", {"text": "Try **24** – it fits all."}))
    satchel.ask("i don't get it")
    telegram.press(telegram.messages[-1], "Read aloud")
    telegram.expect("🔊")
    assert studio.asked("/audio/speech")[0]["input"] == "Try 24, it fits all."


@pytest.mark.parametrize("fault", [(401, {"error": {"message": "no"}}), (200, b"no sound"), Gate()])
def test_a_failure_gets_a_friendly_word_and_another_try(satchel, telegram, studio, fault):
    satchel.configure(limits__tool_seconds=5)
    studio.replies.append(fault)
    telegram.press(first_question(satchel, telegram), "Read aloud")
    telegram.press(telegram.expect("can't read that aloud"), "again")
    assert telegram.expect("🔊").file


def test_without_speech_there_is_no_button(satchel, telegram):
    assert not [label for label in first_question(satchel, telegram).buttons if "aloud" in label]
