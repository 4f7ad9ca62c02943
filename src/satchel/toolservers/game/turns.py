"""The game in a group: it claims the messages and the turns there, and has a word in the crisis card.

The game's own parts are loaded with a group's first message.
"""

from functools import partial
from importlib import import_module

from satchel.bot.agent.prompt import read_persona
from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.access import is_owner
from satchel.bot.chat.inbox import State
from satchel.bot.chat.journal import Turn
from satchel.bot.conversation.policy import Policy, Responder
from satchel.bot.core import Core
from satchel.bot.safety.helplines import InCharacter
from satchel.common.process.imports import load
from satchel.common.runtime import BOT_NAME, Runtime
from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.common.tools.calls import GROUP, Caller
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game import table
from satchel.toolservers.game.campaigns import Campaigns
from satchel.toolservers.game.seats.policy import InvitationPolicy
from satchel.toolservers.game.seats.relay import Relay, is_from_page
from satchel.toolservers.game.table.types import Move, TableCaller
from satchel.toolservers.game.whisper.policy import WhisperPolicy, invite

ONLY_A_GAME_BUTTON = "only-a-game"


class TablePolicy(Policy):
    audience = GROUP

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._say, self._persona = (
            core.runtime.texts(table.__file__),
            read_persona(core.runtime.home, "table-persona.md"),
        )
        self.commands = {"game": self._game, "start": self._start, "privacy": self._privacy, "help": self._help}
        self.commands |= {"whisper": partial(invite, core.runtime), "walk": self._walk}
        self.buttons = {ONLY_A_GAME_BUTTON: self._only_a_game}
        self.listed, self.texts = ("whisper", "privacy", "help", "sos"), table.__file__
        core.outbox.readers.append(Relay(core).copy_card)

    def take(self, message: Incoming) -> State:
        from satchel.toolservers.game.table.group_router import GroupRouter

        return GroupRouter(self.core).take(message)

    def follow_up(self, message: Incoming, card: Card) -> Incoming | None:
        return Move.cued_by(card, message)

    def allows_turns(self, chat: int) -> bool:
        night = Campaigns(self.core.runtime).tonight_in(chat)
        return bool(night and not night.paused and self.core.model.names)

    async def claim(self, turn: Turn) -> Responder:
        await load(import_module, f"{table.__name__}.game_master")
        from satchel.toolservers.game.table.game_master import GameMaster

        return GameMaster(self.core, turn, self._persona)

    async def _game(self, message: Incoming) -> Card:
        caller = self.core.message_context.caller(message, via="command")
        outcome = await self.core.toolbox.call("game_open_night", {"campaign": message.text}, caller)
        card = outcome.card or Card(text=self._say("broke"))
        if outcome.status == "ok":
            warning = await self._cannot_read_hint(message) if self.core.model.names else self._say("no_model")
            card.text = paragraphs(Markdown(card.text), warning)
        return card

    async def _walk(self, message: Incoming) -> Card:
        """What a touch on the page's map sends. It is in no menu."""
        caller = self.core.message_context.caller(message, via="command")
        outcome = await self.core.toolbox.call("game_walk", {"square": message.text}, caller)
        return outcome.card or Card(text=self._say("broke"))

    async def _start(self, message: Incoming) -> Card:
        bot = self.core.runtime.db.get(BOT_NAME)
        return Card(text=paragraphs(self._say("arrived", bot=bot), await self._cannot_read_hint(message)))

    async def _privacy(self, message: Incoming) -> Card:
        return Card(text=self._say("privacy"))

    async def _help(self, message: Incoming) -> Card:
        await self.core.toolbox.listed()
        tools = {name: command.about for name, (command, _) in self.core.toolbox.commands(GROUP).items()}
        listed = lines(*(f"/{name} – {about}" for name, about in {**tools, **self.menu}.items()))
        if is_from_page(message):
            return Card(text=paragraphs(self._say("help"), listed))
        return Card(
            text=paragraphs(self._say("help"), listed, await self._cannot_read_hint(message) or self._say("unheard"))
        )

    async def _cannot_read_hint(self, message: Incoming) -> str:
        """The page does not wait for Telegram's answer."""
        is_deaf = not is_from_page(message) and await self.core.channel.is_deaf_in(message.chat)
        return self._say("deaf") if is_deaf else ""

    async def _only_a_game(self, message: Incoming, written_at: float, campaign: int) -> Card:
        self.core.runtime.crises.withdraw(written_at, story=campaign)
        if is_owner(self.core.runtime, message.user):
            self.core.runtime.crises.withdraw(written_at)
        return Card(text=self._say("play_on"))


POLICIES = [TablePolicy, WhisperPolicy, InvitationPolicy]


def speakers(caller: Caller) -> list[int]:
    return TableCaller.of(caller).speakers


def in_character(runtime: Runtime, chat: int, user: int | None, written_at: float) -> InCharacter | None:
    """During a night it may be the character who speaks. Until they say so, the next hours stay out of the book."""
    if not (night := Campaigns(runtime).tonight_in(chat)):
        return None
    runtime.crises.note(written_at, story=night.campaign)
    say, arguments = runtime.texts(table.__file__), {"written_at": written_at, "campaign": night.campaign}
    button = Button(label=say.plain("only_a_game"), tool=ONLY_A_GAME_BUTTON, arguments=arguments, only_for=user)
    return InCharacter(say("at_the_table"), say("not_in_the_book"), button)
