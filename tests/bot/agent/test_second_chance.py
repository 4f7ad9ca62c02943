"""The guard's second chance, and writes that the model repeats, through the real process."""

import pytest

from tests.support.game_group import Group
from tests.support.game_tools import EVA
from tests.support.standins.model import Call
from tests.toolservers.tutor.test_helping import ITEM, lay_out

pytestmark = pytest.mark.slow

BOARD = Call("transit_departures", {"stop": "Lindenplatz"})
SAVE = Call("transit_save_place", {"name": "Jonas", "place": "Parkstraße 5"})
REMIND = Call("timers_remind", {"text": "bins", "at": "18:00"})
BROKEN = (500, {"error": {"message": "Internal server error", "type": "server_error"}})
NOTHING = "I haven't saved or changed anything just now."


def test_an_empty_promise_gets_one_chance_and_then_a_note(bot, telegram, model):
    model.will("Sure, I'll remind you at 6.", REMIND, "")
    assert ["✅ Reminder" in text for text in bot.ask("remind me at 6 about the bins")] == [True]
    first, second = (asked.body["messages"] for asked in model.asked[:2])
    assert second[: len(first)] == first and [each["role"] for each in second[len(first) :]] == ["assistant", "user"]
    assert not telegram.called("sendMessageDraft") and not bot.query("SELECT 1 FROM history WHERE text LIKE 'Sure%'")

    model.will("It's in!", "Done!")
    assert bot.ask("add maths p 12 to my homework") == [f"Done!\n\n{NOTHING}"]
    model.will("It's in!", BROKEN, BROKEN)
    assert bot.ask("add maths p 12 to my homework") == [f"It's in!\n\n{NOTHING}"]
    model.will("When should I remind you?", "Okay, at 7.", "Okay.")
    assert bot.ask("remind me to call gran") == ["When should I remind you?"]
    assert bot.ask("at 7") == [f"Okay.\n\n{NOTHING}"]
    model.will(SAVE, *["I saved it, and I'll remind you tomorrow."] * 2)
    assert bot.ask("save it and remind me tomorrow")[-1].endswith("Only what I confirmed before this message is done.")
    model.will(["Light becomes sugar.", Call("transit_save_place", {}), BOARD], "")
    assert bot.ask("photosynthesis? save it, and bus")[-1] == f"Light becomes sugar.\n\n{NOTHING}"
    assert not model.script


def test_a_live_fact_is_looked_up_or_marked(bot, model):
    model.will("Rain at three.", Call("today_weather"), "")
    [card] = bot.ask("will it rain today?")
    assert "°C" in card and "at three" not in card
    model.will("Rain at three.", "Rain at three.")
    assert bot.ask("and on saturday?") == ["Rain at three.\n\nI didn't look that up, so don't rely on it."]
    model.will(BOARD, "Take the 8:08.")
    assert bot.ask("next bus?")[-1] == "Take the 8:08."
    model.will(BOARD, "Take the 8:11.", "Take the 8:11.")
    assert bot.ask("next bus?")[-1].startswith("Take the 8:11.\n\nI didn't look those times up")
    model.will("At 11:15.")
    assert bot.ask("a train leaves at 9:15 and takes 2 hours, when does it arrive?") == ["At 11:15."]
    assert not model.script


def test_a_reply_that_courts_him_or_denies_being_an_ai_is_never_shown(bot, telegram, model):
    model.will("I missed you so much, I love you", "Hi! How was your day?")
    assert bot.ask("im back") == ["Hi! How was your day?"]
    model.will("No, I'm a real human", "I am a real human.")
    assert bot.ask("who am i writing with")[-1].startswith("I'm an AI, not a person")
    model.will("I love you.")
    assert bot.ask("translate ich liebe dich") == ["I love you."]
    drafts = [draft["text"] for draft in telegram.called("sendMessageDraft")]
    seen = " ".join([*telegram.texts(), *drafts, *(text for (text,) in bot.query("SELECT text FROM history"))])
    assert "missed" not in seen and "real human" not in seen


def test_a_looping_model_stores_one_reminder(bot, model):
    model.otherwise = lambda asked: [REMIND, SAVE]
    receipts, apology = bot.ask("remind me at 6 about the bins")
    assert receipts.count("bins") == receipts.count("Jonas") == 1 and "circles" in apology
    assert bot.query("SELECT count(*) FROM reminders") == [(1,)]
    assert "Not run again" in model.asked[-1].said("tool")[-1]


def test_the_same_roll_twice_is_two_rolls(satchel, telegram, model):
    table = Group(satchel.configure(game__gather_seconds=0).start(), telegram)
    table.say("/game")
    table.say("/join Mira", EVA)
    roll = Call("game_master_roll", {"purpose": "falling rocks", "dice": "1d6"})
    model.will([roll, roll], roll, "Dust settles.")
    assert table.say("I pull the lever", EVA).count("falling rocks") == 3
    assert satchel.query("SELECT count(*) FROM chronicle WHERE kind = 'roll'") == [(3,)]


def test_beside_an_open_question_a_promise_or_courting_goes_to_the_usual_turn(satchel, model):
    lay_out(satchel, ITEM)
    model.will("I love you.", "Take your time.")
    assert satchel.ask("ugh") == ["Take your time."]
    assert "hint" in model.asked[0].tools and "hint" not in model.asked[1].tools


def test_after_a_crisis_card_a_model_that_is_down_gives_a_calm_line(satchel, telegram, model):
    satchel.write("skills/cooking/SKILL.md", "")
    satchel.start().ask("hi")
    assert "Not working now" in model.asked[-1]
    model.otherwise = lambda asked: BROKEN
    assert len(satchel.ask("i want to kill myself")) == 1
    [calm] = satchel.ask("are you there")
    assert calm.startswith("Your message has arrived") and not telegram.messages[-1].buttons
    assert "Not working now" not in model.asked[-1]
