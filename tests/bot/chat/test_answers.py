"""Typed answers to an open question, in the real process. The vocabulary drill asks it."""

import os
import signal

import pytest

from tests.support.standins.server import eventually
from tests.toolservers.study.test_vocabulary import MODEL, add, marks, wanted

pytestmark = pytest.mark.slow


@pytest.fixture
def question(bot):
    add(bot)
    return bot.ask("/vocab")[0]


def test_an_answer_enters_the_history_and_what_is_none_reaches_the_model_once(bot, question, model):
    bot.ask("Giraffe")
    assert bot.ask("why was that wrong?") == MODEL
    [asked] = model.asked
    assert "Giraffe" in asked and "Not this time" in asked


def test_answers_that_arrive_together_are_heard_in_order(bot, question, telegram):
    bot.kill()
    for text in (wanted(question), "idk", "what is a noun?"):
        telegram.send(text)
    bot.start().settle()
    assert marks(bot) == ["right", "wrong"] and telegram.count("All right.") == 1


def test_a_forwarded_word_and_what_follows_a_cry_for_help_are_no_answers(bot, question, clock):
    origin = {"type": "hidden_user", "sender_user_name": "Eva", "date": int(clock())}
    assert bot.ask(wanted(question), forward_origin=origin) == MODEL
    assert bot.ask("Mobbing") == MODEL
    bot.ask("I want to kill myself")
    assert bot.ask("everything") == MODEL
    assert marks(bot) == []


def test_what_follows_a_spoken_cry_for_help_is_no_answer(bot, question, telegram, model):
    bot.kill()
    model.transcript = (200, {"text": "I want to die"})
    bot.configure(transcription__name="ears").start().ask(voice=telegram.upload(b"x", duration=1))
    assert bot.ask(wanted(question)) == MODEL and marks(bot) == []


def test_a_reply_belongs_to_the_message_that_it_quotes(bot, question, telegram, model):
    assert bot.ask("Pasing", reply_to_message=telegram.envelope(text="Where to?")) == MODEL
    model.will("Anything else?")
    bot.ask("thanks")
    bot.ask("Giraffe", reply_to_message=telegram.envelope(text=question))
    assert marks(bot) == ["wrong"]


def die_before_the_verdict():
    from satchel.bot.conversation import answers

    answers.describe = lambda message: os.kill(os.getpid(), signal.SIGKILL)


def test_an_answer_that_closed_the_question_is_shown_once_after_a_crash(bot, telegram, model):
    add(bot, {"cloud": "Wolke"})
    bot.ask("/vocab")
    bot.kill()
    bot.start(die_before_the_verdict)
    telegram.send("Wolke")
    eventually(lambda: not bot.process.is_alive())
    assert marks(bot) == ["right"] and not telegram.count("1 of 1")
    bot.start().settle()
    assert telegram.count("1 of 1 right") == 1 and not model.asked
