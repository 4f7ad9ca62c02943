"""The commands of a group that concern the chat itself, and what follows any command or press there."""

from collections.abc import Awaitable, Callable

from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.conversations import Conversations
from satchel.bot.chat.replies import Replies
from satchel.common.runtime import BOT_NAME
from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.common.tools.calls import TABLE
from satchel.common.tools.cards import Card
from satchel.toolservers.game.games import Games


class TableCommands:
    def __init__(self, replies: Replies, games: Games, conversations: Conversations) -> None:
        self._parts, self._campaigns, self._conversations = replies, games.campaigns, conversations
        self._say = replies.runtime.texts(__file__)
        self.commands: dict[str, Callable[[Incoming], Awaitable[Card]]] = {
            "game": self._game,
            "start": self._start,
            "privacy": self._privacy,
            "help": self._help,
        }

    async def menu(self) -> dict[str, str]:
        await self._parts.toolbox.ready()
        tools = {name: command.about for name, (command, _) in self._parts.toolbox.commands(TABLE).items()}
        return tools | {name: self._say.plain(f"about_{name}") for name in ("privacy", "help", "sos")}

    def follow_up(self, chat: int, *, cued: bool) -> None:
        if cued:
            self._conversations.wake(chat)
        elif not (night := self._campaigns.tonight_in(chat)) or night.paused:
            self._conversations.interrupt(chat)

    async def _game(self, message: Incoming) -> Card:
        caller = self._parts.message_context.caller(message, via="command")
        outcome = await self._parts.toolbox.call("game_open_night", {"campaign": message.text}, caller)
        card = outcome.card or Card(text=self._say("broke"))
        if outcome.status == "ok":
            warning = await self._deafness(message) if self._parts.model.names else self._say("no_model")
            card.text = paragraphs(Markdown(card.text), warning)
        return card

    async def _start(self, message: Incoming) -> Card:
        bot = self._parts.runtime.db.get(BOT_NAME)
        return Card(text=paragraphs(self._say("arrived", bot=bot), await self._deafness(message)))

    async def _privacy(self, message: Incoming) -> Card:
        return Card(text=self._say("privacy"))

    async def _help(self, message: Incoming) -> Card:
        listed = lines(*(f"/{name} – {about}" for name, about in (await self.menu()).items()))
        return Card(text=paragraphs(self._say("help"), listed, await self._deafness(message) or self._say("unheard")))

    async def _deafness(self, message: Incoming) -> str:
        return self._say("deaf") if await self._parts.channel.is_deaf_in(message.chat) else ""
