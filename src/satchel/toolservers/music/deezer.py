"""Deezer's keyless API. It reports errors with status 200, so only a reply of the expected shape counts."""

import asyncio
from contextlib import suppress
from datetime import date
from typing import Generic, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel

from satchel.common.process.http import NoAnswer
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.service import Service
from satchel.toolservers.music.settings import MusicSettings
from satchel.toolservers.music.types import Album, Artist

Item = TypeVar("Item", bound=BaseModel)

MAX_BYTES = 2_000_000
MAX_PAGES = 40
BURST, WINDOW_SECONDS = 25, 5  # half of Deezer's quota
QUOTA, NO_DATA = 4, 800


class Gone(Failure):
    """Deezer no longer knows this id."""


class _Artist(BaseModel):
    id: int
    name: str
    nb_fan: int = 0

    def read(self) -> Artist:
        return Artist(id=self.id, name=self.name, fans=self.nb_fan)


class _Album(BaseModel):
    id: int
    title: str
    release_date: str | None
    record_type: str = "album"
    cover_big: str | None = None

    def read(self) -> Album:
        day = date.min  # "0000-00-00" and the like are never new
        with suppress(ValueError):
            day = date.fromisoformat(self.release_date or "")
        return Album(id=self.id, title=self.title, kind=self.record_type, day=day, cover=self.cover_big or "")


class _Page(BaseModel, Generic[Item]):
    data: list[Item]
    total: int = 0
    next: str | None = None


class _Fault(BaseModel):
    code: int = 0


class _Envelope(BaseModel):
    error: _Fault | None = None


class Deezer:
    def __init__(self, runtime: Runtime) -> None:
        self._say, self._url = runtime.texts(__file__), runtime.settings.of(MusicSettings).base_url
        self._service = Service(
            "Deezer", runtime.http, self._say("deezer_down"), self._say("deezer_garbled"), max_bytes=MAX_BYTES
        )
        self._allowance = asyncio.Semaphore(BURST)

    async def search(self, name: str) -> list[Artist]:
        return [hit.read() for hit in (await self._get("/search/artist", _Page[_Artist], q=name)).data]

    async def artist(self, number: int) -> Artist:
        return (await self._get(f"/artist/{number}", _Artist)).read()

    async def albums(self, artist: int) -> list[Album]:
        """All of them or a failure: the list is not in date order, so the new one can be on any page."""
        albums: list[Album] = []
        for _ in range(MAX_PAGES):
            page = await self._get(f"/artist/{artist}/albums", _Page[_Album], index=len(albums), limit=100)
            albums += (item.read() for item in page.data)
            if not page.next and (page.data or len(albums) >= page.total):
                return albums
            if not page.data:
                break
        raise Failure(self._say("deezer_garbled"), retry=True)

    async def cover(self, url: str) -> bytes | None:
        """Only from Deezer itself, whatever address a reply names."""
        with suppress(NoAnswer, ValueError):
            at_deezer = urlsplit(self._url).hostname == "api.deezer.com"
            if url.startswith(f"{self._url}/") or (at_deezer and (urlsplit(url).hostname or "").endswith(".dzcdn.net")):
                reply = await self._service.http.fetch("GET", url, seconds=5, max_bytes=MAX_BYTES)
                return reply.body if reply.status == 200 else None
        return None

    async def _get(self, path: str, kind: type[Item], **query: str | int) -> Item:
        await self._allowance.acquire()
        asyncio.get_running_loop().call_later(WINDOW_SECONDS, self._allowance.release)
        reply = await self._service.fetch("GET", self._url + path, params=query)
        if reply.status != 200:
            raise Failure(self._say("deezer_busy" if reply.status == 429 else "deezer_down"), retry=True)
        if not (fault := self._service.read(_Envelope, reply.body).error):
            return self._service.read(kind, reply.body)
        if fault.code == NO_DATA and path.startswith("/artist/"):
            raise Gone(self._say("deezer_gone"))
        raise Failure(self._say("deezer_busy" if fault.code == QUOTA else "deezer_down"), retry=True)
