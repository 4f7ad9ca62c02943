"""What the channels share whose messages come in by the routes of our own web server."""

import asyncio
from collections.abc import Mapping

from satchel.bot.channels.channel import Channel, Receive
from satchel.common.runtime import Runtime


class ServedChannel(Channel):
    """It polls nothing. It keeps the way in and the menus, for the routes."""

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

    async def show_menus(self, menus: Mapping[str, dict[str, str]]) -> None:
        self.menus = menus
        self.has_menus.set()
