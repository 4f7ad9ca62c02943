"""Telling him, once, that the parent has changed a setting that he had chosen."""

from satchel.bot.core import Core
from satchel.common.text.markdown import lines
from satchel.common.tools.cards import Card
from satchel.toolservers.settings.entries import entries


async def tell_overruled(core: Core) -> None:
    """Only the running bot drops such a choice. A command in a shell may see another environment."""
    runtime = core.runtime
    if not (keys := runtime.chosen.overruled()) or runtime.in_quiet_hours or runtime.crises.ongoing:
        return
    say, known = runtime.texts(__file__), entries(runtime)
    told = [say("overruled", label=known[key].label, value=known[key].in_words) for key in keys if key in known]
    with runtime.db.transaction():
        if told:
            core.owner_outbox.send(f"overruled:{runtime.clock.timestamp()}", Card(text=lines(*told)))
        runtime.chosen.drop_overruled()


WORKERS = [tell_overruled]
