"""What Telegram's limits make of a message."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from satchel.bot.channels.channel import Outgoing
from satchel.bot.channels.telegram import limits
from satchel.common.tools.cards import Attachment

GROUP = -1


@settings(max_examples=25)
@given(st.lists(st.floats(0, 8), min_size=30, max_size=70))
async def test_no_minute_holds_more_than_twenty_messages(gaps):
    class Clock:
        now = 0

        def timestamp(self):
            return self.now

    async def sleep(seconds):
        clock.now += seconds + 1e-9

    limit, sent = limits.FloodLimit(clock := Clock()), []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(limits.asyncio, "sleep", sleep)
        for gap in gaps:
            clock.now += gap
            await limit.wait(GROUP)
            limit.count(GROUP)
            sent.append(clock.now)
    assert all(later - first > 60 for first, later in zip(sent, sent[20:], strict=False))


def test_a_bundle_keeps_its_formatting_and_stops_at_a_button():
    messages = [Outgoing(text=text) for text in ("🎲 **one**", "🎲 **two**", "three")]
    messages[2].buttons = [[("Go", "id")]]
    count, message = limits.bundle(messages)
    units = message.shown.text.encode("utf-16-le")
    bold = [units[2 * each["offset"] :][: 2 * each["length"]].decode("utf-16-le") for each in message.shown.entities]
    assert count == 2 and bold == ["one", "two"]


@pytest.mark.parametrize(
    ("kind", "length", "expected"),
    [
        ("picture", 1024, [(True, 1024)]),
        ("picture", 1025, [(True, 0), (False, 1025)]),
        ("file", 1, [(True, 0), (False, 1)]),
    ],
)
def test_words_are_a_caption_or_follow_their_file_and_no_piece_is_split_again(kind, length, expected):
    pieces = limits.pieces(Outgoing(text="a" * length, file=Attachment(path="a", name="a", kind=kind)))
    assert [(bool(piece.file), piece.shown.length) for piece in pieces] == expected
    assert all(limits.pieces(piece) == [piece] for piece in pieces)


@pytest.mark.parametrize(("length", "start"), [(1000, "Late"), (1024, "aaaa")])
def test_a_caption_says_that_it_is_late_only_where_there_is_room(length, start):
    message = Outgoing(text="a" * length, late="Late", file=Attachment(path="a", name="a", kind="picture"))
    assert limits.fitting(message).text[:4] == start
