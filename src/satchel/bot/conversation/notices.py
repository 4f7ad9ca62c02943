"""What code says of its own accord when he writes: who it is, what he may have missed, that it is late."""

from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.outbox import Outbox
from satchel.common.runtime import Runtime
from satchel.common.tools.cards import Button, Card

LATE_SECONDS = 600
PAUSE_SECONDS = 600  # a gap this long counts as a break


class Notices:
    def __init__(self, runtime: Runtime, outbox: Outbox) -> None:
        self._db, self._clock, self._outbox, self._say = runtime.db, runtime.clock, outbox, runtime.texts(__file__)
        self._break_minutes, self._crises = runtime.settings.limits.break_minutes, runtime.crises

    def greet(self, message: Incoming, *, in_crisis: bool) -> None:
        self._introduce(message)
        if not in_crisis:
            self.offer_again(message)
            self._own_up_to_delay(message)
            self._suggest_break(message)

    def _introduce(self, message: Incoming) -> None:
        if not self._db.get(f"introduced:{message.chat}"):
            self._db.put(f"introduced:{message.chat}", True)
            if message.command != "start":  # which says it anyway
                self._outbox.queue(f"{message.key}:hello", message.chat, Card(text=self._say("hello")))

    def offer_again(self, message: Incoming) -> None:
        if not message.button and (queued_parts := self._outbox.take_doubtful(message.chat)):
            ids = [queued.id for queued in queued_parts]
            button = Button(label=self._say.plain("send_again"), tool="resend", arguments={"ids": ids})
            text = self._say("maybe_missed", time=self._clock.when(self._clock.at(queued_parts[0].at)))
            self._outbox.queue(f"{message.key}:missed", message.chat, Card(text=text, buttons=[[button]]))

    def _own_up_to_delay(self, message: Incoming) -> None:
        """Once for all that piled up."""
        now, apologised = self._clock.timestamp(), self._db.get(f"apologised:{message.chat}", 0)
        if now - message.at > LATE_SECONDS and not message.at <= apologised <= now:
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
