"""Where each incoming message goes: to a turn with the model, or straight to an action."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import partial

from satchel.bot.channels.channel import MAX_TEXT_CHARS, Incoming
from satchel.bot.chat.access import admit, without_sign_in_links
from satchel.bot.chat.inbox import State
from satchel.bot.chat.whereabouts import bring_unseen
from satchel.bot.conversation.actions import Actions
from satchel.bot.conversation.answers import Answers
from satchel.bot.conversation.confirmations import button_confirmed_by
from satchel.bot.conversation.conversations import Conversations
from satchel.bot.conversation.downloads import Downloads
from satchel.bot.conversation.edits import Edits
from satchel.bot.conversation.help import german_commands
from satchel.bot.conversation.notices import Notices
from satchel.bot.conversation.policy import Policies, claimed
from satchel.bot.core import Core
from satchel.common.tools.calls import GUEST, OWNER
from satchel.common.tools.cards import Card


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
        taken: dict[str, tuple[Incoming, State]] = {}  # by key, which an edit takes over from what it replaces
        with self.core.runtime.db.transaction():
            for message in messages:
                if stored := self._take(message, not_begun=taken):
                    taken[stored[0].key] = stored
        for message, state in taken.values():
            if state == "action":
                self.actions.start(message)
            elif state == "fetch":
                self.downloads.resume()
            elif state == "answer":
                self.answers.resume()
            elif state == "talk":
                self.conversations.wake(message.chat)

    def _take(self, message: Incoming, not_begun: Container[str]) -> tuple[Incoming, State] | None:
        core = self.core
        if core.inbox.has(message.key):
            return None
        audience = admit(core.runtime, core.outbox, message, self._is_known) if message.private else "group"
        is_his = audience == "owner"
        redact = partial(core.runtime.settings.redact_talk, group=not is_his)  # he may paste a key
        words = map(without_sign_in_links, (message.text, message.quoted, message.links))
        message.text, message.quoted, message.links = map(redact, words)
        if is_his:
            core.inbox.note_topic(message)
        if core.care.answer_sos(message, is_his=is_his) or not audience:
            return None
        if message.private:
            shared = [name for policy in self.policies[GUEST] for name in policy.shared_commands]
            linked = shared if is_his else [name for policy in self.policies[GUEST] for name in policy.commands]
            if message.command == "start" and message.text in linked:  # a link to that command
                message.command, message.text = message.text, ""
            message.as_guest = not is_his or message.command in shared
        if message.audience == OWNER:
            return self._take_from_him(message, not_begun)
        return message, self._take_by_policy(message)

    def _is_known(self, user: int) -> bool:
        return any(policy.knows(user) for policy in self.policies[GUEST])

    def _take_from_him(self, message: Incoming, not_begun: Container[str]) -> tuple[Incoming, State] | None:
        core = self.core
        message.command = message.command and german_commands().get(message.command, message.command)
        if (readable := core.outbox.for_model(message.chat, message.quoted)) != message.quoted:
            message.quoted, message.links = readable, ""
        core.message_context.note_location(message)
        if message.edited and (message.location or core.inbox.is_unchanged(message)):  # nothing new to answer
            return None
        heard = bool(core.care.listen(message))
        in_crisis = heard and core.runtime.crises.ongoing
        message.button = message.button or button_confirmed_by(core, message)  # before a notice comes between
        bring_unseen(core.runtime.chats, core.outbox, message.chat)
        askers = () if heard else self.policies[OWNER]
        Notices(core.runtime, core.outbox, askers).greet(message, in_crisis=in_crisis)
        if in_crisis and not message.button:  # it is talk, whichever way it came
            core.care.keep_from_command(message)
            message.edited, message.unreadable = False, None
        if obstacle := self._obstacle(message):
            core.outbox.queue(message.key, message.chat, Card(text=core.runtime.texts(__file__)(obstacle)))
            core.inbox.add(message, "done")
            return None
        if message.edited:
            if not (meant := Edits(core, self.conversations).take(message, not_begun=not_begun, troubled=heard)):
                return None
            message = meant
        core.inbox.add(message, state := self._waits_for(message, troubled=heard))
        return message, state

    def _waits_for(self, message: Incoming, *, troubled: bool) -> State:
        runtime = self.core.runtime
        if message.command or message.button or (message.location and not self.core.model.names):
            return "action"
        if self.answers.wants_picture(message):
            return "fetch"
        if not (message.voice or message.file or message.edited or troubled) and self.answers.might_be_one(message):
            return "answer"
        runtime.questions.note_talk(runtime.clock.timestamp())
        return "fetch" if message.voice or message.file else "talk"

    def _take_by_policy(self, message: Incoming) -> State:
        if (state := claimed(self.policies, message)) != "done":
            self.core.inbox.add(message, state)
        return state

    def _obstacle(self, message: Incoming) -> str | None:
        if message.unreadable:
            return f"cannot_read_{message.unreadable}"
        if len(message.text) > MAX_TEXT_CHARS:
            return "cannot_read_size"
        if message.voice and not self.downloads.transcriber.ready:
            return "cannot_hear"
        return None
