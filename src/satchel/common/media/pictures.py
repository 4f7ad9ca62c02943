"""Pictures in a size and format that every model takes."""

import io
import math
from pathlib import Path

from PIL import Image, ImageOps

from satchel.common.media.pages import Page, Unreadable

LONG_SIDE = 1600  # pixels; enough for small print on A4
FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF"]  # not EPS, for which Pillow would run Ghostscript


def to_jpeg(image: Image.Image) -> bytes:
    """Upright, on white, and without the camera's notes on where it was taken."""
    image.draft("RGB", (LONG_SIDE, LONG_SIDE))
    ImageOps.exif_transpose(image, in_place=True)
    small = image.convert("RGBA")
    small.thumbnail((LONG_SIDE, LONG_SIDE))
    paper, jpeg = Image.new("RGB", small.size, "white"), io.BytesIO()
    paper.paste(small, mask=small)
    paper.save(jpeg, "JPEG", quality=80)
    return jpeg.getvalue()


def side_by_side(files: list[bytes]) -> bytes:
    """Several pictures as one, in rows."""
    jpegs = [Picture(io.BytesIO(file)).jpeg(1) for file in files]
    if len(jpegs) == 1:
        return jpegs[0]
    columns = math.ceil(math.sqrt(len(jpegs)))
    side = LONG_SIDE // columns
    sheet = Image.new("RGB", (LONG_SIDE, side * math.ceil(len(jpegs) / columns)), "grey")
    for place, jpeg in enumerate(jpegs):
        tile = ImageOps.pad(Image.open(io.BytesIO(jpeg)), (side - 8, side - 8), color="white")
        sheet.paste(tile, (place % columns * side + 4, place // columns * side + 4))
    return to_jpeg(sheet)


class Picture:
    def __init__(self, source: Path | io.BytesIO) -> None:
        try:
            self._image = Image.open(source, formats=FORMATS)
        except Image.DecompressionBombError:
            raise Unreadable("too_heavy") from None

    def __len__(self) -> int:
        """Scanners put several pages in a TIFF. In other formats, further frames are an animation or a preview."""
        return getattr(self._image, "n_frames", 1) if self._image.format == "TIFF" else 1

    def page(self, number: int) -> Page:
        return Page(number, "", scan=True)

    def jpeg(self, number: int) -> bytes:
        self._image.seek(number - 1)
        return to_jpeg(self._image)
