"""Line of sight, by casting shadows outward in four quarters."""

from collections.abc import Iterable, Iterator
from math import ceil, floor

from satchel.game.maps.squares import OPAQUE, WALL, Square, Squares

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

    def opaque(depth: int, side: int) -> bool:
        return squares.get(square(depth, side), WALL) in OPAQUE

    beams = [(-1.0, 1.0)]  # the slopes between which light still travels
    for depth in range(1, RANGE + 1):
        onward = []
        for start, end in beams:
            for side in range(floor(depth * start + 0.5), ceil(depth * end - 0.5) + 1):
                solid = opaque(depth, side)
                # Two walls that touch at a corner leave no gap.
                screened = side and opaque(depth - 1, side) and opaque(depth, side - (1 if side > 0 else -1))
                if (solid or not screened) and depth**2 + side**2 <= RANGE * (RANGE + 1):
                    yield square(depth, side)
                if solid or screened:
                    onward.append((start, min(end, (side - 0.5) / depth)))
                    start = (side + 0.5) / depth
            onward.append((start, end))
        beams = [(start, end) for start, end in onward if start < end]
