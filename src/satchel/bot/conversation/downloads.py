"""Fetching voice notes, files and photos of his work as they arrive, so that none of them waits for a turn."""

import asyncio
import hashlib
import logging
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath

from satchel.bot.channels.channel import Incoming, Refused
from satchel.bot.conversation.answers import Answers, is_picture
from satchel.bot.conversation.conversations import Conversations
from satchel.bot.core import Core
from satchel.common.models.messages import ModelError
from satchel.common.models.transcription import Transcriber
from satchel.common.process.tasks import Tasks
from satchel.common.storage.attachments import NoRoom, keep_received
from satchel.common.tools.cards import Button, Card

log = logging.getLogger(__name__)


@dataclass
class Downloads:
    """Fetches an attachment, keeps or transcribes it, and sends its message on to an open question or a turn."""

    core: Core
    transcriber: Transcriber
    conversations: Conversations
    answers: Answers
    tasks: Tasks = field(default_factory=Tasks)

    def resume(self) -> None:
        for message in self.core.inbox.waiting("fetch"):
            if self.core.channel.serves(message.chat):
                self.tasks.start(self._fetch(message), message.key)

    def retry(self, key: str) -> bool:
        reopened = self.core.inbox.reopen(key, "fetch")
        self.resume()
        return reopened

    async def _fetch(self, message: Incoming) -> None:
        core, fetch = self.core, partial(self.core.channel.fetch_file, message.chat)
        self.tasks.start(core.channel.show_typing(message.chat))
        is_work = is_picture(message) and (not message.file or self.answers.wants_picture(message))
        obstacle = None
        try:
            data = await fetch(message.voice or message.file or message.photo or "")
            if is_work:
                message.file_name = await self._keep_work(data, PurePosixPath(message.file_name).suffix)
                more = [] if message.file else message.more_photos
                message.more_files = [await self._keep_work(await fetch(each)) for each in more]
            elif not message.voice:
                message.file_name = await asyncio.to_thread(keep_received, core.runtime.home, message.file_name, data)
            elif transcript := await self.transcriber.transcribe(data):
                message.text = f"{message.text}\n{transcript}".strip()  # below its caption
            else:
                obstacle = "voice_empty"
        except NoRoom:
            obstacle = "no_room"
        except (Refused, ModelError, OSError) as error:
            log.warning("An attachment could not be taken in: %s", error)
            obstacle = "voice_failed" if message.voice else "no_download"
        with core.runtime.db.transaction():
            core.inbox.update(message, "done" if obstacle else "answer" if is_work else "talk")
            if obstacle:
                self._apologise(message, obstacle)
            else:
                core.care.listen(message)
        self.answers.resume()
        self.conversations.wake(message.chat)

    async def _keep_work(self, data: bytes, suffix: str = "") -> str:
        """Phones give every picture the same name."""
        name = f"work-{hashlib.sha256(data).hexdigest()[:12]}{suffix or '.jpg'}"
        return await asyncio.to_thread(keep_received, self.core.runtime.home, name, data)

    def _apologise(self, message: Incoming, obstacle: str) -> None:
        say = self.core.runtime.texts(__file__)
        retry = Button(label=say.plain("retry"), tool="fetch-again", arguments={"key": message.key})
        card = Card(text=say(obstacle), buttons=[] if obstacle == "voice_empty" else [[retry]])
        self.core.outbox.queue(f"{message.key}:sorry:{self.core.runtime.clock.timestamp()}", message.chat, card)
