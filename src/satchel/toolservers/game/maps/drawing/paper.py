"""What both maps share: the parchment, the ink, and a pen for small drawings."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from PIL import Image, ImageDraw, ImageOps

from satchel.common.media.fonts import drawable, font

Point = tuple[float, float]

INK, FADED_INK, PAPER, CREAM, RED = "#3a2a1e", "#7a6144", "#f3e4c0", "#fff7e3", "#b5312a"
WOOD, DARK_WOOD, GOLD = "#b9803f", "#7a4a24", "#f0c244"
TITLE_HEIGHT = 116


def clouds(size: tuple[int, int], grain: int, seed: int) -> Image.Image:
    """Soft grey noise, with blots of about `grain` pixels."""
    small = size[0] // grain + 2, size[1] // grain + 2
    noise = Image.frombytes("L", small, Random(seed).randbytes(small[0] * small[1]))
    return noise.resize(size, Image.Resampling.BICUBIC)


@lru_cache(2)
def parchment(size: tuple[int, int]) -> Image.Image:
    """Shared, so copy it before drawing on it."""
    rim = ImageOps.expand(Image.new("L", (14, 14), 255), 1, 0).resize(size, Image.Resampling.BILINEAR)
    stains = Image.blend(clouds(size, 40, 1), clouds(size, 2, 6), 0.3)
    return ImageOps.colorize(Image.blend(stains, rim, 0.58), "#d3b57c", "#f8ecce")


def write(
    image: Image.Image, at: Point, text: str, size: int, *, colour: str = INK, anchor: str = "mm", halo: int = 0
) -> None:
    for ink, stroke in [(CREAM, halo), (colour, 0)] if halo else [(colour, 0)]:
        mask, left, top = _lettering(text, size, anchor, stroke)
        image.paste(ink, (round(at[0]) + left, round(at[1]) + top), mask)


@lru_cache(200)
def _lettering(text: str, size: int, anchor: str, stroke: int) -> tuple[Image.Image, int, int]:
    left, top, right, bottom = map(int, font(size).getbbox(drawable(text), stroke_width=stroke, anchor=anchor))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), drawable(text), 255, font(size), anchor, stroke_width=stroke)
    return mask, left, top


@lru_cache(200)
def length(text: str, size: int) -> float:
    return font(size).getlength(drawable(text))


def fitting(text: str, size: int, width: float) -> int:
    """The size, or a smaller one at which the text is no wider than that."""
    return min(size, int(size * width / max(length(text, size), 1)))


def frame(image: Image.Image, title: str) -> None:
    pen, (width, height) = ImageDraw.Draw(image), image.size
    pen.rectangle((10, 10, width - 11, height - 11), outline=INK, width=4)
    pen.rectangle((19, 19, width - 20, height - 20), outline=FADED_INK, width=1)
    size, y = fitting(title, 60, width - 200), 70
    write(image, (width / 2, y), title, size)
    for side in (-1, 1):
        x = width / 2 + side * (length(title, size) / 2 + 34)
        pen.line((x, y, width / 2 + side * (width / 2 - 50), y), FADED_INK, 2)
        pen.regular_polygon((x, y, 10), 4, 45, RED)


class Pen:
    """Draws on a clear square that runs from 0 to 100, larger than needed so that the edges come out smooth."""

    def __init__(self, size: int, fine: int = 3) -> None:
        self._fine, self._scale = fine, size * fine / 100
        self._image = Image.new("RGBA", (size * fine, size * fine))
        self._draw = ImageDraw.Draw(self._image)

    def box(self, box: Sequence[float], fill: str | None, ink: float = 0, radius: float = 0) -> None:
        outline = INK if ink else None
        self._draw.rounded_rectangle(self._scaled(box), int(radius * self._scale), fill, outline, self._width(ink))

    def oval(self, box: Sequence[float], fill: str, ink: float = 0) -> None:
        self._draw.ellipse(self._scaled(box), fill, INK if ink else None, self._width(ink))

    def disc(self, x: float, y: float, radius: float, fill: str, ink: float = 0) -> None:
        self.oval((x - radius, y - radius, x + radius, y + radius), fill, ink)

    def line(self, points: Sequence[float], colour: str = INK, width: float = 3) -> None:
        self._draw.line(self._scaled(points), colour, self._width(width), joint="curve")

    def arc(self, box: Sequence[float], start: float, end: float, colour: str = INK, width: float = 3) -> None:
        self._draw.arc(self._scaled(box), start, end, colour, self._width(width))

    def shape(self, points: Sequence[float], fill: str, ink: float = 0) -> None:
        self._draw.polygon(self._scaled(points), fill)
        if ink:
            self.line([*points, *points[:4]], INK, ink)

    def letters(self, text: str, size: float, colour: str) -> None:
        pixels = fitting(text, int(size * self._scale), 66 * self._scale)
        middle = 50 * self._scale
        write(self._image, (middle, middle + pixels * 0.35), text, pixels, colour=colour, anchor="ms")

    def done(self) -> Image.Image:
        return self._image.reduce(self._fine)

    def _scaled(self, values: Sequence[float]) -> list[float]:
        return [round(value * self._scale) for value in values]

    def _width(self, width: float) -> int:
        return max(1, round(width * self._scale))


def stamp(image: Image.Image, drawing: Image.Image, middle: Point) -> None:
    image.paste(drawing, (round(middle[0] - drawing.width / 2), round(middle[1] - drawing.height / 2)), drawing)
