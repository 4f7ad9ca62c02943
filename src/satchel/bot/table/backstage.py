"""What goes on for the game between turns. With no campaign it costs one look-up."""

from importlib import import_module

from satchel.bot.outbox import Outbox
from satchel.common.cards import Card
from satchel.common.imports import load
from satchel.common.tasks import Tasks
from satchel.game.games import Games

WORKERS = ("satchel.game.stage.studio", "satchel.game.book.audio", "satchel.game.night.curfew")


class Backstage:
    def __init__(self, games: Games, outbox: Outbox) -> None:
        self._games, self._outbox = games, outbox

    async def tend(self, tasks: Tasks) -> None:
        """Starts each worker that is not running, so one that broke is taken up again."""
        if self._games.campaigns.chosen():
            for name in WORKERS:
                tasks.start((await load(import_module, name)).run(self._games, self._send), name)

    def _send(self, key: str, chat: int, card: Card, replaces_key: str | None = None) -> None:
        self._outbox.queue(key, chat, card, replaces=self._outbox.message_id(replaces_key) if replaces_key else None)
