"""Where things lie in a map's picture, in pixels. The page needs it too, to follow a hero and to name the squares."""

from satchel.toolservers.game.maps.drawing.paper import TITLE_HEIGHT, Point
from satchel.toolservers.game.maps.squares import Square
from satchel.toolservers.game.maps.view import GridView, WorldView

BOARD, LARGEST_CELL, MARGIN, NARROWEST = 1080, 88, 76, 900  # Telegram scales a photo down to 1,280 pixels
WORLD_SIDE, WORLD_CENTRE, WORLD_SPAN = 1100, (550, 600), 640


class GridLayout:
    def __init__(self, view: GridView) -> None:
        self.view, self.columns, self.rows = view, len(view.rows[0]), len(view.rows)
        self.cell = min(LARGEST_CELL, BOARD // max(self.columns, self.rows) // 4 * 4)
        self.width = max(NARROWEST, self.columns * self.cell + 2 * MARGIN)
        self.x, self.y = (self.width - self.columns * self.cell) // 4 * 2 + 12, TITLE_HEIGHT + 50

    def middle(self, square: Square) -> Point:
        column, row = square[0] - self.view.left, square[1] - self.view.top
        return self.x + (column + 0.5) * self.cell, self.y + (row + 0.5) * self.cell


def place_spots(view: WorldView) -> dict[str, Point]:
    """The known places, stretched to fill the sheet."""
    xs, ys = [place.x for place in view.places], [place.y for place in view.places]
    scale = WORLD_SPAN / max(max(xs) - min(xs), max(ys) - min(ys), 30)
    left, top = WORLD_CENTRE[0] - (max(xs) + min(xs)) / 2 * scale, WORLD_CENTRE[1] - (max(ys) + min(ys)) / 2 * scale
    return {each.name: (left + each.x * scale, top + each.y * scale) for each in view.places}
