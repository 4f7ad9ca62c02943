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
    files = sorted((str(path), (stat := path.stat()).st_size, stat.st_mtime_ns) for path in PACKAGE.rglob("*.py"))
    at_start = _digest(files, runtime.chosen.configured.model_dump_json())  # of a secret, it shows only that it is set
    own = {
        name: Server(
            partial(build_server, runtime, name),
            server.audiences,
            fingerprint=partial(_fingerprint, runtime, owner, at_start),
            enabled=partial(is_set_up, runtime, name),
        )
        for name, (owner, server) in ((name, declared()[name]) for name in names)
    }
    return Toolbox(runtime, own | others)


def _fingerprint(runtime: Runtime, owner: feature.Feature, at_start: str) -> str:
    """A server is made from the code and the parent's settings, his language, and his choices in its own feature."""
    return _digest(at_start, runtime.settings.model_dump_json(include={"language", *owner.settings}))


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


@contextlib.asynccontextmanager
async def running(runtime: Runtime, *names: str) -> AsyncIterator[Toolbox]:
    """These servers alone, for a command that does not start the whole companion."""
    toolbox, tasks = make_toolbox(runtime, *names), Tasks()
    tasks.start(toolbox.run())
    try:
        yield toolbox
    finally:
        await tasks.stop()
