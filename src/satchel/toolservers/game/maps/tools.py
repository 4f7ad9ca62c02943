"""The map tools: all of them at the table, and those for preparing in his private chat."""

import re
from typing import Annotated

from pydantic import Field

from satchel.common.tools.calls import OWNER, Answer, BadArgument, Caller, Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.games import Games, Tools, once
from satchel.toolservers.game.maps import doors, editing, notes
from satchel.toolservers.game.maps.changes import Changed, change, look_around, make_change
from satchel.toolservers.game.maps.editing import Name, Note, Percent, PlaceEdit, RoomEdit, Sketch, TokenEdit
from satchel.toolservers.game.maps.showing import Showing
from satchel.toolservers.game.maps.squares import DOORS, OPEN, square_name
from satchel.toolservers.game.maps.stepping import Stepping
from satchel.toolservers.game.maps.together import Together
from satchel.toolservers.game.maps.types import Atlas, Grid, PlaceKind, called, meant
from satchel.toolservers.game.maps.view import Heroes, seated
from satchel.toolservers.game.maps.walking import Walker, fallen_foes
from satchel.toolservers.game.party import fight, sheets
from satchel.toolservers.game.table.types import TableCaller

STOPPED = "Stopped short: the way was barred."
_THROUGH = re.compile(r"\s*(?:through|durch)\s+", re.IGNORECASE)


def offer(server: ToolServer, games: Games) -> None:
    offer_preparing(server, games)
    playing, together = Playing(games), Together(games)
    for tool in (playing.move, playing.door, together.travel):
        server.offer(tool, writes=True, receipt=False)
    server.offer(Stepping(games).walk, writes=True, only_by=["command"])
    for button in (together.come_along, together.not_yet):
        server.offer(button, writes=True, only_by=["button"])


def offer_preparing(server: ToolServer, games: Games) -> None:
    about, preparing = games.runtime.texts(__file__).plain("about"), Preparing(games)
    server.offer(Showing(games, server.name).map, command=Command(name="map", about=about, argument="which"))
    server.offer(preparing.map_notes)
    for tool in (preparing.draw, preparing.place):
        server.offer(tool, writes=True, receipt=False)


class Playing(Tools):
    @once
    def move(
        self, caller: Caller, who: Annotated[list[str], Field(max_length=20)], to: str, party: bool = False
    ) -> Answer[Changed]:
        """Walk heroes or tokens to, or next to: a square (C7), a name, a room, "west door", "through door", "north 3".
        For "we all go": who said so, and `party` to ask the others."""
        self._games.night(caller)
        going, others = self._going_and_asked(caller, who, party)
        walkers: list[Walker] = []

        def edit(atlas: Atlas, heroes: Heroes) -> str | None:
            walkers.extend(self._walker(caller, atlas, heroes, name) for name in going)
            return None if _walk(walkers, to) else STOPPED

        moved = make_change(self._games, caller, edit)
        leader = next((walker.who for walker in walkers if isinstance(walker.who, int)), None)
        if not (leader and (others := [user for user in others if all(each.who != user for each in walkers)])):
            return moved
        return Answer(moved.data, Together(self._games).invite(caller, leader, others, moved.card))

    async def door(self, caller: Caller, action: doors.Action, by: str = "", at: str = "") -> Answer[Changed]:
        """`by` walks to the door (`at` a square or "west door", else the nearest).
        unlock, after a key or a passed check, also opens. reveal: a secret door."""

        def edit(atlas: Atlas, heroes: Heroes) -> str | None:
            if action == "reveal":
                doors.reveal(_current(atlas), at)
                return None
            walker = self._walker(caller, atlas, heroes, by) if by else None
            return None if doors.work(_current(atlas), action, at, walker) else STOPPED

        self._games.night(caller)
        return change(self._games, caller, edit)

    def _going_and_asked(self, caller: Caller, who: list[str], party: bool) -> tuple[list[str], list[int]]:
        """A hero whose player has not spoken is asked, if one who has goes ahead. In a fight each moves in turn."""
        campaign, speakers = self._games.campaign(caller), TableCaller.of(caller).speakers
        able = [hero for hero in sheets.heroes(self._games, campaign) if hero.can_act]
        named = {name: hero.user for name in who if (hero := called(name, able))}
        silent = {name: user for name, user in named.items() if user not in speakers}
        if fight.current(self._games, campaign) or (silent and silent == named):
            return who, []
        asked = [hero.user for hero in able if party or hero.user in silent.values()]
        return [name for name in who if name not in silent], asked

    def _walker(self, caller: Caller, atlas: Atlas, heroes: Heroes, name: str) -> Walker:
        grid, campaign = _current(atlas), self._games.campaign(caller)
        fallen, party = fallen_foes(self._games, campaign), sheets.heroes(self._games, campaign)
        if hero := called(name, party) or (None if called(name, grid.tokens) else meant(name, party)):
            return Walker(grid, heroes, sheets.acting(self._games, caller, hero.name).user, fallen, self._say)
        if not (token := meant(name, grid.tokens)):
            raise BadArgument("No hero or token on this grid has that name. Tokens are added with draw.")
        return Walker(grid, heroes, token, fallen, self._say)


class Preparing(Tools):
    async def draw(
        self,
        caller: Caller,
        grid: Name | None = None,
        rows: list[str] | None = None,
        rooms: list[RoomEdit] | None = None,
        paint: dict[str, str] | None = None,
        tokens: list[TokenEdit] | None = None,
        remove: list[str] | None = None,
    ) -> Answer[Changed]:
        """Change the current grid, or begin one by a new name (a place's name ties it to that place).
        Give rows of signs from A1, or dig rooms (area B2:F6) out of rock. Then paint {"G4": "+", "B2:C3": "~"}.
        Signs: # wall . floor , grass ; marsh : path ~ shallows w deep = bridge T tree o pillar B shelf n table
        x crate * fire ^ rubble > stairs; doors: / open + shut L locked S secret; @ entrance (a new grid needs one).
        A token is `at` a square, room or name. remove takes names. Fog hides it all until it is seen."""
        sketch = Sketch(rows=rows or [], rooms=rooms or [], paint=paint or {}, tokens=tokens or [], remove=remove or [])
        name = grid or _current(self._games.state.read(self._games.campaign(caller), Atlas)).name

        def edit(atlas: Atlas, heroes: Heroes) -> None:
            editing.draw(atlas, name, sketch, heroes)

        return change(self._games, caller, edit, subject=name)

    async def place(
        self,
        caller: Caller,
        name: Name,
        kind: PlaceKind | None = None,
        x: Percent | None = None,
        y: Percent | None = None,
        roads: list[str] | None = None,
        note: Note | None = None,
        known: bool = False,
    ) -> Answer[Changed]:
        """Add or change a place on the world map (x east, y south), with roads to others.
        It is hidden until `known`, or until the party reaches a neighbour.
        If no kind is what the place really is, take signpost, and say that it has no drawing."""
        given = PlaceEdit(kind=kind, x=x, y=y, roads=roads or [], note=note, known=known)

        def edit(atlas: Atlas, heroes: Heroes) -> None:
            editing.set_place(atlas, name, given)

        return change(self._games, caller, edit, subject=name)

    async def map_notes(self, caller: Caller, grid: str = "") -> Answer[notes.Notes]:
        """For you alone: notes on what the party sees, secret doors nearby, all places and grids."""
        campaign = self._games.campaign(caller)
        atlas = self._games.state.read(campaign, Atlas)
        if caller.audience == OWNER and (wanted := meant(grid, atlas.grids)):
            return Answer(notes.whole(wanted))
        return Answer(notes.overview(atlas, look_around(atlas, seated(self._games, campaign))))


def _walk(walkers: list[Walker], to: str) -> bool:
    """Whether all have arrived. The first opens a door that they are to go through."""
    through = _THROUGH.match(to)
    goals = [each.aim(to[through.end() :], to_pass=True) if through else each.aim(to) for each in walkers]
    if through and walkers and (sign := (first := walkers[0]).view().squares().get(door := goals[0])) in DOORS:
        if sign != OPEN and not doors.work(first.grid, "open", square_name(door), first):
            return False
        goals = [doors.far_side(first, door)] * len(walkers)
    arrived = [walker.walk(goal) for walker, goal in zip(walkers, goals, strict=True)]
    return all(arrived)


def _current(atlas: Atlas) -> Grid:
    if not atlas.grid:
        raise BadArgument("The party is on no grid. Draw one with a name, then travel to it.")
    return atlas.grid
