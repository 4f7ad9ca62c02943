"""The small drawings of the world map."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from satchel.toolservers.game.maps.drawing.paper import CREAM, DARK_WOOD, FADED_INK, GOLD, INK, RED, WOOD, Pen

STONE, SHADE, ROOF, GREEN, WATER, LINE = "#b5aa9a", "#8b8175", "#b9553a", "#6f9150", "#8dbcbc", 1.8


@lru_cache(32)
def landmark(kind: str, size: int) -> Image.Image:
    DRAWINGS[kind](pen := Pen(size))
    return pen.done()


def _house(pen: Pen, x: float, y: float, half: float, roof: str = ROOF) -> None:
    pen.box((x - half, y - half * 1.2, x + half, y), CREAM, LINE)
    pen.shape((x - half * 1.3, y - half * 1.1, x, y - half * 2.3, x + half * 1.3, y - half * 1.1), roof, LINE)
    pen.box((x - half / 4, y - half * 0.75, x + half / 4, y), DARK_WOOD)


def _turret(pen: Pen, left: float, top: float, width: float) -> None:
    pen.box((left, top + 8, left + width, 88), STONE, LINE)
    notches = [(-1, 14), (-1, 0), (2, 0), (2, 5), (3.5, 5), (3.5, 0), (6.5, 0), (6.5, 5), (8, 5), (8, 0), (11, 0)]
    pen.shape([each for x, y in [*notches, (11, 14)] for each in (left + x * width / 10, top + y)], SHADE, LINE)
    pen.box((left + width * 0.38, top + 22, left + width * 0.62, top + 34), GOLD, LINE, 3)


def _village(pen: Pen) -> None:
    pen.box((42, 30, 58, 74), STONE, LINE)
    pen.shape((38, 31, 50, 6, 62, 31), ROOF, LINE)
    pen.box((47, 36, 53, 46), INK, radius=3)
    for x, y, half in ((22, 76, 13), (79, 78, 13), (50, 90, 14)):
        _house(pen, x, y, half)


def _castle(pen: Pen) -> None:
    _turret(pen, 36, 14, 28)
    pen.box((20, 56, 80, 88), STONE, LINE)
    _turret(pen, 8, 34, 20)
    _turret(pen, 72, 34, 20)
    pen.box((42, 66, 58, 88), DARK_WOOD, LINE, 5)


def _tower(pen: Pen) -> None:
    pen.oval((10, 74, 90, 97), WATER, LINE)
    _turret(pen, 34, 10, 32)
    for x, y in ((37, 52), (53, 58), (36, 64), (55, 28)):
        pen.line((x, y, x + 8, y), SHADE, LINE)
    pen.box((44, 68, 56, 88), DARK_WOOD, LINE, 4)


def _mill(pen: Pen) -> None:
    pen.shape((32, 90, 39, 42, 61, 42, 68, 90), CREAM, LINE)
    pen.shape((35, 43, 50, 25, 65, 43), ROOF, LINE)
    pen.box((45, 74, 55, 90), DARK_WOOD)
    for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        sail = (7, 0), (29, 0), (29, 8), (7, 6)
        pen.shape([v for a, b in sail for v in (50 + a * dx - b * dy, 40 + a * dy + b * dx)], "#e6cf9c", LINE)
        pen.line((50, 40, 50 + 30 * dx, 40 + 30 * dy), INK, 2.4)
    pen.disc(50, 40, 4, WOOD, LINE)


def _hut(pen: Pen) -> None:
    pen.box((62, 36, 70, 60), SHADE, LINE)
    for x, y, radius in ((67, 28, 4), (72, 19, 5), (80, 10, 6)):
        pen.disc(x, y, radius, "#b9a9c4")
    _house(pen, 48, 88, 23, "#8a7a3c")
    pen.box((58, 68, 66, 76), GOLD, LINE)


def _mountain(pen: Pen) -> None:
    for x, top, half in ((70, 32, 28), (38, 14, 35)):
        pen.shape((x - half, 88, x, top, x + half, 88), STONE)
        pen.shape((x, top, x + half, 88, x + 6, 88, x - 2, 60), SHADE)
        pen.shape((x, top, x + 9, top + 19, x + 2, top + 15, x - 2, top + 22, x - 9, top + 19), CREAM)
        pen.line((x - half, 88, x, top, x + half, 88), INK, LINE)


def _fir(pen: Pen, x: float = 50, y: float = 95, size: float = 1.6, ink: float = 4) -> None:
    pen.line((x, y, x, y - 12 * size), INK, ink * 1.6)
    for base, half in ((9, 16), (25, 12)):
        foot = y - base * size
        pen.shape((x - half * size, foot, x, foot - 28 * size, x + half * size, foot), GREEN, ink)


def _forest(pen: Pen) -> None:
    for x, y in ((50, 64), (22, 80), (78, 82), (48, 94)):
        _fir(pen, x, y, 1.05, LINE)


def _cave(pen: Pen) -> None:
    pen.shape((6, 88, 18, 52, 38, 30, 62, 34, 84, 56, 94, 88), STONE, LINE)
    pen.shape((34, 88, 37, 64, 50, 53, 63, 64, 67, 88), INK)


def _lake(pen: Pen) -> None:
    pen.oval((4, 42, 96, 90), WATER, LINE)
    for x, y in ((22, 56), (34, 56), (52, 68), (64, 68)):
        pen.arc((x, y - 5, x + 13, y + 5), 20, 160, CREAM, LINE)


def _ruin(pen: Pen) -> None:
    for x, top in ((18, 30), (43, 56), (68, 40)):
        pen.shape((x, 84, x, top, x + 6, top + 6, x + 14, top - 3, x + 14, 84), STONE, LINE)
    pen.box((10, 82, 90, 90), SHADE, LINE)


def _hill(pen: Pen) -> None:
    pen.arc((4, 40, 70, 110), 200, 340, FADED_INK, 4)
    pen.arc((48, 54, 98, 104), 225, 340, FADED_INK, 4)


def _reeds(pen: Pen) -> None:
    for lean in (-16, 0, 16):
        pen.line((50 + lean / 3, 66, 50 + lean, 38 + abs(lean) / 2), "#66763f", 4)
    pen.line((24, 70, 76, 70), "#6f9594", 4)
    pen.line((38, 80, 64, 80), "#6f9594", 4)


def _flag(pen: Pen) -> None:
    pen.disc(50, 34, 31, INK)
    pen.shape((26, 52, 50, 96, 74, 52), RED, 4)
    pen.disc(50, 34, 27, RED)
    pen.disc(50, 34, 11, CREAM)


def _compass(pen: Pen) -> None:
    pen.arc((24, 24, 76, 76), 0, 360, FADED_INK, LINE)
    for dx, dy in ((0, 1), (1, 0), (-1, 0), (0, -1)):
        for side, colour in ((1, RED if dy < 0 else INK), (-1, CREAM)):
            corner = 50 + 8 * (dx + side * dy), 50 + 8 * (dy - side * dx)
            pen.shape((50, 50, 50 + 46 * dx, 50 + 46 * dy, *corner), colour, 1.2)


DRAWINGS: dict[str, Callable[[Pen], None]] = {
    "village": _village, "castle": _castle, "tower": _tower, "mill": _mill, "hut": _hut, "mountain": _mountain,
    "forest": _forest, "cave": _cave, "lake": _lake, "ruin": _ruin, "fir": _fir, "hill": _hill, "reeds": _reeds,
    "flag": _flag, "compass": _compass,
}  # fmt: skip
