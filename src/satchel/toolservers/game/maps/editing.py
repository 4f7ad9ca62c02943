"""Changing the atlas: its grids, its places, and where the party is.

A complaint may name secrets, so it goes to the model and never onto a card.
"""

from collections.abc import Sized
from typing import Annotated, get_args

from pydantic import BaseModel, Field, StringConstraints

from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import BadArgument
from satchel.toolservers.game.maps import squares as signs
from satchel.toolservers.game.maps.paths import ways
from satchel.toolservers.game.maps.squares import MAX_SIDE, Square, Squares, from_rows, square_name, to_rows
from satchel.toolservers.game.maps.types import Atlas, Grid, Place, PlaceKind, Room, Token, TokenKind, called, meant
from satchel.toolservers.game.maps.view import Heroes

LIMITS = {"grids": 40, "rooms": 40, "tokens": 40, "places": 40, "roads": 80, "areas": 200}

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40, pattern=r"^[^\n\r]*$")]
Note = Annotated[str, StringConstraints(max_length=400)]
Percent = Annotated[int, Field(ge=0, le=100)]


class RoomEdit(BaseModel):
    name: Name
    area: str
    note: Note = ""


class TokenEdit(BaseModel):
    name: Name
    at: str
    kind: TokenKind = "foe"
    note: Note = ""


class Sketch(BaseModel):
    rows: list[str] = []
    rooms: list[RoomEdit] = []
    paint: dict[str, str] = {}
    tokens: list[TokenEdit] = []
    remove: list[str] = []


class PlaceEdit(BaseModel):
    kind: PlaceKind | None = None
    x: Percent | None = None
    y: Percent | None = None
    known: bool = False
    note: Note | None = None
    roads: list[str] = []


def draw(atlas: Atlas, name: str, sketch: Sketch, heroes: Heroes) -> Grid:
    """Change the grid of that name, or begin it."""
    _within_limits(rooms=sketch.rooms, tokens=sketch.tokens, areas=sketch.paint)
    if not (grid := called(name, atlas.grids)):
        atlas.grids.append(grid := Grid(name=name))
    for gone in sketch.remove:
        if not (found := called(gone, grid.tokens) or called(gone, grid.rooms)):
            raise BadArgument(f"There is no token or room called {shorten(gone, 40)} on {grid.name}.")
        grid.tokens = [token for token in grid.tokens if token is not found]
        grid.rooms = [room for room in grid.rooms if room is not found]
    _lay_ground(grid, sketch)
    for token in sketch.tokens:
        _put(grid, token, heroes)
    squares = from_rows(grid.rows)
    standing = {"The entrance": grid.entrance, **{token.name: token.at for token in grid.tokens}}
    for who, at in (standing | {heroes[user]: at for user, at in grid.heroes.items() if user in heroes}).items():
        if squares[at] not in signs.WALKABLE:
            raise BadArgument(f"{who} at {square_name(at)} needs ground to stand on.")
    _within_limits(grids=atlas.grids, rooms=grid.rooms, tokens=grid.tokens)
    return grid


def set_place(atlas: Atlas, name: str, edit: PlaceEdit) -> Place:
    if not (place := called(name, atlas.places)):
        if edit.x is None or edit.y is None:
            raise BadArgument(f"A new place needs x and y. So far there are: {_places(atlas)}.")
        if not edit.kind:
            raise BadArgument(f"A new place needs its kind. These can be drawn: {', '.join(get_args(PlaceKind))}.")
        atlas.places.append(place := Place(name=name))
    for field, value in edit.model_dump(exclude={"roads"}, exclude_defaults=True).items():
        setattr(place, field, value)
    if any(other is not place and abs(other.x - place.x) + abs(other.y - place.y) < 8 for other in atlas.places):
        raise BadArgument(f"Keep places at least 8 apart: {_places(atlas)}.")
    for end in edit.roads:
        if not (other := meant(end, atlas.places)) or other is place:
            raise BadArgument(f"A road must lead to another of: {_places(atlas)}.")
        if (road := (min(place.name, other.name), max(place.name, other.name))) not in atlas.roads:
            atlas.roads.append(road)
    _within_limits(places=atlas.places, roads=atlas.roads)
    return place


def destination(atlas: Atlas, to: str) -> str:
    """The full name of a place or grid that the party can go to."""
    known = [place for place in atlas.places if place.known]
    goal = called(to, atlas.places) or called(to, atlas.grids) or meant(to, known) or meant(to, atlas.grids)
    if not goal:
        names = sorted({*(place.name for place in known), *(grid.name for grid in atlas.grids)})
        raise BadArgument(f"Go to one of {names}, or make the place or grid first.")
    if (place := called(goal.name, atlas.places)) and not place.known:
        raise BadArgument("The party has not heard of that place. Once they do, mark it as known.")
    return goal.name


def travel(atlas: Atlas, to: str) -> None:
    """A place and a grid of the same name belong together. Arriving shows where the roads lead on."""
    goal = destination(atlas, to)
    place, grid = called(goal, atlas.places), called(goal, atlas.grids)
    if atlas.grid and atlas.grid is not grid:
        atlas.grid.heroes = {}  # they come back by the entrance
    atlas.current = grid.name if grid else ""
    if place:
        atlas.here, place.visited = place.name, True
        onward = {end for road in atlas.roads if place.name in road for end in road}
        for other in atlas.places:
            other.known |= other.name in onward


def _lay_ground(grid: Grid, sketch: Sketch) -> None:
    if len(sketch.rows) > MAX_SIDE or any(len(row) > MAX_SIDE for row in sketch.rows):
        raise BadArgument(f"A grid has at most {MAX_SIDE} squares a side.")
    squares = from_rows(grid.rows) | from_rows(sketch.rows)
    for edit in sketch.rooms:
        room = Room(name=edit.name, corners=_corners(edit.area), note=edit.note)
        grid.rooms = [*(other for other in grid.rooms if not called(room.name, [other])), room]
        _dig(squares, signs.rectangle(*room.corners))
    for area, sign in sketch.paint.items():
        squares |= dict.fromkeys(signs.rectangle(*_corners(area)), sign)
    if strange := set(squares.values()) - {*signs.TERRAIN, signs.ENTRANCE}:
        known = ", ".join(f"{sign} {name}" for sign, name in signs.TERRAIN.items())
        raise BadArgument(f"Unknown sign {shorten(min(strange), 9)!r}. There are: {known}, @ entrance.")
    entrances = [square for square, sign in squares.items() if sign == signs.ENTRANCE]
    if len(entrances) > 1 or not (entrances or grid.rows):
        raise BadArgument("Mark one square with @, where the heroes come in.")
    for grid.entrance in entrances:
        beside = (squares.get(square, signs.WALL) for square in signs.around(grid.entrance))
        squares[grid.entrance] = next((sign for sign in beside if sign in signs.PLAIN_GROUND), signs.FLOOR)
    grid.rows = to_rows(squares, gaps=signs.WALL)


def _dig(squares: Squares, area: list[Square]) -> None:
    """A room in solid rock gets a floor, and walls where the grid would end."""
    if all(squares.get(square, signs.WALL) == signs.WALL for square in area):
        squares |= dict.fromkeys(area, signs.FLOOR)
        squares.setdefault((min(area[-1][0] + 1, MAX_SIDE - 1), min(area[-1][1] + 1, MAX_SIDE - 1)), signs.WALL)


def _put(grid: Grid, edit: TokenEdit, heroes: Heroes) -> None:
    """On the square, or as near as is free to it, to a token, a hero or the middle of a room."""
    if called(edit.name, [Token(name=name, at=grid.entrance) for name in heroes.values()]):
        raise BadArgument(f"{edit.name} is a hero, and has a token already.")
    old = called(edit.name, grid.tokens)
    grid.tokens = [token for token in grid.tokens if token is not old]
    squares, marks = from_rows(grid.rows), _landmarks(grid, heroes)
    at = signs.read_square(edit.at) or (mark.at if (mark := meant(edit.at, marks)) else None)
    if at not in squares or squares[at] in signs.OPAQUE:
        raise BadArgument(f"{edit.name}: `at` must be an open square, a room or someone on {grid.name}.")
    taken = {*grid.heroes.values(), *(token.at for token in grid.tokens)}
    free = [square for square in ways(squares, at) if square not in taken and squares[square] in signs.WALKABLE]
    if not free:
        raise BadArgument(f"There is no free square for {edit.name} there.")
    changed = edit.model_dump(exclude_unset=True) | {"at": free[0]}
    grid.tokens.append(Token(**(old.model_dump() if old else {}) | changed))


def _landmarks(grid: Grid, heroes: Heroes) -> list[Token]:
    """All that has a name and a square, fog or not."""
    marks = [*grid.tokens, *(Token(name=heroes[user], at=at) for user, at in grid.heroes.items() if user in heroes)]
    for room in grid.rooms:
        (left, top), (right, bottom) = room.corners
        marks.append(Token(name=room.name, at=((left + right) // 2, (top + bottom) // 2)))
    return marks


def _corners(area: str) -> tuple[Square, Square]:
    ends = [signs.read_square(name) for name in area.replace("-", ":").split(":", 1)]
    corners = [end for end in ends if end and min(end) >= 0 and max(end) < MAX_SIDE]
    if len(corners) < len(ends):
        last = square_name((MAX_SIDE - 1, MAX_SIDE - 1))
        raise BadArgument(f"{shorten(area, 20)!r} is no square or area such as C7 or B2:F6, within A1:{last}.")
    return corners[0], corners[-1]


def _places(atlas: Atlas) -> str:
    return ", ".join(f"{place.name} ({place.x}, {place.y})" for place in atlas.places) or "none"


def _within_limits(**collections: Sized) -> None:
    for what, items in collections.items():
        if len(items) > LIMITS[what]:
            raise BadArgument(f"There can be at most {LIMITS[what]} {what}.")
