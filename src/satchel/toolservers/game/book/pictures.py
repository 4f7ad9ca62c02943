"""The book's pictures, scaled down once and kept for the next edition."""

import hashlib
import logging
import uuid
from pathlib import Path

from PIL import Image

from satchel.common.media.pictures import FORMATS, to_jpeg
from satchel.toolservers.game.book.chapters import PICTURED
from satchel.toolservers.game.book.manuscript import Manuscript

log = logging.getLogger(__name__)

SIDES = (1200, 800, 500)  # the longer side in pixels, from the best to the last resort
Jpegs = dict[str, Path]  # by the path in the chronicle; a picture that cannot be read is not in it


def scaled(book: Manuscript, side: int) -> Jpegs:
    jpegs = {}
    for path in dict.fromkeys(each.path for each in book.passages(*PICTURED)):
        try:
            jpegs[path] = _scale(book, path, side)
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
            log.warning("The book goes without %s: %r", path, error)
    return jpegs


def missing(book: Manuscript, jpegs: Jpegs) -> int:
    return len({each.path for each in book.passages(*PICTURED)} - jpegs.keys())


def _scale(book: Manuscript, path: str, side: int) -> Path:
    source = (book.home / path).resolve()
    if not source.is_relative_to(book.home.resolve()):
        raise ValueError("outside the data folder")
    name = hashlib.sha256(source.read_bytes()).hexdigest()[:16]
    jpeg = book.cache / f"{name}-{side}.jpg"
    if not jpeg.exists():
        with Image.open(source, formats=FORMATS) as image:
            picture = image.convert("RGBA")  # a palette would be scaled without smoothing
        picture.thumbnail((side, side))
        book.cache.mkdir(exist_ok=True)
        (draft := book.cache / f"{uuid.uuid4().hex}.part").write_bytes(to_jpeg(picture))
        draft.replace(jpeg)
    return jpeg
