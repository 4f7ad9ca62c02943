"""Formulas and tables on their way to Telegram: rich, or else a picture, or else text, and never twice."""

import json
import random
import re

import pytest

from satchel.bot.channels.channel import Outgoing, TryLater, Unconfirmed
from satchel.bot.channels.telegram import limits, typeset
from satchel.bot.channels.telegram.channel import TelegramChannel
from satchel.bot.channels.telegram.rich_html import rich_html
from satchel.common.text.rendering import convert
from satchel.common.tools.cards import Attachment
from tests.support.standins.rich_message import read_rich
from tests.support.standins.telegram import OWNER, dropped, refusal

FORMULA, AS_TEXT = r"Also $\frac{a+1}{b}$.", "Also (a+1)/b."
REFUSED = refusal(400, "Bad Request: RICH_MESSAGE_INVALID")


@pytest.fixture
def send(runtime, monkeypatch):
    async def drawn(part):
        return b"picture"

    monkeypatch.setattr(typeset, "typeset", drawn)
    return lambda text=FORMULA, **more: TelegramChannel(runtime).send(OWNER, Outgoing(text=text, **more))


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        (
            "**So**:\n$$a^b < 1$$\nja\nnein",
            "<p><b>So</b>:</p><tg-math-block>a^b &lt; 1</tg-math-block><p>ja<br>nein</p>",
        ),
        ("> ~~$a^b$~~\n> c", "<blockquote><s><tg-math>a^b</tg-math></s><br>c</blockquote>"),
        (
            "|a|b|\n|-|-|\n|$x$||",
            "<table bordered><tr><th>a</th><th>b</th></tr><tr><td><tg-math>x</tg-math></td><td></td></tr></table>",
        ),
        ('<img src="https://a.example/b">', "<p>&lt;img src=&quot;https://a.example/b&quot;&gt;</p>"),
        ('![a](https://a.example/"b)', '<p>!<a href="https://a.example/&quot;b">a</a></p>'),
        ("$a^b </tg-math><hr/>$", "<tg-math-block>a^b &lt;/tg-math&gt;&lt;hr/&gt;</tg-math-block>"),
    ],
)
def test_the_html(markdown, html):
    assert rich_html(convert(markdown)) == html


@pytest.mark.parametrize("seed", range(3))
def test_any_text_is_valid_html_with_the_digits_and_signs_that_went_in(seed):
    rng = random.Random(seed)
    bits = ["**", "~~", "`", "\n", "\n\n", "\n> ", "\n```\n", " ", "12", "-3", "+", "<p>", "& ", "🙂", r" \(7^k\) "]
    for _ in range(300):
        part = convert("a" + "".join(rng.choices(bits, k=15)))
        words, _ = read_rich("sendRichMessage", {"rich_message": json.dumps({"html": rich_html(part)})})
        assert re.sub(r"[\s$]", "", words) == re.sub(r"\s", "", part.text)


async def test_a_rich_message_keeps_its_buttons_and_topic_and_is_edited_in_place(send, telegram):
    number = await send(buttons=[[("Hint", "id")]], topic=7)
    [message] = telegram.messages
    assert message.rich and (message.text, message.buttons, message.topic) == (FORMULA, {"Hint": "id"}, 7)
    for text, is_rich in (("plain", False), ("$e^x$", True)):
        assert await send(text, replaces=number) == number
        assert [(each.text, bool(each.rich)) for each in telegram.messages] == [(text, is_rich)]


async def test_simple_maths_and_a_card_that_no_model_may_read_are_ordinary(send, telegram):
    await send("$x^2$ costs $5 and $10")
    await send(for_model="a card")
    assert telegram.texts() == ["x² costs $5 and $10", AS_TEXT] and not telegram.called("sendRichMessage")


async def test_an_unknown_method_is_remembered_for_a_week(send, telegram, runtime):
    telegram.knows_rich = False
    number = await send(buttons=[[("Hint", "id")]], topic=7)
    [message] = telegram.messages
    assert (message.file, message.text, message.buttons, message.topic) == (b"picture", AS_TEXT, {"Hint": "id"}, 7)
    assert await send("$e^x$", replaces=number) == number
    assert telegram.texts() == ["e^x"] and len(telegram.called("sendRichMessage")) == 1
    runtime.db.put(typeset.REFUSED_AT, runtime.clock.timestamp() - 8 * 86400)
    telegram.knows_rich = True
    await send()
    assert telegram.messages[-1].rich


async def test_rich_messages_can_be_switched_off(send, telegram, runtime):
    off = runtime.settings.telegram.model_copy(update={"rich_messages": False})
    runtime.settings = runtime.settings.model_copy(update={"telegram": off})
    await send()
    assert telegram.messages[0].file and not telegram.called("sendRichMessage")


async def test_a_refused_message_is_a_picture_or_else_text_and_the_next_is_rich(send, telegram):
    telegram.faults["sendRichMessage"] += [REFUSED, REFUSED]
    telegram.faults["sendPhoto"].append(refusal(400, "Bad Request: not enough rights to send photos"))
    for _ in range(3):
        await send()
    seen = [(each.text, each.file) for each in telegram.messages]
    assert seen == [(AS_TEXT, b""), (AS_TEXT, b"picture"), (FORMULA, b"")]


@pytest.mark.parametrize("method", ["sendRichMessage", "sendPhoto"])
async def test_what_may_have_arrived_is_not_sent_another_way(send, telegram, method):
    telegram.knows_rich = method == "sendRichMessage"
    telegram.faults[method].append(dropped)
    with pytest.raises(Unconfirmed):
        await send()
    assert len(telegram.messages) == 1


@pytest.mark.parametrize(
    "fault", [refusal(429, "Wait", retry_after=1), refusal(502, "Bad"), refusal(401, "Unauthorized")]
)
async def test_a_passing_fault_is_no_refusal(send, telegram, fault):
    telegram.faults["sendRichMessage"].append(fault)
    with pytest.raises(TryLater):
        await send()
    await send()
    assert telegram.texts() == [FORMULA]


async def test_a_deleted_topic_costs_no_formula(send, telegram):
    telegram.deleted_topics.add(7)
    await send(topic=7)
    assert [(each.text, each.topic) for each in telegram.messages] == [(FORMULA, None)]


def test_a_formula_is_neither_a_figures_caption_nor_bundled():
    figure = Attachment(path="a", name="a", kind="picture")
    pieces = limits.pieces(Outgoing(text=FORMULA, file=figure))
    assert [(piece.file, limits.is_typeset(piece)) for piece in pieces] == [(figure, False), (None, True)]
    assert limits.bundle([Outgoing(text="a"), Outgoing(text=FORMULA)])[0] == 1


@pytest.mark.slow
def test_a_long_reply_is_rich_and_once_refused_comes_as_captions_in_order(bot, telegram, model):
    reply = "Erst lesen. " * 60 + f"\n{FORMULA}\n" + "Dann rechnen. " * 60 + "Fertig."
    model.will(reply, reply)
    assert len(bot.ask("wie geht das mit dem bruch")) == 1 and telegram.messages[-1].rich
    telegram.faults["sendRichMessage"] += [REFUSED, REFUSED]
    telegram.send("nochmal bitte")
    telegram.expect("Fertig.", nth=2)
    first, second = telegram.messages[-2:]
    assert first.file.startswith(b"\x89PNG") and not second.file
    assert (first.text + second.text).split() == convert(reply).text.split()
