"""Proving that the public address leads to this Satchel. No secret is sent there, and no redirect is followed."""

import asyncio
import contextlib
import errno
import ipaddress
import secrets
import socket
import ssl
from collections.abc import AsyncIterator

import httpx2
from starlette.routing import Router

from satchel.bot.channels.web.devices import MOUNT
from satchel.bot.web.address import MARK, MARK_HEADER, is_served, local_address, opens_only_here, public_address
from satchel.bot.web.pages import listen
from satchel.bot.web.server import LAST_EVENT, WebServer
from satchel.common.process.errors import SetupError
from satchel.common.process.running import is_running
from satchel.common.process.tasks import Tasks
from satchel.common.runtime import Runtime

PATIENCE = 30  # seconds; Tailscale fetches its certificate during the first request
PROXY_WITHOUT_SERVER = (502, 503, 504)
# From inside, a router may not reach its own address, or may answer there itself. Any other fault holds for phones too.
UNPROVEN = ("name_not_found", "no_connection", "bad_certificate")


class AddressFault(SetupError):
    """`cause` is a key of the texts."""

    def __init__(self, runtime: Runtime, cause: str, **values: object) -> None:
        address, local = public_address(runtime), local_address(runtime)
        super().__init__(runtime.texts(__file__).plain(cause, address=address, local=local, **values))
        self.may_work_for_phones = cause in UNPROVEN


async def check_address(runtime: Runtime) -> str | None:
    """For the doctor and `satchel app`: a running Satchel must also accept the address."""
    if not runtime.settings.web.public_url:
        return None
    return await _prove(runtime, as_it_runs=True)


async def check_new_address(runtime: Runtime) -> str:
    """For the set-up, whose answer a running Satchel does not know yet."""
    return await _prove(runtime, as_it_runs=False)


def port_fault(runtime: Runtime, error: Exception) -> AddressFault:
    is_taken = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
    return AddressFault(runtime, "port_taken" if is_taken else "cannot_listen", port=runtime.settings.web.port)


async def _prove(runtime: Runtime, *, as_it_runs: bool) -> str:
    say, url = runtime.texts(__file__).plain, httpx2.URL(public_address(runtime))
    await _check_name(runtime, url)
    # Its own client, since a proxy in the environment would answer for a way that no phone takes.
    client = httpx2.AsyncClient(
        base_url=f"{url}{MOUNT}/", verify=httpx2.create_ssl_context(), trust_env=False, timeout=None
    )
    async with client, _answering(runtime) as mark:
        try:
            async with asyncio.timeout(PATIENCE):
                await _check_mark(runtime, client, mark)
                await _check_stream(runtime, client)
                if as_it_runs:
                    await _check_guard(runtime, client)
        except (httpx2.HTTPError, TimeoutError) as error:
            raise _connection_fault(runtime, error) from None
    caveat = "" if url.scheme == "https" or opens_only_here(runtime) else say("address_is_plain")
    return f"{say('address_works', address=url)} {caveat}".strip()


async def _check_name(runtime: Runtime, url: httpx2.URL) -> None:
    try:
        found = await resolve(url.raw_host.decode())
    except (socket.gaierror, UnicodeError):
        raise AddressFault(runtime, "name_not_found", name=url.host) from None
    # One private address is enough, since a machine at home often has a global one for IPv6 too.
    if url.scheme == "http" and all(ipaddress.ip_address(each).is_global for each in found):
        raise AddressFault(runtime, "not_encrypted")


async def resolve(name: str) -> list[str]:
    return [str(address[0]) for *_, address in await asyncio.get_running_loop().getaddrinfo(name, None)]


@contextlib.asynccontextmanager
async def _answering(runtime: Runtime) -> AsyncIterator[str]:
    """The mark of the server on our port. Where Satchel is not listening, one without pages stands in for it."""
    try:
        listener = await listen(runtime)
    except (OSError, UnicodeError) as error:
        if not (is_running(runtime.home) and await is_served(runtime, MOUNT, "up")):
            raise port_fault(runtime, error) from None
        yield runtime.db.get(MARK)
        return
    tasks, mark = Tasks(), secrets.token_hex(8)
    with listener:
        tasks.start(WebServer({MOUNT: Router()}, mark).serve_until_cancelled(listener))
        try:
            yield mark
        finally:
            await tasks.stop()


async def _check_mark(runtime: Runtime, client: httpx2.AsyncClient, mark: str) -> None:
    async with client.stream("GET", "up") as reply:
        found, status = reply.headers.get(MARK_HEADER), reply.status_code
    if found == mark:
        if status != httpx2.codes.NO_CONTENT:
            raise AddressFault(runtime, "path_not_stripped")
    elif found:
        raise AddressFault(runtime, "another_satchel")
    else:
        raise AddressFault(
            runtime, "proxy_misses" if status in PROXY_WITHOUT_SERVER else "another_server", status=status
        )


async def _check_stream(runtime: Runtime, client: httpx2.AsyncClient) -> None:
    """The server pauses between two events, so they come together only if something on the way has held the first."""
    async with client.stream("GET", "up/stream") as reply:
        first = await anext(reply.aiter_text(), "")
    if not reply.is_success:
        raise AddressFault(runtime, "stream_refused", status=reply.status_code)
    if not first or LAST_EVENT in first:
        raise AddressFault(runtime, "stream_buffered")


async def _check_guard(runtime: Runtime, client: httpx2.AsyncClient) -> None:
    """Asked as a browser there would ask, the app must miss the session and nothing else."""
    origin = f"{client.base_url.scheme}://{client.base_url.netloc.decode()}"
    async with client.stream("GET", "start", headers={"Origin": origin}) as reply:
        if reply.status_code in (httpx2.codes.FORBIDDEN, httpx2.codes.MISDIRECTED_REQUEST):
            raise AddressFault(runtime, "address_refused")


def _connection_fault(runtime: Runtime, error: BaseException) -> AddressFault:
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return AddressFault(runtime, "bad_certificate", why=cause.verify_message)
        if isinstance(cause, ssl.SSLError) and not isinstance(cause, ssl.SSLWantReadError):
            return AddressFault(runtime, "no_certificate")
        cause = cause.__cause__ or cause.__context__
    return AddressFault(runtime, "no_connection")
