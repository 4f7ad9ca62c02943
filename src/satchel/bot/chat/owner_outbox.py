"""The way to his private chat, for what he has not asked for: timers and alerts."""

from collections.abc import Callable
from dataclasses import dataclass

from satchel.bot.chat.outbox import Outbox, State
from satchel.common.runtime import Runtime
from satchel.common.tools.cards import Card


@dataclass(frozen=True)
class Delivery:
    state: State
    message_id: int | None  # of the first part


class OwnerOutbox:
    """The outbox with his private chat filled in, for timers, alerts and background workers."""

    def __init__(self, runtime: Runtime, outbox: Outbox, owner_chat: Callable[[], int | None]) -> None:
        self._runtime, self._outbox, self._owner_chat = runtime, outbox, owner_chat

    @property
    def addressed(self) -> bool:
        """False until he has paired."""
        return self._owner_chat() is not None

    def send(self, key: str, card: Card, *, expires: float | None = None) -> None:
        """Queue it, once per key, within the caller's transaction. Past `expires` it is no longer sent."""
        if (chat := self._owner_chat()) is not None:
            self._outbox.queue(key, chat, card, expires=expires, unasked=True)

    def edit(self, key: str, card: Card) -> None:
        """Put it in the place of the paragraph that is named by its `slot`. If none was delivered, nothing is sent."""
        self._outbox.edit(key, card)

    def withdraw(self, key: str) -> bool:
        """Take it back, if none of it has gone out. Returns whether it was."""
        return self._outbox.withdraw(key)

    def delivery(self, key: str) -> Delivery | None:
        state = self._outbox.state(key)
        return Delivery(state, self._outbox.message_id(key)) if state else None

    async def settled(self, key: str) -> None:
        await self._outbox.settled(key)

    def tell_problems(self) -> None:
        if self.addressed and not self._runtime.in_quiet_hours and not self._runtime.crises.ongoing:
            self._runtime.problems.tell(self._alert)

    def _alert(self, key: str, card: Card) -> None:
        """It may quote an error, and so a password."""
        self.send(key, card.model_copy(update={"text": self._runtime.settings.redact(card.text)}))
