"""The one web server. It listens only once a page has something to show, and a fault of it stops nothing else."""

import asyncio
import errno
import logging
import secrets
import socket
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from satchel.bot.core import Core
from satchel.bot.web.address import MARK, is_served
from satchel.common.feature import parts
from satchel.common.process.errors import SetupError
from satchel.common.process.imports import load
from satchel.common.process.tasks import backoff
from satchel.common.runtime import Runtime
from satchel.common.tools.cards import Card

log = logging.getLogger(__name__)

PROBLEM = "web"
LOOK_SECONDS = 0.5
LONGEST_PAUSE = 30


@dataclass(frozen=True, kw_only=True)
class Page:
    """A web application of a feature, which lists its own as `PAGES` in its pages.py."""

    mount: str
    module: str  # imported only when the server starts; its `build(core)` returns an ASGI application
    probe: Callable[[Runtime], str | None]  # a path below the mount that opens now; None while there is nothing to show
    enabled: Callable[[Runtime], bool] = lambda runtime: True


async def serve_pages(core: Core) -> None:
    runtime = core.runtime
    pages, say, web = await load(_pages, runtime), runtime.texts(__file__), runtime.settings.web
    while not _probes(runtime, pages):  # noqa: ASYNC110 (another process can give a page something to show too)
        await asyncio.sleep(LOOK_SECONDS)
    failures = 0
    while True:
        try:
            await _serve(core, pages)
        except Exception as error:
            if not failures:
                log.exception("The pages are not being served")
            failures += 1
            card = Card(text=say(_cause(error), host=web.host, port=web.port))
            runtime.problems.report(PROBLEM, card, over=say("web_back"))
        await asyncio.sleep(backoff(failures, LONGEST_PAUSE))


async def check_pages(runtime: Runtime) -> str:
    """For the doctor, while the bot runs. Empty when there is nothing to serve."""
    say, web = runtime.texts(__file__).plain, runtime.settings.web
    probes = _probes(runtime, await load(_pages, runtime))
    for mount, path in probes.items():
        if not await is_served(runtime, mount, path):
            raise SetupError(say("web_silent", host=web.host, port=web.port))
    return say("web_works") if probes else ""


async def listen(runtime: Runtime) -> socket.socket:
    """Bound here, since uvicorn ends the process when it cannot bind."""
    web = runtime.settings.web
    family, *_, address = (await asyncio.get_running_loop().getaddrinfo(web.host, web.port, type=socket.SOCK_STREAM))[0]
    return socket.create_server(address, family=family)


def _pages(runtime: Runtime) -> list[Page]:
    return [page for module in parts("pages") for page in module.PAGES if page.enabled(runtime)]


def _probes(runtime: Runtime, pages: list[Page]) -> dict[str, str]:
    return {page.mount: path for page in pages if (path := page.probe(runtime)) is not None}


async def _serve(core: Core, pages: list[Page]) -> None:
    with await listen(core.runtime) as listener:
        apps = {page.mount: (await load(import_module, page.module)).build(core) for page in pages}
        core.runtime.db.put(MARK, mark := secrets.token_hex(8))
        server = await load((await load(import_module, "satchel.bot.web.server")).WebServer, apps, mark)
        core.runtime.problems.clear(PROBLEM)
        await server.serve_until_cancelled(listener)


def _cause(error: Exception) -> str:
    code = error.errno if isinstance(error, OSError) else None
    if code == errno.EADDRINUSE:
        return "web_port_taken"
    if code in (errno.EADDRNOTAVAIL, errno.EACCES) or isinstance(error, socket.gaierror | UnicodeError):
        return "web_bad_address"
    return "web_broke"
