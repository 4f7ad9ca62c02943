"""Whose turn it is: a chat's turns run in order, and chats do not wait for each other."""

import asyncio
from itertools import takewhile

from satchel.bot.agent.message_context import describe
from satchel.bot.agent.summary import summarise
from satchel.bot.chat.journal import Turn
from satchel.bot.conversation.turn_runner import TurnRunner
from satchel.bot.core import Core
from satchel.common.process.tasks import Tasks
from satchel.common.tools.calls import OWNER

MAX_MESSAGES = 20  # in one turn; the rest get the next


class Conversations:
    """Gathers waiting messages into turns and hands each to the runner. A new message may start a turn again."""

    def __init__(self, core: Core, runner: TurnRunner) -> None:
        self._core, self._runner, self._inbox, self._journal = core, runner, core.inbox, core.journal
        self._workers, self._summaries = Tasks(), Tasks()
        self._current: dict[int, tuple[Turn, asyncio.Task[None]]] = {}

    @property
    def busy(self) -> bool:
        return self._workers.busy

    def resume(self) -> None:
        """Take up what was unfinished when the process last stopped."""
        chats = self._journal.open_chats() | {message.chat for message in self._inbox.waiting("talk")}
        for chat in filter(self._core.channel.serves, chats):
            self._workers.start(self._work(chat), chat)

    def wake(self, chat: int) -> None:
        """There is more to answer. A turn that has sent and changed nothing starts again, to take it in."""
        if chat in self._current:
            turn, task = self._current[chat]
            if not turn.committed:
                task.cancel()
        self._workers.start(self._work(chat), chat)

    def seal(self, chat: int) -> None:
        """Let the running turn finish by itself, so that nothing later joins it."""
        if chat in self._current:
            self._journal.commit(self._current[chat][0])

    def interrupt_if_barred(self, chat: int) -> None:
        """A command or button may have stopped what the running turn is about."""
        if chat in self._current and not self._runner.is_allowed(chat):
            self._current[chat][1].cancel()

    def retry(self, chat: int, turn: int) -> bool:
        reopened = self._journal.reopen(chat, turn)
        self._workers.start(self._work(chat), chat)
        return reopened

    async def stop(self) -> None:
        await self._workers.stop()
        await self._summaries.stop()

    async def _work(self, chat: int) -> None:
        core = self._core
        while turn := self._next(chat):
            task = asyncio.create_task(self._runner.answer(turn))
            self._current[chat] = turn, task
            try:
                await asyncio.wait([task])
            finally:
                del self._current[chat]
                task.cancel()
                await asyncio.wait([task])
            if not task.cancelled():
                task.result()
        if core.model.names and core.runtime.chats.is_his(chat):
            self._summaries.start(summarise(core.runtime, core.history, core.model, chat), chat)

    def _next(self, chat: int) -> Turn | None:
        with self._core.runtime.db.transaction():
            waiting = [message for message in self._inbox.waiting("talk") if message.chat == chat]
            if any(message.chat == chat for message in self._inbox.waiting("fetch")):
                waiting = []  # "explain this" is no use before the file is here
            turn = self._journal.open_turn(chat) or (self._journal.begin(chat) if waiting else None)
            if not turn:
                return None
            if waiting and not turn.committed:
                taken = self._inbox.of_turn(turn.id)
                if not self._core.runtime.chats.is_group(chat):  # each topic and audience gets its own answer
                    first = (taken or waiting)[0]
                    same = (first.topic, first.audience)
                    waiting = list(takewhile(lambda message: (message.topic, message.audience) == same, waiting))
                for message in waiting[: MAX_MESSAGES - len(taken)]:
                    self._inbox.finish(message, turn.id)
                    if message.audience == OWNER:
                        self._core.history.add(message.key, chat, message.at, "user", describe(message))
                turn.steps, turn.starts = [], 0
            turn.starts += 1
            return self._journal.save(turn)
