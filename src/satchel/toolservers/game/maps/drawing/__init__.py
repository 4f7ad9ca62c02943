"""A view as a picture. The same view gives the same bytes. Pillow loads with the first one."""

import asyncio
import io
from importlib import import_module

from satchel.common.process.imports import load
from satchel.toolservers.game.maps.view import GridView, View


def picture(view: View) -> bytes:
    """A PNG. This blocks; on the event loop, use `drawn`."""
    from PIL import Image

    from satchel.toolservers.game.maps.drawing import grid, world

    image = grid.draw(view) if isinstance(view, GridView) else world.draw(view)
    # With a palette it takes a third of the time to save, and a third of the room.
    image.quantize(256, Image.Quantize.FASTOCTREE).save(file := io.BytesIO(), "PNG", compress_level=3)
    return file.getvalue()


async def drawn(view: View) -> bytes:
    for module in ("grid", "world"):
        await load(import_module, f"{__name__}.{module}")
    return await asyncio.to_thread(picture, view)
