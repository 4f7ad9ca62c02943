"""Chats of other people that only a feature's page shows, such as a game's table with no Telegram group."""

from satchel.bot.channels.channel import Outgoing
from satchel.bot.channels.web.served import ServedChannel
from satchel.bot.chat.access import PAGE


class PageChannel(ServedChannel):
    """The feature's routes hand over what comes in. It copies what goes out as it is queued; see `Outbox.readers`."""

    name = PAGE

    async def send(self, chat: int, message: Outgoing) -> int:
        return message.replaces or message.row

    def owner_chat(self) -> None:
        return None
