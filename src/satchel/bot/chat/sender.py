"""Empties the outbox: in order within a chat, what is urgent first, and never a second time what may have arrived."""

import asyncio
import contextlib
import logging
import sqlite3

from satchel.bot.channels.channel import Channel, Outgoing, Refused, TryLater, Unconfirmed
from satchel.bot.chat.outbox import Outbox, QueuedPart, State
from satchel.common.process.tasks import Tasks, at_most, backoff

log = logging.getLogger(__name__)

LOOK_AHEAD = 40  # messages, which a channel may send as one
LONGEST_PAUSE = 30
LOOK_SECONDS = 5  # takes up a chat again whose worker met a failing disk


class Sender:
    """Hands what waits in the outbox to the channel, with a task for each chat, and records what came of it."""

    def __init__(self, outbox: Outbox, channel: Channel) -> None:
        self._outbox, self._channel = outbox, channel
        self._workers = Tasks()
        self._not_before: dict[int, float] = {}  # where a channel has asked for a pause

    @property
    def busy(self) -> bool:
        return self._workers.busy or self._outbox.filled.is_set()

    async def run(self) -> None:
        self._outbox.recover()
        try:
            while True:
                self._outbox.filled.clear()
                with contextlib.suppress(sqlite3.OperationalError):
                    self._outbox.drop_expired()
                for chat in filter(self._channel.serves, self._outbox.chats_waiting()):
                    self._workers.start(self._rush(chat), (chat, "urgent"))
                    self._workers.start(self._empty(chat), chat)
                await at_most(LOOK_SECONDS, self._outbox.filled.wait())
        finally:
            await self._workers.stop(grace=2)  # a send that is cut off would end up unconfirmed

    async def _empty(self, chat: int) -> None:
        sent = failures = 0
        while self._outbox.waiting(chat, 1):
            await self._channel.pace(chat, sent)
            await self._wait_as_asked(chat)
            if waiting := self._next(chat, LOOK_AHEAD):
                count, message = self._channel.bundle(chat, [queued.message for queued in waiting])
                failures = await self._send(chat, waiting[:count], message, failures)
                sent += not failures

    async def _rush(self, chat: int) -> None:
        """In a task of its own, so that no pause of ours and no slow upload stands before a crisis card."""
        failures = 0
        while self._outbox.waiting(chat, 1, urgent=True):
            await self._wait_as_asked(chat)
            if queued_parts := self._next(chat, 1, urgent=True):
                failures = await self._send(chat, queued_parts, queued_parts[0].message, failures)
                self._outbox.filled.set()  # the others have stood back

    def _next(self, chat: int, limit: int, *, urgent: bool = False) -> list[QueuedPart]:
        """What waits, with the first of it small enough for its channel."""
        waiting = self._outbox.waiting(chat, limit, urgent=urgent)
        if waiting and (pieces := self._channel.split(chat, waiting[0].message)) != [waiting[0].message]:
            self._outbox.split(chat, waiting[0], pieces)
            return self._outbox.waiting(chat, limit, urgent=urgent)
        return waiting

    async def _wait_as_asked(self, chat: int) -> None:
        if (seconds := self._not_before.get(chat, 0) - asyncio.get_running_loop().time()) > 0:
            await asyncio.sleep(seconds)

    async def _send(self, chat: int, queued_parts: list[QueuedPart], message: Outgoing, failures: int) -> int:
        """Returns how many tries in a row have now failed."""
        if not (awaits_receipt := self._channel.of(chat).awaits_receipt):
            self._outbox.mark(queued_parts, "sending")
        try:
            message_id = await self._channel.send(chat, self._outbox.revealed(message))
        except TryLater as delay:
            await self._record(queued_parts, "queued")
            if delay.seconds:
                self._not_before[chat] = asyncio.get_running_loop().time() + delay.seconds
            else:
                await asyncio.sleep(backoff(failures + 1, LONGEST_PAUSE))
            return failures + 1
        except Refused as error:
            log.warning("Message %s was refused: %s", queued_parts[0].id, error)
            await self._record(queued_parts, "failed")
        except Exception as error:
            log.warning("Message %s is unconfirmed", queued_parts[0].id, exc_info=not isinstance(error, Unconfirmed))
            await self._record(queued_parts, "unconfirmed")
        else:
            await self._record(queued_parts, "posted" if awaits_receipt else "delivered", message_id)
        return 0

    async def _record(self, queued_parts: list[QueuedPart], state: State, message_id: int | None = None) -> None:
        """Only this task knows what became of them, so it waits out a full disk."""
        while True:
            with contextlib.suppress(sqlite3.OperationalError):
                return self._outbox.mark(queued_parts, state, message_id)
            await asyncio.sleep(1)
