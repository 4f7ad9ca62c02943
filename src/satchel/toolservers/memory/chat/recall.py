"""The few memories that matter, for a private turn. No model is asked, and no turn waits long for them."""

import asyncio
import hashlib
import logging
import time
from collections.abc import Sequence
from functools import cached_property

from satchel.bot.agent.prompt import data
from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.journal import Turn
from satchel.bot.conversation.policy import Policy
from satchel.bot.core import Core
from satchel.common.models.messages import estimate_tokens
from satchel.common.text.markdown import shorten
from satchel.toolservers.memory.tools import MemoryTools, memory_tools
from satchel.toolservers.memory.types import Memory, Recalled

log = logging.getLogger(__name__)

SECONDS = 0.3
START_SECONDS = 8  # just after a start the embedding model is still loading, and a turn may wait for it
TOKENS = 200
MAX_QUERY_CHARS = 1000
MAX_MEMORY_CHARS = 240  # so that one long memory leaves room for others
HEADING = "From your memory of him. Use it only where it helps."


class Recall(Policy):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._runtime, self._tools = core.runtime, core.toolbox
        self._started = time.monotonic() + START_SECONDS

    async def note(self, turn: Turn, messages: Sequence[Incoming]) -> str:
        text = " ".join(f"{message.text} {message.quoted}" for message in messages).strip()
        if not text or not all(message.private for message in messages) or not (recalled := await self._ask(text)):
            return ""
        lines, shown = [HEADING], []
        for memory in recalled.memories:
            line = self._line(memory)
            if estimate_tokens(data("earlier", "\n".join([*lines, line]))) <= TOKENS:
                lines.append(line)
                shown.append(memory)
        if not shown:
            return ""
        with self._runtime.db.transaction():  # so that forgetting one finds the replies that may repeat it
            for memory in shown:
                self._runtime.db.run("INSERT OR IGNORE INTO recalled VALUES (?, ?)", turn.id, digest(memory.text))
        turn.recalled = True
        return data("earlier", "\n".join(lines))

    async def warm_up(self) -> None:
        await self._ask("")

    async def status(self) -> str:
        recalled = await self._ask("")
        return self._runtime.texts(__file__)("keywords_only") if recalled and not recalled.meaning else ""

    @cached_property
    def _memory(self) -> MemoryTools:
        """Not through the toolbox: the first turn after a start would have to wait for the MCP library."""
        return memory_tools(self._runtime, self._tools)

    async def _ask(self, text: str) -> Recalled | None:
        try:
            async with asyncio.timeout(max(SECONDS, self._started - time.monotonic())):
                return (await self._memory.for_turn(text[:MAX_QUERY_CHARS])).data
        except Exception as error:
            log.warning("Nothing was recalled: %s", type(error).__name__)  # its text might hold his words
            return None

    def _line(self, memory: Memory) -> str:
        day = f"{memory.at.astimezone(self._runtime.clock.zone):%Y-%m-%d}" if memory.at else ""
        label = ", ".join(filter(None, [f"id {memory.id}", day, memory.replaced_by and "no longer true"]))
        text = f"{memory.speaker}: {memory.text}" if memory.speaker else memory.text
        return f"- ({label}) {shorten(' '.join(text.split()), MAX_MEMORY_CHARS)}"


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
