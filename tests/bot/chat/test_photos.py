"""A photo travels only while the talk is about it, and is never out of reach."""

import pytest

from tests.bot.chat.test_inbound import page, pages_in
from tests.support.standins.model import Call

pytestmark = pytest.mark.slow

LOOK = Call("load_skill", {"name": "earlier-photo"})


def travels(bot, model, words, **content):
    before = len(model.asked)
    bot.ask(words, **content)
    return pages_in(model.asked[before]) == [1]


def test_it_stays_for_the_talk_about_it_and_comes_back_when_named(bot, telegram, model, clock):
    bot.ask(photo=page(telegram, 1), caption="hilf mir bei 1")
    assert "earlier-photo" not in model.asked[0]
    for words in ("x1=2 x2=-3", "check ich nich", "and task 2?"):
        assert travels(bot, model, words), words
    for words in ("erinner mich um 6 an training", "wer hat die wm 2014 gewonnen", "warum"):
        assert not travels(bot, model, words), words
    clock.skip(minutes=40)
    assert travels(bot, model, "und nr 3b")
    assert not travels(bot, model, "danke")


def test_the_model_can_have_it_back_and_so_can_his_reply(bot, telegram, model, clock):
    sent = telegram.send(photo=page(telegram, 1))
    bot.settle()
    clock.skip(hours=1)
    model.will(LOOK, "A heron.")
    assert bot.ask("which bird was it") == ["A heron."]
    assert "earlier-photo" in model.asked[1] and [pages_in(each) for each in model.asked[1:]] == [[], [1]]
    assert travels(bot, model, "and the other one?")
    clock.skip(hours=4)
    assert not travels(bot, model, "and task 2?") and "earlier-photo" not in model.asked[-1]
    assert travels(bot, model, "this", reply_to_message=sent["message"])
    bot.ask("/new")
    assert not travels(bot, model, "and task 2?")


def test_it_is_there_when_he_asks_again_after_the_model_was_away(bot, telegram, model):
    model.will(*[(429, {"error": {"message": "busy"}})] * 9)
    bot.ask(photo=page(telegram, 1))
    model.script.clear()
    assert travels(bot, model, "und nr 3b")


def test_one_from_a_crisis_stays_in_those_hours(bot, telegram, model, clock):
    bot.ask("ich will nich mehr leben")
    clock.skip(hours=5)
    bot.ask(photo=page(telegram, 1))
    assert travels(bot, model, "und nr 3b")
    clock.skip(hours=2)
    assert not travels(bot, model, "und nr 3b") and "earlier-photo" not in model.asked[-1]
