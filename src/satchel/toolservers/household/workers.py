"""Keeping the outside servers connected, and passing on the messages that were left for him."""

from satchel.bot.core import Core
from satchel.toolservers.household.attached import attached
from satchel.toolservers.household.messages import LeftMessages


async def connect(core: Core) -> None:
    await attached(core.runtime).run(core.toolbox)


async def pass_on_messages(core: Core) -> None:
    await LeftMessages(core.runtime).run(core.owner_outbox)


WORKERS = [connect, pass_on_messages]
