"""The tool behind the button. A press runs in a task of its own, so the lesson goes on while the voice is made."""

import asyncio
import logging
from typing import Annotated

from pydantic import BaseModel, Field

from satchel.common.models.messages import ModelError
from satchel.common.models.speech import Speech
from satchel.common.storage.attachments import attach
from satchel.common.tools.calls import Answer, Failure
from satchel.common.tools.cards import Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.tutor.tutor import Tutor

log = logging.getLogger(__name__)

MAX_CHARS = 20_000
SHARE_OF_TOOL_TIME = 0.9  # so that these words come first, and not the toolbox's about a broken tool


class Spoken(BaseModel):
    bytes: int


def offer(server: ToolServer, tutor: Tutor) -> None:
    runtime, speech, say = tutor.runtime, Speech(tutor.runtime), tutor.runtime.texts(__file__)
    one_at_a_time = asyncio.Lock()  # each Piper holds a voice in memory

    async def read_aloud(text: Annotated[str, Field(max_length=MAX_CHARS)]) -> Answer[Spoken]:
        """Speak this Markdown as a voice message."""
        try:
            async with asyncio.timeout(SHARE_OF_TOOL_TIME * runtime.settings.limits.tool_seconds), one_at_a_time:
                sound = await speech.speak(text, "narrator")
        except (ModelError, TimeoutError, ValueError) as error:
            log.warning("Could not read aloud: %r", error)
            raise Failure(say("no_voice"), retry=True) from None
        voice = await asyncio.to_thread(attach, runtime.home, "aloud.ogg", sound, "voice")
        return Answer(Spoken(bytes=len(sound)), Card(text=say("caption"), file=voice))

    if speech.ready:
        server.offer(read_aloud, only_by=["button"])
