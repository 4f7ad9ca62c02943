"""The font of Satchel's charts and maps. It ships with the package, so that they look the same on every machine."""

import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import ImageFont

FILE = Path(__file__).with_name("AveriaSerifGWF-Bold.ttf")  # its licence lies beside it


@lru_cache(16)
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FILE, max(size, 1), layout_engine=ImageFont.Layout.BASIC)


def drawable(text: str) -> str:
    """One line without empty boxes: a letter that the font lacks loses its accent or becomes "?", and an emoji goes."""
    return " ".join("".join(map(_stand_in, unicodedata.normalize("NFC", text))).split())


@lru_cache(512)
def _stand_in(char: str) -> str:
    if char.isspace():
        return " "
    missing = bytes(font(20).getmask("\U0010ffff"))
    tries = (char, unicodedata.normalize("NFKD", char)[0])
    return next((each for each in tries if bytes(font(20).getmask(each)) != missing), "?" if char.isalnum() else "")
