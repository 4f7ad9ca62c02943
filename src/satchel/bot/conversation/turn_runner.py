"""One turn from start to finish, in any chat: whatever happens, it is answered or the chat is told why not."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from satchel.bot.chat.journal import Turn
from satchel.bot.conversation.policy import HandOver, NoReply, Policies, Responder
from satchel.bot.conversation.replies import Reply, reason_for
from satchel.bot.conversation.typing_and_drafts import TypingAndDrafts
from satchel.bot.core import Core
from satchel.common.tools.calls import GROUP, GUEST, OWNER

MAX_STARTS = 5


@dataclass
class TurnRunner:
    """Finds the responder for a turn, and takes it through its steps."""

    core: Core
    policies: Policies
    persona: str

    def is_allowed(self, chat: int) -> bool:
        return all(policy.allows_turns(chat) for policy in self.policies[self._audience_of(chat)])

    async def answer(self, turn: Turn) -> None:
        core = self.core
        as_guest = any(message.as_guest for message in core.inbox.of_turn(turn.id))
        audience = GUEST if as_guest else self._audience_of(turn.chat)
        policies = self.policies[audience]
        for policy in policies:
            if responder := await policy.claim(turn):
                with suppress(HandOver):
                    await self._run(responder)
                    return
        is_his = audience == OWNER  # the usual reply knows all about him
        await self._run(Reply(core, turn, self.persona, policies) if is_his else Responder(core, turn))

    async def _run(self, responder: Responder) -> None:
        runtime, journal, turn = self.core.runtime, self.core.journal, responder.turn
        try:
            words = await self._think(responder) if self.is_allowed(turn.chat) else ""
            with runtime.db.transaction():
                responder.finish(words if self.is_allowed(turn.chat) else "")
                journal.save(turn, "done")
        except HandOver:
            raise
        except Exception as error:
            reason = reason_for(error)  # which logs the cause, also if the database is locked
            with runtime.db.transaction():
                journal.save(turn, responder.fail(reason))

    async def _think(self, responder: Responder) -> str:
        turn, seconds = responder.turn, responder.seconds or self.core.runtime.settings.limits.turn_seconds
        if turn.starts > MAX_STARTS:
            raise NoReply("broke")
        await responder.gather()
        presence = TypingAndDrafts(self.core.channel, turn.chat, draft_id=turn.id)
        async with presence.shown(), asyncio.timeout(seconds):
            return await responder.think(presence)

    def _audience_of(self, chat: int) -> str:
        chats = self.core.runtime.chats
        return OWNER if chats.is_his(chat) else GROUP if chats.is_group(chat) else GUEST
