"""Reading his artists' lists at Deezer, and fetching the covers of what is new."""

import asyncio
import io
import math
from contextlib import suppress

from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import attach
from satchel.common.tools.calls import Failure
from satchel.common.tools.cards import Attachment
from satchel.toolservers.music.cards import Unchecked
from satchel.toolservers.music.deezer import Deezer, Gone
from satchel.toolservers.music.store import Store
from satchel.toolservers.music.types import Followed, Release

AT_ONCE = 4
GIVE_UP_AFTER = 8  # failures in a row; Deezer is then down, or has had enough of us
SHARE_OF_TIME = 0.7  # of a tool call's; the rest is for the covers
SIDE = 400  # pixels of one cover
MAX_PIXELS = 2000 * 2000


class ReleaseFinder:
    def __init__(self, runtime: Runtime, deezer: Deezer) -> None:
        self._runtime, self._deezer, self._store = runtime, deezer, Store(runtime)

    async def look(self, artists: list[Followed]) -> Unchecked:
        """Each counts as unchecked until its whole list is stored. Those that have waited longest go first."""
        causes: dict[int, str] = {artist.id: "" for artist in artists}
        waiting, failures = iter(sorted(artists, key=lambda artist: artist.looked_at or 0)), list[str]()

        async def work() -> None:
            while len(failures) < GIVE_UP_AFTER and (artist := next(waiting, None)):
                try:
                    self._store.note(artist.id, await self._deezer.albums(artist.id))
                except Failure as failure:
                    causes[artist.id] = failure.text
                    if not isinstance(failure, Gone):
                        failures.append(failure.text)
                else:
                    del causes[artist.id]
                    failures.clear()

        with suppress(TimeoutError):
            async with asyncio.timeout(SHARE_OF_TIME * self._runtime.settings.limits.tool_seconds):
                await asyncio.gather(*(work() for _ in range(AT_ONCE)))
        not_reached = failures[-1] if failures else self._runtime.texts(__file__)("deezer_slow")
        return [(artist, causes[artist.id] or not_reached) for artist in artists if artist.id in causes]

    async def covers(self, releases: list[Release]) -> Attachment | None:
        """A cover that cannot be had does not hold up the news."""
        fetched = await asyncio.gather(*(self._deezer.cover(release.cover) for release in releases))
        if not any(fetched) or not (picture := await asyncio.to_thread(collage, list(filter(None, fetched)))):
            return None
        return await asyncio.to_thread(attach, self._runtime.home, "covers.jpg", picture, "picture")


def collage(covers: list[bytes]) -> bytes | None:
    """One JPEG, so that a week's releases are one message. A cover that is no picture is left out. It blocks."""
    from PIL import Image, ImageOps

    tiles = []
    for cover in covers:
        with suppress(OSError, ValueError, Image.DecompressionBombError):
            image = Image.open(io.BytesIO(cover), formats=["JPEG", "PNG", "WEBP"])
            if image.width * image.height <= MAX_PIXELS:
                tiles.append(ImageOps.fit(image.convert("RGB"), (SIDE, SIDE)))
    if not tiles:
        return None
    rows = math.isqrt(len(tiles))
    columns = math.ceil(len(tiles) / rows)
    sheet, jpeg = Image.new("RGB", (columns * SIDE, rows * SIDE), "#202020"), io.BytesIO()
    for number, tile in enumerate(tiles):
        row, column = divmod(number, columns)
        indent = max(0, (row + 1) * columns - len(tiles)) * SIDE // 2  # a short last row is centred
        sheet.paste(tile, (indent + column * SIDE, row * SIDE))
    sheet.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()
