"""Commands and buttons: tool calls without the model, each in a task of its own."""

import logging
from dataclasses import dataclass, field
from typing import Any

from satchel.bot.channels.channel import Incoming
from satchel.bot.conversation.commands import ChatCommands
from satchel.bot.conversation.conversations import Conversations
from satchel.bot.conversation.policy import Policies, claimed
from satchel.bot.conversation.typing_and_drafts import typing_if_slow
from satchel.bot.core import Core
from satchel.common.process.tasks import Tasks
from satchel.common.text.markdown import Markdown, paragraphs
from satchel.common.tools.calls import GROUP, OWNER
from satchel.common.tools.cards import Card

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Done:
    card: Card | None
    replaces: int | None = None  # a message id
    used_up: str | None = None  # a button that has made its write
    ends_card: bool = False  # the buttons beside that one are used up too


@dataclass
class Actions:
    """Carries out a command or a press, and queues its card in one transaction with marking it done."""

    core: Core
    chat_commands: ChatCommands
    policies: Policies
    conversations: Conversations
    tasks: Tasks = field(default_factory=Tasks)

    def resume(self) -> None:
        for message in self.core.inbox.waiting("action"):
            if self.core.channel.serves(message.chat):
                self.start(message)
        self._offer_held()

    def start(self, message: Incoming) -> None:
        self.tasks.start(self._carry_out(message), message.key)

    async def _carry_out(self, message: Incoming) -> None:
        try:
            done = await self._press(message, message.button) if message.button else Done(await self._command(message))
        except Exception:
            log.exception("A command or button broke")
            done = Done(self._card("broke"))
        policies = self.policies[message.audience]
        with self.core.runtime.db.transaction():
            if done.card:
                self.core.outbox.queue(message.key, message.chat, done.card, replaces=done.replaces)
            if done.used_up and done.ends_card:
                self.core.outbox.use_up_card(done.used_up)
            elif done.used_up:
                self.core.outbox.use_up(done.used_up)
            follow_ups = (policy.follow_up(message, done.card) for policy in policies if done.card)
            if talk := next(filter(None, follow_ups), None):
                self.core.inbox.update(talk, "talk")
            else:
                self.core.inbox.finish(message)
        if talk:
            self.conversations.wake(message.chat)
        else:
            self.conversations.interrupt_if_barred(message.chat)
        self._offer_held()

    def _offer_held(self) -> None:
        inbox = self.core.inbox
        for message in inbox.waiting("held"):
            if not self.core.channel.serves(message.chat):
                continue
            with self.core.runtime.db.transaction():
                if (state := claimed(self.policies, message)) == "done":
                    inbox.remove(message)
                else:
                    inbox.update(message, state)
            if state == "action":
                self.start(message)
            elif state == "talk":
                self.conversations.wake(message.chat)

    async def _press(self, message: Incoming, button_id: str) -> Done:
        button = self.core.outbox.button(message.chat, button_id)
        if not button:
            return Done(self._card("old_button"))
        if button.only_for not in (None, message.user):
            return Done(self._card("not_your_button", name=message.name))
        if self.core.outbox.is_used_up(button_id):  # its first receipt may no longer be true
            return Done(self._card("used_button"))
        is_typed = bool(message.text)  # a yes: it counts once, and its answer belongs below it
        replaces = message.message_id if button.in_place and not is_typed else None
        if handle := self.chat_commands.buttons.get(button.tool):
            return Done(await handle(message, **button.arguments), replaces)
        # Keyed by the button, so that a double tap writes once.
        reusable = button.reusable and not is_typed
        key = message.key if reusable else button_id
        card, worked = await self._call(message, button.tool, button.arguments, via="button", key=key)
        if not worked:
            return Done(card)
        if self.core.outbox.is_used_up(button_id):  # by the first tap, while this one was waiting
            return Done(None)
        spent = self.core.toolbox.tools(message.audience)[button.tool].writes and not reusable
        return Done(card, replaces, button_id if spent else None, ends_card=is_typed and button.in_place)

    async def _command(self, message: Incoming) -> Card | None:
        toolbox, audience = self.core.toolbox, message.audience
        if handle := self.chat_commands.handler(audience, message.command or ""):
            return await handle(message)
        await toolbox.listed()
        for command, tool in toolbox.commands(audience).values():
            if message.command == command.name or (command.on_location and not message.command):
                words = message.text if message.command else command.on_location
                required = toolbox.tools(audience)[tool].schema.parameters.get("required", [])
                if not words and command.argument in required:
                    return self._card("usage", command=command.name, about=command.about)
                arguments = {command.argument: words} if command.argument and words else {}
                card, _ = await self._call(message, tool, arguments, via="command")
                if words and not command.argument and audience == OWNER:  # or he would think that they had counted
                    unused = self.core.runtime.texts(__file__)("words_unused", command=command.name)
                    card.text = paragraphs(Markdown(card.text), unused)
                return card
        if audience != OWNER and (toolbox.commands(audience) or not toolbox.down):
            return self._card("not_at_the_table")
        if toolbox.down:
            return self._card("command_down")
        return Card(text=await self.chat_commands.help.missing(message.command or "", toolbox.commands(GROUP)))

    async def _call(self, message: Incoming, tool: str, arguments: dict[str, Any], **who: Any) -> tuple[Card, bool]:
        with typing_if_slow(self.core.channel, message.chat):
            outcome = await self.core.toolbox.call(tool, arguments, self.core.message_context.caller(message, **who))
        if message.audience == OWNER:
            self.core.skills.note_use(message.chat, self.core.skills.owning(tool))
        return outcome.card or self._card("old_button" if message.button else "bad_words"), outcome.status == "ok"

    def _card(self, text: str, **values: object) -> Card:
        return Card(text=self.core.runtime.texts(__file__)(text, **values))
