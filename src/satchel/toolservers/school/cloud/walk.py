"""Looking through a folder and all below it, within limits, since few servers will search or list a whole tree."""

import asyncio
from dataclasses import dataclass, field

from satchel.common.tools.calls import Failure
from satchel.toolservers.school.cloud.client import Client
from satchel.toolservers.school.cloud.types import Entry

MAX_FOLDERS = 400
MAX_ENTRIES = 10_000
SECONDS = 15
SIDE_BY_SIDE = 4


@dataclass
class Walk:
    entries: list[Entry] = field(default_factory=list)
    cut_short: bool = False
    missing: str = ""  # why a part could not be read, in Markdown


async def walk(client: Client, top: Entry) -> Walk:
    """Lately changed folders come first, so that a walk that is cut short has seen what matters most."""
    result, waiting, opened = Walk(), list[Entry](), 1

    def note(entries: list[Entry]) -> None:
        result.entries += entries
        waiting.extend(entry for entry in entries if entry.folder)

    async def look_into(folder: Entry) -> None:
        try:
            note(await client.children(folder))
        except Failure:
            result.cut_short = True

    note(await client.children(top))
    try:
        async with asyncio.timeout(SECONDS):
            while waiting and opened < MAX_FOLDERS and len(result.entries) < MAX_ENTRIES:
                waiting.sort(key=lambda folder: -folder.stamp)
                batch, waiting[:] = waiting[:SIDE_BY_SIDE], waiting[SIDE_BY_SIDE:]
                opened += len(batch)
                await asyncio.gather(*map(look_into, batch))
    except TimeoutError:
        result.cut_short = True
    result.cut_short |= bool(waiting)
    return result
