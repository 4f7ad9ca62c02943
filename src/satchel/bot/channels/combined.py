"""The channels that `satchel run` speaks through. A new one is a subclass of `Channel`, and one entry here."""

import asyncio
from collections.abc import Callable, Mapping, Sequence

from satchel.bot.channels.channel import Channel, Outgoing, Receive
from satchel.bot.channels.telegram.channel import TelegramChannel
from satchel.common.runtime import Runtime

# Timers and alerts go to the first that knows who he is.
CHANNELS: list[Callable[[Runtime], Channel]] = [TelegramChannel]


class Channels(Channel):
    """All of them at once, as one. What concerns a chat goes to the channel that carries it."""

    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self._channels = [make(runtime) for make in CHANNELS]

    async def listen(self, receive: Receive) -> None:
        """Until one of them ends or fails."""
        tasks = [asyncio.create_task(channel.listen(receive)) for channel in self._channels]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def send(self, chat: int, message: Outgoing) -> int:
        return await self._of(chat).send(chat, message)

    def owner_chat(self) -> int | None:
        return next((chat for channel in self._channels if (chat := channel.owner_chat()) is not None), None)

    def serves(self, chat: int) -> bool:
        return any(channel.serves(chat) for channel in self._channels)

    def split(self, chat: int, message: Outgoing) -> list[Outgoing]:
        return self._of(chat).split(chat, message)

    def bundle(self, chat: int, waiting: Sequence[Outgoing]) -> tuple[int, Outgoing]:
        return self._of(chat).bundle(chat, waiting)

    async def pace(self, chat: int, sent: int) -> None:
        await self._of(chat).pace(chat, sent)

    async def show_typing(self, chat: int) -> None:
        await self._of(chat).show_typing(chat)

    async def show_draft(self, chat: int, draft_id: int, markdown: str) -> None:
        await self._of(chat).show_draft(chat, draft_id, markdown)

    async def react(self, chat: int, message_id: int, emoji: str) -> bool:
        return await self._of(chat).react(chat, message_id, emoji)

    async def show_menus(self, menus: Mapping[str, dict[str, str]]) -> None:
        await asyncio.gather(*(channel.show_menus(menus) for channel in self._channels))

    async def is_deaf_in(self, group: int) -> bool:
        return await self._of(group).is_deaf_in(group)

    async def fetch_file(self, chat: int, file_id: str) -> bytes:
        return await self._of(chat).fetch_file(chat, file_id)

    def _of(self, chat: int) -> Channel:
        [channel] = (each for each in self._channels if each.serves(chat))
        return channel
