"""What memory does between turns. With nothing new it costs a few look-ups, and no model call."""

from satchel.bot.core import Core
from satchel.toolservers.memory.chat.erasing import finish_erasing
from satchel.toolservers.memory.chat.fact_extraction import FactExtraction
from satchel.toolservers.memory.chat.search import update_index
from satchel.toolservers.memory.chat.search_words import SearchWordFilling


async def keep_up(core: Core) -> None:
    await finish_erasing(core.runtime)
    await update_index(core.runtime.db)
    await FactExtraction(core.runtime, core.model, core.toolbox).run_if_due()
    await SearchWordFilling(core.runtime, core.model, core.toolbox).run_if_due()


WORKERS = [keep_up]
