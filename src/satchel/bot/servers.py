"""The tool servers. Adding one means a new package and a line here."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from satchel.bot.toolbox import Server
from satchel.common.calls import OWNER
from satchel.common.imports import load
from satchel.common.runtime import Runtime

if TYPE_CHECKING:
    from satchel.common.toolserver import ToolServer

# By name, so that they and the MCP library load after polling has begun, and one that breaks takes no other with it.
MODULES = {
    "transit": "satchel.toolservers.transit.server",
    "care": "satchel.bot.safety.server",
}


async def build_server(runtime: Runtime, name: str) -> "ToolServer":
    module = await load(import_module, MODULES[name])
    server: ToolServer = module.build(runtime)
    return server


def all_servers(runtime: Runtime) -> dict[str, Server]:
    return {name: Server(partial(build_server, runtime, name), frozenset({OWNER})) for name in MODULES}
