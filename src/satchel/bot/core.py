"""What the bot offers to a feature."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Any

from satchel.bot.agent.message_context import MessageContext
from satchel.bot.agent.skills import Skills
from satchel.bot.channels.channel import Channel
from satchel.bot.chat.history import History
from satchel.bot.chat.inbox import Inbox
from satchel.bot.chat.journal import Journal
from satchel.bot.chat.outbox import Outbox
from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.bot.chat.whereabouts import last_used
from satchel.bot.safety.care import Care
from satchel.bot.tools.toolbox import Toolbox
from satchel.common.models.chat import ChatModel
from satchel.common.runtime import Runtime


@dataclass(frozen=True)
class Core:
    """The parts of the running bot that a feature's workers, pages and turn policy may use."""

    runtime: Runtime
    channel: Channel
    inbox: Inbox
    outbox: Outbox
    owner_outbox: OwnerOutbox
    history: History
    journal: Journal
    model: ChatModel
    toolbox: Toolbox
    skills: Skills
    message_context: MessageContext
    care: Care
    wake: Callable[[int], None]  # answer what waits in the inbox for this chat

    @property
    def reply_outbox(self) -> OwnerOutbox:
        """Like `owner_outbox`, but to where he last wrote: for the result of long work that he has asked for."""
        return OwnerOutbox(self.runtime, self.outbox, partial(last_used, self.channel, self.inbox))


# A feature's workers.py lists these as `WORKERS`. One that has ended or failed is started again within half a minute.
Worker = Callable[[Core], Coroutine[Any, Any, None]]
