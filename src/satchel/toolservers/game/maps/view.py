"""What the players know. Picture, text, receipts and the page are made of this alone, so none can leak."""

from collections.abc import Iterator, Mapping
from math import dist
from typing import Literal

from pydantic import BaseModel

from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps import fog
from satchel.toolservers.game.maps import squares as signs
from satchel.toolservers.game.maps.letters import token_letters
from satchel.toolservers.game.maps.squares import Square, Squares, from_rows, rectangle, to_rows
from satchel.toolservers.game.maps.types import Atlas, Grid, PlaceKind, Token, TokenKind
from satchel.toolservers.game.party import sheets
from satchel.toolservers.game.party.fight import Fight, Fighter

Which = Literal["current", "grid", "world"]  # "current" is the grid if the party is on one, else the world
Heroes = Mapping[int, str]  # their names by user, in the order of seating
Health = Literal["well", "hurt", "badly_hurt", "down"]


class Piece(BaseModel):
    name: str
    initials: str
    at: Square
    kind: TokenKind | Literal["hero"]
    health: Health = "well"


class Label(BaseModel):
    name: str
    at: Square  # the middle of what is known of the room


class GridView(BaseModel):
    name: str
    left: int  # of the rows, which are cut to what is known
    top: int
    rows: list[str]
    dim: list[Square]  # remembered, but not in sight
    pieces: list[Piece]
    rooms: list[Label]

    def squares(self) -> Squares:
        return from_rows(self.rows, self.left, self.top)


class Site(BaseModel):
    name: str
    kind: PlaceKind
    x: int
    y: int
    visited: bool


class WorldView(BaseModel):
    name: str
    places: list[Site]
    roads: list[tuple[str, str]]
    here: str


View = GridView | WorldView


def players_view(games: Games, campaign: Campaign, which: Which = "current") -> View | None:
    atlas = games.state.read(campaign, Atlas)
    if atlas.grid and which != "world":
        return _with_fighters(grid_view(atlas.grid, seated(games, campaign)), fighters(games, campaign))
    return None if which == "grid" else world_view(atlas)


def seated(games: Games, campaign: Campaign) -> Heroes:
    return {hero.user: hero.name for hero in sheets.heroes(games, campaign)}


def fighters(games: Games, campaign: Campaign) -> list[Fighter]:
    """In the order in which they get their letters."""
    return [*sheets.heroes(games, campaign), *games.state.read(campaign, Fight).foes]


def health(fighter: Fighter) -> Health:
    if fighter.knocked_out:
        return "down"
    return "well" if fighter.hp >= fighter.max_hp else "hurt" if 2 * fighter.hp > fighter.max_hp else "badly_hurt"


def grid_view(grid: Grid, heroes: Heroes) -> GridView:
    grid = grid.model_copy()
    fog.seat(grid, heroes)
    now = fog.look(grid)
    tokens = [token for token in grid.tokens if token.kind != "thing" and token.at in now] + grid.remembered_things
    known = from_rows(grid.remembered)
    corners = list(_corners(known))
    lit = now | {corner for corner, inside in corners if inside in now}
    return _compose(grid, known | {corner: signs.WALL for corner, _ in corners}, lit, heroes, tokens)


def authors_view(grid: Grid, heroes: Heroes) -> GridView:
    """Without fog, for his private chat and for the ways of foes."""
    squares = from_rows(grid.rows)
    return _compose(grid, squares, set(squares), heroes, grid.tokens)


def world_view(atlas: Atlas, *, with_fog: bool = True) -> WorldView | None:
    places = [Site(**place.model_dump()) for place in atlas.places if place.known or not with_fog]
    names = {place.name for place in places}
    roads = sorted(road for road in atlas.roads if names.issuperset(road))
    places.sort(key=lambda place: (place.y, place.name))
    return WorldView(name=atlas.world, places=places, roads=roads, here=atlas.here) if places else None


def _with_fighters(view: GridView, known: list[Fighter]) -> GridView:
    """A fighter keeps his letters, whoever else is in sight."""
    who = {piece.name: each for piece in view.pieces for each in known if each.is_called(piece.name)}
    names = {piece.name: who[piece.name].name if piece.name in who else piece.name for piece in view.pieces}
    letters = token_letters([*(each.name for each in known), *names.values()])
    for piece in view.pieces:
        piece.initials = letters[names[piece.name]]
        piece.health = health(who[piece.name]) if piece.name in who else "well"
    return view


def _compose(grid: Grid, known: Squares, now: set[Square], heroes: Heroes, tokens: list[Token]) -> GridView:
    pieces = [Piece(name=name, initials="", at=grid.heroes[user], kind="hero") for user, name in heroes.items()]
    for token in sorted(tokens, key=lambda token: (token.kind, len(token.name), token.name)):
        pieces.append(Piece(name=token.name, initials="", at=token.at, kind=token.kind))
    letters = token_letters(piece.name for piece in pieces)
    for piece in pieces:
        piece.initials = letters[piece.name]
    rooms = []
    for room in sorted(grid.rooms, key=lambda room: room.name):
        if floor := [square for square in rectangle(*room.corners) if known.get(square) in signs.WALKABLE]:
            rooms.append(Label(name=room.name, at=_middle(floor)))
    left, top = min(x for x, _ in known), min(y for _, y in known)
    rows, dim = to_rows(known, left, top), sorted(known.keys() - now)
    return GridView(name=grid.name, left=left, top=top, rows=rows, dim=dim, pieces=pieces, rooms=rooms)


def _corners(known: Squares) -> Iterator[tuple[Square, Square]]:
    """Where two walls meet, nobody sees the corner stone. It is drawn on trust, along with the square inside it."""
    for (x, y), sign in known.items():
        for dx, dy in signs.STEPS[4:] if sign not in signs.OPAQUE else ():
            if (
                known.get((x + dx, y))
                == known.get((x, y + dy))
                == known.get((x + dx, y + dy), signs.WALL)
                == signs.WALL
            ):
                yield (x + dx, y + dy), (x, y)


def _middle(squares: list[Square]) -> Square:
    centre = [sum(values) / len(squares) for values in zip(*squares, strict=True)]
    return min(squares, key=lambda square: dist(square, centre))
