"""The world map: the known places and the roads between them."""

from itertools import combinations
from math import dist, pi, sin, tau
from random import Random

from PIL import Image, ImageDraw

from satchel.common.text.markdown import shorten
from satchel.toolservers.game.maps.drawing import paper
from satchel.toolservers.game.maps.drawing.landmarks import landmark
from satchel.toolservers.game.maps.drawing.layout import WORLD_SIDE as SIDE
from satchel.toolservers.game.maps.drawing.layout import place_spots
from satchel.toolservers.game.maps.drawing.paper import CREAM, DARK_WOOD, FADED_INK, INK, Point, stamp, write
from satchel.toolservers.game.maps.drawing.terrain import Spot, Terrain
from satchel.toolservers.game.maps.view import WorldView

CORNERS = [(980, 975), (120, 975), (980, 240), (120, 240)]  # for the compass


def draw(view: WorldView) -> Image.Image:
    spots = place_spots(view)
    closest = min((dist(*pair) for pair in combinations(spots.values(), 2)), default=SIDE)
    size = int(max(70, min(200, closest * 0.62)))
    roads = [dot for start, end in view.roads for dot in _road(spots[start], spots[end], Random(start + end))]
    image = paper.parchment((SIDE // 2, SIDE // 2)).resize((SIDE, SIDE), Image.Resampling.BILINEAR)
    terrain = Terrain(image, [Spot(place.kind, spots[place.name]) for place in view.places], roads[::6], size)
    names = [(x + step * size * 0.45, y + size * 0.6) for x, y in spots.values() for step in range(-2, 3)]
    names += ((x, y - size * 0.7) for name, (x, y) in spots.items() if name == view.here)  # and the pin
    compass = max(CORNERS, key=lambda corner: min(dist(corner, at) for at in [*spots.values(), *names]))
    clear = [(compass, 120), *((at, size * 0.7) for at in spots.values()), *((at, 46) for at in roads + names)]
    terrain.adorn(clear)
    pen = ImageDraw.Draw(image)
    for dot in roads:
        if all(dist(dot, spot) > size * 0.42 for spot in spots.values()):
            pen.circle(dot, 5, CREAM if terrain.is_water(dot) else DARK_WOOD)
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


def _road(start: Point, end: Point, random: Random) -> list[Point]:
    """Dots along a line that winds a little."""
    dx, dy, dots = end[0] - start[0], end[1] - start[1], max(2, int(dist(start, end) / 19))
    bend, wind = random.uniform(-0.08, 0.08), random.choice([-0.05, 0.05])
    bends = [(part := n / dots, bend * sin(part * pi) + wind * sin(part * tau)) for n in range(dots)]
    return [(start[0] + dx * part - dy * aside, start[1] + dy * part + dx * aside) for part, aside in bends]
