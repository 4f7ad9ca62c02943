"""/help, and commands that are not there."""

import json
import re

import pytest

from tests.support.standins.server import eventually


@pytest.mark.slow
def test_help_is_short_and_its_buttons_explain_every_command_of_the_menu(bot, telegram):
    [his] = eventually(
        lambda: [call for call in telegram.called("setMyCommands") if "chat_id" in call.get("scope", "")]
    )
    menu = json.loads(his["commands"])
    abouts = {entry["command"]: entry["description"] for entry in menu}
    assert abouts.keys() >= {"start", "help", "status", "privacy", "new", "next"}
    del abouts["start"], abouts["help"]
    [overview] = bot.ask("/help")
    assert sorted(re.findall(r"/(\w+)", overview)) == sorted([*abouts, "sos"]) and len(overview) < 720

    count, explained = len(telegram.messages), ""
    for topic in telegram.messages[-1].buttons:
        telegram.press(telegram.messages[-1], topic)
        bot.settle()
        explained += telegram.messages[-1].text
        telegram.press(telegram.messages[-1], "All commands")
        bot.settle()
    assert all(f"/{name} – {about}" in explained for name, about in abouts.items())
    assert len(telegram.messages) == count and telegram.messages[-1].text == overview


@pytest.mark.slow
def test_a_command_that_is_not_there_says_why_or_names_the_right_one(satchel):
    satchel.without("place").configure(language="de").start().ask("/start")
    answers = {
        "/hilfe": "unter /help",
        "/Hausaufgabe Mathe S. 42": "Meinst du /homework?",
        "/einstellungen": "Deine Einstellungen",
        "/timtable": "Meinst du /timetable?",
        "/roll 1d20": "/roll ist für den Spielabend mit deinen Freunden",
        "/weather": "/weather ist noch nicht eingerichtet",
        "/wetter": "/weather ist noch nicht eingerichtet",
        "/pizza": "Den Befehl kenne ich nicht",
    }
    for typed, answer in answers.items():
        assert answer in satchel.ask(typed)[0]


def test_words_that_a_command_does_not_take_are_not_dropped_in_silence(bot):
    assert "didn't use the words after /holidays" in bot.ask("/holidays 3.12.")[0]
    assert "didn't use" not in bot.ask("/holidays")[0]
