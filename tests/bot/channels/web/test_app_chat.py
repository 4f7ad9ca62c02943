"""The web app's chat, against the real process."""

import pytest

from tests.support.web_app import signed_in, words

pytestmark = pytest.mark.slow


def test_a_link_from_telegram_opens_the_chat(satchel, telegram, model):
    card = satchel.start().ask("/app")[-1]
    with signed_in(satchel, card) as phone:
        stream = phone.follow()
        model.will("Hello **you**")
        a = phone.ask("hi *x*\nzwei")
        assert "Hello" in words(a[-1])
        stream.until("message", "Hello")
