"""A turn takes no more model calls and messages than it needs, and never does half a job to save one."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.standins.model import Call
from tests.support.standins.server import Gate
from tests.support.standins.telegram import refusal

pytestmark = pytest.mark.slow

BOARD = Call("transit_departures", {"stop": "Lindenplatz"})
WEATHER = Call("today_weather")
LIST = Call("study_homework")
MATHS = Call("study_add_homework", {"subject": "Mathe", "text": "S. 42", "due": "2026-11-27"})
REMIND = Call("timers_remind", {"text": "Oma anrufen", "at": "17:00"})
DENTIST = Call("calendar_add", {"title": "Zahnarzt", "start": "2026-12-01T16:00"})
BROKEN = (500, {"error": {"message": "Internal server error"}})


def play(bot, model, text, *replies):
    """What he gets, and how many calls it took."""
    model.script, before = list(replies), len(model.asked)
    return bot.ask(text), len(model.asked) - before


def tick(asked):
    [item] = json.loads(asked.said("tool")[0].partition("\n")[0])["items"]
    return Call("study_tick_homework", {"id": item["id"]}).then("stop")


def test_cards_that_answer_end_the_turn(bot, model):
    for text, calls, words in [
        ("zeig mal was am lindenplatz so abfährt", [BOARD], "Tram 14"),
        ("erinner mich um 5 an oma", [REMIND], "Oma anrufen"),
        ("trag mathe s. 42 ein und den zahnarzt am dienstag", [MATHS, DENTIST], "Zahnarzt"),
        ("lösch den zahnarzt termin", [Call("calendar_ask_delete", {"title": "Zahnarzt"})], "Zahnarzt"),
    ]:
        [card], count = play(bot, model, text, [call.then("stop") for call in calls])
        assert words in card and count == 1, text
    offered = {tool["function"]["name"]: tool["function"]["parameters"] for tool in model.asked[-1].body["tools"]}
    assert offered["calendar_events"]["properties"]["then"]["enum"] == ["continue", "stop", "hide"]
    assert offered["calendar_add"]["properties"]["then"]["enum"] == ["continue", "stop"]


def test_a_typed_timetable_is_one_job_however_many_subjects_it_names(bot, model):
    week = {"mon": "Mathe", "tue": "Deutsch", "wed": "Bio", "thu": "Sport"}
    lessons = [{"day": day, "start": "08:00", "end": "09:30", "subject": subject} for day, subject in week.items()]
    text = "mein stundenplan, immer 8-9:30\nmo mathe\ndi deutsch\nmi bio\ndo sport"
    [card], count = play(bot, model, text, Call("school_propose_week", {"lessons": lessons}).then("stop"))
    assert "Sport" in card and count == 1


def test_in_any_doubt_the_model_is_asked_again(bot, model):
    bot.ask("/homework Bio: Blatt 3")
    nowhere = Call("transit_departures", {"stop": "Nowhere"})
    for text, first in [
        ("lindenplatz tram bitte", BOARD),
        ("lindenplatz tram bitte", BOARD.then("continue")),
        ("lindenplatz tram bitte", BOARD.then(["stop"])),
        ("lindenplatz tram bitte", [BOARD.then("stop"), WEATHER]),
        ("lindenplatz tram bitte", [BOARD.then("stop"), nowhere.then("stop")]),
        ("lindenplatz tram bitte", ["Take the second one.", BOARD.then("stop")]),
        ("lindenplatz tram bitte", Call("school_propose_week").then("stop")),
        ("brauch ich ne jacke?", WEATHER.then("stop")),
        ("trag die hausi ein und erinner mich", MATHS.then("stop")),
        ("bio is fertig", LIST.then("stop")),
        ("lösch die erinnerung", Call("timers_overview").then("stop")),
        ("something happened", Call("care_helplines").then("stop")),
    ]:
        assert play(bot, model, text, first)[1] > 1, (text, first)


def test_a_look_up_for_an_id_shows_no_card(bot, model):
    play(bot, model, "hausi mathe s. 42", MATHS.then("stop"))
    model.otherwise = tick
    [receipt], count = play(bot, model, "mathe is fertig", LIST.then("hide"))
    assert "S. 42" in receipt and "Homework" not in receipt and count == 2


def test_a_hidden_card_is_shown_if_nothing_came_of_it_or_he_has_to_press_it(bot, telegram, model):
    (card, words), _ = play(bot, model, "brauch ich ne jacke?", WEATHER.then("hide"), "Ja, nimm eine mit.")
    assert "°" in card and words == "Ja, nimm eine mit."
    play(bot, model, "zahnarzt dienstag 16 uhr", DENTIST.then("stop"))
    delete = Call("calendar_ask_delete", {"title": "Zahnarzt"})
    play(bot, model, "zahnarzt weg, erinner mich an oma", delete.then("hide"), REMIND.then("stop"), "")
    assert any("Delete" in label for label in telegram.messages[-2].buttons)


def test_receipts_share_a_message_and_each_undo_takes_back_its_own(bot, telegram, model):
    [text], _ = play(bot, model, "trag das ein", DENTIST.then("continue"), [MATHS.then("stop"), REMIND.then("stop")])
    assert [part[:3] for part in text.split("\n\n")] == ["1 ·", "2 ·", "3 ·"]
    receipts = telegram.messages[-1]
    for label, words in [("1 ·", "Zahnarzt"), ("3 ·", "Oma anrufen")]:
        telegram.press(receipts, label)
        bot.settle()
        assert words in telegram.texts()[-1]
    assert receipts in telegram.messages
    assert "S. 42" in bot.ask("/homework")[0]


def test_a_kill_neither_loses_nor_doubles_a_receipt(bot, telegram, model):
    model.will(MATHS.then("continue"), [gate := Gate()], REMIND.then("stop"))
    telegram.send("trag die hausi ein und erinner mich")
    gate.await_arrival()
    bot.kill()
    bot.start().settle()
    assert telegram.count("S. 42") == telegram.count("Oma anrufen") == 1
    assert "S. 42" in telegram.expect("Oma anrufen").text


def test_a_turn_that_was_stored_before_calls_had_a_then_resumes(bot, telegram, model):
    model.will(MATHS, [gate := Gate()], "Viel Erfolg.")
    telegram.send("trag die hausi ein")
    gate.await_arrival()
    bot.kill()
    with closing(sqlite3.connect(bot.home / "satchel.db")) as db, db:
        db.execute("UPDATE turns SET journal = json_remove(journal, '$.steps[0].then', '$.steps[0].results.0')")
    bot.start().settle()
    assert telegram.count("S. 42") == 1 and telegram.texts()[-1] == "Viel Erfolg."


def test_a_receipt_comes_before_the_apology_and_not_again_with_the_retry(bot, telegram, model):
    (receipt, _), _ = play(bot, model, "trag die hausi ein und erinner mich", MATHS.then("continue"), BROKEN, BROKEN)
    model.will(REMIND.then("stop"))
    telegram.press(telegram.messages[-1], "Try again")
    bot.settle()
    assert "S. 42" in receipt and telegram.count("S. 42") == telegram.count("Oma anrufen") == 1


def test_an_ok_or_a_sticker_may_get_silence_or_a_reaction(bot, telegram, model):
    for text, reply in [("ok", "[quiet]"), ("danke dir", ""), ("thx bro", "👍")]:
        assert play(bot, model, text, reply) == ([], 1)
    model.will("😁")
    shape = {"width": 1, "height": 1, "is_animated": False, "is_video": False, "type": "regular"}
    assert bot.ask(sticker=telegram.upload(b"", emoji="😂", **shape)) == []
    assert list(telegram.reactions.values()) == ["👍", "😁"] and not telegram.called("sendMessageDraft")
    telegram.faults["setMessageReaction"].append(refusal(400, "Bad Request: REACTION_INVALID"))
    assert play(bot, model, "ok", "👍") == (["👍"], 1)


def test_silence_on_a_question_or_a_yes_is_a_fault(bot, model):
    for text, reply in [("was ist osmose", "[quiet]"), ("ok?", "[quiet]"), ("was ist osmose", "")]:
        [apology], _ = play(bot, model, text, reply, reply)
        assert apology.startswith("Sorry")
    play(bot, model, "brüche sind doof", "Willst du ein Beispiel sehen?")
    assert play(bot, model, "ok", "[quiet]")[0][0].startswith("Sorry")


def test_a_skill_stays_until_he_has_answered(bot, model, clock):
    play(bot, model, "am samstag is kino", "Um wie viel Uhr denn?")
    clock.skip(hours=3)
    play(bot, model, "so gegen acht", "Also 20 Uhr?")
    play(bot, model, "jo", DENTIST.then("stop"))
    clock.skip(hours=1)
    play(bot, model, "hi", "Soll ich etwas in den Kalender schreiben?")
    play(bot, model, "nee", "Okay.")
    play(bot, model, "hi", "Hi.")
    turns = [asked for asked in model.asked if asked.tools]
    assert ["calendar_add" in asked.tools for asked in turns] == [True, True, True, False, True, False]


def test_a_model_that_always_asks_back_does_not_keep_a_skill_for_ever(bot, model):
    model.otherwise = lambda asked: "Und warum?"
    for text in ["am samstag is kino", *["darum"] * 5]:
        bot.ask(text)
    assert ["calendar_add" in asked.tools for asked in model.asked] == [True] * 5 + [False]


def test_asking_which_one_takes_one_call_and_counts_as_no_change(bot, model):
    for task in ("S. 42", "Blatt 3"):
        bot.ask(f"/homework Mathe {task}")
    done = Call("study_tick_homework", {"subject": "mathe"})
    [card], count = play(bot, model, "mathe is fertig", done.then("stop"))
    assert card.startswith("Which one is done?") and count == 1
    model.otherwise = claim = "Hab ich abgehakt."
    assert claim not in play(bot, model, "hak mathe ab", done.then("continue"), claim)[0]
    [receipt], count = play(bot, model, "mathe blatt is fertig", Call(done.name, {"words": "blatt"}).then("stop"))
    assert receipt == "✅ Done · Mathe: Blatt 3" and count == 1
