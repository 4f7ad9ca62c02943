"""Opening, shutting and finding doors."""

from typing import Literal

from satchel.common.tools.calls import BadArgument, Failure
from satchel.toolservers.game.maps.sight import in_sight
from satchel.toolservers.game.maps.squares import (
    DOORS,
    LOCKED,
    OPEN,
    SECRET,
    SHUT,
    Square,
    apart,
    from_rows,
    read_square,
    square_name,
    to_rows,
)
from satchel.toolservers.game.maps.types import Grid
from satchel.toolservers.game.maps.walking import Walker

Action = Literal["open", "shut", "lock", "unlock", "reveal"]
LEAVES = {"open": OPEN, "unlock": OPEN, "shut": SHUT, "lock": LOCKED, "reveal": SHUT}
REACH = 2  # over the shoulder of a friend who stands in front of it


def secret_doors(grid: Grid) -> list[Square]:
    """Those that a search could turn up from where the heroes stand."""
    squares = from_rows(grid.rows)
    return sorted(at for at in in_sight(squares, grid.heroes.values()) if squares[at] == SECRET)


def reveal(grid: Grid, at: str) -> None:
    square = read_square(at) or next(iter(secret_doors(grid)), None)
    if not square or from_rows(grid.rows).get(square) != SECRET:
        raise BadArgument("There is no secret door there, or none in the heroes' sight.")
    _set(grid, square, SHUT)


def work(grid: Grid, action: Action, at: str, hand: Walker | None) -> bool:
    """Whoever does it walks up to the door first. False if he does not get there."""
    square, squares = hand.aim(at or "door") if hand else read_square(at), from_rows(grid.rows)
    believed = hand.view().squares() if hand else squares
    if not square or believed.get(square) not in DOORS:
        raise BadArgument("`at` must be the square of a door. A secret one has to be revealed first.")
    if hand and apart(hand.at, square) > 1 and not (hand.walk(square) and apart(hand.at, square) <= REACH):
        return False
    if squares[square] != believed[square] and squares[square] not in (OPEN, SHUT):
        return False  # locked or walled up under fog: they learn it by walking there, and not from a refusal
    if squares[square] == LOCKED and action == "open":
        if hand and isinstance(hand.who, int):
            raise Failure(hand.say("stays_locked", square=square_name(square)))
        raise BadArgument("It is locked. Use unlock, if they have a way.")
    if LEAVES[action] != OPEN and square in {*grid.heroes.values(), *(token.at for token in grid.tokens)}:
        raise BadArgument("Someone stands in the doorway.")
    if (squares[square], action) != (LOCKED, "shut"):
        _set(grid, square, LEAVES[action])
    return True


def _set(grid: Grid, square: Square, sign: str) -> None:
    grid.rows = to_rows(from_rows(grid.rows) | {square: sign})
