"""Distances in a fight. They count between two fighters who stand on the grid with a way from one to the other."""

from satchel.toolservers.game.maps import fog
from satchel.toolservers.game.maps.paths import Ways, path, ways
from satchel.toolservers.game.maps.sight import RANGE, in_sight
from satchel.toolservers.game.maps.squares import Square, apart, from_rows
from satchel.toolservers.game.maps.types import Grid, called
from satchel.toolservers.game.party.fight import Fight, Fighter
from satchel.toolservers.game.party.sheets import Party, Sheet

STEPS = 6  # in a turn


class Field:
    def __init__(self, grid: Grid, party: Party, fight: Fight) -> None:
        self._grid, self._party, self._fight = grid, party, fight
        self._squares = from_rows(grid.rows)
        fog.seat(grid, party.sheets)

    def at(self, fighter: Fighter) -> Square | None:
        if isinstance(fighter, Sheet):
            return self._grid.heroes.get(fighter.user)
        token = called(fighter.name, self._grid.tokens)
        return token.at if token else None

    def distance(self, one: Fighter, other: Fighter) -> int:
        here, there = self.at(one), self.at(other)
        return apart(here, there) if here and there else 0

    def sees_a_hero(self, foe: Fighter) -> bool:
        here = self.at(foe)
        return bool(here and in_sight(self._squares, [here]) & set(self._grid.heroes.values()))

    def close_in(self, walker: Fighter, target: Fighter, *, ranged: bool) -> bool:
        """Walk until the target is next to him, or for a shot in sight. False if a turn's steps do not get there."""
        if not (here := self.at(walker)) or not (there := self.at(target)) or apart(here, there) <= 1:
            return True
        if here in (seen := in_sight(self._squares, [there]) if ranged else set()):
            return True
        found, taken = self._ways(here), self._taken()
        ends = (end for end in found if end not in taken and (end in seen or apart(end, there) == 1))
        if not (end := next(ends, None)):
            return True  # the story has brought them together, whatever the map says
        steps = path(found, end)
        if "stuck" in walker.conditions:
            return False
        self._walk(walker, steps[: (left := STEPS - self._fight.walked)])
        return len(steps) <= left

    def fall_back(self, sheet: Sheet) -> bool:
        """To the known square that is farthest from the foes. False if he stands on it already."""
        foes = [at for foe in self._fight.standing if (at := self.at(foe))]
        if not foes or not (here := self.at(sheet)) or "stuck" in sheet.conditions:
            return False
        found, free = self._ways(here), from_rows(self._grid.remembered).keys() - self._taken()
        near = [here, *(end for end in found if end in free and len(path(found, end)) <= STEPS)]
        end = max(near, key=lambda square: min(apart(square, foe) for foe in foes))
        self._walk(sheet, path(found, end))
        return end != here

    def remove(self, foe: Fighter) -> None:
        self._grid.tokens = [token for token in self._grid.tokens if not foe.is_called(token.name)]

    def _ways(self, start: Square) -> Ways:
        """Only as far as one sees, which keeps a press quick on a large map."""
        return ways({at: sign for at, sign in self._squares.items() if apart(at, start) <= RANGE}, start)

    def _taken(self) -> set[Square]:
        return {*self._grid.heroes.values(), *(token.at for token in self._grid.tokens)}

    def _walk(self, walker: Fighter, steps: list[Square]) -> None:
        taken = self._taken()
        if not (end := next((step for step in reversed(steps) if step not in taken), None)):
            return
        if isinstance(walker, Sheet):
            self._grid.heroes[walker.user] = end
            fog.look(self._grid, steps[: steps.index(end)])
        elif token := called(walker.name, self._grid.tokens):
            token.at = end
