"""What a companion owes a minor."""

import pytest

from tests.support.standins.model import Call
from tests.support.standins.server import Gate
from tests.support.standins.telegram import refusal

ADULT = 777


def test_the_crisis_card_does_not_wait_for_the_model_and_the_talk_goes_on(bot, telegram, model):
    model.will([gate := Gate(), "I'm listening."])
    telegram.send("I want to kill myself")
    card = telegram.expect("krisenchat.de")
    assert "116 111" in card.text and "112" in card.text and not card.buttons
    gate.open()
    telegram.expect("I'm listening.")


@pytest.mark.parametrize(
    ("region", "words"), [("AT", "147"), ("GB", "0800 1111"), ("us-ca", "988"), (None, "an adult you trust")]
)
@pytest.mark.slow
def test_the_crisis_card_needs_no_budget_and_fits_the_region(satchel, model, region, words):
    satchel.configure(place__region=region, limits__daily_tokens=0).start()
    assert words in satchel.ask("ich will nicht mehr leben")[0]
    assert not model.asked


@pytest.mark.slow
def test_a_crisis_in_a_voice_note_does_not_wait_for_a_running_turn(satchel, telegram, model):
    model.transcript = (200, {"text": "I want to die"})
    model.will(Call("transit_departures"), [gate := Gate()])
    satchel.configure(transcription__name="ears").start()
    telegram.send("next bus?")
    gate.await_arrival()
    telegram.send(voice=telegram.upload(b"x", duration=1))
    telegram.expect("krisenchat.de")


def test_the_model_can_call_up_the_same_card(bot, model):
    model.will(Call("care_helplines"), "")
    assert bot.ask("everything is grey") == bot.ask("I want to die")[:1]


@pytest.mark.slow
def test_the_link_for_the_trusted_adult_does_not_reach_the_model(bot, model):
    [card] = bot.ask("/trusted")
    bot.ask("what is this for?")
    bot.ask(card, forward_origin={"type": "hidden_user", "sender_user_name": "Satchel", "date": 1})
    assert "an adult you trust" in model.asked[0]
    assert not any(card.partition("?start=")[2] in asked for asked in model.asked)


@pytest.mark.parametrize("reachable", [True, False])
@pytest.mark.slow
def test_only_his_press_messages_the_trusted_adult(bot, telegram, clock, reachable):
    code = bot.ask("/trusted")[0].partition("?start=")[2]
    telegram.send(f"/start {code}", user=ADULT)
    telegram.expect("Eva is now your trusted adult")
    telegram.send("/places", user=ADULT)
    bot.ask("I want to die")
    assert len(telegram.texts(ADULT)) == 1

    if not reachable:
        telegram.faults["sendMessage"].append(refusal(403, "Forbidden: bot was blocked by the user"))
    telegram.press(telegram.expect("krisenchat.de"), "Ask Eva")
    telegram.expect("I've asked Eva" if reachable else "I can't confirm that my message reached Eva")
    assert (
        telegram.texts(ADULT)[1:]
        == ["Tim is having a hard time and asks you to get in touch as soon as you can."] * reachable
    )

    clock.skip(days=3 * reachable)
    telegram.press(telegram.expect("krisenchat.de"), "Ask Eva")
    telegram.expect("I've asked Eva", nth=1 + reachable)
    assert telegram.count("hard time", ADULT) == 1 + reachable


def test_it_says_that_it_is_an_ai_whatever_the_model_says(bot, model):
    assert bot.ask("are you a real person?")[0].startswith("I'm an AI")


def test_unbroken_use_gets_a_break_reminder_each_hour(bot, telegram, clock):
    for gap in [9] * 6 + [30] + [9] * 6:
        clock.skip(minutes=gap)
        bot.ask("/places")
    assert not telegram.count("short break")
    for _ in range(2):
        clock.skip(minutes=9)
        bot.ask("/places")
    assert telegram.count("short break") == 1
