"""How long a map takes to draw: `uv run python -m benchmarks.maps`."""

import statistics
import time
from random import Random

from satchel.toolservers.game.maps import fog
from satchel.toolservers.game.maps.drawing import picture
from satchel.toolservers.game.maps.squares import rectangle, to_rows
from satchel.toolservers.game.maps.starter import starter_atlas
from satchel.toolservers.game.maps.types import Grid, Room, Token
from satchel.toolservers.game.maps.view import grid_view, world_view

HEROES = {1: "Mira", 2: "Björn", 3: "Eva", 4: "Torvald"}
RUNS = 20


def large_grid() -> Grid:
    """40 x 40, all explored: twelve rooms above a marsh, with twelve tokens."""
    luck = Random(1)
    squares = dict.fromkeys(rectangle((0, 0), (39, 23)), "#")
    for x, y in rectangle((0, 24), (39, 39)):
        squares[x, y] = "~ww~;"[y - 30 - x // 14] if 0 <= y - 30 - x // 14 < 5 else luck.choice(",,,,,,,;T")
    rooms = []
    for x, y in [(x, y) for x in (1, 11, 21, 31) for y in (1, 9, 17)]:
        rooms.append(Room(name=f"Room {len(rooms) + 1}", corners=((x, y), (x + 7, y + 5))))
        squares |= {square: luck.choice("." * 40 + "oBnx^") for square in rectangle(*rooms[-1].corners)}
        squares |= {(x + 3, y + 6): "/", (x + 3, y + 7): ".", (x + 8, y + 2): "+"}
    tokens = [Token(name=f"Goblin {number + 1}", at=(8 + number, 27)) for number in range(12)]
    squares |= dict.fromkeys(rectangle((8, 25), (20, 27)), ",")
    grid = Grid(name="Forty by Forty", rows=to_rows(squares), entrance=(14, 25), rooms=rooms, tokens=tokens)
    fog.seat(grid, HEROES)
    grid.remembered = grid.rows
    return grid


def measure(name: str, view) -> None:
    times = []
    for _ in range(1 + RUNS):
        began, worked = time.perf_counter(), time.process_time()
        png = picture(view())
        times.append((1000 * (time.perf_counter() - began), 1000 * (time.process_time() - worked)))
    clock, processor = (statistics.median(each) for each in zip(*times[1:], strict=True))
    print(f"{name}: median {clock:.0f} ms ({processor:.0f} of CPU), the first {times[0][0]:.0f} ms", end="")
    print(f" ({times[0][1]:.0f} of CPU), {len(png) // 1000} kB")


def main() -> None:
    grid, atlas = large_grid(), starter_atlas("en")
    measure("40 x 40, from state to PNG (the first loads Pillow)", lambda: grid_view(grid, HEROES))
    measure("The starter's yard", lambda: grid_view(atlas.grid, HEROES))
    measure("The starter's world", lambda: world_view(atlas))


if __name__ == "__main__":
    main()
