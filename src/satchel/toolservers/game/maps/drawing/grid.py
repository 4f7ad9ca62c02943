"""The battle grid. What has not been seen is bare paper, as if the party drew the map on its way."""

from itertools import cycle
from math import dist

from PIL import Image, ImageDraw

from satchel.common.text.markdown import shorten
from satchel.toolservers.game.maps import squares as signs
from satchel.toolservers.game.maps.drawing import ground, paper, tiles
from satchel.toolservers.game.maps.drawing.layout import GridLayout
from satchel.toolservers.game.maps.drawing.paper import FADED_INK, GOLD, INK, RED, Point, stamp, write
from satchel.toolservers.game.maps.squares import Square, column_name, square_name
from satchel.toolservers.game.maps.view import GridView, Label

LEGEND_ROW, MOST_IN_LEGEND = 68, 16
HERO_COLOURS = ["#2563b8", "#7d43ad", "#0b7f86", "#c96a08", "#33415c", "#c2478b"]
COLOURS = {"foe": RED, "friend": "#3c8039", "thing": GOLD}
SIDES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
BLANK = {*signs.PLAIN_GROUND, signs.SHALLOWS}
STONE = {signs.WALL, signs.SECRET}


def draw(view: GridView) -> Image.Image:
    sheet = _Sheet(view)
    sheet.tiles()
    sheet.coordinates()
    for room in view.rooms:
        sheet.label(room)
    sheet.pieces()
    paper.frame(sheet.image, view.name)
    return sheet.image


class _Sheet(GridLayout):
    def __init__(self, view: GridView) -> None:
        super().__init__(view)
        self.squares, self.dim, width = view.squares(), set(view.dim), self.width
        self.ground = ground.underneath(self.squares)
        self.bottom = self.y + self.rows * self.cell
        self.legend = self._lay_out_legend(width)
        height = int(self.legend[-1][1]) + 70 if self.legend else self.bottom + 64
        # Paper and ground are soft anyway, and at half the size they cost a quarter.
        half = paper.parchment((width // 2, height // 2)).copy()
        self._wash(half)
        self.image = half.resize((half.width * 2, half.height * 2), Image.Resampling.BILINEAR)

    def tiles(self) -> None:
        pen, cell = ImageDraw.Draw(self.image, "RGBA"), self.cell
        right = self.x + self.columns * cell
        for x in range(self.x, right + 1, cell):
            pen.line((x, self.y, x, self.bottom), "#3a2a1e26", 1 + cell // 50)
        for y in range(self.y, self.bottom + 1, cell):
            pen.line((self.x, y, right, y), "#3a2a1e26", 1 + cell // 50)
        for square, sign in self.squares.items():
            middle, dim, below = self.middle(square), square in self.dim, self.ground[square]
            variant = (square[0] * 7 + square[1] * 13 + square[0] * square[1] // 3) % tiles.VARIANTS
            if below in (signs.FLOOR, signs.WALL):
                stone = self._beside(square, STONE)
                edges = [side for side in "nw" if side in stone] if below == signs.FLOOR else SIDES.keys() - stone
                stamp(self.image, tiles.tile(below, cell, variant % 2, dim, edges="".join(sorted(edges))), middle)
            if sign not in (signs.FLOOR, signs.WALL):
                stamp(self.image, tiles.tile(sign, cell, variant, dim, turned=self._turned(square)), middle)

    def coordinates(self) -> None:
        every, size = (1, 30) if self.cell >= 40 else (2, 26)
        for column in range(self.view.left, self.view.left + self.columns, every):
            at = self.middle((column, 0))[0], self.y - 26
            write(self.image, at, column_name(column), size, colour=FADED_INK)
        for row in range(self.view.top, self.view.top + self.rows, every):
            write(self.image, (self.x - 32, self.middle((0, row))[1]), str(row + 1), size, colour=FADED_INK)

    def label(self, room: Label) -> None:
        """Near the middle of the room, where it hides the least."""
        size = max(20, min(30, self.cell * 5 // 8))
        name = shorten(room.name, 26)
        lines = name.rsplit(" ", 1) if paper.length(name, size) > 4.5 * self.cell else [name]
        half = max(paper.length(line, size) for line in lines) / 2
        reach = round(half / self.cell)
        busy = {at for at, sign in self.squares.items() if sign in signs.DOORS}
        busy |= {piece.at for piece in self.view.pieces}

        def cost(at: Square) -> float:
            covered = [(at[0] + step, at[1]) for step in range(-reach, reach + 1)]
            hidden = sum(9 if each in busy else self.squares.get(each) not in BLANK for each in covered)
            return 2 * hidden + dist(at, room.at)

        near = signs.rectangle((room.at[0] - 2, room.at[1] - 2), (room.at[0] + 2, room.at[1] + 2))
        x, y = self.middle(min((at for at in near if self.squares.get(at) in signs.WALKABLE), key=cost))
        x = max(self.x + half, min(x, self.image.width - 30 - half))
        for number, line in enumerate(lines):
            write(self.image, (x, y + (number - (len(lines) - 1) / 2) * size), line, size, halo=size // 8)

    def pieces(self) -> None:
        colours = cycle(HERO_COLOURS)
        for number, piece in enumerate(self.view.pieces):
            colour = COLOURS.get(piece.kind) or next(colours)
            size = max(34, self.cell * 9 // 8)
            stamp(
                self.image, tiles.token(piece.initials, colour, size, piece.kind, piece.health), self.middle(piece.at)
            )
            if number < len(self.legend):
                (x, y), name = self.legend[number], shorten(piece.name, 22)
                stamp(self.image, tiles.token(piece.initials, colour, 58, piece.kind, piece.health), (x + 29, y))
                write(self.image, (x + 68, y + 12), name, 36, colour=INK, anchor="ls")
                at = x + 78 + paper.length(name, 36), y + 12
                write(self.image, at, square_name(piece.at), 30, colour=FADED_INK, anchor="ls")

    def _lay_out_legend(self, width: int) -> list[Point]:
        spots: list[Point] = []
        x, y = 52.0, self.bottom + 60
        for piece in self.view.pieces[:MOST_IN_LEGEND]:
            needs = 78 + paper.length(shorten(piece.name, 22), 36) + paper.length(square_name(piece.at), 30)
            if x + needs > width - 40:
                x, y = 52, y + LEGEND_ROW
            spots.append((x, y))
            x += needs + 34
        return spots

    def _wash(self, half: Image.Image) -> None:
        """On a piece that is one square larger all round, so that the edges can wander."""
        cell, left, top = self.cell // 2, self.view.left - 1, self.view.top - 1
        corner = self.x // 2 - cell, self.y // 2 - cell
        piece = half.crop((*corner, corner[0] + (self.columns + 2) * cell, corner[1] + (self.rows + 2) * cell))
        shifted = {(x - left, y - top): sign for (x, y), sign in self.ground.items()}
        ground.wash(piece, shifted, [(x - left, y - top) for x, y in self.dim], cell)
        half.paste(piece, corner)

    def _beside(self, square: Square, wanted: set[str]) -> set[str]:
        x, y = square
        return {side for side, (dx, dy) in SIDES.items() if self.squares.get((x + dx, y + dy)) in wanted}

    def _turned(self, square: Square) -> bool:
        """A door lies along its wall, and a bridge leads from bank to bank."""
        if self.squares[square] == signs.BRIDGE:
            return self._beside(square, signs.WALKABLE - {signs.SHALLOWS}) >= {"e", "w"}
        return self.squares[square] in (signs.OPEN, signs.SHUT) and not self._beside(square, STONE) & {"e", "w"}
