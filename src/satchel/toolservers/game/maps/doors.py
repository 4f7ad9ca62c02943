"""Opening, shutting and finding doors."""

from math import inf
from typing import Literal

from satchel.common.tools.calls import BadArgument, Failure
from satchel.toolservers.game.maps import squares as signs
from satchel.toolservers.game.maps.paths import path, ways
from satchel.toolservers.game.maps.sight import in_sight
from satchel.toolservers.game.maps.squares import Square, apart, from_rows, read_square, square_name, to_rows
from satchel.toolservers.game.maps.types import Grid
from satchel.toolservers.game.maps.walking import Walker

Action = Literal["open", "shut", "lock", "unlock", "reveal"]
LEAVES = {"open": signs.OPEN, "unlock": signs.OPEN, "shut": signs.SHUT, "lock": signs.LOCKED, "reveal": signs.SHUT}
REACH = 2  # over the shoulder of a friend who stands in front of it


def secret_doors(grid: Grid) -> list[Square]:
    """Those that a search could turn up from where the heroes stand."""
    squares = from_rows(grid.rows)
    return sorted(at for at in in_sight(squares, grid.heroes.values()) if squares[at] == signs.SECRET)


def reveal(grid: Grid, at: str) -> None:
    square = read_square(at) or next(iter(secret_doors(grid)), None)
    if not square or from_rows(grid.rows).get(square) != signs.SECRET:
        raise BadArgument("There is no secret door there, or none in the heroes' sight.")
    _set(grid, square, signs.SHUT)


def work(grid: Grid, action: Action, at: str, walker: Walker | None) -> bool:
    """Whoever does it walks up to the door first. False if he does not get there."""
    square, squares = walker.aim(at or "door") if walker else read_square(at), from_rows(grid.rows)
    believed = walker.view().squares() if walker else squares
    if not square or believed.get(square) not in signs.DOORS:
        raise BadArgument("`at` must be the square of a door. A secret one has to be revealed first.")
    if walker and apart(walker.at, square) > 1 and not (walker.walk(square) and apart(walker.at, square) <= REACH):
        return False
    if squares[square] != believed[square] and squares[square] not in (signs.OPEN, signs.SHUT):
        return False  # locked or walled up under fog: they learn it by walking there, and not from a refusal
    if squares[square] == signs.LOCKED and action == "open":
        if walker and isinstance(walker.who, int):
            raise Failure(walker.say("stays_locked", square=square_name(square)))
        raise BadArgument("It is locked. Use unlock, if they have a way.")
    if LEAVES[action] != signs.OPEN and square in {*grid.heroes.values(), *(token.at for token in grid.tokens)}:
        raise BadArgument("Someone stands in the doorway.")
    if (squares[square], action) != (signs.LOCKED, "shut"):
        _set(grid, square, LEAVES[action])
    return True


def far_side(walker: Walker, door: Square) -> Square:
    """Two squares past an open door if there is room, so that those who follow get through too."""
    squares, (x, y) = walker.view().squares(), door
    found = ways(squares, walker.grid.entrance if walker.at == door else walker.at, barred={door})
    steps = [(dx, dy) for dx, dy in signs.STEPS[:4] if squares.get((x + dx, y + dy)) in signs.WALKABLE]

    def detour(step: Square) -> float:
        side = x + step[0], y + step[1]
        return len(path(found, side)) if side in found else inf

    dx, dy = max(steps, key=detour, default=(0, 0))
    further = x + 2 * dx, y + 2 * dy
    return further if squares.get(further) in signs.WALKABLE else (x + dx, y + dy)


def _set(grid: Grid, square: Square, sign: str) -> None:
    grid.rows = to_rows(from_rows(grid.rows) | {square: sign})
