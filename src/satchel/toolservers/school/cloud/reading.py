"""The tool that reads a document, from the cloud or from the chat."""

import asyncio
from base64 import b64decode
from typing import Annotated

from pydantic import Field

from satchel.common.media.documents import Reader
from satchel.common.media.pages import Excerpt, Page, Wanted
from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import RECEIVED, NoRoom, find_received, write_whole
from satchel.common.tools.calls import Answer, BadArgument, Failure
from satchel.toolservers.school.cloud.cards import Cards
from satchel.toolservers.school.cloud.types import Entry, PageText, Reading, ReadOn
from satchel.toolservers.school.clouds import Clouds

MAX_FILE_BYTES = 60_000_000
COPY = "cloud-copy"  # in the data folder: the file that was read last


class Documents:
    def __init__(self, runtime: Runtime, clouds: Clouds) -> None:
        self._runtime, self._clouds, self._say = runtime, clouds, runtime.texts(__file__)
        self._reader, self._cards = Reader(runtime), Cards(runtime)
        self._copied: Entry | None = None
        self._copy_in_use = asyncio.Lock()

    async def read_file(
        self,
        path: str,
        page: Annotated[int, Field(ge=1)] = 1,
        last_page: int = 0,
        offset: Annotated[int, Field(ge=0)] = 0,
        look: bool = False,
    ) -> Answer[Reading]:
        """Read a page of a document, or on to `last_page`. `path` is received/NAME or a path in the school cloud.
        `look` adds the page's picture, for figures."""
        wanted = Wanted(page, max(page, last_page), offset)
        if self._runtime.settings.model.sees:
            wanted.pictures = "all" if look else "needed"
        if self._clouds.are_set_up and not path.startswith(f"{RECEIVED}/"):
            file, excerpt = await self._from_cloud(path, wanted)
        else:
            file, excerpt = await self._from_chat(path, wanted)
        if not excerpt.pages:
            raise BadArgument(f"{file.name} ends with page {excerpt.total}.")
        if excerpt.total == len(excerpt.pages) and all(p.scan and not p.jpeg and not p.text for p in excerpt.pages):
            raise Failure(self._say("blind", name=file.name))
        can_look = wanted.pictures == "needed"
        pages = [
            PageText(page=page.number, text=page.text, note=_note(page, look=look, can_look=can_look))
            for page in excerpt.pages
        ]
        reading = Reading(path=file.path, total_pages=excerpt.total, read_on=_read_on(excerpt), pages=pages)
        pictures = [b64decode(page.jpeg) for page in excerpt.pages if page.jpeg]
        return Answer(reading, self._cards.source(file.name, excerpt), pictures)

    async def _from_chat(self, path: str, wanted: Wanted) -> tuple[Entry, Excerpt]:
        if stored := find_received(self._runtime.home, path):
            return Entry(path=f"{RECEIVED}/{stored.name}"), await self._reader.read(stored, stored.name, wanted)
        raise Failure(self._say("not_received" if path.startswith(f"{RECEIVED}/") else "no_cloud"))

    async def _from_cloud(self, path: str, wanted: Wanted) -> tuple[Entry, Excerpt]:
        """The next page needs no second download, as long as the cloud says that the file is the same."""
        file, copy = await self._clouds.find(path), self._runtime.home / COPY
        if file.folder:
            raise BadArgument(f"{file.path} is a folder. List it, and read one of its files.")
        self._reader.check_kind(file.name)
        async with self._copy_in_use:
            if file != self._copied or not file.etag or not copy.exists():
                self._copied = None
                try:
                    await asyncio.to_thread(write_whole, copy, await self._clouds.download(file, MAX_FILE_BYTES))
                except NoRoom:
                    raise Failure(self._say("no_room", name=file.name), retry=True) from None
                self._copied = file
            return file, await self._reader.read(copy, file.name, wanted)


def _note(page: Page, *, look: bool, can_look: bool) -> str | None:
    if page.jpeg:
        return "Its picture is attached. Where it differs from the text, the picture is right."
    if page.scan:
        return "A scan, which you cannot see. Do not guess what it says."
    if page.figures and can_look:
        return "Its text may miss formulas, figures or underlining. Read it with `look` before you rely on it."
    if page.figures:
        return "Its text may miss formulas, figures or underlining, which you cannot see. Say so, and do not guess."
    return "No picture of it can be shown." if look else None


def _read_on(excerpt: Excerpt) -> ReadOn | None:
    last = excerpt.pages[-1].number
    if excerpt.rest:
        return ReadOn(page=last, offset=excerpt.rest)
    return ReadOn(page=last + 1) if last < excerpt.total else None
