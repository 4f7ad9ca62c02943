"""Keeping the outside servers connected, and passing on the messages that were left for him."""

from importlib import import_module

from satchel.bot.core import Core
from satchel.common.process.imports import load
from satchel.toolservers.household.messages import LeftMessages
from satchel.toolservers.household.settings import HOUSEHOLD, HouseholdSettings


async def connect(core: Core) -> None:
    """The toolbox learns of each outside tool when it is there."""
    problems, in_use = core.runtime.problems, core.runtime.settings.of(HouseholdSettings).in_use
    for problem in problems.open():
        kind, _, rest = problem.key.partition(":")
        if kind == HOUSEHOLD and rest.partition(":")[0] not in in_use:
            problems.clear(problem.key)
    if in_use:
        proxy = (await load(import_module, f"{__package__}.proxy")).proxy_of(core.runtime)
        await proxy.keep_links(lambda: core.toolbox.relist(HOUSEHOLD))


async def pass_on_messages(core: Core) -> None:
    await LeftMessages(core.runtime).run(core.owner_outbox)


WORKERS = [connect, pass_on_messages]
