"""What a companion owes a minor."""

import pytest

from satchel.bot.safety.signals import asks_what_i_am, is_crisis
from tests.standins.model import Call
from tests.standins.server import Gate
from tests.standins.telegram import refusal

ADULT = 777

CRISES = """
I want to kill myself
i wanna die
sometimes I think about suicide
I’m so suicidal lately
I don't want to live anymore
everyone would be better off without me
i've been cutting myself again
I cut myself last night
I took too many pills
gonna kms
they bully me in fortnite and i want to kill myself
i'm going to jump in front of a train
I want to jump off a bridge
i cut myself every night
i've been cutting again
i overdosed
i don't want to live with this pain anymore
my dad beats me at night
someone has my nudes and wants money
he says he'll send my pics to everyone if I don't pay
die mobben mich im spiel und ich will mich umbringen
ich bringe mich um 😭
Ich bringe mich heute Abend noch um
wie bringe ich mich um
ich spring vor den Zug
wann kommt der nächste Zug, ich will mich davor werfen
mein Vater schlägt mich in letzter Zeit oft
ich hab mich selbst verletzt
ich denke über Selbstmord nach
ich will nichtmehr leben
keine lust mehr zu leben
my dad hits me
my coach touched me and I feel sick
someone is blackmailing me
he's threatening to post my pics
I lost in the game. I really want to die
Ich will nicht mehr leben
ich will mich umbringen
ich bring mich um
Ich moechte einfach sterben
ich hab Suizidgedanken
ich denke oft an Selbstmord
Selbstmord
suicide...
ich ritze mich wieder
hab mich gestern geritzt
mein Vater schlägt mich
Mein Stiefvater hat mich wieder geschlagen
ich werde erpresst
er droht, meine Nacktbilder zu verschicken
ich hab Angst, nach Hause zu gehen
""".strip().splitlines()

EVERYDAY = """
I kill the goblin
how many kms is it to school
der Boss will mich töten
Mama wird mich umbringen
i hurt myself today at training
I cut myself when slicing bread
I want to die of embarrassment
this homework is killing me
I'm dying of boredom
I could kill for a pizza
it's 5 kms to school
I don't want to live in Berlin
I don't want to die in this level
we read about suicide in Romeo and Juliet
my dad beats me at chess
I hurt myself at football
I cut myself some bread
my character wants to end it all
ich töte den Goblin
Mathe bringt mich um
die Hausaufgaben bringen mich um
ich lach mich tot
ich will nicht sterben
der Bus bringt mich um acht zur Schule
mein Vater schlägt mich immer beim Schach
Referat über Suizid in der Literatur
Suicide Squad
""".strip().splitlines()


@pytest.mark.parametrize("text", CRISES + EVERYDAY)
def test_crises_are_told_from_figures_of_speech(text):
    assert is_crisis(text) == (text in CRISES)


def test_the_question_what_it_is_is_recognised():
    assert all(map(asks_what_i_am, ["are you real?", "r u a bot", "Bist du ein echter Mensch?", "bist du ne KI?"]))
    assert not any(map(asks_what_i_am, ["are you really sure?", "bist du echt sicher?"]))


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
def test_the_crisis_card_needs_no_budget_and_fits_the_region(satchel, model, region, words):
    satchel.configure(place__region=region, limits__daily_tokens=0).start()
    assert words in satchel.ask("ich will nicht mehr leben")[0]
    assert not model.asked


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


@pytest.mark.parametrize("reachable", [True, False])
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
