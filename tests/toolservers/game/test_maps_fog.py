"""Nothing under fog reaches a player, and the same view gives the same picture."""

import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from satchel.common.media.fonts import drawable
from satchel.common.text.texts import Texts
from satchel.common.tools.calls import Failure
from satchel.toolservers.game.maps import fog, text
from satchel.toolservers.game.maps.changes import look_around
from satchel.toolservers.game.maps.drawing import picture
from satchel.toolservers.game.maps.receipts import receipt
from satchel.toolservers.game.maps.sight import in_sight
from satchel.toolservers.game.maps.squares import TERRAIN, WALKABLE, from_rows, rectangle, square_name, to_rows
from satchel.toolservers.game.maps.starter import starter_atlas
from satchel.toolservers.game.maps.types import Atlas, Grid, Place, PlaceKind, Room, Token
from satchel.toolservers.game.maps.view import grid_view, world_view
from satchel.toolservers.game.maps.walking import Walker

HEROES = {1: "Mira", 2: "Björn"}
SAY = Texts.beside(fog.__file__, "de", Path("/nonexistent"))
SIGNS = [*TERRAIN, *"#" * 8, *"." * 14]


def random_atlas(luck):
    squares = {square: luck.choice(SIGNS) for square in rectangle((0, 0), (17, 17))}
    squares |= dict.fromkeys(rectangle((7, 7), (9, 9)), ".")
    free = [square for square, sign in squares.items() if sign in WALKABLE and square != (8, 8)]
    tokens = [
        Token(name=f"Goblin {number}", at=at, kind=luck.choice(["foe", "friend", "thing"]))
        for number, at in enumerate(luck.sample(free, 12))
    ]
    grid = Grid(name="Maze", rows=to_rows(squares), entrance=(8, 8), tokens=tokens)
    return starter_atlas("de").model_copy(update={"grids": [grid], "current": "Maze"})


def play(atlas, goals):
    """All that the players receive for these moves, and their last views."""
    received = []
    for user, goal in goals:
        before = look_around(atlas, HEROES)
        walker = Walker(atlas.grid, HEROES, user, (), SAY)
        try:
            walker.walk(walker.aim(goal))
        except Failure as failure:
            received.append(failure.text)
        after = look_around(atlas, HEROES)
        received += [receipt(SAY, before, after), after]
    return [*received, *(text.describe(SAY, view) for view in after)], after


def with_other_secrets(atlas, seen, luck):
    other = atlas.model_copy(deep=True)
    grid, squares = other.grid, from_rows(atlas.grid.rows)
    hidden = [square for square in squares if square not in seen]
    squares |= {square: luck.choice(SIGNS) for square in hidden}
    squares |= {square: luck.choice("#S") for square in seen if squares[square] in "#S"}
    if all(x < 17 for x, _ in seen):  # the grid grows, too
        squares |= dict.fromkeys(rectangle((18, 0), (40, 17)), ".")
    grid.rows = to_rows(squares)
    grid.tokens = [token for token in grid.tokens if token.at in seen]
    grid.tokens[:0] = [Token(name=f"Gnome {at}", at=at, kind=luck.choice(["foe", "thing"])) for at in hidden[::9]]
    grid.rooms += [Room(name="Vault", corners=(at, at)) for at in hidden[::20]]
    other.grids.append(Grid(name="Another"))
    other.places = [Place(name="Atlantis", x=0, y=100), *(place for place in other.places if place.known)]
    other.roads.append(("Atlantis", "Nebelmoor"))
    return other


def twins(seed):
    luck = Random(seed)
    atlas = random_atlas(luck)
    goals = [(luck.choice([1, 2]), square_name((luck.randint(3, 13), luck.randint(3, 13)))) for _ in range(4)]
    first = play(played := atlas.model_copy(deep=True), goals)
    other = with_other_secrets(atlas, from_rows(played.grid.remembered), luck)
    assert other.grid.rows != atlas.grid.rows
    return first, play(other, goals)


def test_changing_what_is_under_fog_changes_no_view_text_receipt_or_refusal():
    for seed in range(4):
        first, second = twins(seed)
        assert first == second, seed


@pytest.mark.slow
def test_nor_does_it_in_many_more_mazes_or_in_their_pictures():
    for seed in range(100, 160):
        (first, views), (second, others) = twins(seed)
        assert first == second, seed
        if seed % 15 == 0:
            assert [picture(view) for view in views] == [picture(view) for view in others]


@pytest.mark.slow
def test_another_process_draws_the_same_bytes_and_loads_pillow_only_for_that():
    script = """
import hashlib, sys
from satchel.toolservers.game.maps import drawing, showing, starter, text, view
atlas = starter.starter_atlas("de")
assert not {"PIL", "mcp"} & sys.modules.keys()
for each in view.grid_view(atlas.grid, {1: "Mira", 2: "Björn"}), view.world_view(atlas):
    print(hashlib.sha256(drawing.picture(each)).hexdigest())
"""
    theirs = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    atlas = starter_atlas("de")
    views = grid_view(atlas.grid, HEROES), world_view(atlas)
    assert theirs.split() == [sha256(picture(view)).hexdigest() for view in views]


@pytest.mark.parametrize(
    ("rows", "seen"),
    [
        (["..#..", "..+..", "..#.."], ["..#", "..+", "..#"]),
        (["..#.", ".#..", "#...", "...."], ["..#", ".#", "#"]),  # no gap between walls that touch at a corner
        (["." * 20], ["." * 13]),
    ],
)
def test_sight_ends_at_walls_shut_doors_and_its_range(rows, seen):
    squares = from_rows(rows)
    assert [row.rstrip() for row in to_rows({at: squares[at] for at in in_sight(squares, [(0, 0)])})] == seen


def test_a_hero_who_walks_by_memory_stops_at_what_has_changed():
    grid = Grid(name="Tunnel", rows=["." * 30])
    fog.seat(grid, [1])
    fog.look(grid, [(20, 0)])
    grid.tokens.append(Token(name="Orc", at=(25, 0)))
    walker = Walker(grid, {1: "Mira"}, 1, (), SAY)
    assert not walker.walk(walker.aim("AD1"))
    assert grid.heroes == {1: (24, 0)}


@pytest.mark.slow
def test_odd_shapes_and_names_can_be_drawn():
    names = {1: "🐉", 2: "W" * 40, 3: "ß", 4: "ß 7"}
    for rows in (["."], ["." * 52], ["."] * 52, ["." + "".join(TERRAIN)] * 2):
        grid = Grid(name="🐉", rows=rows, remembered=rows, rooms=[Room(name="W" * 40, corners=((0, 0), (0, 0)))])
        assert picture(grid_view(grid, names)).startswith(b"\x89PNG")
    kinds = get_args(PlaceKind)
    places = [Place(name=kind * 5, kind=kind, x=number * 11, y=100, known=True) for number, kind in enumerate(kinds)]
    for some in (places[:1], places):
        assert picture(world_view(Atlas(places=some))).startswith(b"\x89PNG")


def test_umlauts_are_drawn_and_no_name_leaves_an_empty_box():
    assert drawable("Bjo\u0308rn Größe Ayşe 🐉 Ж") == "Björn Größe Ayse ?"
