"""Building the features' tool servers. Each loads in the background, and one that breaks takes no other along."""

import contextlib
import hashlib
from collections.abc import AsyncIterator
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from satchel.bot.tools.toolbox import Server, Toolbox
from satchel.common import feature
from satchel.common.process.imports import load
from satchel.common.process.tasks import Tasks
from satchel.common.runtime import Runtime
from satchel.common.storage.files import PACKAGE
from satchel.common.tools.calls import Tools

if TYPE_CHECKING:
    from satchel.common.tools.server import ToolServer


def declared() -> dict[str, tuple[feature.Feature, feature.Server]]:
    return {server.name: (each, server) for each in feature.features() for server in each.servers}


def needed_by(name: str) -> list[str]:
    return list(declared()[name][1].needs)


def module_of(name: str) -> str:
    owner, server = declared()[name]
    return f"{owner.package}.{server.module}"


def is_set_up(runtime: Runtime, name: str) -> bool:
    """A server that is not is never loaded, unless `satchel serve` asks for it by name."""
    return declared()[name][0].enabled(runtime.settings)


async def build_server(runtime: Runtime, name: str, tools: Tools) -> "ToolServer":
    module = await load(import_module, module_of(name))
    server: ToolServer = module.build(runtime, tools) if needed_by(name) else module.build(runtime)
    return server


def make_toolbox(runtime: Runtime, *names: str, **others: Server) -> Toolbox:
    fingerprint = _fingerprint(runtime)
    own = {
        name: Server(partial(build_server, runtime, name), declared()[name][1].audiences, fingerprint)
        for name in names
        if is_set_up(runtime, name)
    }
    return Toolbox(runtime, own | others)


def _fingerprint(runtime: Runtime) -> str:
    """Which tools there are depends on the code and the settings. Of a secret, the dump shows only that it is set."""
    files = sorted((str(path), (stat := path.stat()).st_size, stat.st_mtime_ns) for path in PACKAGE.rglob("*.py"))
    return hashlib.sha256(f"{files}{runtime.settings.model_dump_json()}".encode()).hexdigest()


@contextlib.asynccontextmanager
async def running(runtime: Runtime, *names: str) -> AsyncIterator[Toolbox]:
    """These servers alone, for a command that does not start the whole companion."""
    toolbox, tasks = make_toolbox(runtime, *names), Tasks()
    tasks.start(toolbox.run())
    try:
        yield toolbox
    finally:
        await tasks.stop()
