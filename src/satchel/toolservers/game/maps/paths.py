"""The ways across a grid."""

from collections import deque
from collections.abc import Container, Mapping

from satchel.toolservers.game.maps.squares import OPAQUE, STEPS, WALKABLE, WALL, Square, Squares

Ways = Mapping[Square, Square | None]  # each square that can be reached, nearest first, and the one before it


def can_step(squares: Squares, start: Square, end: Square) -> bool:
    """Nobody cuts the corner of a wall."""
    if squares.get(end) not in WALKABLE:
        return False
    corners = {(start[0], end[1]), (end[0], start[1])} - {start, end}
    return OPAQUE.isdisjoint(squares.get(corner, WALL) for corner in corners)


def ways(squares: Squares, start: Square, barred: Container[Square] = ()) -> Ways:
    before: dict[Square, Square | None] = {start: None}
    queue = deque([start])
    while queue:
        x, y = here = queue.popleft()
        for dx, dy in STEPS:
            step = x + dx, y + dy
            if step not in before and step not in barred and can_step(squares, here, step):
                before[step] = here
                queue.append(step)
    return before


def path(found: Ways, end: Square) -> list[Square]:
    """Without the start."""
    steps = []
    while (before := found[end]) is not None:
        steps.append(end)
        end = before
    return steps[::-1]
