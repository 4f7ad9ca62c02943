"""The maps on the board, with what the page needs to follow a hero and to name the squares while zoomed in."""

import hashlib

from pydantic import BaseModel, Field

from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps.drawing.layout import GridLayout, place_spots
from satchel.toolservers.game.maps.drawing.paper import Point
from satchel.toolservers.game.maps.squares import column_name
from satchel.toolservers.game.maps.view import GridView, View, Which, players_view

MAPS: tuple[Which, ...] = ("grid", "world")


class Map(BaseModel):
    """Positions are pixels of its picture."""

    which: str
    name: str
    mark: str  # changes when the picture does
    heroes: dict[str, Point] = {}  # on a grid
    party: Point | None = None  # on the world map
    columns: list[tuple[str, float]] = []  # the name and the middle of each
    rows: list[tuple[str, float]] = []
    view: View = Field(exclude=True)


def shown(games: Games, campaign: Campaign) -> list[Map]:
    return [_map(which, view) for which in MAPS if (view := players_view(games, campaign, which))]


def _map(which: Which, view: View) -> Map:
    made = Map(
        which=which, name=view.name, mark=hashlib.sha256(view.model_dump_json().encode()).hexdigest()[:16], view=view
    )
    if isinstance(view, GridView):
        layout = GridLayout(view)
        made.heroes = {piece.name: layout.middle(piece.at) for piece in view.pieces if piece.kind == "hero"}
        made.columns = [
            (column_name(x), layout.middle((x, 0))[0]) for x in range(view.left, view.left + layout.columns)
        ]
        made.rows = [(str(y + 1), layout.middle((0, y))[1]) for y in range(view.top, view.top + layout.rows)]
    else:
        made.party = place_spots(view).get(view.here)
    return made
