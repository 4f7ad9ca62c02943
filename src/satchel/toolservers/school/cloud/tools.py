"""The tools that look through the cloud and fetch from it."""

import asyncio
import re
from typing import Annotated

from pydantic import Field

from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.storage import attachments
from satchel.common.tools.calls import Answer, BadArgument, Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.school.cloud.cards import Cards
from satchel.toolservers.school.cloud.client import Client
from satchel.toolservers.school.cloud.types import Entry, Found, Listing
from satchel.toolservers.school.clouds import Clouds
from satchel.toolservers.school.settings import CloudSettings

AT_A_TIME = 20


class Cloud:
    def __init__(self, runtime: Runtime, clouds: Clouds) -> None:
        self._home, self._clouds, self._cards = runtime.home, clouds, Cards(runtime)
        self._say = runtime.texts(__file__)

    async def list_folder(self, folder: str = "/", start: Annotated[int, Field(ge=0)] = 0) -> Answer[Listing]:
        """List a folder of the school cloud."""
        top = await self._folder(folder)
        seen = await self._clouds.children(top)
        entries = sorted(seen.entries, key=_by_name)
        start = start if start < len(entries) else 0  # an old button, after files were removed
        end = start + AT_A_TIME
        listing = Listing(
            folder=top.path,
            total=len(entries),
            next_start=end if end < len(entries) else None,
            missing=seen.missing or None,
            entries=entries[start:end],
        )
        return Answer(listing, self._cards.listing(listing, start))

    async def find_files(self, words: str = "", folder: str = "/") -> Answer[Found]:
        """Search the school cloud by file and folder names, newest first. Without words: what is new."""
        seen = await self._clouds.walk(await self._folder(folder))
        wanted = fold(words.replace("*", " ")).split()
        hits = [entry for entry in seen.entries if _matches(entry, wanted)]
        hits.sort(key=lambda entry: (-entry.stamp, entry.path))
        found = Found(total=len(hits), cut_short=seen.cut_short, missing=seen.missing or None, entries=hits[:AT_A_TIME])
        return Answer(found, self._cards.found(found, words.strip()))

    async def send_file(self, path: str) -> Answer[Entry]:
        """Send him a file from the school cloud."""
        file = await self._clouds.find(path)
        if file.folder:
            raise BadArgument(f"{file.path} is a folder. List it, and send one of its files.")
        data = await self._clouds.download(file, attachments.MAX_OUTGOING_BYTES)
        if not data:  # Telegram would refuse it
            raise Failure(self._say("empty_file", name=file.name))
        try:
            attached = await asyncio.to_thread(attachments.attach, self._home, file.name, data)
        except attachments.NoRoom:
            raise Failure(self._say("no_room", name=file.name), retry=True) from None
        return Answer(file, Card(text=self._cards.origin(file), file=attached))

    async def _folder(self, path: str) -> Entry:
        if path in ("", "/"):
            return Entry(path="/", folder=True)
        if not (entry := await self._clouds.find(path)).folder:
            raise BadArgument(f"{entry.path} is a file, not a folder.")
        return entry


async def check(runtime: Runtime) -> str | None:
    if not runtime.settings.of(CloudSettings).url:
        return None
    entries = await Client(runtime).children(Entry(path="/", folder=True))
    folders = sum(entry.folder for entry in entries)
    return runtime.texts(__file__).plain("checked", folders=folders, files=len(entries) - folders)


def _by_name(entry: Entry) -> tuple[bool, str]:
    """Folders first, and sheet 2 before sheet 10."""
    return not entry.folder, re.sub(r"\d+", lambda digits: digits[0].zfill(12), fold(entry.name))


def _matches(entry: Entry, words: list[str]) -> bool:
    """Words may name the folders above. A folder is only a hit if its own name has one."""
    if entry.folder and not any(word in fold(entry.name) for word in words):
        return False
    return all(word in fold(f"{entry.path} {entry.other_name}") for word in words)
