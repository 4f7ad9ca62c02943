"""Where a campaign's page is, and whether it is really there."""

import asyncio
import contextlib

import httpx2

from satchel.common.runtime import Runtime
from satchel.toolservers.game.campaigns import Campaign

MOUNT = "/table"
MARK = "page.mark"  # in the database's state: a random word by which our server is told from another on its port
MARK_HEADER = "Satchel-Mark"
PATIENCE = 5  # seconds; just after the first /game the server is still starting
LOOPBACK_FOR = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


def address(runtime: Runtime, campaign: Campaign) -> str:
    base = runtime.settings.web.public_url or _local(runtime)
    return f"{base.rstrip('/')}{MOUNT}/{campaign.link}/"


def opens_only_here(runtime: Runtime) -> bool:
    host = httpx2.URL(runtime.settings.web.public_url or _local(runtime)).host
    return host in ("localhost", "::1") or host.startswith("127.")


async def is_served(runtime: Runtime, campaign: Campaign | None) -> bool:
    """Fetches the page on this machine. The link is sent only once the server has shown itself to be ours."""
    base = _local(runtime) + MOUNT
    with contextlib.suppress(TimeoutError, httpx2.InvalidURL):
        # A client of its own, which no proxy in the environment can divert. There is no TLS here to verify.
        async with asyncio.timeout(PATIENCE), httpx2.AsyncClient(trust_env=False, verify=False) as client:
            while True:
                with contextlib.suppress(httpx2.HTTPError):
                    async with client.stream("GET", f"{base}/up") as reply:
                        ours: bool = reply.headers.get(MARK_HEADER, "") == runtime.db.get(MARK)
                    if not (ours and campaign):
                        return ours
                    return (await client.get(f"{base}/{campaign.link}/")).status_code == httpx2.codes.OK
                await asyncio.sleep(0.1)
    return False


def _local(runtime: Runtime) -> str:
    web = runtime.settings.web
    host = LOOPBACK_FOR.get(web.host, web.host)
    return f"http://[{host}]:{web.port}" if ":" in host else f"http://{host}:{web.port}"
