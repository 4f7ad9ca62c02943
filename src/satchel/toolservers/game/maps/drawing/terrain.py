"""Land and sea on the world map. Each known place colours what is nearest to it, and the rest stays bare paper."""

from dataclasses import dataclass
from math import dist
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from satchel.toolservers.game.maps.drawing import paper
from satchel.toolservers.game.maps.drawing.landmarks import landmark
from satchel.toolservers.game.maps.drawing.paper import FADED_INK, Point, stamp
from satchel.toolservers.game.maps.types import PlaceKind

AT_SEA = {"sea", "ship", "island"}
BY_THE_SEA = {"coast", "harbour", "lighthouse"}
GROUNDS = {"desert": "sand", "volcano": "ash", "ice": "snow"}  # around all others it is green
COLOURS = {"sand": "#e9c273", "ash": "#94867c", "snow": "#f2f7f8"}
GREEN, BEACH, SHALLOW, DEEP = "#a3b46c", "#f0dfa8", "#a9d2cf", "#6fa9b8"
SMALL, COARSE = 5, 25  # by how much smaller the washes are made, and the borders between them
LAND_REACH, SEA_REACH = 175, 270


@dataclass(frozen=True)
class Spot:
    kind: PlaceKind
    at: Point


class Terrain:
    def __init__(self, image: Image.Image, spots: list[Spot], roads: list[Point], size: int) -> None:
        """Washes the image. `size` is that of a place's drawing."""
        self._image, self._seeds = image, _seeds(spots, size)
        wet = [at for at, ground in self._seeds if ground == "water"]
        reaches = [
            *((at, LAND_REACH) for at in [*(spot.at for spot in spots), *roads]),
            *((at, SEA_REACH) for at in wet),
        ]
        self._known = self._reach(reaches)
        self._strength = self._known.point([max(0, min((value - 120) * 7, value - 60)) for value in range(256)])
        self._areas = {
            ground: self._nearest(ground) for ground in sorted({each for _, each in self._seeds} - {"green"})
        }
        wash = Image.new("RGB", image.size, GREEN)
        for ground in sorted(self._areas.keys() & COLOURS):
            wash.paste(COLOURS[ground], mask=_above(self._areas[ground], 128, softness=24))
        if wet:
            self._flood(wash, [spot.at for spot in spots if spot.kind == "island"], size)
        image.paste(wash, mask=self._strength)

    def ground(self, at: Point) -> str:
        """Along a border it is "edge"."""
        for ground, area in sorted(self._areas.items(), key=lambda each: each[0] != "water"):
            if (value := _value(area, at)) > 100:
                return ground if value > 150 else "edge"
        return "green"

    def is_water(self, at: Point) -> bool:
        return "water" in self._areas and _value(self._areas["water"], at) > 128

    def adorn(self, clear: list[tuple[Point, float]]) -> None:
        """With woods, waves and dunes, which are only ornament."""
        random, woods, side = Random(5), paper.clouds(self._image.size, 190, 8), self._image.width
        for row in range(150, side - 60, 42):
            for column in range(60, side - 60, 46):
                at, roll = (column + random.randint(-13, 13), row + random.randint(-10, 10)), random.random()
                kind = _ornament(self.ground(at), roll, wooded=_value(woods, at) > 135)
                if kind and _value(self._known, at) > 135 and all(dist(at, each) > room for each, room in clear):
                    stamp(self._image, landmark(kind, 62), at)

    def _reach(self, discs: list[tuple[Point, int]]) -> Image.Image:
        reach = Image.new("L", (self._image.width // SMALL, self._image.height // SMALL))
        for (x, y), radius in discs:
            ImageDraw.Draw(reach).circle((x / SMALL, y / SMALL), radius / SMALL, 255)
        inside = Image.new("L", reach.size)
        inside.paste(reach.crop((10, 28, reach.width - 10, reach.height - 10)), (10, 28))
        soft = Image.blend(inside.filter(ImageFilter.GaussianBlur(6)), paper.clouds(reach.size, 11, 4), 0.3)
        return soft.resize(self._image.size, Image.Resampling.BICUBIC)

    def _nearest(self, ground: str) -> Image.Image:
        """Above 128 where a seed of this ground is the nearest, with a border that wanders."""
        own, others = ([at for at, each in self._seeds if (each == ground) == wanted] for wanted in (True, False))
        side = self._image.width // COARSE

        def lead(at: Point) -> int:
            ahead = min((dist(at, each) for each in others), default=9999) - min(dist(at, each) for each in own)
            return max(0, min(255, round(128 + ahead * 0.7)))

        leads = bytes(lead(((x + 0.5) * COARSE, (y + 0.5) * COARSE)) for y in range(side) for x in range(side))
        return self._roughened(Image.frombytes("L", (side, side), leads))

    def _roughened(self, area: Image.Image) -> Image.Image:
        small = self._image.width // SMALL, self._image.height // SMALL
        noise = Image.blend(paper.clouds(small, 15, 2), paper.clouds(small, 5, 3), 0.3)
        rough = Image.blend(area.resize(small, Image.Resampling.BICUBIC), noise, 0.22)
        return rough.resize(self._image.size, Image.Resampling.BICUBIC)

    def _flood(self, wash: Image.Image, islands: list[Point], size: int) -> None:
        sea = Image.new("L", (wash.width // SMALL, wash.height // SMALL), 255)
        for x, y in islands:
            box = x - size * 0.72, y - size * 0.32, x + size * 0.72, y + size * 0.56
            ImageDraw.Draw(sea).ellipse([each / SMALL for each in box], 0)
        around_islands = self._roughened(sea.filter(ImageFilter.GaussianBlur(size / 20)))
        water = self._areas["water"] = ImageChops.darker(self._areas["water"], around_islands)
        shore = _above(water, 128, softness=2).filter(ImageFilter.BoxBlur(14))  # equally steep everywhere
        for colour, level in ((BEACH, 20), (FADED_INK, 115), (SHALLOW, 140)):
            wash.paste(colour, mask=_above(shore, level, softness=12))
        wash.paste(DEEP, mask=_above(water, 170, softness=70))


def _seeds(spots: list[Spot], size: int) -> list[tuple[Point, str]]:
    seeds = []
    for spot in spots:
        if spot.kind in BY_THE_SEA:
            (x, y), (dx, dy) = spot.at, _seaward(spot, spots)
            seeds += [((x + dx * size * 0.8, y + dy * size * 0.8), "water"), (spot.at, "green")]
        else:
            seeds.append((spot.at, "water" if spot.kind in AT_SEA else GROUNDS.get(spot.kind, "green")))
    return seeds


def _seaward(shore: Spot, spots: list[Spot]) -> Point:
    """One step towards the nearest place at sea, or else away from those inland."""
    x, y = shore.at
    if wet := [spot.at for spot in spots if spot.kind in AT_SEA]:
        goal = min(wet, key=lambda at: dist(at, shore.at))
        dx, dy = goal[0] - x, goal[1] - y
    else:
        inland = [spot.at for spot in spots if spot.kind not in BY_THE_SEA]
        dx, dy = sum(x - at[0] for at in inland), sum(y - at[1] for at in inland)
    return (dx / length, dy / length) if (length := dist((0, 0), (dx, dy))) else (0, 1)


def _ornament(ground: str, roll: float, *, wooded: bool) -> str:
    match ground:
        case "green":
            return "fir" if wooded and roll < 0.85 else "reeds" if roll < 0.2 else "hill" if roll < 0.3 else ""
        case "water":
            return "wave" if roll < 0.22 else ""
        case "sand" | "ash" | "snow":
            return "hill" if roll < 0.25 else ""
    return ""


def _above(area: Image.Image, level: int, *, softness: int) -> Image.Image:
    return area.point([max(0, min(255, 128 + (value - level) * 255 // softness)) for value in range(256)])


def _value(area: Image.Image, at: Point) -> int:
    return area.crop((int(at[0]), int(at[1]), int(at[0]) + 1, int(at[1]) + 1)).tobytes()[0]
