"""The small drawings of the world map."""

from collections.abc import Callable
from functools import lru_cache
from math import sin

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


def _city(pen: Pen) -> None:
    for x, top in ((30, 26), (50, 8), (70, 22)):
        pen.box((x - 7, top + 17, x + 7, 70), CREAM, LINE)
        pen.shape((x - 10, top + 18, x, top, x + 10, top + 18), ROOF, LINE)
        pen.box((x - 2, top + 23, x + 2, top + 30), INK)
    pen.box((12, 64, 88, 88), STONE, LINE)
    for left in (4, 82):
        _turret(pen, left, 48, 14)
    pen.box((43, 71, 57, 88), DARK_WOOD, LINE, 5)


def _temple(pen: Pen) -> None:
    for x in (21, 37, 54, 70):
        pen.box((x, 44, x + 9, 80), CREAM, LINE)
    pen.shape((12, 45, 50, 20, 88, 45), STONE, LINE)
    pen.disc(50, 36, 4, GOLD, LINE)
    pen.box((15, 78, 85, 84), STONE, LINE)
    pen.box((9, 84, 91, 90), SHADE, LINE)


def _camp(pen: Pen) -> None:
    for x, foot, half, cloth in ((68, 74, 24, ROOF), (34, 86, 30, CREAM)):
        pen.shape((x - half, foot, x, foot - half * 1.7, x + half, foot), cloth, LINE)
        pen.shape((x - half / 4, foot, x, foot - half, x + half / 4, foot), INK)
    pen.shape((73, 91, 75, 81, 78, 84, 81, 76, 87, 91), GOLD, LINE)


def _graveyard(pen: Pen) -> None:
    for x, top in ((14, 52), (66, 48)):
        pen.box((x, top, x + 20, 88), STONE, LINE, 8)
        pen.line((x + 5, top + 13, x + 15, top + 13), INK, LINE)
    cross = (46, 88, 46, 50, 36, 50, 36, 42, 46, 42, 46, 28, 54, 28, 54, 42, 64, 42, 64, 50, 54, 50, 54, 88)
    pen.shape(cross, SHADE, LINE)
    pen.box((8, 82, 92, 90), GREEN, LINE, 3)


def _bridge(pen: Pen) -> None:
    pen.oval((14, 62, 86, 94), WATER, LINE)
    arch = (72, 80, 68, 66, 58, 58, 42, 58, 32, 66, 28, 80)
    pen.shape((4, 80, 4, 58, 30, 44, 70, 44, 96, 58, 96, 80, *arch), STONE, LINE)
    pen.line((4, 64, 30, 51, 70, 51, 96, 64), SHADE, LINE)


def _river(pen: Pen) -> None:
    course = [each for step in range(21) for each in (10 + step * 4, 62 + 15 * sin(step / 2.6))]
    for colour, width in ((INK, 19), (WATER, 15.5), (CREAM, 1.2)):
        for x, y in zip(course[::2], course[1::2], strict=True):
            pen.disc(x, y, width / 2, colour)
        pen.line(course, colour, width)


def _swamp(pen: Pen) -> None:
    for box in ((30, 52, 94, 74), (6, 66, 76, 92)):
        pen.oval(box, "#77896a", LINE)
    for x, top, foot in ((22, 42, 78), (31, 34, 82), (40, 46, 80), (70, 28, 64), (79, 36, 64)):
        pen.line((x, foot, x, top - 5), INK, LINE)
        pen.box((x - 2.5, top, x + 2.5, top + 14), DARK_WOOD, LINE, 2)


def _volcano(pen: Pen) -> None:
    for x, y, radius in ((50, 27, 7), (58, 17, 9), (72, 12, 10)):
        pen.disc(x, y, radius, "#6b625e")
    pen.shape((8, 88, 39, 36, 61, 36, 92, 88), "#5d514c", LINE)
    pen.shape((39, 36, 61, 36, 67, 54, 58, 47, 53, 68, 46, 48, 35, 56), "#e8642c", LINE)


def _desert(pen: Pen) -> None:
    pen.disc(22, 30, 10, GOLD, LINE)
    pen.shape((4, 88, 20, 68, 36, 62, 56, 74, 76, 70, 96, 88), "#d9a552", LINE)
    for colour, width in ((INK, 9.5), (GREEN, 6)):
        for arm in ((64, 82, 64, 32), (64, 62, 52, 60, 52, 46), (64, 55, 76, 53, 76, 40)):
            pen.line(arm, colour, width)
            pen.disc(arm[-2], arm[-1], width / 2, colour)


def _ice(pen: Pen) -> None:
    for x, top, half in ((24, 46, 18), (76, 40, 18), (50, 18, 22)):
        pen.shape((x - half, 88, x - half / 2, top + 14, x, top, x + half * 0.6, top + 20, x + half, 88), "white", LINE)
        pen.shape((x, top, x + half * 0.6, top + 20, x + half, 88, x + 2, 88), "#b7dbe8", LINE)


def _sea(pen: Pen) -> None:
    for left, y, count in ((26, 44, 2), (14, 60, 3), (26, 76, 2)):
        for x in range(left, left + 24 * count, 24):
            pen.arc((x, y - 12, x + 25, y + 8), 10, 170, "#2f6277", 3)


def _ship(pen: Pen) -> None:
    for x, top, half in ((36, 22, 12), (62, 10, 15)):
        pen.line((x, top - 4, x, 70), INK, 2.4)
        sail = x - half, top + 6, x + half, top + 6, x + half + 4, top + 26, x + half, 60, x - half, 60
        pen.shape((*sail, x - half + 3, top + 26), CREAM, LINE)
        pen.shape((x, top - 6, x + 12, top - 2, x, top + 2), RED)
    pen.shape((8, 58, 24, 58, 26, 67, 76, 67, 96, 60, 80, 87, 20, 87), WOOD, LINE)
    for x in (34, 50, 66):
        pen.disc(x, 76, 2.4, INK)
    for x in range(8, 90, 17):
        pen.arc((x, 80, x + 18, 93), 10, 170, CREAM, 2.4)


def _island(pen: Pen) -> None:
    """The land under it is the terrain's."""
    pen.oval((22, 68, 78, 84), "#e3c47f")
    for colour, width in ((INK, 8), (WOOD, 4.5)):
        pen.line((46, 77, 48, 56, 54, 34), colour, width)
    for dx, dy in ((-28, 12), (28, 14), (-24, -10), (25, -8), (2, -20)):
        aside = 54 + dx / 2 + abs(dy) / 4 - 2, 34 + dy / 2 - 8
        pen.shape((54, 34, *aside, 54 + dx, 34 + dy, 54 + dx / 2 - 4, 36 + dy / 2), GREEN, LINE)


def _coast(pen: Pen) -> None:
    pen.shape((6, 86, 8, 46, 46, 42, 54, 56, 50, 68, 60, 86), STONE, LINE)
    pen.shape((8, 46, 10, 38, 44, 35, 48, 45, 28, 50), GREEN, LINE)
    pen.shape((66, 86, 70, 72, 78, 68, 86, 86), SHADE, LINE)
    for x, y in ((66, 34), (80, 48)):
        pen.line((x - 7, y - 3, x - 3, y - 4, x, y, x + 3, y - 4, x + 7, y - 3), INK, LINE)


def _harbour(pen: Pen) -> None:
    pen.oval((24, 68, 98, 95), WATER, LINE)
    _house(pen, 38, 60, 12)
    _house(pen, 19, 74, 13)
    pen.box((30, 70, 58, 75), WOOD, LINE)
    pen.shape((75, 30, 75, 70, 95, 70), CREAM, LINE)
    pen.shape((72, 42, 72, 70, 60, 70), RED, LINE)
    pen.shape((56, 75, 94, 75, 86, 86, 64, 86), DARK_WOOD, LINE)


def _lighthouse(pen: Pen) -> None:
    for side in (-1, 1):
        pen.shape((50, 26, 50 + side * 42, 15, 50 + side * 42, 37), "#fbe58c")
    pen.oval((24, 78, 76, 94), SHADE, LINE)
    for band, colour in enumerate((CREAM, RED, CREAM, RED)):
        top, half = 34 + band * 13, 8 + band * 1.5
        pen.shape((50 - half, top, 50 + half, top, 51.5 + half, top + 13, 48.5 - half, top + 13), colour, LINE)
    pen.box((43, 20, 57, 34), GOLD, LINE)
    pen.shape((39, 20, 50, 8, 61, 20), RED, LINE)


def _signpost(pen: Pen) -> None:
    pen.box((46, 26, 54, 88), DARK_WOOD, LINE)
    pen.shape((26, 32, 70, 32, 81, 41, 70, 50, 26, 50), WOOD, LINE)
    pen.shape((72, 55, 32, 55, 22, 63, 32, 71, 72, 71), WOOD, LINE)


def _wave(pen: Pen) -> None:
    for x in (14, 49):
        pen.arc((x, 30, x + 37, 62), 20, 160, "#e4f3f0", 4)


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
    "flag": _flag, "compass": _compass, "city": _city, "temple": _temple, "camp": _camp, "graveyard": _graveyard,
    "bridge": _bridge, "river": _river, "swamp": _swamp, "volcano": _volcano, "desert": _desert, "ice": _ice,
    "sea": _sea, "ship": _ship, "island": _island, "coast": _coast, "harbour": _harbour, "lighthouse": _lighthouse,
    "signpost": _signpost, "wave": _wave,
}  # fmt: skip
