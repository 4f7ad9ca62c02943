"""The hourly look at the games that he has linked. It takes the trophy snapshot, and notices a link that has broken."""

import asyncio
import logging

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown
from satchel.common.tools.calls import Caller, Tools
from satchel.common.tools.cards import Card

log = logging.getLogger(__name__)

GAMES = {"brawlstars": "Brawl Stars", "steam": "Steam"}
PATIENCE_SECONDS = 24 * 3600  # maintenance and outages that end sooner cost him nothing


async def watch_games(runtime: Runtime, tools: Tools) -> None:
    """Never raises: it rides on the catch-up timer, which has more important work."""
    if runtime.crises.ongoing:
        return
    looks = (_watch(runtime, tools, server) for server in GAMES)
    for error in await asyncio.gather(*looks, return_exceptions=True):
        if error:
            log.error("The look at a game broke", exc_info=error)


async def _watch(runtime: Runtime, tools: Tools, server: str) -> None:
    db, problems, say, now = runtime.db, runtime.problems, runtime.texts(__file__), runtime.clock.timestamp()
    key, game = f"gaming:{server}", GAMES[server]
    if not await tools.offers(f"{server}_watch"):
        problems.drop(key)  # it may have been unlinked because it was broken
        problems.drop(f"server:{server}")
        return
    outcome = await tools.call(f"{server}_watch", {}, Caller(via="code"))
    if not outcome.card:
        db.put(key, None)
        problems.clear(key)
        return
    db.put(key, failing_since := min(db.get(key) or now, now))
    may_pass = bool(outcome.card.buttons)  # it offers another try
    server_is_down = problems.is_open(f"server:{server}")  # and has its own alert
    if not server_is_down and (not may_pass or now - failing_since >= PATIENCE_SECONDS):
        text = say("game_trouble", game=game, cause=Markdown(outcome.card.text))
        problems.report(key, Card(text=text), over=say("game_back", game=game))
