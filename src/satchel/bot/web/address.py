"""Where the web server is on this machine, and whether it is really there."""

import asyncio
import contextlib

import httpx2

from satchel.common.runtime import Runtime

MARK = "page.mark"  # in the database's state: a random word by which our server is told from another on its port
MARK_HEADER = "Satchel-Mark"
PATIENCE = 5  # seconds; just after a page has got something to show, the server is still starting
LOOPBACK_FOR = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


def local_address(runtime: Runtime) -> str:
    web = runtime.settings.web
    host = LOOPBACK_FOR.get(web.host, web.host)
    return f"http://[{host}]:{web.port}" if ":" in host else f"http://{host}:{web.port}"


def public_address(runtime: Runtime) -> str:
    """Where links lead."""
    return (runtime.settings.web.public_url or local_address(runtime)).rstrip("/")


def opens_only_here(runtime: Runtime) -> bool:
    host = httpx2.URL(public_address(runtime)).host
    return host in ("localhost", "::1") or host.startswith("127.")


async def is_served(runtime: Runtime, mount: str, path: str, *, seconds: float = PATIENCE) -> bool:
    """The path may be a secret, so it is sent only once the server has shown itself to be ours."""
    base = local_address(runtime) + mount
    with contextlib.suppress(TimeoutError, httpx2.InvalidURL):
        # A client of its own, which no proxy in the environment can divert. There is no TLS here to verify.
        async with asyncio.timeout(seconds), httpx2.AsyncClient(trust_env=False, verify=False) as client:
            while True:
                with contextlib.suppress(httpx2.HTTPError):
                    async with client.stream("GET", f"{base}/up") as reply:
                        ours: bool = reply.headers.get(MARK_HEADER, "") == runtime.db.get(MARK)
                    return ours and (await client.get(f"{base}/{path}")).is_success
                await asyncio.sleep(0.1)
    return False
