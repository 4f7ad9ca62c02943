"""Where each incoming message goes: to a turn with the model, or straight to an action."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from satchel.bot.agent.message_context import MessageContext
from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.access import Access
from satchel.bot.chat.inbox import Inbox, State
from satchel.bot.chat.outbox import Outbox
from satchel.bot.conversation.actions import Actions
from satchel.bot.conversation.answers import Answers
from satchel.bot.conversation.conversations import Conversations
from satchel.bot.conversation.downloads import Downloads
from satchel.bot.conversation.notices import Notices
from satchel.bot.conversation.policy import Policies
from satchel.bot.safety.care import Care
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import GROUP
from satchel.common.tools.cards import Card

MAX_TEXT_CHARS = 16_000  # Telegram's own limit is 4,096, but the terminal has none


@dataclass
class Router:
    """Stores each message with what it waits for, and wakes the part that does that."""

    runtime: Runtime
    access: Access
    policies: Policies
    inbox: Inbox
    outbox: Outbox
    notices: Notices
    care: Care
    message_context: MessageContext
    actions: Actions
    downloads: Downloads
    answers: Answers
    conversations: Conversations

    def receive(self, messages: Sequence[Incoming]) -> None:
        """When this returns they are on disk, and the service may be told that we have them."""
        with self.runtime.db.transaction():
            taken = [(message, self._take(message)) for message in messages]
        for message, state in taken:
            if state == "action":
                self.actions.start(message)
            elif state == "fetch":
                self.downloads.resume()
            elif state == "answer":
                self.answers.resume()
            elif state == "talk":
                self.conversations.wake(message.chat)

    def _take(self, message: Incoming) -> State:
        if self.inbox.has(message.key):
            return "done"
        redact = partial(self.runtime.settings.redact_talk, group=not message.private)  # he may paste a key
        message.text, message.quoted, message.links = map(redact, (message.text, message.quoted, message.links))
        if is_his := message.private and self.access.admits(message):
            self.inbox.note_topic(message)
        if self.care.answer_sos(message, is_his=is_his):
            return "done"
        if not message.private:
            return self._take_from_group(message)
        if not is_his:
            return "done"
        if (readable := self.outbox.for_model(message.chat, message.quoted)) != message.quoted:
            message.quoted, message.links = readable, ""
        self.message_context.note_location(message)
        if message.edited and (message.location or self.inbox.is_unchanged(message)):  # nothing new to answer
            return "done"
        heard = self.care.listen(message)
        in_crisis = bool(heard and self.runtime.crises.ongoing)
        self.notices.greet(message, in_crisis=in_crisis)
        if in_crisis and not message.button:  # it is talk, whichever way it came
            self.care.keep_from_command(message)
            message.edited, message.unreadable = False, None
        state: State = "talk"
        if obstacle := self._obstacle(message):
            state = "done"
            self.outbox.queue(message.key, message.chat, Card(text=self.runtime.texts(__file__)(obstacle)))
        elif message.command or message.button or (message.location and not self._has_model):
            state = "action"
        elif message.voice or message.file or self.answers.wants_picture(message):
            state = "fetch"
        elif self.answers.might_be_one(message) and not heard:
            state = "answer"
        if state in ("talk", "fetch") and not self.answers.wants_picture(message):
            self.runtime.questions.note_talk(self.runtime.clock.timestamp())
        self.inbox.add(message, state)
        return state

    def _take_from_group(self, message: Incoming) -> State:
        for policy in self.policies[GROUP]:
            if (state := policy.take(message)) != "done":
                self.inbox.add(message, state)
                return state
        return "done"

    def _obstacle(self, message: Incoming) -> str | None:
        if message.edited:
            return "cannot_edit"
        if message.unreadable:
            return f"cannot_read_{message.unreadable}"
        if len(message.text) > MAX_TEXT_CHARS:
            return "cannot_read_size"
        if message.voice and not self.downloads.transcriber.ready:
            return "cannot_hear"
        return None

    @property
    def _has_model(self) -> bool:
        return bool(self.runtime.settings.model.name or self.runtime.settings.fallback.name)
