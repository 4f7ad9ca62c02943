"""The world map: the known places, stretched to fill the sheet, in a countryside that is only ornament."""

from itertools import combinations
from math import dist, pi, sin, tau
from random import Random

from PIL import Image, ImageDraw, ImageFilter

from satchel.common.text.markdown import shorten
from satchel.toolservers.game.maps.drawing import paper
from satchel.toolservers.game.maps.drawing.landmarks import landmark
from satchel.toolservers.game.maps.drawing.paper import DARK_WOOD, FADED_INK, INK, Point, stamp, write
from satchel.toolservers.game.maps.view import WorldView

SIDE, CENTRE, SPAN = 1100, (550, 600), 640
CORNERS = [(980, 975), (120, 975), (980, 240), (120, 240)]  # for the compass
SMALL = 5  # the land is washed at a fifth of the size


def draw(view: WorldView) -> Image.Image:
    spots = _spots(view)
    closest = min((dist(*pair) for pair in combinations(spots.values(), 2)), default=SIDE)
    size = int(max(70, min(200, closest * 0.62)))
    roads = [dot for start, end in view.roads for dot in _road(spots[start], spots[end], Random(start + end))]
    image = paper.parchment((SIDE // 2, SIDE // 2)).resize((SIDE, SIDE), Image.Resampling.BILINEAR)
    land = _wash(image, [*spots.values(), *roads[::6]])
    names = [(x + step * size * 0.45, y + size * 0.6) for x, y in spots.values() for step in range(-2, 3)]
    names += ((x, y - size * 0.7) for name, (x, y) in spots.items() if name == view.here)  # and the pin
    compass = max(CORNERS, key=lambda corner: min(dist(corner, at) for at in [*spots.values(), *names]))
    clear = [(compass, 120), *((at, size * 0.7) for at in spots.values()), *((at, 46) for at in roads + names)]
    _countryside(image, land, clear)
    pen = ImageDraw.Draw(image)
    for dot in roads:
        if all(dist(dot, spot) > size * 0.42 for spot in spots.values()):
            pen.circle(dot, 5, DARK_WOOD)
    for place in view.places:
        stamp(image, landmark(place.kind, size), spots[place.name])
    for place in view.places:
        (x, y), name, letters = spots[place.name], shorten(place.name, 26), max(24, min(46, size // 4))
        if place.name == view.here:
            stamp(image, landmark("flag", max(60, size // 2)), (x, y - size * 0.62))
        half = paper.length(name, letters) / 2 + 36
        at = max(half, min(x, SIDE - half)), y + size * 0.5 + letters * 0.5
        write(image, at, name, letters, colour=INK if place.visited else FADED_INK, halo=letters // 8)
    stamp(image, landmark("compass", 140), compass)
    write(image, (compass[0], compass[1] - 84), "N", 32)
    paper.frame(image, view.name)
    return image


def _spots(view: WorldView) -> dict[str, Point]:
    xs, ys = [place.x for place in view.places], [place.y for place in view.places]
    scale = SPAN / max(max(xs) - min(xs), max(ys) - min(ys), 30)
    x, y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    return {each.name: (CENTRE[0] + (each.x - x) * scale, CENTRE[1] + (each.y - y) * scale) for each in view.places}


def _road(start: Point, end: Point, random: Random) -> list[Point]:
    """Dots along a line that winds a little."""
    dx, dy, dots = end[0] - start[0], end[1] - start[1], max(2, int(dist(start, end) / 19))
    bend, wind = random.uniform(-0.08, 0.08), random.choice([-0.05, 0.05])
    bends = [(part := n / dots, bend * sin(part * pi) + wind * sin(part * tau)) for n in range(dots)]
    return [(start[0] + dx * part - dy * aside, start[1] + dy * part + dx * aside) for part, aside in bends]


def _wash(image: Image.Image, known: list[Point]) -> Image.Image:
    """Green the land around what is known, and return its mask."""
    reach = Image.new("L", (SIDE // SMALL, SIDE // SMALL))
    for x, y in known:
        ImageDraw.Draw(reach).circle((x / SMALL, y / SMALL), 175 / SMALL, 255)
    inside = Image.new("L", reach.size)
    inside.paste(reach.crop((10, 28, reach.width - 10, reach.height - 10)), (10, 28))
    soft = Image.blend(inside.filter(ImageFilter.GaussianBlur(6)), paper.clouds(reach.size, 11, 4), 0.3)
    land = soft.resize(image.size, Image.Resampling.BICUBIC)
    image.paste("#a3b46c", mask=land.point([max(0, min((value - 120) * 7, value - 60)) for value in range(256)]))
    return land


def _countryside(image: Image.Image, land: Image.Image, clear: list[tuple[Point, float]]) -> None:
    random, woods, open_land = Random(5), paper.clouds(image.size, 190, 8).tobytes(), land.tobytes()
    for row in range(150, SIDE - 60, 42):
        for column in range(60, SIDE - 60, 46):
            x, y, roll = column + random.randint(-13, 13), row + random.randint(-10, 10), random.random()
            wooded, green = woods[y * SIDE + x] > 135, open_land[y * SIDE + x] > 135
            kind = "fir" if wooded and roll < 0.85 else "reeds" if roll < 0.2 else "hill" if roll < 0.3 else ""
            if kind and green and all(dist((x, y), at) > room for at, room in clear):
                stamp(image, landmark(kind, 62), (x, y))
