"""The care server, through which the model can call up the crisis card."""

from pydantic import BaseModel

from satchel.bot.safety.care import just_shown
from satchel.bot.safety.helplines import Helplines
from satchel.common.feature import provided
from satchel.common.language.distress import About
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, Caller
from satchel.common.tools.server import ToolServer


class Shown(BaseModel):
    helplines_shown: bool


def build(runtime: Runtime) -> ToolServer:
    cards = Helplines(runtime)

    async def helplines(caller: Caller, about: About = "self") -> Answer[Shown]:
        """Show him the helplines of his region, or for `medical` the emergency number."""
        speakers = [user for read in provided("turns", "speakers") for user in read(caller)]
        user = speakers[0] if len(speakers) == 1 else caller.user
        if just_shown(runtime, caller.chat, user, about):
            return Answer(Shown(helplines_shown=True))
        card = cards.for_crisis(caller.chat, user, caller.asked_at or runtime.clock.timestamp(), about)
        return Answer(Shown(helplines_shown=True), card)

    server = ToolServer("care")
    server.offer(helplines)
    return server
