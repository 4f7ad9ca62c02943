"""Line of sight, by casting shadows outward in four quarters."""

from collections.abc import Iterable, Iterator
from itertools import chain
from math import ceil, floor

from satchel.toolservers.game.maps.squares import OPAQUE, WALL, Square, Squares

RANGE = 12


def in_sight(squares: Squares, eyes: Iterable[Square]) -> set[Square]:
    seen = set(eyes)
    for eye in list(seen):
        for ahead in ((0, -1), (1, 0), (0, 1), (-1, 0)):
            seen.update(_quarter(squares, eye, ahead))
    return {square for square in seen if square in squares}


def _quarter(squares: Squares, eye: Square, ahead: Square) -> Iterator[Square]:
    def square(depth: int, side: int) -> Square:
        return eye[0] + depth * ahead[0] + side * ahead[1], eye[1] + depth * ahead[1] + side * ahead[0]

    beams = [(-1.0, 1.0)]  # the slopes between which light still travels
    # Those that it has struck, by depth and side. No square that stays unseen has a say in what is seen.
    walls = {(0, side) for side in (-1, 1) if squares.get(square(0, side), WALL) in OPAQUE}
    for depth in range(1, RANGE + 1):
        lit = [range(floor(depth * start + 0.5), ceil(depth * end - 0.5) + 1) for start, end in beams]
        walls.update((depth, side) for side in chain(*lit) if squares.get(square(depth, side), WALL) in OPAQUE)
        onward = []
        for (start, end), sides in zip(beams, lit, strict=True):
            for side in sides:
                # Two walls that touch at a corner leave no gap.
                screened = (depth - 1, side) in walls and (depth, side - (side > 0) + (side < 0)) in walls
                if not screened and depth**2 + side**2 <= RANGE * (RANGE + 1):
                    yield square(depth, side)
                if screened or (depth, side) in walls:
                    onward.append((start, min(end, (side - 0.5) / depth)))
                    start = (side + 0.5) / depth
            onward.append((start, end))
        beams = [(start, end) for start, end in onward if start < end]
