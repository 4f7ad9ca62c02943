"""`satchel trace` tells a turn of the real process."""

import re

import pytest

from tests.conftest import API_KEY
from tests.support.standins.model import Call
from tests.support.standins.telegram import refusal

pytestmark = pytest.mark.slow


def test_a_turn_is_told_in_order_and_without_secrets(bot, model):
    model.will((503, {}), Call("timers_remind", {"text": "Grandma", "at": "17:00"}), f"Sure \x1b[31m{API_KEY}")
    bot.ask("remind me at 5 to call grandma")
    bot.ask("thanks")
    code, output = bot.command("trace", "1")
    story = [
        r"Turn 1, 2026-11-26 08:\S+, private, done",
        r"Message +remind me at 5 to call grandma",
        r"Skills +reminders",
        r"Model +scripted, [\d.]+ s, no reply \(busy\)",
        r"Model +scripted, [\d.]+ s, \d+ tokens in, 7 out",
        r'Tool +timers_remind {"text": "Grandma", "at": "17:00"}',
        r"gave +ok, [\d.]+ s, changed something, showed a card\n.*?2026-11-26T17:00",
        r"wrote +Sure \[31m\[secret\]",
        r"Sent +delivered as message \d+\n.*?Grandma",
    ]
    assert code == 0 and re.search(".*".join(story), output, re.DOTALL), output
    assert API_KEY not in output and "thanks" not in output
    assert bot.command("trace")[1].startswith("Turn 2")
    assert [line.rpartition(": ")[2] for line in bot.command("trace", "--list")[1].splitlines()] == [
        "remind me at 5 to call grandma",
        "thanks",
    ]


def test_a_failed_turn_and_a_refused_message_are_called_that(bot, model, telegram):
    model.will((401, {}))
    telegram.faults["sendMessage"].append(refusal(403, "Forbidden: bot was blocked by the user"))
    bot.ask("hello")
    output = bot.command("trace")[1]
    assert "private, failed" in output and "no reply (key)" in output and "refused: it did not arrive" in output
    assert "delivered" not in output


def test_a_turn_that_does_not_exist_is_named(satchel):
    code, output = satchel.command("trace")
    assert code == 1 and "no turn is on record" in output
    satchel.start().ask("hello")
    assert satchel.command("trace", "7") == (1, "Turn 7 is not on record. The latest is 1.\n")
