"""Uvicorn inside our event loop, with the headers that every page gets."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import Iterator, Mapping

import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from satchel.bot.web.address import MARK_HEADER

MAX_CONNECTIONS = 200
CROWDED = 120
KNOWN = "satchel.known"  # in a request's scope: its sender has shown a session
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow",
}


class WebServer(uvicorn.Server):
    """Serves each page below its mount, and answers MOUNT/up with the mark that shows it to be ours."""

    def __init__(self, pages: Mapping[str, ASGIApp], mark: str) -> None:
        async def up(request: object) -> Response:
            return Response(status_code=204, headers={MARK_HEADER: mark})

        routes: list[BaseRoute] = [Route(f"{mount}/up", up) for mount in pages]
        routes += [Mount(mount, page) for mount, page in pages.items()]
        config = uvicorn.Config(
            _with_policy(Router(routes, redirect_slashes=False)),
            log_config=None,
            headers=list(HEADERS.items()),
            server_header=False,
            proxy_headers=False,
            lifespan="off",
            ws="none",
            limit_concurrency=MAX_CONNECTIONS,
            timeout_graceful_shutdown=2,
        )
        logging.getLogger("uvicorn.access").disabled = True  # an address is a secret
        config.load()  # imports, so it belongs in the thread that makes this
        super().__init__(config)

    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """They stay with the process."""
        yield

    async def on_tick(self, counter: int) -> bool:
        """In a crowd, strangers who have not finished a request are sent away, so that they cannot keep him out."""
        if len(connections := list(self.server_state.connections)) > CROWDED:
            for connection in connections:
                cycle = getattr(connection, "cycle", None)
                if not cycle or cycle.response_complete or not (cycle.response_started or KNOWN in cycle.scope):
                    connection.transport.close()
        return await super().on_tick(counter)

    async def serve_until_cancelled(self, listener: socket.socket) -> None:
        try:
            await self.serve([listener])
        except asyncio.CancelledError:
            if self.started:
                for connection in list(self.server_state.connections):
                    connection.transport.abort()  # a live page would never hang up by itself
                await self.shutdown()
            raise


def _with_policy(app: ASGIApp) -> ASGIApp:
    """For each response that brings no content security policy of its own."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).setdefault("Content-Security-Policy", POLICY)
            await send(message)

        await app(scope, receive, send_with_policy)

    return guarded
