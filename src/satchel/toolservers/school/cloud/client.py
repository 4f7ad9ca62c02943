"""The WebDAV client. It knows PROPFIND and GET, and so cannot change anything.

A password that was refused is never tried again, since accounts lock.
"""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from satchel.common.language.words import fold
from satchel.common.process.http import NoAnswer, Response, TooLarge
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.lockout import Lockout
from satchel.toolservers.school.cloud import paths
from satchel.toolservers.school.cloud.multistatus import PROPFIND, read_entries
from satchel.toolservers.school.cloud.types import Entry
from satchel.toolservers.school.settings import CloudSettings

log = logging.getLogger(__name__)

LIST_SECONDS = 10
DOWNLOAD_SECONDS = 28
MAX_LISTING_BYTES = 5_000_000
MAX_REDIRECTS = 3


class Missing(Failure):
    pass


class Client:
    def __init__(self, runtime: Runtime) -> None:
        cloud = runtime.settings.of(CloudSettings)
        self._http, self._say, self._zone = runtime.http, runtime.texts(__file__), runtime.clock.zone
        self._root = paths.Root(cloud.url or "")
        self._auth = (cloud.user, cloud.password.get_secret_value() if cloud.password else "") if cloud.user else None
        self.lockout = Lockout(runtime.db, "cloud", self._root.origin, self._auth)
        self._answered, self._first = False, asyncio.Lock()

    async def find(self, path: str) -> Entry:
        """Forgives case and the spelling of umlauts, which a Mac stores differently, if only one name fits."""
        names = self._names(path)
        try:
            return (await self._propfind(names, depth=0, folder=not names))[0]
        except Missing:
            if not names:
                raise
        entry = Entry(path="/", folder=True)
        for name in names:
            alike = [child for child in await self.children(entry) if fold(child.name) == fold(name)]
            fitting = [child for child in alike if child.name == name] or alike
            if len(fitting) != 1:
                raise self._missing(names)
            [entry] = fitting
        return entry

    async def children(self, folder: Entry) -> list[Entry]:
        """Without hidden files and the lock files of Office."""
        entries = await self._propfind(self._names(folder.path), depth=1, folder=True) if folder.folder else []
        inside = (entry for entry in entries if entry.name and entry.parent == folder.path)
        return [entry for entry in inside if not entry.name.startswith((".", "~$"))]

    async def download(self, file: Entry, max_bytes: int) -> bytes:
        too_large = Failure(self._say("too_large", name=file.name, limit=max_bytes // 10**6))
        if (file.size or 0) > max_bytes:
            raise too_large
        try:
            response = await self._ask("GET", self._names(file.path), seconds=DOWNLOAD_SECONDS, max_bytes=max_bytes)
        except TooLarge:
            raise too_large from None
        as_listed = len(response.body) == file.size
        if response.status != 200 or (response.is_web_page and not as_listed):
            raise self._odd(response)
        if file.size is not None and not as_listed:
            raise Failure(self._say("incomplete", name=file.name), retry=True)
        return response.body

    async def fetch(self, method: str, url: str, **request: Any) -> Response:
        """Until the cloud has answered once, requests go singly, so that a wrong password counts once."""
        async with self._first:
            if not self._answered:
                return await self._fetch(method, url, **request)
        return await self._fetch(method, url, **request)

    async def _fetch(self, method: str, url: str, **request: Any) -> Response:
        if self.lockout.code:
            raise Failure(self._say("wrong_password"))
        try:
            response = await self._http.fetch(method, url, auth=self._auth, **request)
        except TooLarge:
            raise
        except NoAnswer as error:
            log.warning("The cloud did not answer: %s", error)
            raise Failure(self._say("no_answer"), retry=True) from None
        if response.status == 401:
            self.lockout.impose(response.status)
            raise Failure(self._say("wrong_password"))
        if response.status == 429 or response.status >= 500:
            raise Failure(self._say("trouble"), retry=True)
        self._answered = True
        return response

    async def _propfind(self, names: list[str], *, depth: int, folder: bool) -> list[Entry]:
        request = {"headers": {"Depth": str(depth), "Content-Type": "application/xml"}, "content": PROPFIND}
        try:
            response = await self._ask(
                "PROPFIND", names, folder=folder, seconds=LIST_SECONDS, max_bytes=MAX_LISTING_BYTES, **request
            )
            url = self._root.url(names, folder=folder)
            entries = await asyncio.to_thread(read_entries, response.body, self._root, url, self._zone)
        except TooLarge:
            raise Failure(self._say("crowded")) from None
        except ValueError:
            raise self._odd(response) from None
        if not entries:  # nginx reports this inside a 207
            raise self._missing(names)
        return entries

    async def _ask(self, method: str, names: list[str], *, folder: bool = False, **request: Any) -> Response:
        url = self._root.url(names, folder=folder)
        for _ in range(MAX_REDIRECTS):
            response = await self.fetch(method, url, **request)
            if response.status in (404, 410):
                raise self._missing(names)
            if response.status == 403:
                raise Failure(self._say("forbidden", path=paths.join(names)))
            if not 300 <= response.status < 400:
                return response
            link = response.headers.get("location", "")
            if (target := self._root.locate(link, url)) is None:
                break
            url = self._root.url(target, folder=link.endswith("/"))
        raise Failure(self._say("redirected"))

    def _names(self, path: str) -> list[str]:
        if (names := paths.split(path)) is None:
            raise Failure(self._say("outside"))
        return names

    def _missing(self, names: Sequence[str]) -> Missing:
        return Missing(self._say("missing", path=paths.join(names)) if names else self._say("no_root"))

    def _odd(self, response: Response) -> Failure:
        return Failure(self._say("login_page" if response.is_web_page else "odd_answer"))
