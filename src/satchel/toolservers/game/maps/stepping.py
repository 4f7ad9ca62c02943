"""A player moves his own token, without the game master."""

from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.toolservers.game.fight.field import STEPS
from satchel.toolservers.game.games import Tools, once
from satchel.toolservers.game.maps.changes import Changed, make_change
from satchel.toolservers.game.maps.squares import read_square, square_name
from satchel.toolservers.game.maps.types import Atlas
from satchel.toolservers.game.maps.view import Heroes
from satchel.toolservers.game.maps.walking import Walker, fallen_foes
from satchel.toolservers.game.party import sheets
from satchel.toolservers.game.party.fight import Fight
from satchel.toolservers.game.table.types import TableCard

SEES = "{hero} has walked on, which is on the map already, and now sees: {sights}. Describe it briefly."


class Stepping(Tools):
    @once
    def walk(self, caller: Caller, square: str) -> Answer[Changed]:
        """To the square or beside it. In a fight once in his turn, and with that turn's steps."""
        games, campaign = self._games, self._games.campaign(caller)
        if games.night(caller).paused:
            raise Failure(self._say("walk_paused"))
        hero, fight = sheets.acting(games, caller, sheets.own(games, caller).name), games.state.read(campaign, Fight)
        if fight.running and (fight.moved or "stuck" in hero.conditions):
            raise Failure(self._say("walk_used_up" if fight.moved else "walk_stuck", name=hero.name))

        def edit(atlas: Atlas, heroes: Heroes) -> None:
            if not atlas.grid or not (goal := read_square(square)):
                raise Failure(self._say("walk_where" if atlas.grid else "walk_no_grid"))
            walker = Walker(atlas.grid, heroes, hero.user, fallen_foes(games, campaign), self._say)
            walker.walk(walker.aim(square_name(goal)), STEPS if fight.running else None)
            if not walker.steps:
                raise Failure(self._say("walk_stays", name=hero.name, square=square_name(walker.at)))
            fight.moved, fight.walked = True, walker.steps

        moved = make_change(games, caller, edit)
        if fight.running:
            games.state.write(campaign, fight)
        elif moved.card and moved.data.now_in_sight:
            cue = SEES.format(hero=hero.name, sights=moved.data.now_in_sight)
            return Answer(moved.data, TableCard.of(moved.card, cue=cue, optional=True))
        return moved
