"""What memory does between turns. With nothing new it costs a few look-ups, and no model call."""

from satchel.bot.tools.toolbox import Toolbox
from satchel.common.models.chat import ChatModel
from satchel.common.runtime import Runtime
from satchel.toolservers.memory.chat.erasing import finish_erasing
from satchel.toolservers.memory.chat.fact_extraction import FactExtraction
from satchel.toolservers.memory.chat.search import update_index


async def keep_up(runtime: Runtime, model: ChatModel, toolbox: Toolbox) -> None:
    await toolbox.ready()
    await finish_erasing(runtime)
    await update_index(runtime.db)
    await FactExtraction(runtime, model, toolbox).run_if_due()
