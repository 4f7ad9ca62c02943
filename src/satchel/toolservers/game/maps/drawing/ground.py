"""Grass, marsh and water, washed onto the paper with wandering edges."""

from collections.abc import Collection

from PIL import Image, ImageChops, ImageFilter

from satchel.toolservers.game.maps import squares as signs
from satchel.toolservers.game.maps.drawing.paper import PAPER, clouds
from satchel.toolservers.game.maps.drawing.tiles import FADE
from satchel.toolservers.game.maps.squares import Square, Squares

FINE = 4  # points to a square, on which the edges are rounded
WATER = signs.SHALLOWS + signs.DEEP
NATURAL = signs.GRASS + signs.MARSH + signs.PATH + WATER
# From the bottom up: the signs that a wash covers, and its colours from the rim inward.
WASHES = [
    (signs.MARSH + WATER, {110: "#8fa468"}),
    (signs.PATH, {95: "#a99a5c", 120: "#d8bf8a"}),
    (WATER, {92: "#4d6b55", 112: "#a9d3cb", 150: "#78b4ba"}),
    (signs.DEEP, {105: "#4c8ba3"}),
]


def underneath(squares: Squares) -> Squares:
    """The ground of each square. Under a tree or a crate it is that of its neighbours."""
    ground = {}
    for square, sign in squares.items():
        if sign in NATURAL or sign in (signs.FLOOR, signs.WALL):
            ground[square] = sign
        elif sign in signs.DOORS or sign == signs.SECRET:
            ground[square] = signs.FLOOR
        elif sign in (signs.BRIDGE, signs.TREE):
            ground[square] = signs.SHALLOWS if sign == signs.BRIDGE else signs.GRASS
        else:
            beside = [squares.get(other) for other in signs.around(square)]
            outdoors = signs.GRASS in beside and signs.FLOOR not in beside
            ground[square] = signs.GRASS if outdoors else signs.FLOOR
    return ground


def wash(paper: Image.Image, ground: Squares, dim: Collection[Square], cell: int) -> None:
    """The squares are counted from the corner of this piece of paper."""
    columns, rows = paper.width // cell, paper.height // cell
    wobble = clouds((columns * FINE, rows * FINE), 2, 2)

    def field(squares: Collection[Square]) -> Image.Image:
        marks = bytearray(columns * rows)
        for x, y in squares:
            marks[y * columns + x] = 255
        coarse = Image.frombytes("L", (columns, rows), bytes(marks)).resize(wobble.size, Image.Resampling.NEAREST)
        soft = Image.blend(coarse.filter(ImageFilter.GaussianBlur(FINE * 0.3)), wobble, 0.16)
        return soft.resize(paper.size, Image.Resampling.BILINEAR)

    def above(soft: Image.Image, level: int, sharpness: int = 14, most: float = 1) -> Image.Image:
        return soft.point([int(most * max(0, min(255, 128 + (value - level) * sharpness))) for value in range(256)])

    if not (outdoors := [square for square, sign in ground.items() if sign in NATURAL]):
        return
    built = ground.keys() - outdoors
    land = Image.new("RGB", paper.size, "#aec274")
    for covered, colours in WASHES:
        if squares := {square for square in outdoors if ground[square] in covered}:
            # It runs on under the walls, or a pond would keep a rim of grass along them.
            soft = field(squares | built & {(x + dx, y + dy) for x, y in squares for dx, dy in signs.STEPS[:4]})
            for level, colour in colours.items():
                land.paste(colour, mask=above(soft, level))
    mottle = clouds(paper.size, max(cell // 2, 10), 3).point([236 + value // 13 for value in range(256)])
    land = ImageChops.multiply(land, mottle.convert("RGB"))
    if dim:
        land.paste(PAPER, mask=above(field(dim), 128, 3, FADE))
    paper.paste(land, mask=above(field(outdoors), 80, 7))
