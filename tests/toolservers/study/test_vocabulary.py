"""The drill in the real process: the command, the timer, and what he types in between."""

import json
import re
from contextlib import closing

import pytest

from satchel.common.storage.database import Database
from satchel.toolservers.study.vocabulary.pool import Pool, Word
from tests.support.process import ticking
from tests.support.standins.model import Call
from tests.support.standins.server import eventually
from tests.timers.test_timers import at, move_to, runs

pytestmark = pytest.mark.slow

PAIRS = {"butterfly": "Schmetterling", "bridge": "Brücke", "kitchen": "Küche", "window": "Fenster", "cloud": "Wolke"}
BOTH_WAYS = PAIRS | {meaning: term for term, meaning in PAIRS.items()}
MODEL = ["All right."]


def add(satchel, pairs=PAIRS, unit="Unit 3"):
    satchel.home.mkdir(exist_ok=True)
    with closing(Database(satchel.home / "satchel.db")) as db:
        return Pool(db).add(Word(term=term, meaning=meaning, unit=unit) for term, meaning in pairs.items())


def wanted(text):
    return BOTH_WAYS[re.search(r"\d/\d · .*\n(.*)", text)[1]]


def press(bot, telegram, label, message=None):
    telegram.press(message or telegram.messages[-1], label)
    bot.settle()
    return telegram.messages[-1].text


def marks(bot):
    return json.loads(bot.query("SELECT value FROM state WHERE key = 'vocabulary.drill'")[0][0])["marks"]


@pytest.fixture
def question(bot):
    add(bot)
    return bot.ask("/vocab")[0]


def test_a_whole_drill_by_button_and_typed_needs_no_model(bot, question, telegram, model):
    assert "1/5 · Unit 3" in question
    for bad in ("9^9^9", "(" * 1000, "__import__('os')"):
        assert "doesn't count" in bot.ask(bad)[0] and not marks(bot)
    text = press(bot, telegram, wanted(question))
    assert text.startswith("✅")
    [text] = bot.ask((word := wanted(text)) + word[-1])
    assert "Mind the spelling" in text and word in text
    missed = wanted(text)
    [text] = bot.ask("Giraffe")
    assert text.startswith("❌") and missed in text
    [text] = bot.ask("keine Ahnung")
    [text] = bot.ask(wanted(text).upper())
    assert "2 of 5 right" in text and missed in text
    assert "Right last time: 2 of 5" in press(bot, telegram, "Progress")
    assert telegram.messages[-1].file.startswith(b"\x89PNG") and not model.asked
    assert bot.ask("Giraffe") == MODEL

    assert add(bot) == 0
    bot.clock.skip(days=1)
    assert "2 of 5. Due for review: 3" in bot.ask("/vocab progress")[0]


def test_talk_in_mid_drill_is_answered_and_the_drill_goes_on(bot, question, model):
    for text in ("what's the capital of Peru?", "ok danke", "wetter morgen"):
        assert bot.ask(text) == MODEL
    [question] = bot.ask("Giraffe")
    model.will("Where to?")
    bot.ask("how do I get there")
    assert bot.ask("Pasing") == MODEL
    bot.ask(wanted(question))
    assert marks(bot) == ["wrong", "right"]


def test_a_message_that_was_taken_for_an_answer_can_be_taken_back(bot, question, telegram):
    bot.ask("Minecraft")
    assert "1/5" in press(bot, telegram, "wasn't an answer")
    assert marks(bot) == [] == bot.query("SELECT * FROM vocabulary_progress")
    assert bot.ask("Minecraft") == MODEL


def test_an_abandoned_drill_takes_only_its_answer_and_then_nothing(bot, question, telegram):
    bot.clock.skip(hours=3)
    assert bot.ask("Minecraft") == bot.ask("stop") == MODEL
    [question] = bot.ask(wanted(question))
    card = telegram.messages[-1]
    bot.clock.skip(hours=13)
    assert bot.ask(wanted(question)) == MODEL
    press(bot, telegram, wanted(question), card)
    assert marks(bot) == ["right", "right"]


def test_a_drill_survives_a_kill_and_an_old_button_marks_nothing(bot, question, telegram):
    first = telegram.messages[-1]
    [question] = bot.ask(wanted(question))
    bot.kill()
    assert "3/5" in bot.start().ask(wanted(question))[0]
    press(bot, telegram, "Don't know", first)
    assert telegram.count("That question is over") == 1
    assert "3/5" in bot.ask("/vocab")[0]
    assert "2 of 2 right" in bot.ask("stop")[0]


def test_other_words_of_the_pool_are_wrong_or_synonyms(bot):
    add(bot, {"Nachtisch": "dessert"}, "One")
    add(bot, {"Wüste": "desert", "Nachtisch": "pudding"}, "Two")
    assert "You have: One, Two" in bot.ask("/vocab three")[0]
    bot.ask("/vocab one")
    assert bot.ask("desert")[0].startswith("❌")
    bot.ask("/vocab one")
    assert "That works too" in bot.ask("pudding")[0]


def test_the_model_starts_a_drill_of_a_unit(bot, model, telegram):
    add(bot)
    add(bot, {"a": "b"}, "Unit 13")
    model.will(Call("study_drill_vocab", {"unit": "3"}), "Have fun.")
    bot.ask("frag mich Vokabeln ab")
    assert "study_drill_vocab" in model.asked[0].tools
    assert bot.ask(wanted(telegram.expect("1/5 · Unit 3").text))[0].startswith("✅")


@pytest.mark.parametrize("right", [True, False])
def test_the_timer_asks_once_and_an_answer_an_hour_later_is_marked(satchel, telegram, model, right):
    add(satchel)
    satchel.clock.set(at("16:20"))
    satchel.start(ticking).ask("/start")
    satchel.clock.set(at("16:30"))
    question = telegram.expect("1/5").text
    eventually(lambda: runs(satchel, "vocabulary") == ["delivered"])
    satchel.kill()
    move_to(satchel.start(ticking), at("17:31"))
    assert satchel.ask(wanted(question) if right else "Giraffe")[0][0] == "❌✅"[right]
    assert telegram.count("1/5") == 1 and not model.asked


def test_with_no_words_the_timer_says_once_how_to_add_some(satchel, telegram):
    satchel.clock.set(at("16:20"))
    satchel.start(ticking).ask("/start")
    for count, day in enumerate((26, 27), 1):
        satchel.clock.set(at("16:30", day))
        eventually(lambda count=count: runs(satchel, "vocabulary") == ["delivered", "skipped"][:count])
    assert telegram.count("paste a list") == 1
    assert "no words to ask" in satchel.ask("/vocab")[-1]


def test_the_timer_leaves_his_own_drill_alone(satchel):
    add(satchel)
    satchel.clock.set(at("16:20"))
    satchel.start(ticking).ask("/start")
    satchel.ask(wanted(satchel.ask("/vocab")[0]))
    satchel.clock.set(at("16:30"))
    eventually(lambda: runs(satchel, "vocabulary", "reason") == ["practised today"])
    assert marks(satchel) == ["right"]


def test_the_doctor_builds_a_drill(satchel):
    add(satchel)
    assert "in the next drill: 5" in " ".join(satchel.command("doctor")[1].split())
