"""What only the game master reads."""

from pydantic import BaseModel

from satchel.toolservers.game.maps.doors import secret_doors
from satchel.toolservers.game.maps.receipts import Views
from satchel.toolservers.game.maps.squares import square_name
from satchel.toolservers.game.maps.types import Atlas, Grid


class Notes(BaseModel):
    notes: dict[str, str] = {}
    secret_doors_in_sight: list[str] = []
    places: list[str] = []
    grids: list[str] = []
    layout: str = ""


def on_what_is_known(atlas: Atlas, views: Views) -> dict[str, str]:
    """The notes of the place where the party is, the rooms that it knows and the tokens that it sees."""
    notes = {place.name: place.note for place in atlas.places if place.name == atlas.here}
    if (grid := atlas.grid) and (view := views[0]):
        rooms, pieces = {room.name for room in view.rooms}, {piece.name for piece in view.pieces}
        notes |= {room.name: room.note for room in grid.rooms if room.name in rooms}
        notes |= {token.name: token.note for token in grid.tokens if token.name in pieces}
    return notes


def overview(atlas: Atlas, views: Views) -> Notes:
    return Notes(
        notes=on_what_is_known(atlas, views),
        secret_doors_in_sight=[square_name(at) for at in secret_doors(atlas.grid)] if atlas.grid else [],
        places=[f"{each.name} ({each.x}, {each.y}){'' if each.known else ' undiscovered'}" for each in atlas.places],
        grids=[grid.name for grid in atlas.grids],
    )


def whole(grid: Grid) -> Notes:
    notes = {room.name: f"{':'.join(map(square_name, room.corners))} {room.note}" for room in grid.rooms}
    notes |= {token.name: f"{square_name(token.at)} {token.note}" for token in grid.tokens}
    return Notes(notes=notes | {"@": square_name(grid.entrance)}, layout="\n".join(grid.rows))
