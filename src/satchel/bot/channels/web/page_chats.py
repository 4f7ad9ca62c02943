"""Chats of other people that only a feature's page shows, such as a game's table with no Telegram group."""

import asyncio
from collections.abc import Mapping

from satchel.bot.channels.channel import Channel, Outgoing, Receive
from satchel.bot.chat.access import PAGE
from satchel.common.runtime import Runtime


class PageChannel(Channel):
    """The feature's routes hand over what comes in. It copies what goes out as it is queued; see `Outbox.readers`."""

    name = PAGE

    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self.receive: Receive | None = None  # while it listens
        self.menus: Mapping[str, dict[str, str]] = {}
        self.has_menus = asyncio.Event()

    async def listen(self, receive: Receive) -> None:
        self.receive = receive
        try:
            await asyncio.Event().wait()
        finally:
            self.receive = None

    async def send(self, chat: int, message: Outgoing) -> int:
        return message.replaces or message.row

    def owner_chat(self) -> None:
        return None

    async def show_menus(self, menus: Mapping[str, dict[str, str]]) -> None:
        self.menus = menus
        self.has_menus.set()
