"""How a feature takes part in the conversation. Its turns.py lists subclasses of `Policy` as `POLICIES`."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from typing import Literal

from satchel.bot.agent.loop import Loop
from satchel.bot.agent.prompt import PromptBuilder
from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.inbox import State
from satchel.bot.chat.journal import Turn
from satchel.bot.conversation.typing_and_drafts import TypingAndDrafts
from satchel.bot.core import Core
from satchel.common.models.messages import ToolCall
from satchel.common.tools.calls import OWNER, Caller
from satchel.common.tools.cards import Card

Handler = Callable[..., Awaitable[Card | None]]  # gets the message, and a button's arguments
Ending = Literal["done", "failed"]  # a failed turn can be retried


class NoReply(Exception):
    """Carries the key of the sentence that says why."""


class HandOver(Exception):
    """The turn is not this feature's after all, and gets the usual reply."""


class Responder:
    """One way to answer a turn, made anew each time that the turn starts. This plain one stays silent.

    The turn runner calls `gather`, `think` and `finish`, or `fail` if one of them raises. It shows the typing sign,
    keeps the time limit, and stores the turn's end in one transaction with what `finish` or `fail` queues.
    """

    seconds: float | None = None  # for `think`, in place of `limits.turn_seconds`

    def __init__(self, core: Core, turn: Turn) -> None:
        self.core, self.runtime, self.turn, self.messages = core, core.runtime, turn, core.inbox.of_turn(turn.id)

    async def gather(self) -> None:
        """Wait for more messages. Until the turn is committed, each one starts it again."""

    async def think(self, presence: TypingAndDrafts) -> str:
        return ""

    def finish(self, words: str) -> None:
        """Queue the answer."""

    def fail(self, reason: str) -> Ending:
        """Queue what is said in its place."""
        return "failed"

    def show(self, card: Card) -> None:
        """Send a tool's card."""
        with self.runtime.db.transaction():
            self.core.journal.commit(self.turn)
            self.core.outbox.queue(self.key_of(card), self.turn.chat, card)

    def key_of(self, card: Card) -> str:
        return f"turn:{self.turn.id}:card:{self.turn.retries}:{card.digest}"

    def loop(self, caller: Caller, prompts: PromptBuilder) -> Loop:
        core = self.core
        return Loop(self.turn, caller, prompts, core.model, core.toolbox, core.skills, core.journal, self.show)


class Policy:
    """What one feature adds to the chats of one audience. It overrides only what it needs."""

    audience = OWNER
    commands: Mapping[str, Handler] = {}  # those that need no tool server
    buttons: Mapping[str, Handler] = {}  # by `Button.tool`
    listed: Collection[str] = ()  # the commands of its menu; each has the text `about_NAME`
    texts = __file__  # beside which those lie
    shared_commands: Collection[str] = ()  # of a guests' policy: he has them too, and is answered as a guest would be

    def __init__(self, core: Core) -> None:
        self.core = core

    @property
    def menu(self) -> dict[str, str]:
        """What its commands do."""
        return {name: self.core.runtime.texts(self.texts).plain(f"about_{name}") for name in self.listed}

    def knows(self, user: int) -> bool:
        """Whether this person may write in private, as a guest. Asked for each message."""
        return False

    def take(self, message: Incoming) -> State:
        """Claim a group's or a guest's message, and say what it waits for. One that is "done" is not stored.

        One that is "held" is offered again after each command or button in its chat.
        """
        return "done"

    def follow_up(self, message: Incoming, card: Card) -> Incoming | None:
        """A command or button has got this card. What is returned is talk, and gets a turn."""
        return None

    def allows_turns(self, chat: int) -> bool:
        """If not, a turn there ends without words. Asked again after each command or button."""
        return True

    async def claim(self, turn: Turn) -> Responder | None:
        """Answer this turn in place of the usual reply."""
        return None

    def question(self, message: Incoming) -> Card | None:
        """A card with buttons that he has not asked for and may ignore. It is sent, so note that he was asked."""
        return None

    def amend(self, text: str, skill: str | None) -> str:
        """The usual reply's persona, or the body of this skill."""
        return text

    async def note(self, turn: Turn, messages: Sequence[Incoming]) -> str:
        """For the end of the usual reply's prompt."""
        return ""

    async def guard(self, turn: Turn) -> Callable[[str], str] | None:
        """A filter for the usual reply's words. With one, no draft is shown."""
        return None

    def refusal(self, turn: Turn, call: ToolCall) -> str:
        """Why this call of the usual reply is not to be run, for the model."""
        return ""

    async def status(self) -> str:
        """Its lines of /status."""
        return ""

    async def warm_up(self) -> None:
        """Load what the first turn needs."""


Policies = Mapping[str, Sequence[Policy]]  # by audience


def claimed(policies: Policies, message: Incoming) -> State:
    """What a group's or a guest's message waits for, by the first policy that takes it."""
    states = (policy.take(message) for policy in policies[message.audience])
    return next((state for state in states if state != "done"), "done")
