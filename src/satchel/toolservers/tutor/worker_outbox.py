"""The way to his chat for the tutor's background workers."""

from typing import Protocol

from satchel.common.tools.cards import Card


class WorkerOutbox(Protocol):
    def send(self, key: str, card: Card) -> None:
        """Queue it, once per key, within the caller's transaction."""

    def edit(self, key: str, card: Card) -> None:
        """Put it in the place of the paragraph that is named by its `slot`. If none was delivered, nothing is sent."""

    def heed(self, key: str, handwriting: str) -> None:
        """If it is a cry for help, he gets the crisis card, once per key, and every question closes."""
