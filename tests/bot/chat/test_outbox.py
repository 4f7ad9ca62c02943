"""The real outbox and sender before a Telegram that can be down or slow: what goes first, and what is marked late."""

import asyncio
import json

import pytest

from satchel.bot.channels.channel import TryLater, Unconfirmed
from satchel.bot.channels.telegram import limits
from satchel.bot.channels.telegram.channel import TelegramChannel
from satchel.bot.chat.history import History
from satchel.bot.chat.outbox import MAX_PARTS, Outbox
from satchel.bot.chat.sender import Sender
from satchel.common.tools.cards import Button, Card

CHAT, GROUP = 1, -1
HELP = Card(text="116 111", urgent=True)


class Channel(TelegramChannel):
    def __init__(self, runtime):
        super().__init__(runtime)
        self.messages, self.tries, self.fault = [], 0, None

    async def _send(self, chat, message):
        self.tries += 1
        if self.fault:
            await self.fault(message)
        self.messages.append(message)
        return len(self.messages)

    @property
    def texts(self):
        return [message.shown.text for message in self.messages]


@pytest.fixture
def outbox(runtime):
    return Outbox(runtime, History(runtime.db))


@pytest.fixture
async def channel(runtime, outbox):
    running = asyncio.create_task(Sender(outbox, channel := Channel(runtime)).run())
    yield channel
    for task in asyncio.all_tasks() - {asyncio.current_task()}:
        if "Sender" in task.get_coro().__qualname__:
            task.cancel()
    await asyncio.wait([running])


async def without_a_pause():
    """Lets all run that waits for no timer."""
    for _ in range(50):
        await asyncio.sleep(0)


def fill(outbox, chat, count):
    for number in range(count):
        outbox.queue(f"m{number}", chat, Card(text=f"m{number}", buttons=[[Button(label="so it is not bundled")]]))


@pytest.mark.parametrize("chat", [CHAT, GROUP])
async def test_an_urgent_card_goes_first_and_the_rest_follow_in_order(outbox, channel, chat):
    fill(outbox, chat, 3)
    outbox.queue("help", chat, HELP)
    await without_a_pause()
    assert channel.texts == ["116 111", "m0", "m1", "m2"]


async def test_an_urgent_card_does_not_wait_for_the_pace(outbox, channel):
    fill(outbox, CHAT, 30)
    await without_a_pause()
    outbox.queue("help", CHAT, HELP)
    await without_a_pause()
    assert channel.texts == ["m0", "m1", "m2", "m3", "116 111"]


async def test_an_urgent_card_does_not_wait_for_a_groups_flood_limit(outbox, channel):
    for number in range(16):
        outbox.queue(f"m{number}", GROUP, Card(text="dice"))
        await without_a_pause()
    outbox.queue("help", GROUP, HELP)
    await without_a_pause()
    assert channel.texts == ["dice"] * 14 + ["116 111"]


async def hangs(message):
    await asyncio.Event().wait()


async def is_down(message):
    raise TryLater


async def asks_for_a_pause(message):
    raise TryLater(60)


@pytest.mark.parametrize(("fault", "arrived"), [(hangs, ["116 111"]), (is_down, ["116 111"]), (asks_for_a_pause, [])])
async def test_an_urgent_card_waits_only_where_telegram_asks_for_it(outbox, channel, fault, arrived):
    channel.fault = fault
    fill(outbox, CHAT, 2)
    await without_a_pause()
    channel.fault = None
    outbox.queue("help", CHAT, HELP)
    await without_a_pause()
    assert channel.texts == arrived


def deliver(outbox, chat=CHAT):
    """All that waits, as Telegram would get it."""
    for queued in outbox.waiting(chat, 100):
        if (pieces := limits.pieces(queued.message)) != [queued.message]:
            outbox.split(chat, queued, pieces)
    outbox.mark(queued_parts := outbox.waiting(chat, 100), "delivered", 1)
    return [queued.message for queued in queued_parts]


def test_a_very_long_reply_comes_a_few_parts_at_a_time_and_whole(outbox):
    words = [f"word{number}" for number in range(6000)]
    outbox.queue("long", CHAT, Card(text=" ".join(words), buttons=[[Button(label="Its own")]]))
    batches = [deliver(outbox)]
    assert outbox.state("long") == "delivered" and not outbox.take_doubtful(CHAT)
    while (button := batches[-1][-1].buttons[-1][0])[0] == "Show more":
        outbox.send_again(button[1], CHAT, **outbox.button(CHAT, button[1]).arguments)
        batches.append(deliver(outbox))
    assert [len(batch) for batch in batches] == [MAX_PARTS, MAX_PARTS, 4] and button[0] == "Its own"
    assert "".join(message.shown.text for batch in batches for message in batch).split() == words


async def test_the_outbox_holds_markdown_and_its_parts_stay_ahead_of_later_messages(runtime, outbox, channel):
    outbox.queue("long", CHAT, Card(text=(long := f"**{'word ' * 1000}end**")))
    outbox.queue("next", CHAT, Card(text="**next**"))
    stored = [json.loads(row[0]) for row in runtime.db.rows("SELECT message FROM outbox")]
    assert stored == [{"text": long}, {"text": "**next**"}]
    await without_a_pause()
    assert [text.split()[-1] for text in channel.texts] == ["word", "end", "next"]
    assert all(message.shown.entities[0]["type"] == "bold" for message in channel.messages)


async def test_a_part_that_may_have_arrived_is_the_only_one_in_doubt(outbox, channel):
    async def loses_the_second(message):
        if channel.tries == 2:
            raise Unconfirmed

    channel.fault = loses_the_second
    outbox.queue("long", CHAT, Card(text="\n".join(letter * 3000 for letter in "abc")))
    assert await outbox.settled("long") == "unconfirmed"
    assert [text[0] for text in channel.texts] == ["a", "c"] and channel.tries == 3
    assert [queued.message.shown.text[0] for queued in outbox.take_doubtful(CHAT)] == ["b"]


def test_a_message_that_an_outage_held_says_once_when_it_is_from(outbox, clock):
    outbox.queue("reminder", CHAT, Card(text="Leave **now**"))
    clock.skip(hours=1)
    outbox.mark(outbox.waiting(CHAT, 1), "queued")  # a try that failed
    clock.skip(hours=17)
    outbox.queue("fresh", CHAT, Card(text="Hello"))
    late, fresh = (message.shown for message in deliver(outbox))
    assert late.text == "⏰ Sorry, this is late. It couldn't get through at Thu 26 Nov 08:00.\n\nLeave now"
    assert late.entities == [{"type": "bold", "offset": late.length - 3, "length": 3}] and fresh.text == "Hello"


def test_a_late_card_that_no_model_may_read_is_still_recognised_in_a_quotation(outbox, clock):
    outbox.queue("music", CHAT, Card(text="From Spotify", for_model="A list"))
    clock.skip(hours=1)
    [message] = deliver(outbox)
    assert "late" in message.shown.text and outbox.for_model(CHAT, message.shown.text) == "A list"


def test_the_history_keeps_numbers_and_what_was_struck_out(runtime, outbox):
    outbox.queue("card", CHAT, Card(text="🚆 ~~08:12~~ 08:42\n3. Mai\n17. Juni"))
    assert runtime.db.value("SELECT text FROM history") == "🚆 ~~08:12~~ 08:42\n3. Mai\n17. Juni"


def test_only_what_has_not_begun_to_go_out_is_withdrawn(runtime, outbox):
    fill(outbox, CHAT, 2)
    outbox.mark(outbox.waiting(CHAT, 1), "sending")
    assert [outbox.withdraw(key) for key in ("m0", "m1", "unknown")] == [False, True, False]
    assert not outbox.waiting(CHAT, 1) and [row[0] for row in runtime.db.rows("SELECT text FROM history")] == ["m0"]
