"""The hourly look at a game that he has linked, which notices when the link has broken."""

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown
from satchel.common.tools.calls import Caller, Tools
from satchel.common.tools.cards import Card

PATIENCE_SECONDS = 24 * 3600  # maintenance and outages that end sooner cost him nothing


async def watch_game(runtime: Runtime, tools: Tools, *, server: str, game: str, texts: str) -> None:
    """Calls the server's tool `watch`. Beside the file `texts` stand `game_trouble` and `game_back`."""
    if runtime.crises.ongoing:
        return
    db, problems, say, now = runtime.db, runtime.problems, runtime.texts(texts), runtime.clock.timestamp()
    key = f"gaming:{server}"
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
