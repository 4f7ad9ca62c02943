"""Where each incoming message goes: to a turn with the model, or straight to an action."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.access import admits
from satchel.bot.chat.inbox import State
from satchel.bot.conversation.actions import Actions
from satchel.bot.conversation.answers import Answers
from satchel.bot.conversation.conversations import Conversations
from satchel.bot.conversation.downloads import Downloads
from satchel.bot.conversation.notices import Notices
from satchel.bot.conversation.policy import Policies
from satchel.bot.core import Core
from satchel.common.tools.calls import GROUP
from satchel.common.tools.cards import Card

MAX_TEXT_CHARS = 16_000  # Telegram's own limit is 4,096, but the terminal has none


@dataclass
class Router:
    """Stores each message with what it waits for, and wakes the part that does that."""

    core: Core
    policies: Policies
    actions: Actions
    downloads: Downloads
    answers: Answers
    conversations: Conversations

    def receive(self, messages: Sequence[Incoming]) -> None:
        """When this returns they are on disk, and the service may be told that we have them."""
        with self.core.runtime.db.transaction():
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
        core = self.core
        if core.inbox.has(message.key):
            return "done"
        redact = partial(core.runtime.settings.redact_talk, group=not message.private)  # he may paste a key
        message.text, message.quoted, message.links = map(redact, (message.text, message.quoted, message.links))
        if is_his := message.private and admits(core.runtime, core.outbox, message):
            core.inbox.note_topic(message)
        if core.care.answer_sos(message, is_his=is_his):
            return "done"
        if not message.private:
            return self._take_from_group(message)
        if not is_his:
            return "done"
        if (readable := core.outbox.for_model(message.chat, message.quoted)) != message.quoted:
            message.quoted, message.links = readable, ""
        core.message_context.note_location(message)
        if message.edited and (message.location or core.inbox.is_unchanged(message)):  # nothing new to answer
            return "done"
        heard = core.care.listen(message)
        in_crisis = bool(heard and core.runtime.crises.ongoing)
        Notices(core.runtime, core.outbox).greet(message, in_crisis=in_crisis)
        if in_crisis and not message.button:  # it is talk, whichever way it came
            core.care.keep_from_command(message)
            message.edited, message.unreadable = False, None
        state: State = "talk"
        if obstacle := self._obstacle(message):
            state = "done"
            core.outbox.queue(message.key, message.chat, Card(text=core.runtime.texts(__file__)(obstacle)))
        elif message.command or message.button or (message.location and not core.model.names):
            state = "action"
        elif message.voice or message.file or self.answers.wants_picture(message):
            state = "fetch"
        elif self.answers.might_be_one(message) and not heard:
            state = "answer"
        if state in ("talk", "fetch") and not self.answers.wants_picture(message):
            core.runtime.questions.note_talk(core.runtime.clock.timestamp())
        core.inbox.add(message, state)
        return state

    def _take_from_group(self, message: Incoming) -> State:
        for policy in self.policies[GROUP]:
            if (state := policy.take(message)) != "done":
                self.core.inbox.add(message, state)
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
