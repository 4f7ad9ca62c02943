"""Whose turn it is: a chat's turns run in order, and chats do not wait for each other."""

import asyncio
from itertools import takewhile

from satchel.bot.agent.journal import Turn
from satchel.bot.agent.summary import summarise
from satchel.bot.channels.channel import is_group
from satchel.bot.chat.message_context import MAX_PHOTOS, describe
from satchel.bot.chat.replies import Replies
from satchel.common.process.tasks import Tasks
from satchel.common.tools.cards import Card
from satchel.toolservers.game.table.game_master import GameMaster
from satchel.toolservers.tutor.chat import turn_choice
from satchel.toolservers.tutor.tutor import Tutor

MAX_MESSAGES = 20  # in one turn; the rest get the next
ALBUM_SECONDS = 1.5  # an album comes piece by piece, and nothing says which is the last


class Conversations:
    def __init__(self, replies: Replies, master: GameMaster, tutor: Tutor) -> None:
        self._replies, self._master, self._inbox, self._journal = replies, master, replies.inbox, replies.journal
        self._tutor, self._workers, self._summaries = tutor, Tasks(), Tasks()
        self._current: dict[int, tuple[Turn, asyncio.Task[None]]] = {}

    @property
    def busy(self) -> bool:
        return self._workers.busy

    def resume(self) -> None:
        """Take up what was unfinished when the process last stopped."""
        chats = self._journal.open_chats() | {message.chat for message in self._inbox.waiting("talk")}
        for chat in filter(self._replies.channel.serves, chats):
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

    def interrupt(self, chat: int) -> None:
        """Have the running turn look again at whether it is still wanted."""
        if chat in self._current:
            self._current[chat][1].cancel()

    def retry(self, chat: int, turn: int) -> bool:
        reopened = self._journal.reopen(chat, turn)
        self._workers.start(self._work(chat), chat)
        return reopened

    async def stop(self) -> None:
        await self._workers.stop()
        await self._summaries.stop()

    async def _work(self, chat: int) -> None:
        replies = self._replies
        while turn := self._next(chat):
            answer = self._master.answer(turn) if is_group(chat) else self._answer_him(turn)
            task = asyncio.create_task(answer)
            self._current[chat] = turn, task
            try:
                await asyncio.wait([task])
            finally:
                del self._current[chat]
                task.cancel()
                await asyncio.wait([task])
            if not task.cancelled():
                task.result()
        if replies.model.names and not is_group(chat):
            self._summaries.start(summarise(replies.runtime, replies.history, replies.model, chat), chat)

    async def _answer_him(self, turn: Turn) -> None:
        replies, messages = self._replies, self._inbox.of_turn(turn.id)
        if messages and messages[-1].album and messages[-1].photo and not turn.committed:
            await asyncio.sleep(ALBUM_SECONDS)  # its next piece starts the turn again
        if first := replies.message_context.overflow(messages):
            card = Card(text=replies.runtime.texts(__file__)("many_photos", limit=MAX_PHOTOS))
            replies.outbox.queue(f"{first.key}:photos", turn.chat, card)
        await turn_choice.answer(replies, self._tutor, turn)

    def _next(self, chat: int) -> Turn | None:
        with self._replies.runtime.db.transaction():
            waiting = [message for message in self._inbox.waiting("talk") if message.chat == chat]
            if any(message.chat == chat for message in self._inbox.waiting("fetch")):
                waiting = []  # "explain this" is no use before the file is here
            turn = self._journal.open_turn(chat) or (self._journal.begin(chat) if waiting else None)
            if not turn:
                return None
            if waiting and not turn.committed:
                taken = self._inbox.of_turn(turn.id)
                if not is_group(chat):  # each topic gets its own answer
                    topic = (taken or waiting)[0].topic
                    waiting = list(takewhile(lambda message: message.topic == topic, waiting))
                for message in waiting[: MAX_MESSAGES - len(taken)]:
                    self._inbox.finish(message, turn.id)
                    if message.private:
                        self._replies.history.add(message.key, chat, message.at, "user", describe(message))
                turn.steps, turn.starts = [], 0
            turn.starts += 1
            return self._journal.save(turn)
