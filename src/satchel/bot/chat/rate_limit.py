"""Staying within Telegram's 20 messages a minute in a group: by spacing them, and by sending several as one."""

import asyncio
from collections import defaultdict, deque

from satchel.bot.channels.channel import Outgoing
from satchel.bot.chat.outbox import QueuedPart
from satchel.common.process.clock import Clock
from satchel.common.text.rendering import MAX_PART

PER_MINUTE = 20
AT_ONCE = 14  # of those. The rest are spread out, so that a lively scene slows down and never stands still.
MINUTE = 61
MAX_BUNDLE = 40
MAX_ENTITIES = 100  # Telegram ignores any more


class FloodLimit:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sent: defaultdict[int, deque[float]] = defaultdict(lambda: deque(maxlen=PER_MINUTE))

    async def wait(self, chat: int) -> None:
        """Until one more message may go."""
        while (pause := self._pause(chat)) > 0:  # noqa: ASYNC110  # in steps, since the clock may be set
            await asyncio.sleep(min(pause, 0.25))

    def count(self, chat: int) -> None:
        self._sent[chat].append(self._clock.timestamp())

    def _pause(self, chat: int) -> float:
        now = self._clock.timestamp()
        recent = [at for at in self._sent[chat] if 0 <= now - at < MINUTE]
        if len(recent) < AT_ONCE:
            return 0
        gap = (recent[0] + MINUTE - recent[-1]) / (PER_MINUTE - len(recent) + 1)
        return recent[-1] + gap - now


def bundle(waiting: list[QueuedPart]) -> tuple[list[QueuedPart], Outgoing]:
    """The first parcel and, if it is mere text, as many like it as fit in the same message."""
    taken, message = waiting[:1], waiting[0].message
    for queued in waiting[1:]:
        if not (is_mere_text(message) and is_mere_text(queued.message)):
            break
        part = message.part.followed_by(queued.message.part)
        if part.length > MAX_PART or len(part.entities) > MAX_ENTITIES:
            break
        taken, message = [*taken, queued], Outgoing(part=part)
    return taken, message


def is_mere_text(message: Outgoing) -> bool:
    return not (message.buttons or message.file or message.replaces) and message.topic is None
