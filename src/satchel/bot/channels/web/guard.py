"""The one guard of the app's routes: the right host, our own origin, a session, and limits."""

import asyncio
import contextlib
import ipaddress
import sqlite3
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from typing import TypeVar

import httpx2
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from satchel.bot.channels.web.devices import IDLE_SECONDS, MOUNT, Device, Devices
from satchel.bot.web.server import KNOWN
from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import NoRoom

COOKIE = "satchel_device"
MAX_JSON_BYTES = 200_000
BODY_SECONDS = 10
PER_MINUTE = 600  # requests of one device to one route

Body = TypeVar("Body", bound=BaseModel)


class Refusal(Exception):
    """Raised by a route. `text` is a key of app.texts.yaml."""

    def __init__(self, status: int, text: str, **values: object) -> None:
        self.status, self.text, self.values = status, text, values


class Rate:
    def __init__(self, per_minute: int) -> None:
        self._times: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=per_minute))

    def count(self, who: str = "") -> None:
        times, now = self._times[who], time.monotonic()
        if len(times) == times.maxlen and now - times[0] < 60:
            raise Refusal(429, "too_fast")
        times.append(now)


class Guard:
    """Every route of the app but those of the shell is made by `private`, or by `entrance` if it signs a device in."""

    def __init__(self, runtime: Runtime, *, texts: str = __file__) -> None:
        """Another page words the refusals in its own `texts`."""
        self._runtime, self._devices, self._say = runtime, Devices(runtime), runtime.texts(texts).plain

    def private(
        self,
        method: str,
        path: str,
        handle: Callable[[Request, Device], Awaitable[Response]],
        *,
        per_minute: int = PER_MINUTE,
    ) -> Route:
        rate = Rate(per_minute)

        async def with_session(request: Request) -> Response:
            if not (device := self.device_of(request)):
                raise Refusal(401, "signed_out")
            rate.count(device.id)
            request.scope[KNOWN] = True
            with contextlib.suppress(sqlite3.OperationalError):  # on a full disk he can still read
                self._devices.note_use(device)
            return await handle(request, device)

        return self.entrance(path, with_session, method)

    def entrance(self, path: str, handle: Callable[[Request], Awaitable[Response]], method: str = "POST") -> Route:
        """It asks for no session, but checks all the rest."""

        async def guarded(request: Request) -> Response:
            try:
                self._check_sender(request)
                return await handle(request)
            except Refusal as refusal:
                return JSONResponse({"error": self._say(refusal.text, **refusal.values)}, refusal.status)
            except (sqlite3.OperationalError, NoRoom):
                return JSONResponse({"error": self._say("cannot_store")}, 507)

        return Route(path, guarded, methods=[method])

    def device_of(self, request: Request) -> Device | None:
        return self._devices.holding(request.cookies.get(COOKIE, ""))

    def set_session(
        self, request: Request, response: Response, token: str, *, framed: bool = False, below: str = MOUNT
    ) -> None:
        """An empty token removes it. A `framed` one holds only in frames of the site that the page now stands in."""
        public = self._public()
        there = public if public and request.headers.get("origin") == _origin(public) else httpx2.URL()
        response.set_cookie(
            COOKIE,
            token,
            max_age=4 * IDLE_SECONDS if token else 0,
            path=f"{there.raw_path.decode().rstrip('/')}{below}/",
            secure=framed or there.scheme == "https",
            httponly=True,
            samesite="none" if framed else "strict",
        )
        if framed:  # Starlette can say so itself only from Python 3.14 on
            response.headers["set-cookie"] += "; Partitioned"

    def _check_sender(self, request: Request) -> None:
        """A proxy may pass his Host header on, or put its own there."""
        host, origin, public = request.headers.get("host", ""), request.headers.get("origin"), self._public()
        name = _name_in(host)
        is_direct = name in ("localhost", self._runtime.settings.web.host) or _is_address(name)
        if not name or not (is_direct or (public and name == public.host)):
            raise Refusal(421, "wrong_address")
        ours = [*([f"http://{host}"] if is_direct else []), *([_origin(public)] if public else [])]
        is_ours = origin in ours or (origin is None and request.method in ("GET", "HEAD"))
        if not is_ours or request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
            raise Refusal(403, "wrong_address")

    def _public(self) -> httpx2.URL | None:
        url = self._runtime.settings.web.public_url
        return httpx2.URL(url) if url else None


async def read_json(request: Request, shape: type[Body]) -> Body:
    try:
        return shape.model_validate_json(await read_body(request, MAX_JSON_BYTES))
    except ValidationError:
        raise Refusal(400, "not_understood") from None


async def read_body(request: Request, most: int, seconds: float = BODY_SECONDS) -> bytes:
    body, announced = bytearray(), request.headers.get("content-length", "")
    if announced.isdecimal() and int(announced) > most:
        raise Refusal(413, "too_big")
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise Refusal(413, "too_big")
    except (TimeoutError, ClientDisconnect):
        raise Refusal(408, "cut_off") from None
    return bytes(body)


def number_in(request: Request, name: str) -> int | None:
    """Of the query."""
    if not (digits := request.query_params.get(name)):
        return None
    if not (digits.isdecimal() and len(digits) < 18):
        raise Refusal(400, "not_understood")
    return int(digits)


def _origin(url: httpx2.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"


def _name_in(host: str) -> str:
    with contextlib.suppress(httpx2.InvalidURL, UnicodeError):
        return httpx2.URL(f"http://{host}").host
    return ""


def _is_address(name: str) -> bool:
    """Unlike a name, an address cannot be made to lead here by a stranger's DNS server."""
    with contextlib.suppress(ValueError):
        return bool(ipaddress.ip_address(name))
    return False
