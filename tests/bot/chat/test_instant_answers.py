"""Everyday questions through the real process."""

import pytest

from tests.support.standins.model import Call
from tests.support.standins.server import Gate, eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def satchel(satchel):
    return satchel.configure(instant_answers=None)


def test_a_question_gets_its_commands_card_and_a_follow_up_has_it_in_view(bot, model):
    assert bot.ask("wann kommt die nächste bahn") == bot.ask("/next")
    assert bot.ask("wie wirds wetter morgen") == bot.ask("/weather morgen") != bot.ask("/weather")
    bot.ask("/new")
    bot.ask("wann kommt die nächste bahn")
    assert not model.asked

    bot.ask("und die danach?")
    assert "wann kommt die nächste bahn" in model.asked[0] and "Tram 14" in model.asked[0]
    assert "transit_departures" in model.asked[0].tools


def test_the_button_hands_the_message_to_the_model_once(bot, telegram, model):
    bot.ask("hausis?")
    card = telegram.messages[-1]
    model.will("Which homework do you mean?")
    for _ in range(2):
        telegram.press(card, "💬 I meant something else")
        bot.settle()
    [asked] = model.asked
    said = asked.said("user")[-1]
    assert (
        said.index("<shown>") < said.index("hausis?") < said.index("not what he wanted") and said.count("hausis?") == 1
    )
    assert telegram.count("Which homework") == 1


def test_it_works_without_a_model_and_then_offers_none(satchel, telegram):
    satchel.without("model").start().ask("/start")
    assert "Tram 14" in satchel.ask("whens the next tram")[0]
    assert not any("meant" in label for label in telegram.messages[-1].buttons)
    assert "Atlantis" in satchel.ask("wie komm ich nach Atlantis")[0]


def test_the_model_keeps_what_code_cannot_settle(bot, model):
    model.will("Where to?", "Which entrance?", "Which Atlantis?", "Shall I explain how to link it?")
    for text in ("i need to be somewhere at nine", "way to school", "wie komm ich nach Atlantis", "brawl stars stats"):
        calls = len(model.asked)
        assert len(bot.ask(text)) == 1 and len(model.asked) == calls + 1, text


def test_a_skill_of_his_own_has_the_last_word(satchel, model):
    satchel.write(
        "skills/kite/SKILL.md", "---\nname: kite\ndescription: Kites.\nmetadata:\n  triggers: wetter\n---\nWind!"
    )
    satchel.start().ask("/start")
    model.will("Zum Drachensteigen?")
    assert satchel.ask("wie wirds wetter") == ["Zum Drachensteigen?"]


def test_a_slow_source_shows_the_typing_sign_and_holds_up_neither_a_question_nor_an_edit(bot, telegram, model, motis):
    [weather] = bot.ask("/weather")
    motis.override["stoptimes"] = lambda request: gate.hold()
    gate, signs = Gate(), len(telegram.called("sendChatAction"))
    sent = telegram.send("wann kommt die nächste bahn")
    eventually(lambda: len(telegram.called("sendChatAction")) > signs)
    telegram.send("wie wirds wetter")
    telegram.edit(sent, text="wie wirds wetter")
    eventually(lambda: telegram.texts().count(weather) == 3)
    assert len(bot.query("SELECT 1 FROM inbox WHERE state != 'done'")) == 1
    bot.kill()
    gate.open()
    bot.start().settle()
    assert telegram.count("Tram 14") == 1 and not model.asked


def test_in_a_crisis_the_next_train_is_no_everyday_question(bot, model):
    bot.ask("ich will nich mehr leben")
    model.will("Wo bist du gerade?")
    assert bot.ask("wann kommt die nächste bahn") == ["Wo bist du gerade?"]


def test_it_does_not_overtake_a_turn_that_may_change_its_answer(bot, telegram, model):
    model.will([thinking := Gate()], Call("study_add_homework", {"subject": "Maths", "text": "p. 42"}))
    telegram.send("note maths p. 42 as homework")
    thinking.await_arrival()
    bot.ask("hausis?")
    thinking.open()
    assert "hausis?" in model.asked[1] and "p. 42" in telegram.texts()[1]
