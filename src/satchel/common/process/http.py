"""HTTP with a cap on size and a deadline on the whole exchange."""

import asyncio
import io
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import httpx2

from satchel import __version__

USER_AGENT = f"Satchel/{__version__}"
MAX_REDIRECTS = 5


class NoAnswer(Exception):
    """The text names the kind of fault and never the address, which may hold a secret."""


class NotSent(NoAnswer):
    """There was no connection, so the request has certainly not arrived."""


class TooLarge(NoAnswer):
    pass


@dataclass(frozen=True)
class Response:
    status: int
    body: bytes
    headers: httpx2.Headers

    @property
    def is_redirect(self) -> bool:
        return 300 <= self.status < 400 and "location" in self.headers

    @property
    def is_web_page(self) -> bool:
        start = self.body[:2000].lower()
        return b"<html" in start or b"<!doctype html" in start


class Http:
    @cached_property
    def _client(self) -> httpx2.AsyncClient:
        # Not the older httpx, whose pool can lose a slot for good when a request is cancelled.
        # Uncompressed, so that the cap counts what ends up in memory.
        return httpx2.AsyncClient(headers={"User-Agent": USER_AGENT, "Accept-Encoding": "identity"})

    async def fetch(self, method: str, url: str, *, seconds: float, max_bytes: int, **request: Any) -> Response:
        """Any status is a response. `request` takes httpx2's arguments, such as `params` and `headers`."""
        # Connecting gives up first, so that this case can be told from a request that may have arrived.
        patience = httpx2.Timeout(None, connect=seconds / 3, pool=seconds / 3)
        try:
            async with asyncio.timeout(seconds), self._client.stream(method, url, timeout=patience, **request) as reply:
                body = io.BytesIO()  # hands its bytes over without a copy
                async for chunk in reply.aiter_bytes():
                    body.write(chunk)
                    if body.tell() > max_bytes:
                        raise TooLarge(f"more than {max_bytes} bytes")
                return Response(reply.status_code, body.getvalue(), reply.headers)
        except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.PoolTimeout, httpx2.InvalidURL) as error:
            raise NotSent(type(error).__name__) from None
        except (httpx2.HTTPError, TimeoutError) as error:
            raise NoAnswer(type(error).__name__) from None

    async def follow(self, url: str, *, seconds: float, max_bytes: int) -> Response:
        """A GET that follows redirects, by hand, since httpx2 would read their bodies past the cap.

        Where they do not end, the response is still a redirect.
        """
        try:
            async with asyncio.timeout(seconds):
                for _ in range(MAX_REDIRECTS + 1):
                    response = await self.fetch("GET", url, seconds=seconds, max_bytes=max_bytes)
                    if not response.is_redirect:
                        break
                    url = str(httpx2.URL(url).join(response.headers["location"]))
        except (TimeoutError, httpx2.InvalidURL, ValueError) as error:  # or sent on to something that is no address
            raise NoAnswer(type(error).__name__) from None
        return response

    async def close(self) -> None:
        if "_client" in vars(self):
            await self._client.aclose()
