"""What code says of its own accord when he writes: who it is, a question, what he may have missed, that it is late."""

from collections.abc import Sequence

from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.history import History
from satchel.bot.chat.outbox import Outbox
from satchel.bot.conversation.policy import Policy
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, paragraphs
from satchel.common.tools.cards import Button, Card

LATE_SECONDS = 600
PAUSE_SECONDS = 600  # a gap this long counts as a break


class Notices:
    def __init__(self, runtime: Runtime, outbox: Outbox, askers: Sequence[Policy] = ()) -> None:
        """`askers` may each have a question for him."""
        self._askers = askers
        self._db, self._clock, self._outbox, self._say = runtime.db, runtime.clock, outbox, runtime.texts(__file__)
        self._break_minutes, self._crises = runtime.settings.limits.break_minutes, runtime.crises

    def greet(self, message: Incoming, *, in_crisis: bool) -> None:
        self._introduce(message)
        if not in_crisis:
            self.offer_again(message)
            self._own_up_to_delay(message)
            self._ask_after_a_break(message)
            self._suggest_break(message)

    def introduction(self, message: Incoming, *more: Markdown) -> Card:
        """It brings the first question along, so that first contact is one message."""
        question = self._question(message) or Card(text="")
        return Card(text=paragraphs(self._say("hello"), *more, Markdown(question.text)), buttons=question.buttons)

    def _introduce(self, message: Incoming) -> None:
        if not self._db.get(f"introduced:{message.chat}"):
            self._db.put(f"introduced:{message.chat}", True)
            if message.command != "start":  # which says it anyway
                self._outbox.queue(f"{message.key}:hello", message.chat, self.introduction(message))

    def _ask_after_a_break(self, message: Incoming) -> None:
        """Never in the middle of something. It stays out of the history, where his message would seem to answer it."""
        _, last = self._db.get(f"in_use:{message.chat}", (0, 0))
        has_the_floor = message.button or message.command == "start" or self._outbox.state(f"{message.key}:hello")
        if message.at - last > PAUSE_SECONDS and not has_the_floor and (question := self._question(message)):
            self._outbox.queue(key := f"{message.key}:question", message.chat, question)
            History(self._db).remove(f"out:{key}")

    def _question(self, message: Incoming) -> Card | None:
        """One at a time. The features that are listed last, memory among them, ask first."""
        # The terminal names no sender, and there the next number that he types would press a button.
        if self._crises.ongoing or not message.user:
            return None
        return next(filter(None, (asker.question(message) for asker in reversed(self._askers))), None)

    def offer_again(self, message: Incoming) -> None:
        if not message.button and (queued_parts := self._outbox.take_doubtful(message.chat)):
            ids = [queued.id for queued in queued_parts]
            button = Button(label=self._say.plain("send_again"), tool="resend", arguments={"ids": ids})
            text = self._say("maybe_missed", time=self._clock.when(self._clock.at(queued_parts[0].at)))
            self._outbox.queue(f"{message.key}:missed", message.chat, Card(text=text, buttons=[[button]]))

    def _own_up_to_delay(self, message: Incoming) -> None:
        """Once for all that piled up."""
        now, apologised = self._clock.timestamp(), self._db.get(f"apologised:{message.chat}", 0)
        if now - message.at > LATE_SECONDS and not (message.delayed or message.at <= apologised <= now):
            self._db.put(f"apologised:{message.chat}", now)
            text = self._say("late", time=self._clock.when(self._clock.at(message.at)))
            self._outbox.queue(f"{message.key}:late", message.chat, Card(text=text))

    def _suggest_break(self, message: Incoming) -> None:
        since, last = self._db.get(f"in_use:{message.chat}", (0, 0))
        if message.at - last > PAUSE_SECONDS:
            since = message.at
        elif self._break_minutes and not self._crises.ongoing and message.at - since >= 60 * self._break_minutes:
            since, text = message.at, self._say("take_a_break", minutes=self._break_minutes)
            self._outbox.queue(f"{message.key}:break", message.chat, Card(text=text))
        self._db.put(f"in_use:{message.chat}", (since, message.at))
