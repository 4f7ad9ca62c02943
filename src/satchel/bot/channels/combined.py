"""The channels that `satchel run` speaks through. A new one is a subclass of `Channel`, and one entry here."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence

from satchel.bot.channels.channel import Channel, Kind, Outgoing, Receive
from satchel.bot.channels.telegram.channel import TelegramChannel
from satchel.bot.channels.web.channel import WebChannel
from satchel.bot.channels.web.page_chats import PageChannel
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.common.tools.cards import Card

log = logging.getLogger(__name__)

LOOK_SECONDS = 5
CHANNELS: list[Callable[[Runtime], Channel]] = [TelegramChannel, WebChannel, PageChannel]


class Channels(Channel):
    """All of them at once, as one. What concerns a chat goes to the channel that carries it."""

    def __init__(self, runtime: Runtime, *more: Channel) -> None:
        super().__init__(runtime)
        has_bot = bool(runtime.settings.telegram.token)
        self._channels = [*(make(runtime) for make in CHANNELS if has_bot or make is not TelegramChannel), *more]
        self._failed: list[Channel] = []

    async def listen(self, receive: Receive) -> None:
        """Until one of them ends or fails."""
        if not self.find(TelegramChannel):
            self._runtime.liveness.excuse("poll")
        tasks = [asyncio.create_task(self._listen_to(channel, receive)) for channel in self._channels]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def send(self, chat: int, message: Outgoing) -> int:
        return await self.of(chat).send(chat, message)

    def owner_chat(self) -> int | None:
        return next(iter(self.owner_chats()), None)

    def owner_chats(self) -> list[int]:
        """That of his choice comes first."""
        chosen = self._runtime.settings.alerts_to
        working = [channel for channel in self._channels if channel not in self._failed]
        working.sort(key=lambda channel: (channel.is_deserted, channel.name != chosen))
        return [chat for channel in working for chat in channel.owner_chats()]

    def find(self, kind: type[Kind]) -> Kind | None:
        return next((channel for channel in self._channels if isinstance(channel, kind)), None)

    def serves(self, chat: int) -> bool:
        return any(channel.serves(chat) for channel in self._channels)

    def split(self, chat: int, message: Outgoing) -> list[Outgoing]:
        return self.of(chat).split(chat, message)

    def bundle(self, chat: int, waiting: Sequence[Outgoing]) -> tuple[int, Outgoing]:
        return self.of(chat).bundle(chat, waiting)

    async def pace(self, chat: int, sent: int) -> None:
        await self.of(chat).pace(chat, sent)

    async def show_typing(self, chat: int) -> None:
        await self.of(chat).show_typing(chat)

    async def show_draft(self, chat: int, draft_id: int, markdown: str) -> None:
        await self.of(chat).show_draft(chat, draft_id, markdown)

    async def react(self, chat: int, message_id: int, emoji: str) -> bool:
        return await self.of(chat).react(chat, message_id, emoji)

    async def show_menus(self, menus: Mapping[str, dict[str, str]]) -> None:
        await asyncio.gather(*(channel.show_menus(menus) for channel in self._channels))

    async def is_deaf_in(self, group: int) -> bool:
        return await self.of(group).is_deaf_in(group)

    async def fetch_file(self, chat: int, file_id: str) -> bytes:
        return await self.of(chat).fetch_file(chat, file_id)

    def of(self, chat: int) -> Channel:
        [channel] = (each for each in self._channels if each.serves(chat))
        return channel

    async def _listen_to(self, channel: Channel, receive: Receive) -> None:
        """One that has failed for good ends the run only if he is left with no other."""
        problems, say, key = self._runtime.problems, self._runtime.texts(__file__), f"channel:{channel.name}"
        name = channel.name.title()
        problems.drop(key)
        try:
            await channel.listen(receive)
        except SetupError as error:
            self._failed.append(channel)
            if not self.owner_chats():
                raise
            log.error("%s", error)
            problems.report(key, Card(text=say("channel_failed", name=name)), over=say("channel_back", name=name))
            while self.owner_chats():  # noqa: ASYNC110 (another process can sign a device out too)
                await asyncio.sleep(LOOK_SECONDS)
            raise
