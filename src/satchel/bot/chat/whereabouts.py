"""Which of his chats he is to be found in, when he has several."""

from satchel.bot.channels.channel import Channel
from satchel.bot.chat.inbox import Inbox
from satchel.bot.chat.outbox import Outbox
from satchel.common.storage.chats import Chats

UNSEEN_SECONDS = 10  # a page that he is looking at has acknowledged long before


def last_used(channel: Channel, inbox: Inbox) -> int | None:
    """For an answer that took so long that the message which asked for it is no longer at hand."""
    chats = channel.owner_chats()
    return (inbox.last_chat_among(chats) if chats[1:] else None) or channel.owner_chat()


def follow_him(channel: Channel, outbox: Outbox) -> None:
    """Timers and alerts do not wait in a chat that he has left, if there is another."""
    if chats := channel.owner_chats():
        for chat in filter(channel.serves, outbox.chats_with_unseen()):
            if chat != chats[0] and (chat not in chats or channel.of(chat).is_deserted):
                outbox.pass_on_unseen(chat, chats[0])


def bring_unseen(chats: Chats, outbox: Outbox, here: int) -> None:
    """He has written here, so a reminder or a crisis card must not go on waiting in his other chat."""
    for chat in chats.together_with(here):
        if chat != here:
            outbox.pass_on_unseen(chat, here, waited=UNSEEN_SECONDS)
