"""The tool servers. Adding one means a new package and a line here."""

import contextlib
from collections.abc import AsyncIterator
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from satchel.bot.tools.toolbox import Server, Toolbox
from satchel.common.process.imports import load
from satchel.common.process.tasks import Tasks
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import OWNER, TABLE, Tools

if TYPE_CHECKING:
    from satchel.common.tools.server import ToolServer

# By name, so that they and the MCP library load after polling has begun, and one that breaks takes no other with it.
MODULES = {
    "timers": "satchel.timers.server",
    "transit": "satchel.toolservers.transit.server",
    "school": "satchel.toolservers.school.server",
    "study": "satchel.toolservers.study.server",
    "tutor": "satchel.toolservers.tutor.server",
    "calendar": "satchel.toolservers.calendar.server",
    "today": "satchel.toolservers.today.server",
    "music": "satchel.toolservers.music.server",
    "brawlstars": "satchel.toolservers.brawlstars.server",
    "steam": "satchel.toolservers.steam.server",
    "memory": "satchel.toolservers.memory.server",
    "chat": "satchel.toolservers.memory.chat.server",
    "review": "satchel.toolservers.review.server",
    "care": "satchel.bot.safety.server",
    "world": "satchel.toolservers.game.world_server",
    "game": "satchel.toolservers.game.server",
}
AUDIENCES = {"game": {TABLE}, "care": {OWNER, TABLE}}  # every other server is the owner's alone
# These call the tools of others, and are built with `build(runtime, tools)`.
NEEDS: dict[str, list[str]] = {
    "study": ["school", "brawlstars", "steam"],
    "tutor": ["school"],
    "memory": ["chat"],
    "chat": ["memory", "calendar"],
    "timers": ["school", "study", "calendar", "today", "transit", "music", "tutor"],
}


def is_set_up(runtime: Runtime, name: str) -> bool:
    """A server that is not is never loaded, unless `satchel serve` asks for it by name."""
    keys = {"brawlstars": runtime.settings.brawlstars.api_key, "steam": runtime.settings.steam.api_key}
    return bool(keys.get(name, True))


async def build_server(runtime: Runtime, name: str, tools: Tools) -> "ToolServer":
    module = await load(import_module, MODULES[name])
    server: ToolServer = module.build(runtime, tools) if name in NEEDS else module.build(runtime)
    return server


def make_toolbox(runtime: Runtime, *names: str, **others: Server) -> Toolbox:
    in_use = (name for name in names if is_set_up(runtime, name))
    own = {name: Server(partial(build_server, runtime, name), AUDIENCES.get(name, {OWNER})) for name in in_use}
    return Toolbox(runtime, own | others)


@contextlib.asynccontextmanager
async def running(runtime: Runtime, *names: str) -> AsyncIterator[Toolbox]:
    """These servers alone, for a command that does not start the whole companion."""
    toolbox, tasks = make_toolbox(runtime, *names), Tasks()
    tasks.start(toolbox.run())
    try:
        yield toolbox
    finally:
        await tasks.stop()
