"""The WebDAV folder and Moodle as one tree. Alone, each is the root; together, the courses lie in /Moodle."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.toolservers.school.cloud import client as webdav
from satchel.toolservers.school.cloud.types import Entry
from satchel.toolservers.school.cloud.walk import Walk, walk
from satchel.toolservers.school.moodle import client as moodle
from satchel.toolservers.school.moodle.files import Files
from satchel.toolservers.school.moodle.folders import MoodleEntry
from satchel.toolservers.school.settings import CloudSettings

MOODLE = "Moodle"  # a WebDAV folder of this name shares it with the courses

Source = webdav.Client | Files


class Clouds:
    def __init__(self, runtime: Runtime) -> None:
        self._webdav = webdav.Client(runtime) if runtime.settings.of(CloudSettings).url else None
        client = moodle.Client.as_set_up(runtime)
        self._moodle = Files(runtime, client, f"/{MOODLE}" if self._webdav else "/") if client else None
        self.are_set_up = bool(self._webdav or self._moodle)

    async def find(self, path: str) -> Entry:
        if not self._moodle or (self._webdav and fold(path.strip("/").partition("/")[0]) != fold(MOODLE)):
            assert self._webdav
            return await self._webdav.find(path)
        try:
            return await self._moodle.find(path)
        except Failure:
            with suppress(Failure):
                if self._webdav:
                    return await self._webdav.find(path)
            raise

    async def children(self, folder: Entry) -> Walk:
        async def look(source: Source) -> Walk:
            return await source.children(folder) if isinstance(source, Files) else Walk(await source.children(folder))

        return await self._from_each(folder, look)

    async def walk(self, top: Entry) -> Walk:
        return await self._from_each(top, lambda each: each.walk(top) if isinstance(each, Files) else walk(each, top))

    async def download(self, file: Entry, max_bytes: int) -> bytes:
        if self._moodle and isinstance(file, MoodleEntry):
            return await self._moodle.download(file, max_bytes)
        assert self._webdav
        return await self._webdav.download(file, max_bytes)

    async def _from_each(self, folder: Entry, look: Callable[[Source], Awaitable[Walk]]) -> Walk:
        """One that fails does not hide the other."""
        if folder.path in ("/", f"/{MOODLE}"):
            sources = [self._webdav, self._moodle]
        else:
            sources = [self._moodle if isinstance(folder, MoodleEntry) else self._webdav]
        seen, failures = list[Walk](), list[Failure]()

        async def ask(source: Source) -> None:
            try:
                seen.append(await look(source))
            except Failure as failure:
                failures.append(failure)

        await asyncio.gather(*(ask(source) for source in sources if source))
        faults = [each for each in failures if folder.path == "/" or not isinstance(each, webdav.Missing)]
        if not seen:
            raise (faults or failures)[0]
        entries = {entry.path: entry for each in seen for entry in each.entries}
        causes = [*(fault.text for fault in faults), *(each.missing for each in seen)]
        return Walk([*entries.values()], any(each.cut_short for each in seen), next(filter(None, causes), ""))
