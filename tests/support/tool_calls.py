"""Calling one server's tools through the real toolbox and MCP client."""

import contextlib

from satchel.bot.tools.servers import needed_by, running
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Caller


class Shown:
    def __init__(self, outcome):
        self.outcome, self.status, self.data = outcome, outcome.status, outcome.data
        self.text = plain_text(outcome.card.text) if outcome.card else ""

    def button(self, label, caller=None):
        """What pressing it calls: `await call(**shown.button("Undo"))`."""
        [button] = [button for row in self.outcome.card.buttons for button in row if label in button.label]
        return {"tool": button.tool.partition("_")[2], "caller": caller or Caller(via="button"), **button.arguments}


@contextlib.asynccontextmanager
async def calling(runtime, server):
    async with running(runtime, server, *needed_by(server)) as toolbox:

        async def call(tool, caller=None, **arguments):
            return Shown(await toolbox.call(f"{server}_{tool}", arguments, caller or Caller(via="model")))

        yield call
