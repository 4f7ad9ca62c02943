"""The tutor's background work. None of it is loaded before his first course."""

from collections.abc import Callable
from importlib import import_module

from satchel.bot.chat.outbox import Outbox
from satchel.bot.safety.care import Care
from satchel.common.process.imports import load
from satchel.common.process.tasks import Tasks
from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.tutor import LAST_CHAPTER, Tutor

# Modules with `async def run(tutor: Tutor, post: TutorPost)`.
WORKERS = ["satchel.toolservers.tutor.building.worker", "satchel.toolservers.tutor.marking.worker"]


class TutorWorkers:
    def __init__(self, tutor: Tutor, outbox: Outbox, care: Care, owner_chat: Callable[[], int | None]) -> None:
        self._tutor, self._outbox, self._care, self._owner_chat = tutor, outbox, care, owner_chat

    async def tend(self, tasks: Tasks) -> None:
        """Starts each worker that is not running, so one that broke is taken up again."""
        if not (self._tutor.courses.exist() or self._tutor.runtime.db.get(LAST_CHAPTER)):
            await self._tutor.ordered.wait()
        for name in WORKERS:
            tasks.start((await load(import_module, name)).run(self._tutor, self), name)

    def send(self, key: str, card: Card) -> None:
        if (chat := self._owner_chat()) is not None:
            self._outbox.queue(key, chat, card)

    def edit(self, key: str, card: Card) -> None:
        if (chat := self._owner_chat()) is not None:
            self._outbox.edit(key, chat, card)

    def heed(self, key: str, handwriting: str) -> None:
        if (chat := self._owner_chat()) is not None:
            with self._tutor.runtime.db.transaction():
                self._care.notice(key, chat, " ".join(handwriting.split()))  # its lines end where the paper does
