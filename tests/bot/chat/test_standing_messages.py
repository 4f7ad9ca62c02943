"""A message that later cards are edited into."""

from satchel.bot.chat.history import History
from satchel.bot.chat.outbox import Outbox
from satchel.common.tools.cards import Card

CHAT = -4001


def test_only_the_newest_version_goes_out_and_an_edit_that_was_cut_off_is_made_again(runtime):
    outbox = Outbox(runtime, History(runtime.db))
    runtime.chats.add(CHAT, "telegram", "table")

    def queue(text):
        outbox.queue(text, CHAT, Card(text=text, standing="order"))

    def waiting():
        return [(each.message.text, each.message.replaces) for each in outbox.waiting(CHAT, 9)]

    queue("one")
    outbox.mark(first := outbox.waiting(CHAT, 9), "sending")
    queue("two")
    queue("three")
    outbox.mark(first, "delivered", 77)
    assert waiting() == [("three", 77)]

    outbox.mark(outbox.waiting(CHAT, 9), "sending")
    outbox.recover()
    assert waiting() == [("three", 77)]
