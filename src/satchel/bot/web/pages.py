"""The one web server. It listens only once a page has something to show, and a fault of it stops nothing else."""

import asyncio
import errno
import logging
import socket
from importlib import import_module

from satchel.common.process.errors import SetupError
from satchel.common.process.imports import load
from satchel.common.process.tasks import backoff
from satchel.common.runtime import Runtime
from satchel.common.tools.cards import Card
from satchel.toolservers.game.campaigns import Campaigns
from satchel.toolservers.game.page import link as table
from satchel.toolservers.tutor.applets import link as applets
from satchel.toolservers.tutor.worker_outbox import WorkerOutbox

log = logging.getLogger(__name__)

PROBLEM = "web"
LOOK_SECONDS = 0.5
LONGEST_PAUSE = 30


async def serve_pages(runtime: Runtime, post: WorkerOutbox) -> None:
    campaigns, say, web = Campaigns(runtime), runtime.texts(__file__), runtime.settings.web
    while not (campaigns.all() or applets.exist(runtime)):  # noqa: ASYNC110 (another process can make one too)
        await asyncio.sleep(LOOK_SECONDS)
    failures = 0
    while True:
        try:
            await _serve(runtime, post)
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
    campaign = next(iter(Campaigns(runtime).all()), None)
    if not (campaign or applets.exist(runtime)):
        return ""
    if not await table.is_served(runtime, campaign):
        raise SetupError(say("web_silent", host=web.host, port=web.port))
    return say("web_works")


async def _serve(runtime: Runtime, post: WorkerOutbox) -> None:
    web = runtime.settings.web
    family, *_, address = (await asyncio.get_running_loop().getaddrinfo(web.host, web.port, type=socket.SOCK_STREAM))[0]
    # Bound here, since uvicorn ends the process when it cannot bind.
    with socket.create_server(address, family=family) as listener:
        pages = {table.MOUNT: (await load(import_module, "satchel.toolservers.game.page.app")).build(runtime)}
        if applets.possible(runtime):
            pages[applets.MOUNT] = (await load(import_module, "satchel.toolservers.tutor.applets.app")).build(
                runtime, post
            )
        server = await load((await load(import_module, "satchel.bot.web.server")).WebServer, pages)
        runtime.problems.clear(PROBLEM)
        await server.serve_until_cancelled(listener)


def _cause(error: Exception) -> str:
    code = error.errno if isinstance(error, OSError) else None
    if code == errno.EADDRINUSE:
        return "web_port_taken"
    if code in (errno.EADDRNOTAVAIL, errno.EACCES) or isinstance(error, socket.gaierror | UnicodeError):
        return "web_bad_address"
    return "web_broke"
