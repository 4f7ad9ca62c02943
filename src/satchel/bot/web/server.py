"""Uvicorn inside our event loop, with the headers that every page gets."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import AsyncIterator, Iterator, Mapping

import uvicorn
from starlette.datastructures import MutableHeaders
from starlette.responses import Response, StreamingResponse
from starlette.routing import BaseRoute, Mount, Route, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from satchel.bot.web.address import MARK_HEADER

MAX_CONNECTIONS = 200
CROWDED = 120
KNOWN = "satchel.known"  # in a request's scope: its sender has shown a session
MAX_TRIAL_STREAMS = 4
TRIAL_PAUSE_SECONDS = 3
LAST_EVENT = "data: last\n\n"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "media-src 'self'; font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow",
}


class WebServer(uvicorn.Server):
    """Serves each page below its mount. Every response bears the mark that shows it to be ours.

    MOUNT/up answers with nothing else, and MOUNT/up/stream with two events, by which the doctor tries a proxy.
    """

    def __init__(self, pages: Mapping[str, ASGIApp], mark: str) -> None:
        async def up(request: object) -> Response:
            return Response(status_code=204)

        routes: list[BaseRoute] = [Route(f"{mount}/up", up) for mount in pages]
        stream = _TrialStream()
        routes += [Route(f"{mount}/up/stream", stream) for mount in pages]
        routes += [Mount(mount, page) for mount, page in pages.items()]
        config = uvicorn.Config(
            _with_policy(Router(routes, redirect_slashes=False)),
            log_config=None,
            headers=[*HEADERS.items(), (MARK_HEADER, mark)],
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
        """In a crowd, strangers who idle or never finish a request are sent away, so that they cannot keep him out."""
        if len(connections := list(self.server_state.connections)) > CROWDED:
            for connection in connections:
                cycle = getattr(connection, "cycle", None)
                is_answering = cycle and cycle.response_started and not cycle.response_complete
                if not (is_answering or (cycle and KNOWN in cycle.scope)):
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


class _TrialStream:
    """Anybody may ask for it, so only a few are held open."""

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(MAX_TRIAL_STREAMS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._places.locked():
            return await Response(status_code=429)(scope, receive, send)
        async with self._places:
            events = StreamingResponse(self._events(), media_type="text/event-stream")
            events.headers["X-Accel-Buffering"] = "no"  # as the real streams ask
            return await events(scope, receive, send)

    async def _events(self) -> AsyncIterator[str]:
        yield "data: first\n\n"
        await asyncio.sleep(TRIAL_PAUSE_SECONDS)
        yield LAST_EVENT


def _with_policy(app: ASGIApp) -> ASGIApp:
    """For each response that brings no content security policy of its own."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).setdefault("Content-Security-Policy", POLICY)
            await send(message)

        await app(scope, receive, send_with_policy)

    return guarded
