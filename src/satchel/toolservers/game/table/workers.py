"""What goes on for the game between turns. With no campaign it costs one look-up."""

from importlib import import_module

from satchel.bot.chat.outbox import Outbox
from satchel.common.process.imports import load
from satchel.common.process.tasks import Tasks
from satchel.common.tools.cards import Card
from satchel.toolservers.game.games import Games

WORKERS = (
    "satchel.toolservers.game.stage.worker",
    "satchel.toolservers.game.book.audio",
    "satchel.toolservers.game.night.auto_close",
)


class GameWorkers:
    def __init__(self, games: Games, outbox: Outbox) -> None:
        self._games, self._outbox = games, outbox

    async def tend(self, tasks: Tasks) -> None:
        """Starts each worker that is not running, so one that broke is taken up again."""
        if self._games.campaigns.chosen():
            for name in WORKERS:
                tasks.start((await load(import_module, name)).run(self._games, self._send), name)

    def _send(self, key: str, chat: int, card: Card, replaces_key: str | None = None) -> None:
        self._outbox.queue(key, chat, card, replaces=self._outbox.message_id(replaces_key) if replaces_key else None)
