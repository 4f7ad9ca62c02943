"""The web app as a channel. It needs no server: what it sends waits on disk until a device fetches it."""

import asyncio
import sqlite3
from dataclasses import dataclass, field

from satchel.bot.channels.channel import Outgoing, Refused, TryLater
from satchel.bot.channels.web import uploads
from satchel.bot.channels.web.devices import Device, Devices
from satchel.bot.channels.web.served import ServedChannel
from satchel.bot.channels.web.timeline import Timeline
from satchel.bot.chat.access import APP
from satchel.common.runtime import Runtime

AWAY_SECONDS = 7 * 86_400  # a phone that was lost, or whose cookies were cleared, has never signed out


@dataclass(eq=False)
class Watcher:
    """A device's open stream. Of what is only shown for a moment, it gets the latest."""

    device: Device
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    typing: bool = False
    draft: tuple[int, str] | None = None


class WebChannel(ServedChannel):
    """One chat, which all of his devices share."""

    name = APP
    awaits_receipt = True
    draft_seconds = 0.15

    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self.devices, self.timeline = Devices(runtime), Timeline(runtime.db)
        self.watchers: list[Watcher] = []
        self.posted = asyncio.Event()

    @property
    def chat(self) -> int:
        return self._runtime.chats.his_in(self.name)

    def owner_chat(self) -> int | None:
        return self.chat if self.devices.all() else None

    @property
    def is_deserted(self) -> bool:
        return all(self._runtime.clock.timestamp() - device.seen > AWAY_SECONDS for device in self.devices.all())

    async def send(self, chat: int, message: Outgoing) -> int:
        try:
            posted = self.timeline.post(message)
        except sqlite3.OperationalError:
            raise TryLater from None
        self.stir()
        self.posted.set()
        return posted

    async def show_typing(self, chat: int) -> None:
        for watcher in self.watchers:
            watcher.typing = True
        self.stir()

    async def show_draft(self, chat: int, draft_id: int, markdown: str) -> None:
        for watcher in self.watchers:
            watcher.draft = draft_id, markdown
        self.stir()

    async def react(self, chat: int, message_id: int, emoji: str) -> bool:
        self.stir()
        return self.timeline.react(message_id, emoji)

    async def fetch_file(self, chat: int, file_id: str) -> bytes:
        try:
            return await asyncio.to_thread(uploads.path_of(self._runtime.home, file_id).read_bytes)
        except OSError as error:
            raise Refused(error.strerror) from None

    def sign_out(self, device: str) -> bool:
        """Its streams end at once."""
        self.stir()
        return self.devices.sign_out(device)

    def stir(self) -> None:
        """Have every stream look for news."""
        for watcher in self.watchers:
            watcher.stirred.set()
