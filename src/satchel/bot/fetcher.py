"""Fetching voice notes and files as they arrive, so that a crisis spoken aloud does not wait for a turn."""

import asyncio
import logging
from dataclasses import dataclass, field

from satchel.bot.channel import Channel, Incoming, Refused
from satchel.bot.conversations import Conversations
from satchel.bot.inbox import Inbox
from satchel.bot.outbox import Outbox
from satchel.bot.safety.care import Care
from satchel.common.attachments import keep_received
from satchel.common.cards import Button, Card
from satchel.common.models.messages import ModelError
from satchel.common.models.transcription import Transcriber
from satchel.common.runtime import Runtime
from satchel.common.tasks import Tasks

log = logging.getLogger(__name__)


@dataclass
class Fetcher:
    runtime: Runtime
    channel: Channel
    inbox: Inbox
    outbox: Outbox
    care: Care
    transcriber: Transcriber
    conversations: Conversations
    tasks: Tasks = field(default_factory=Tasks)

    def resume(self) -> None:
        for message in self.inbox.waiting("fetch"):
            if self.channel.serves(message.chat):
                self.tasks.start(self._fetch(message), message.key)

    def retry(self, key: str) -> bool:
        reopened = self.inbox.fetch_again(key)
        self.resume()
        return reopened

    async def _fetch(self, message: Incoming) -> None:
        self.tasks.start(self.channel.show_typing(message.chat))
        try:
            data = await self.channel.download(message.voice or message.file or "")
            if message.voice:
                message.text = await self.transcriber.transcribe(data)
            else:
                await asyncio.to_thread(keep_received, self.runtime.home, message.file_name, data)
            obstacle = "voice_empty" if message.voice and not message.text else None
        except (Refused, ModelError, OSError) as error:
            log.warning("An attachment could not be taken in: %s", error)
            obstacle = "voice_failed" if message.voice else "no_download"
        with self.runtime.db.transaction():
            self.inbox.update(message, "done" if obstacle else "talk")
            if obstacle:
                self._apologise(message, obstacle)
            else:
                self.care.listen(message)
        self.conversations.wake(message.chat)

    def _apologise(self, message: Incoming, obstacle: str) -> None:
        say = self.runtime.texts(__file__)
        retry = Button(label=say.plain("retry"), tool="fetch-again", arguments={"key": message.key})
        card = Card(text=say(obstacle), buttons=[] if obstacle == "voice_empty" else [[retry]])
        self.outbox.queue(f"{message.key}:sorry:{self.runtime.clock.timestamp()}", message.chat, card)
