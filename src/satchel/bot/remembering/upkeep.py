"""What memory does between turns. With nothing new it costs a few look-ups, and no model call."""

from satchel.bot.remembering.drawing import Drawing
from satchel.bot.remembering.erasing import finish_erasing
from satchel.bot.remembering.search import update_index
from satchel.bot.toolbox import Toolbox
from satchel.common.models.chat import ChatModel
from satchel.common.runtime import Runtime


async def keep_up(runtime: Runtime, model: ChatModel, toolbox: Toolbox) -> None:
    await toolbox.ready()
    await finish_erasing(runtime)
    await update_index(runtime.db)
    await Drawing(runtime, model, toolbox).run_if_due()
