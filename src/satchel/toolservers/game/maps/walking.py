"""Moving across a grid. A hero plans on what the party knows, so a refusal tells nothing of what is under fog."""

import re
from collections.abc import Container
from dataclasses import dataclass

from satchel.common.language.words import fold
from satchel.common.text.texts import Texts
from satchel.common.tools.calls import BadArgument, Failure
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps import fog
from satchel.toolservers.game.maps.paths import can_step, path, ways
from satchel.toolservers.game.maps.squares import DOORS, OPEN, Square, apart, read_square, square_name
from satchel.toolservers.game.maps.types import Grid, Token, meant
from satchel.toolservers.game.maps.view import GridView, Heroes, authors_view, grid_view
from satchel.toolservers.game.party.fight import Fight

DIRECTIONS = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0)}
NEAR = 3  # steps from a goal that is taken, at which one still stops


@dataclass
class Walker:
    grid: Grid
    heroes: Heroes
    who: int | Token  # a hero's user, or a token
    fallen: Container[str]  # foes that can be stepped over
    say: Texts
    steps: int = 0  # of the last walk

    @property
    def name(self) -> str:
        return self.heroes[self.who] if isinstance(self.who, int) else self.who.name

    @property
    def at(self) -> Square:
        return self.grid.heroes[self.who] if isinstance(self.who, int) else self.who.at

    def view(self) -> GridView:
        return (grid_view if isinstance(self.who, int) else authors_view)(self.grid, self.heroes)

    def aim(self, words: str, *, to_pass: bool = False) -> Square:
        """The square of a name, of "C7", "north 3", "door" or "west door". A door `to_pass` may well be open."""
        view, (x, y) = self.view(), self.at
        squares, said = view.squares(), re.findall(r"[a-z]+|[0-9]{1,9}", fold(words))
        heading = [step for name, step in DIRECTIONS.items() if any(name in word for word in said)]
        dx, dy = sum(step[0] for step in heading), sum(step[1] for step in heading)
        if named := meant(words, view.pieces) or meant(words, view.rooms):
            return named.at
        if not (goal := read_square(words)) and {"door", "tur"} & set(said):
            doors = [at for at, sign in squares.items() if sign in DOORS and _lies(at[0] - x, at[1] - y, dx, dy)]
            if to_pass:  # the one that somebody stands at
                doors = [at for at in doors if any(apart(at, each) <= 1 for each in self.grid.heroes.values())] or doors
            if doors:
                return min(doors, key=lambda at: (at in view.dim, squares[at] == OPEN, apart(at, self.at)))
        elif not goal and heading:
            far = next((int(word) for word in said if word.isdigit()), 1)
            goal = x + dx * far, y + dy * far
        if not goal:
            names = [each.name for each in view.pieces] + [each.name for each in view.rooms]
            raise BadArgument(f'{self.name} knows no such goal. Give a square, "door", "north 3" or one of {names}.')
        if goal not in squares:
            raise self._refusal("off_map")
        return goal

    def walk(self, goal: Square, most: int | None = None) -> bool:
        """To the goal or beside it, or for `most` steps of the way. False if something has barred it."""
        view, truth = self.view(), authors_view(self.grid, self.heroes)
        squares, taken = view.squares(), self._taken(view)
        found, from_goal = ways(squares, self.at, self._barred(view)), ways(squares, goal)
        near = [end for end in found if apart(end, goal) <= NEAR and end in from_goal and end not in taken]
        ranks = {end: (len(path(from_goal, end)), apart(end, goal)) for end in near}
        if not (ends := [end for end in near if ranks[end][0] <= NEAR]):
            raise self._refusal("no_way", square=square_name(goal))
        planned, passed = path(found, min(ends, key=ranks.__getitem__))[:most], [self.at]
        squares, barred, taken = truth.squares(), self._barred(truth), self._taken(truth)
        for step in planned:
            if step in barred or not can_step(squares, passed[-1], step):
                break
            passed.append(step)
        end = next((square for square in reversed(passed) if square not in taken), self.at)
        self.steps = passed.index(end)
        if isinstance(self.who, int):
            self.grid.heroes[self.who] = end
            fog.look(self.grid, passed)
        else:
            self.who.at = end
        return end == planned[-1] if planned else apart(end, goal) <= 1

    def _taken(self, view: GridView) -> set[Square]:
        return {piece.at for piece in view.pieces} - {self.at}

    def _barred(self, view: GridView) -> set[Square]:
        """One can squeeze past one's own side, but not past the other."""
        others = ("hero", "friend") if isinstance(self.who, Token) and self.who.kind == "foe" else ("foe",)
        return {piece.at for piece in view.pieces if piece.kind in others and fold(piece.name) not in self.fallen}

    def _refusal(self, key: str, **values: str) -> Exception:
        """A token may be under fog, so only the model hears of its troubles."""
        if isinstance(self.who, int):
            return Failure(self.say(key, name=self.name, **values))
        return BadArgument(self.say.plain(key, name=self.name, **values))


def fallen_foes(games: Games, campaign: Campaign) -> set[str]:
    return {fold(foe.name) for foe in games.state.read(campaign, Fight).foes if foe.knocked_out}


def _lies(x: int, y: int, dx: int, dy: int) -> bool:
    """Whether the offset lies in that direction. With none, every offset does."""
    return x * dx + y * dy >= abs(x * dy - y * dx)
