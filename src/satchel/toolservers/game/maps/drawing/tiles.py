"""The small drawings that a grid is made of."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from math import cos, sin, tau
from random import Random

from PIL import Image

from satchel.toolservers.game.maps import squares as signs
from satchel.toolservers.game.maps.drawing.paper import CREAM, DARK_WOOD, GOLD, INK, PAPER, RED, WOOD, Pen
from satchel.toolservers.game.maps.view import Health

SHADOW, GREY, BLOOD = "#2a1c1048", "#85807a", "#e0141e"
FADE = 0.5  # how far a remembered square fades into the paper
VARIANTS = 4


@lru_cache(256)
def tile(sign: str, size: int, variant: int, dim: bool, *, turned: bool = False, edges: str = "") -> Image.Image:
    """`edges` names the sides on which a wall ends, or on which a floor lies in a wall's shade: n, e, s, w."""
    if dim:
        bright = tile(sign, size, variant, False, turned=turned, edges=edges)
        faded = Image.blend(bright, Image.new("RGBA", bright.size, PAPER), FADE)
        faded.putalpha(bright.getchannel("A"))
        return faded
    pen = Pen(size, 3 if size > 40 else 2)
    DRAWINGS[sign](pen, Random(variant))
    if sign == signs.WALL:
        _wall_edges(pen, edges)
    drawing = pen.done()
    if sign == signs.FLOOR:
        shade = Pen(size, 1)
        for side in edges:
            shade.box((0, 0, 100, 20) if side == "n" else (0, 0, 14, 100), SHADOW)
        drawing.alpha_composite(shade.done())
    return drawing.transpose(Image.Transpose.TRANSPOSE) if turned else drawing


@lru_cache(48)
def token(initials: str, colour: str, size: int, kind: str, health: Health) -> Image.Image:
    """Wounds are drops, one or two, so that they can be told apart without colour. Who is down is grey and crossed."""
    pen = Pen(size)
    pen.disc(52, 54, 46, SHADOW)
    pen.disc(50, 50, 46, {"thing": DARK_WOOD, "foe": "#2b1512"}.get(kind, CREAM), 3)
    pen.disc(50, 50, 37, GREY if health == "down" else colour)
    pen.letters(initials, 58, INK if kind == "thing" else "white")
    if health == "down":
        pen.disc(79, 79, 20, INK)
        for start, end in ((70, 88), (88, 70)):
            pen.line((start, 70, end, 88), CREAM, 6)
    for x in {"hurt": [85], "badly_hurt": [15, 85]}.get(health, []):
        for radius, fill in ((14, "white"), (10.5, BLOOD)):
            pen.disc(x, 85, radius, fill)
            half, shoulder = radius * 0.85, 85 - radius / 2
            pen.shape((x - half, shoulder, x, 85 - radius * 1.8, x + half, shoulder), fill)
    return pen.done()


def _floor(pen: Pen, random: Random) -> None:
    pen.box((0, 0, 100, 100), "#a8946f")
    pen.box((2, 2, 97, 97), random.choice(["#dccba4", "#d6c49c", "#e0d0ab", "#d9c6a0"]), radius=8)
    for _ in range(4):
        pen.disc(random.uniform(12, 88), random.uniform(12, 88), random.uniform(1, 3), "#c3b088")
    if random.random() < 0.2:
        pen.line((97, 60, 82, 66, 76, 80, 66, 84), "#b3a07a", 2)


def _wall(pen: Pen, random: Random) -> None:
    pen.box((0, 0, 100, 100), "#453e3c")
    for top, joints in ((0, (0, 50, 100)), (33, (-20, 28, 74, 120)), (66, (0, 56, 100))):
        for left, right in pairwise(joints):
            stone = random.choice(["#756d68", "#6b635f", "#7f766e", "#6f6a62"])
            pen.box((left + 2, top + 2, right - 2, top + 31), stone, radius=6)
            pen.line((left + 8, top + 5, right - 8, top + 5), "#90877d", 3)


def _wall_edges(pen: Pen, edges: str) -> None:
    if "s" in edges:
        pen.box((0, 78, 100, 100), "#4a413d")
    sides = {"n": (0, 0, 100, 5), "e": (94, 0, 100, 100), "s": (0, 94, 100, 100), "w": (0, 0, 5, 100)}
    for side in edges:
        pen.box(sides[side], "#2b211b")


def _posts(pen: Pen) -> None:
    pen.box((0, 14, 10, 86), "#2b211b")
    pen.box((90, 14, 100, 86), "#2b211b")


def _shut(pen: Pen, random: Random) -> None:
    pen.box((6, 22, 94, 78), "#cf7f32", 5)
    for x in (29, 50, 71):
        pen.line((x, 26, x, 74), DARK_WOOD, 3)
    pen.disc(80, 52, 7, GOLD, 2)
    _posts(pen)


def _open(pen: Pen, random: Random) -> None:
    pen.arc((-76, -34, 92, 134), -35, 0, DARK_WOOD, 3)
    pen.shape((6, 42, 62, 2, 73, 17, 16, 58), "#cf7f32", 4)
    _posts(pen)


def _locked(pen: Pen, random: Random) -> None:
    pen.box((6, 22, 94, 78), "#8f3524", 5)
    _posts(pen)
    _padlock(pen)


def _padlock(pen: Pen) -> None:
    pen.arc((30, 10, 70, 66), 170, 370, INK, 12)
    pen.arc((33, 13, 67, 63), 170, 370, CREAM, 6)
    pen.box((25, 38, 75, 82), GOLD, 4, 7)
    pen.disc(50, 55, 6, INK)
    pen.line((50, 55, 50, 72), INK, 5)


def _secret(pen: Pen, random: Random) -> None:
    _wall(pen, random)
    pen.letters("S", 80, GOLD)


def _tree(pen: Pen, random: Random) -> None:
    turn = random.random()
    lobes = [(48 + 25 * cos(tau * (n / 7 + turn)), 46 + 25 * sin(tau * (n / 7 + turn))) for n in range(7)]
    pen.disc(55, 56, 43, SHADOW)
    for radius, colour in ((20, "#263a1e"), (17, random.choice(["#45773a", "#3f7040", "#557f35"]))):
        for x, y in [*lobes, (48, 46)]:
            pen.disc(x, y, radius, colour)
    for x, y in lobes:
        pen.disc(x * 0.55 + 17, y * 0.55 + 15, 11, "#659848")
    for x, y in lobes[::2]:
        pen.disc(x * 0.4 + 21, y * 0.4 + 17, 5, "#8ab75c")


def _grass(pen: Pen, random: Random) -> None:
    for _ in range(2):
        x, y = random.uniform(18, 82), random.uniform(28, 88)
        for lean in (-7, 0, 7):
            pen.line((x + lean / 3, y, x + lean, y - 13 + abs(lean) / 2), "#71903f", 2.5)
    if random.random() < 0.2:
        pen.disc(random.uniform(15, 85), random.uniform(15, 85), 3.5, CREAM)


def _marsh(pen: Pen, random: Random) -> None:
    x, y = random.uniform(30, 70), random.uniform(60, 85)
    pen.line((x - 20, y + 2, x + 20, y + 2), "#5f8173", 3)
    for lean, height in ((-13, 28), (0, 42), (12, 33)):
        pen.line((x + lean / 3, y, x + lean, y - height), "#4a6232", 3)
    pen.box((x - 4, y - 48, x + 3, y - 30), DARK_WOOD, radius=3)


def _path(pen: Pen, random: Random) -> None:
    for _ in range(4):
        x, y = random.uniform(20, 72), random.uniform(10, 85)
        pen.oval((x, y, x + random.uniform(5, 11), y + 5), "#b39762")


def _water(pen: Pen, random: Random) -> None:
    x, y = random.uniform(20, 42), random.uniform(25, 60)
    for left in (x, x + 19):
        pen.arc((left, y - 8, left + 21, y + 8), 20, 160, "#d3ecebd0", 3)


def _bridge(pen: Pen, random: Random) -> None:
    for x in (14, 78):
        pen.box((x, 0, x + 8, 100), INK)
    for top in range(0, 100, 25):
        pen.box(
            (random.uniform(2, 9), top + 1, random.uniform(91, 98), top + 23), random.choice([WOOD, "#c9934f"]), 2.5, 3
        )


def _pillar(pen: Pen, random: Random) -> None:
    pen.disc(57, 58, 34, SHADOW)
    pen.disc(50, 50, 34, "#857c74", 4)
    pen.disc(48, 47, 22, "#aaa194")


def _shelf(pen: Pen, random: Random) -> None:
    pen.box((1, 14, 99, 86), DARK_WOOD, 4)
    for x in range(10, 88, 14):
        pen.box(
            (x, random.uniform(23, 38), x + 10, 76), random.choice([RED, "#3e6f9c", "#5e8c48", "#d9ae4e", "#e6d7b2"])
        )


def _table(pen: Pen, random: Random) -> None:
    pen.box((12, 26, 98, 88), SHADOW, radius=8)
    pen.box((6, 18, 94, 80), WOOD, 4, 8)
    for y in (39, 59):
        pen.line((10, y, 90, y), DARK_WOOD, 2)
    pen.disc(38, 48, 12, CREAM, 2)


def _crate(pen: Pen, random: Random) -> None:
    pen.box((22, 22, 92, 92), SHADOW)
    pen.box((15, 15, 85, 85), WOOD, 4)
    pen.line((19, 19, 81, 81), DARK_WOOD, 7)
    pen.line((19, 81, 81, 19), DARK_WOOD, 7)


def _fire(pen: Pen, random: Random) -> None:
    pen.disc(50, 52, 47, "#ffd25a58")
    pen.oval((22, 58, 78, 88), "#5b524c", 3)
    pen.shape((36, 74, 27, 56, 35, 34, 42, 44, 52, 10, 63, 40, 69, 32, 74, 58, 64, 74), "#e8662a", 2)
    pen.shape((44, 73, 39, 60, 51, 38, 61, 60, 57, 73), "#ffdb5e")


def _rubble(pen: Pen, random: Random) -> None:
    for x, y, size in ((32, 36, 17), (68, 50, 14), (42, 72, 11), (72, 22, 7), (72, 80, 6)):
        reach = [(size * random.uniform(0.8, 1.2), tau * n / 6) for n in range(6)]
        pen.shape([value for far, turn in reach for value in (x + far * cos(turn), y + far * sin(turn))], "#9b9288", 2)


def _stairs(pen: Pen, random: Random) -> None:
    for step, colour in enumerate(["#5d554f", "#7c736a", "#9d9386", "#bfb39f"]):
        pen.box((18 - step * 4, 6 + step * 22, 82 + step * 4, 28 + step * 22), colour, 2.5)


DRAWINGS: dict[str, Callable[[Pen, Random], None]] = {
    signs.FLOOR: _floor, signs.WALL: _wall, signs.SHUT: _shut, signs.OPEN: _open, signs.LOCKED: _locked,
    signs.SECRET: _secret, signs.TREE: _tree, signs.GRASS: _grass, signs.MARSH: _marsh, signs.PATH: _path,
    signs.SHALLOWS: _water, signs.DEEP: _water, signs.BRIDGE: _bridge, signs.PILLAR: _pillar, signs.SHELF: _shelf,
    signs.TABLE: _table, signs.CRATE: _crate, signs.FIRE: _fire, signs.RUBBLE: _rubble, signs.STAIRS: _stairs,
}  # fmt: skip
