"""The way to his chat for the tutor's background workers and pages."""

from satchel.bot.core import Core
from satchel.common.tools.cards import Card


class WorkerOutbox:
    def __init__(self, core: Core) -> None:
        self._db, self._outbox, self._care, self._owner_chat = core.runtime.db, core.outbox, core.care, core.owner_chat

    def send(self, key: str, card: Card) -> None:
        """Queue it, once per key, within the caller's transaction."""
        if (chat := self._owner_chat()) is not None:
            self._outbox.queue(key, chat, card)

    def edit(self, key: str, card: Card) -> None:
        """Put it in the place of the paragraph that is named by its `slot`. If none was delivered, nothing is sent."""
        if (chat := self._owner_chat()) is not None:
            self._outbox.edit(key, chat, card)

    def heed(self, key: str, handwriting: str) -> None:
        """If it is a cry for help, he gets the crisis card, once per key, and every question closes."""
        if (chat := self._owner_chat()) is not None:
            with self._db.transaction():
                self._care.notice(key, chat, " ".join(handwriting.split()))  # its lines end where the paper does
