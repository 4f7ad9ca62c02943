"""The care server, through which the model can call up the crisis card."""

from pydantic import BaseModel

from satchel.bot.safety.care import crisis_card
from satchel.common.calls import Answer, Caller
from satchel.common.runtime import Runtime
from satchel.common.toolserver import ToolServer


class Shown(BaseModel):
    helplines_shown: bool


def build(runtime: Runtime) -> ToolServer:
    async def helplines(caller: Caller) -> Answer[Shown]:
        """Show him the helplines of his region."""
        return Answer(Shown(helplines_shown=True), crisis_card(runtime, caller.chat))

    server = ToolServer("care")
    server.offer(helplines)
    return server
