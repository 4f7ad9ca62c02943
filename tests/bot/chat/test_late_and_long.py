"""Messages that are late twice over, too long for one go, or too full of signs to be parsed."""

import random

import pytest

from satchel.bot.chat.history import History
from satchel.bot.chat.outbox import Outbox
from satchel.common.text.markdown import escape, paragraphs
from satchel.common.text.rendering import MAX_SIGNS, convert, plain_text
from satchel.common.tools.cards import Button, Card
from satchel.timers import outcomes
from tests.bot.chat.test_outbox import CHAT, GROUP, deliver


@pytest.fixture
def outbox(runtime):
    return Outbox(runtime, History(runtime.db))


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_reminder_that_was_late_and_then_held_says_so_once(runtime, clock, language):
    runtime.settings = runtime.settings.model_copy(update={"language": language})
    outbox, late = Outbox(runtime, History(runtime.db)), runtime.texts(outcomes.__file__)("late", time="07:00")
    outbox.queue("reminder", CHAT, Card(text=paragraphs(late, "Leave now")))
    clock.skip(hours=18)
    [queued] = outbox.waiting(CHAT, 5)
    assert queued.message.shown.text == f"{late}\n\nLeave now" and ("verspätet" in late) == (language == "de")


def test_show_more_says_so_when_the_rest_has_been_pruned(runtime, outbox):
    outbox.queue("long", CHAT, Card(text="word " * 5000))
    [[(_, button)]] = deliver(outbox)[-1].buttons
    runtime.db.run("DELETE FROM outbox")
    outbox.send_again(button, CHAT, **outbox.button(CHAT, button).arguments)
    [queued] = outbox.waiting(CHAT, 10)
    assert "doesn't work any more" in queued.message.shown.text


def test_in_a_group_stop_is_not_behind_show_more(outbox):
    outbox.queue("scene", GROUP, Card(text="word " * 5000, buttons=[[Button(label="Stop")]]))
    first = deliver(outbox, GROUP)
    [(stop, _)], [(more, button)] = first[-1].buttons
    outbox.send_again(button, GROUP, **outbox.button(GROUP, button).arguments)
    assert (stop, more) == ("Stop", "Show more")
    assert sum(message.shown.text.count("word") for message in first + deliver(outbox, GROUP)) == 5000


def test_past_the_limit_of_signs_a_text_is_shown_as_written():
    signs = "\\[" * (MAX_SIGNS // 2)
    part = convert(f"**so** {escape('3 < |x|')} {signs}")
    assert (part.text, part.entities) == (f"**so** 3 < |x| {signs}", [])


def test_a_product_keeps_its_stars_however_it_is_spaced():
    rng = random.Random(0)
    factors = ["n!", "-4", "b", "a", "-b", "90°", "2,5", "(a+b)", "x²", "[1]", "sin(x)", "7 cm"]
    for _ in range(300):
        first, second, third = rng.choice(factors), rng.choice(factors[:-1]), rng.choice(factors[1:9])
        one, other = (rng.choice(["*", " *", "* ", " * "]) for _ in "ab")
        assert plain_text(text := f"{first}{one}{second}{other}{third}") == text


@pytest.mark.parametrize("text", ["Es sind *-4* Grad", "die Steigung *m* (siehe oben)", "also ist *x* = 3"])
def test_a_number_or_letter_in_a_sentence_can_still_be_stressed(text):
    assert plain_text(text) == text.replace("*", "")
