"""The outbox, as the floors below it see it: a way to his private chat."""

from dataclasses import dataclass
from typing import Literal, Protocol

from satchel.common.tools.cards import Card

State = Literal["queued", "sending", "delivered", "unconfirmed", "failed", "expired"]


@dataclass(frozen=True)
class Delivery:
    state: State
    message_id: int | None  # of the first part


class Post(Protocol):
    @property
    def addressed(self) -> bool:
        """False until the owner has paired."""

    def send(self, key: str, card: Card, *, expires: float | None = None) -> None:
        """Queue it, once per key, within the caller's transaction. Past `expires` it is no longer sent."""

    def withdraw(self, key: str) -> bool:
        """Take it back, if none of it has gone out. Returns whether it was."""

    def delivery(self, key: str) -> Delivery | None: ...

    async def settled(self, key: str) -> None: ...
