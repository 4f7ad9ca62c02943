"""All that he sends reaches the model or gets a word, and the answer comes where he asked."""

import base64
import time

import pytest

from tests.support.standins.model import Gate
from tests.support.standins.server import eventually

pytestmark = pytest.mark.slow

COACH = {"id": 77, "is_bot": False, "first_name": "Coach", "last_name": "Berger"}


def page(telegram, number):
    return [telegram.upload(b"page %03d." % number, width=900, height=1200)]


def pages_in(asked):
    return [number for number in range(50) if base64.b64encode(b"page %03d." % number).decode() in asked]


def test_fourteen_photos_are_seen_together(bot, telegram, model):
    for number in range(14):
        telegram.send(photo=page(telegram, number), media_group_id=f"album{number // 10}")
    bot.settle()
    assert pages_in(model.asked[-1]) == list(range(14))
    assert telegram.texts()[1:] == ["All right."]


def test_past_the_limit_every_photo_is_still_seen_and_he_is_told(bot, telegram, model):
    for number in range(30):
        telegram.send(photo=page(telegram, number), media_group_id=f"album{number // 10}")
    bot.settle()
    assert {number for asked in model.asked for number in pages_in(asked)} == set(range(30))
    assert pages_in(model.asked[-1]) == list(range(10, 30))
    assert telegram.count("20 photos") == 1
    bot.ask("and this one?", reply_to_message=telegram.envelope(photo=page(telegram, 0)))
    assert pages_in(model.asked[-1]) == [0]


def test_a_slow_album_keeps_its_first_pages(bot, telegram, model):
    model.will((400, {"error": {"message": "no"}}))
    for number in range(3):
        bot.ask(photo=page(telegram, number), media_group_id="slow")
    bot.ask("and task 2?")
    assert pages_in(model.asked[-2]) == pages_in(model.asked[-1]) == [0, 1, 2]
    bot.ask(photo=page(telegram, 9))
    assert pages_in(model.asked[-1]) == [9]


def test_an_album_that_trickles_in_costs_one_call(bot, telegram, model):
    for number in range(3):
        telegram.send(photo=page(telegram, number), media_group_id="trickle")
        time.sleep(0.3)
    bot.settle()
    assert [pages_in(asked) for asked in model.asked] == [[0, 1, 2]]


def test_a_forward_has_its_own_day_and_sender_and_its_links(bot, telegram, model, clock):
    origin = {"type": "user", "date": int(clock() - 14 * 3600), "sender_user": COACH}
    link = {"type": "text_link", "offset": 26, "length": 4, "url": "https://club.example/plan"}
    forward = telegram.send("training is off tomorrow, plan", forward_origin=origin, entities=[link])
    bot.settle()
    bot.ask("/new")
    bot.ask("which day is that?", reply_to_message=forward["message"])
    for asked in model.asked:
        said = asked.said("user")[-1]
        assert "<shown>Coach Berger</shown>" in said and "Wed 2026-11-25 18:00" in said
        assert '"tomorrow" is Thu 2026-11-26' in said
        assert "<shown>plan: https://club.example/plan</shown>" in said
    assert len(model.asked) == 2


def test_a_key_in_a_hidden_link_is_blanked(bot, model):
    key = bot.environment["SATCHEL_MODEL__API_KEY"]
    bot.ask("look", entities=[{"type": "text_link", "offset": 0, "length": 4, "url": f"https://x.example/?k={key}"}])
    assert "https://x.example/" in model.asked[0] and key not in model.asked[0]
    assert key not in str(bot.query("SELECT message FROM inbox"))


def test_no_kind_of_message_gets_silence(bot, model):
    assert bot.ask(rich_message={"blocks": [{"type": "paragraph", "text": "what is a prime?"}]}) == ["All right."]
    assert "what is a prime?" in model.asked[-1]
    assert bot.ask(checklist={"title": "Hausis", "tasks": [{"id": 1, "text": "Mathe S. 12"}]})
    assert "[ ] Mathe S. 12" in model.asked[-1]
    assert "can't open that kind" in bot.ask(hologram={"file_id": "x"})[0]
    assert "can't open that kind" in bot.ask(sticker={"reshaped": True})[0]


def test_only_an_edit_that_changes_something_is_answered(bot, telegram, model):
    sent = telegram.send("hausis bis morgen")
    bot.settle()
    bot.stop()
    bot.start()
    telegram.edit(sent, entities=[{"type": "bold", "offset": 0, "length": 6}])
    bot.settle()
    assert not any("edited" in asked for asked in model.asked)
    telegram.edit(sent, text="hausis bis freitag")
    telegram.edit(sent, text="hausis bis freitag")
    bot.settle()
    assert str(model.asked[-1].body).count("He has edited") == 1


def test_each_answer_stays_in_the_topic_of_its_question(bot, telegram, model):
    model.will([gate := Gate(), "Maths."])
    telegram.send("what is a prime?", topic=5)
    gate.await_arrival()
    telegram.send("/next Lindenplatz", topic=6)
    assert (card := telegram.expect("Departures")).topic == 6
    gate.open()
    assert telegram.expect("Maths.").topic == 5
    assert {call.get("message_thread_id") for call in telegram.called("sendChatAction")} <= {"5", "6"}
    assert {call.get("message_thread_id") for call in telegram.called("sendMessageDraft")} <= {"5"}

    bot.ask("/saveplace Jonas: Parkstraße 5", topic=6)
    card = telegram.messages[-1]
    bot.ask("hi")
    assert telegram.messages[-1].topic is None
    telegram.press(card, "Undo")
    assert telegram.expect("Removed Jonas").topic == 6

    telegram.deleted_topics.add(7)
    assert bot.ask("still there?", topic=7) == ["All right."]


def test_questions_in_two_topics_get_an_answer_each(satchel, telegram, model):
    telegram.send("what is a prime?", topic=5)
    telegram.send("what is a noun?", topic=6)
    satchel.start()
    eventually(lambda: telegram.count("All right."))
    satchel.settle()
    assert [message.topic for message in telegram.messages] == [5, 5, 6]  # the first is the introduction
