"""What an edited message counts as. That depends on what has become of its earlier version."""

from collections.abc import Container
from dataclasses import dataclass

from satchel.bot.agent.message_context import describe
from satchel.bot.channels.channel import Earlier, Incoming
from satchel.bot.chat import queries
from satchel.bot.chat.inbox import Version
from satchel.bot.conversation.conversations import Conversations
from satchel.bot.core import Core
from satchel.common.language.distress import distress_in
from satchel.common.language.typos import says_the_same, seems_a_mended_typo
from satchel.common.tools.cards import Card

MAX_AGE_SECONDS = 2 * 86_400  # by then, what it led to has been done, ticked off or changed


@dataclass
class Edits:
    core: Core
    conversations: Conversations

    def take(self, edit: Incoming, *, not_begun: Container[str], troubled: bool) -> Incoming | None:
        """The message to go on with, or None if it has been dealt with.

        `not_begun` holds the keys that no task has been given yet. Words that sound `troubled` are never turned away.
        """
        core = self.core
        old = core.inbox.last_version(edit)
        if not old or self._is_closed(old.message, edit):
            return self._turn_away(edit, "cannot_edit", troubled=troubled)
        if not core.runtime.crises.ongoing:  # then the model is to know what he has taken back
            waits = old.state == "talk" or (old.state != "done" and old.message.key in not_begun)
            if waits and not core.outbox.state(old.message.key):  # a second card under that key would not go out
                return self._in_place_of(old.message, edit)
            if self._restart_turn(old, edit):
                return None
        if self._went_unanswered(old) and (edit.command or not core.runtime.questions.listeners()):
            return _as_new(edit)
        if not troubled and _is_same(old.message, edit):
            self._drop(edit)
            return None
        if old.turn is None and not old.message.button:
            return self._after_code(old, edit, troubled=troubled)
        return self._as_correction(old, edit)

    def _is_closed(self, old: Incoming, edit: Incoming) -> bool:
        """Words from the hours of a crisis stay in those hours."""
        return edit.at - _first_sent(old) > MAX_AGE_SECONDS or self.core.runtime.crises.covered(old.at)

    def _in_place_of(self, old: Incoming, edit: Incoming) -> Incoming:
        self._drop(edit)
        earlier = old.earlier and old.earlier.model_copy(update={"only_typo": False})
        return edit.model_copy(update={"key": old.key, "at": old.at, "edited": old.edited, "earlier": earlier})

    def _restart_turn(self, old: Version, edit: Incoming) -> bool:
        """With the new words, if the model is still at the old ones and has sent and changed nothing."""
        core, turn = self.core, self.core.journal.open_turn(edit.chat)
        if not turn or turn.id != old.turn or turn.committed or edit.command or edit.file or edit.voice:
            return False
        message = self._in_place_of(old.message, edit)
        core.inbox.update(message, "done")
        for each in core.inbox.of_turn(turn.id):  # as new lines, since the search index reads each only once
            core.history.remove(each.key)
            core.history.add(each.key, each.chat, each.at, "user", describe(each))
        core.journal.save(turn.model_copy(update={"steps": [], "starts": 0}))
        self.conversations.wake(message.chat)
        return True

    def _went_unanswered(self, old: Version) -> bool:
        """Its turn has failed before it did anything."""
        turn = self.core.journal.get(old.turn) if old.turn and not old.message.earlier else None
        return bool(turn and not turn.committed and queries.state_of(self.core.runtime.db, turn.id) == "failed")

    def _after_code(self, old: Version, edit: Incoming, *, troubled: bool) -> Incoming | None:
        """What only looked something up is done again. What was marked is not, nor what was saved."""
        core, key = self.core, old.message.key
        is_asking = bool(core.runtime.questions.listeners())
        if (old.state == "answer" and is_asking) or (old.state == "done" and queries.was_heard(core.runtime.db, key)):
            return self._turn_away(edit, "edit_not_marked", troubled=troubled)
        only_read = old.state in ("answer", "done") and not queries.has_written(core.runtime.db, key)
        if only_read and (edit.command or not is_asking):
            return _as_new(edit)
        if not core.model.names:
            return self._turn_away(edit, "edit_needs_model", troubled=troubled)
        return self._as_correction(old, edit)

    def _as_correction(self, old: Version, edit: Incoming) -> Incoming:
        core, was, now = self.core, _typed(old.message), _typed(edit)
        turn = core.journal.get(old.turn) if old.turn else None
        core.skills.note_use(edit.chat, turn.skills if turn else ())
        has_failed = turn and queries.state_of(core.runtime.db, turn.id) == "failed"
        needs_answer = has_failed or _files(edit) != _files(old.message) or distress_in(now)
        only_typo = not needs_answer and seems_a_mended_typo(was, now)
        earlier = Earlier(text=was, sent=core.runtime.clock.at(_first_sent(old.message)), only_typo=only_typo)
        return edit.model_copy(update={"command": None, "text": now, "earlier": earlier})

    def _turn_away(self, edit: Incoming, reason: str, *, troubled: bool) -> Incoming | None:
        if troubled:
            return _as_new(edit)
        self._drop(edit)
        self.core.outbox.queue(edit.key, edit.chat, Card(text=self.core.runtime.texts(__file__)(reason)))
        return None

    def _drop(self, edit: Incoming) -> None:
        """Its words are not kept: they may be ones that he has had forgotten."""
        kept = edit.model_dump(include={"key", "chat", "user", "at", "message_id", "checksum", "topic", "edited"})
        self.core.inbox.add(Incoming(**kept), "done")


def _as_new(edit: Incoming) -> Incoming:
    return edit.model_copy(update={"edited": False})


def _first_sent(message: Incoming) -> float:
    return message.earlier.sent.timestamp() if message.earlier else message.at


def _typed(message: Incoming) -> str:
    return f"/{message.command} {message.text}".strip() if message.command else message.text


def _files(message: Incoming) -> list[str | None]:
    return [message.photo, *message.more_photos, message.file, message.voice]


def _is_same(old: Incoming, edit: Incoming) -> bool:
    return (_files(old), old.links) == (_files(edit), edit.links) and says_the_same(_typed(old), _typed(edit))
