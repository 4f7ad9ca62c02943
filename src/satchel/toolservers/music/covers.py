"""Several covers as one picture, so that a week's releases are one message."""

import io
import math
from contextlib import suppress

SIDE = 400  # pixels of one cover
MAX_PIXELS = 2000 * 2000


def collage(covers: list[bytes]) -> bytes | None:
    """JPEG, in reading order. A cover that is no picture is left out. Blocks, so call it in a thread."""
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
