"""The tutor's real builder, run in the test's own process."""

import asyncio

from satchel.bot.tools.servers import make_toolbox
from satchel.common.text.rendering import plain_text
from satchel.toolservers.tutor.building import worker
from tests.support.standins.server import PATIENCE


class Post:
    def __init__(self):
        self.sent, self.edits = [], []

    def send(self, key, card):
        self.sent.append(plain_text(card.text))

    def edit(self, key, card):
        self.edits.append(plain_text(card.text))


async def work(tutor, toolbox=None):
    """Until the worker finds nothing more to do."""
    builder = worker.Builder(tutor, post := Post(), toolbox or make_toolbox(tutor.runtime))
    async with asyncio.timeout(PATIENCE):
        while builder.take_up() or builder.tasks.busy:
            tutor.ordered.clear()
            await tutor.ordered.wait()
    return post
