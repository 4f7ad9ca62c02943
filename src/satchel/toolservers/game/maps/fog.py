"""Where the heroes stand, what they see, and what they keep in mind."""

from collections.abc import Iterable

from satchel.toolservers.game.maps.paths import ways
from satchel.toolservers.game.maps.sight import in_sight
from satchel.toolservers.game.maps.squares import SECRET, WALL, Square, from_rows, to_rows
from satchel.toolservers.game.maps.types import Grid


def seat(grid: Grid, users: Iterable[int]) -> None:
    """Whoever has no square yet gets the free one nearest to the entrance."""
    users = list(users)
    grid.heroes = {user: at for user, at in grid.heroes.items() if user in users}
    if newcomers := [user for user in users if user not in grid.heroes]:
        squares, taken = from_rows(grid.rows), {*grid.heroes.values(), *(token.at for token in grid.tokens)}
        near = {square: squares[square] for square in in_sight(squares, [grid.entrance])}
        free = (square for square in ways(near, grid.entrance) if square not in taken)
        grid.heroes |= {user: next(free, grid.entrance) for user in newcomers}


def look(grid: Grid, passed: Iterable[Square] = ()) -> set[Square]:
    """Remember what is in sight now and from the squares passed, and return the former."""
    squares = from_rows(grid.rows)
    now = in_sight(squares, grid.heroes.values() or [grid.entrance])
    seen = now | in_sight(squares, passed)
    fresh = {square: squares[square].replace(SECRET, WALL) for square in seen}
    grid.remembered = to_rows(from_rows(grid.remembered) | fresh)
    things = [token.model_copy() for token in grid.tokens if token.kind == "thing" and token.at in seen]
    names = {thing.name for thing in things}
    things += (thing for thing in grid.remembered_things if thing.at not in seen and thing.name not in names)
    grid.remembered_things = things
    return now
