"""What goes on for the game between turns. With no campaign it costs a few look-ups."""

import asyncio
from functools import partial
from importlib import import_module

from satchel.bot.channels.channel import Incoming, topic_key
from satchel.bot.core import Core
from satchel.common.process.imports import load
from satchel.common.tools.cards import Card
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.table.types import Move

NIGHT_LOOK_SECONDS = 3
NOBODY = 0  # no user has this id


async def _run(module: str, core: Core) -> None:
    def send(key: str, chat: int, card: Card, replaces_key: str | None = None) -> None:
        core.outbox.queue(key, chat, card, replaces=core.outbox.message_id(replaces_key) if replaces_key else None)
        now, topic = core.runtime.clock.timestamp(), core.runtime.db.get(topic_key(chat))
        if move := Move.cued_by(card, Incoming(key=key, chat=chat, user=NOBODY, at=now, private=False, topic=topic)):
            core.inbox.add(move, "talk")
            core.wake(chat)

    if (games := Games(core.runtime)).campaigns.chosen():
        await (await load(import_module, f"{__package__}.{module}")).run(games, send)


async def _watch_fights(core: Core) -> None:
    """From a night's first seconds, which is sooner than a worker that has ended is started again."""
    await _run("fight.watch", core)  # it closes what a night has left pinned
    while True:
        await asyncio.sleep(NIGHT_LOOK_SECONDS)
        if core.runtime.db.value("SELECT 1 FROM nights WHERE ended IS NULL"):
            await _run("fight.watch", core)


WORKERS = [*(partial(_run, module) for module in ("stage.worker", "book.audio", "night.auto_close")), _watch_fights]
