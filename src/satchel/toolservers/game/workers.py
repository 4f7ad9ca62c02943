"""What goes on for the game between turns. With no campaign it costs a few look-ups."""

from functools import partial
from importlib import import_module

from satchel.bot.core import Core
from satchel.common.process.imports import load
from satchel.common.tools.cards import Card
from satchel.toolservers.game.games import Games


async def _run(module: str, core: Core) -> None:
    def send(key: str, chat: int, card: Card, replaces_key: str | None = None) -> None:
        core.outbox.queue(key, chat, card, replaces=core.outbox.message_id(replaces_key) if replaces_key else None)

    if (games := Games(core.runtime)).campaigns.chosen():
        await (await load(import_module, f"{__package__}.{module}")).run(games, send)


WORKERS = [partial(_run, module) for module in ("stage.worker", "book.audio", "night.auto_close")]
