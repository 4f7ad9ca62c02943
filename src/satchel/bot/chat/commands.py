"""The commands and buttons that concern the chat itself. They need no tool server, so they work when none does."""

import asyncio
from collections.abc import Awaitable, Callable

from satchel.bot.channels.channel import TERMINAL_CHAT, Incoming
from satchel.bot.chat.access import TRUSTED_ADULT, invitation
from satchel.bot.chat.conversations import Conversations
from satchel.bot.chat.downloads import Downloads
from satchel.bot.chat.help import TOPIC_BUTTON, Help
from satchel.bot.chat.privacy import privacy_card
from satchel.bot.chat.replies import Replies
from satchel.bot.safety.care import Care
from satchel.bot.safety.helplines import ONLY_A_GAME_BUTTON, SHOW_BUTTON, TELL_ADULT_BUTTON
from satchel.common.runtime import LAST_HEALTH_CHECK
from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.common.tools.calls import OWNER
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.review.marks import Marks
from satchel.toolservers.review.spending import in_thousands, spending, spending_text

Handler = Callable[..., Awaitable[Card | None]]

ADULT_SECONDS = 20  # how long he waits to hear whether his message to the adult went out


class ChatCommands:
    def __init__(self, replies: Replies, conversations: Conversations, downloads: Downloads, care: Care) -> None:
        self._parts, self._conversations, self._downloads = replies, conversations, downloads
        self._runtime, self._say = replies.runtime, replies.runtime.texts(__file__)
        self.help = Help(self._say, self.menu, has_model=bool(replies.model.names))
        self.commands: dict[str, Handler] = {
            "new": self._new,
            "status": self._status,
            "wrong": Marks(self._runtime).take,
            "privacy": self._privacy,
            "trusted": self._trusted,
            "help": self.help.overview,
            "start": self._start,
        }
        self.buttons: dict[str, Handler] = {
            TOPIC_BUTTON: self.help.topic,
            "retry": self._retry,
            "fetch-again": self._fetch_again,
            "just-talk": self._just_talk,
            "resend": self._resend,
            SHOW_BUTTON: care.show_helplines,
            ONLY_A_GAME_BUTTON: care.only_a_game,
            TELL_ADULT_BUTTON: self._tell_adult,
            "remove-adult": self._remove_adult,
        }

    async def menu(self) -> dict[str, str]:
        await self._parts.toolbox.ready()
        tools = {name: command.about for name, (command, _) in self._parts.toolbox.commands(OWNER).items()}
        return tools | {name: self._say.plain(f"about_{name}") for name in (*self.commands, "sos")}

    async def _start(self, message: Incoming) -> Card:
        return Card(
            text=paragraphs(self._say("hello"), self._say("first_steps" if self._parts.model.names else "no_model"))
        )

    async def _new(self, message: Incoming) -> Card:
        with self._runtime.db.transaction():
            self._conversations.seal(message.chat)
            self._parts.history.start_afresh(message.chat)
            self._parts.skills.reset(message.chat)
            self._parts.message_context.forget_photos(message.chat)
        return Card(text=self._say("afresh"))

    async def _status(self, message: Incoming) -> Card:
        await self._parts.toolbox.ready()
        model, clock = self._parts.model, self._runtime.clock
        problems = [
            self._say("status_problem", text=Markdown(problem.card.text), time=clock.when(clock.at(problem.since)))
            for problem in self._runtime.problems.open()
        ]
        health = {None: "untried", "ok": "ok"}.get(model.usage.last_outcome(), "failing")
        share = min(100, round(100 * model.usage.today() / max(model.usage.budget, 1)))
        about_model = [
            self._say(f"status_model_{health}", name=" / ".join(model.names)),
            self._say("status_budget", tokens=in_thousands(self._runtime, model.usage.today()), percent=share),
            spending_text(self._runtime, spending(self._runtime, clock.timestamp(), with_game=True)),
        ]
        checked = self._runtime.db.get(LAST_HEALTH_CHECK)
        self_check = self._say("status_checked", time=clock.when(clock.at(checked))) if checked else ""
        found = problems or ([] if health == "failing" else [self._say("status_fine")])
        about_model = about_model if model.names else [self._say("status_no_model")]
        return Card(text=lines(*found, self_check, *about_model, await self._parts.recall.status()))

    async def _privacy(self, message: Incoming) -> Card:
        return privacy_card(self._runtime, message.chat)

    async def _trusted(self, message: Incoming) -> Card:
        if message.chat == TERMINAL_CHAT:
            return Card(text=self._say("trusted_needs_telegram"))
        if adult := self._runtime.db.get(TRUSTED_ADULT):
            remove = Button(label=self._say.plain("remove"), tool="remove-adult")
            return Card(text=self._say("trusted_is", name=adult[1]), buttons=[[remove]])
        return Card(text=self._say("trusted_invite", link=invitation(self._runtime, "trusted")))

    async def _remove_adult(self, message: Incoming) -> Card:
        self._runtime.db.put(TRUSTED_ADULT, None)
        return Card(text=self._say("trusted_removed"))

    async def _tell_adult(self, message: Incoming, chat: int) -> Card:
        adult = self._runtime.db.get(TRUSTED_ADULT)
        if not adult or adult[0] != chat:  # the button named somebody else
            return Card(text=self._say("old_button"))
        outbox, key = self._parts.outbox, f"adult:{chat}:{message.at // 60:.0f}"  # a double tap is one message
        if outbox.state(key) in ("failed", "unconfirmed"):
            key = f"adult:{message.key}"
        outbox.queue(key, chat, Card(text=self._say("to_adult", name=message.name)))
        try:
            state = await asyncio.wait_for(outbox.settled(key), ADULT_SECONDS)
        except TimeoutError:
            state = None
        return Card(text=self._say("adult_told" if state == "delivered" else "adult_not_reached", name=adult[1]))

    async def _retry(self, message: Incoming, turn: int) -> Card | None:
        return None if self._conversations.retry(message.chat, turn) else Card(text=self._say("already_retried"))

    async def _fetch_again(self, message: Incoming, key: str) -> Card | None:
        return None if self._downloads.retry(key) else Card(text=self._say("already_retried"))

    async def _just_talk(self, message: Incoming, keys: list[str]) -> Card | None:
        """What was taken for an answer to an open question goes to the model after all."""
        reopened = [key for key in keys if self._parts.inbox.reopen(key, "talk")]
        self._conversations.wake(message.chat)
        return None if reopened else Card(text=self._say("already_retried"))

    async def _resend(self, message: Incoming, ids: list[int]) -> None:
        self._parts.outbox.send_again(f"again:{message.button}", message.chat, ids)
