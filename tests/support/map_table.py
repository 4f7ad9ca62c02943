"""A night on the starter's maps, with the game master's tools at hand."""

from satchel.toolservers.game.maps import starter
from satchel.toolservers.game.maps.types import Atlas
from satchel.toolservers.game.maps.view import players_view
from satchel.toolservers.game.party.sheets import Party, Sheet
from tests.support.game_tools import EVA, TIM, bare_night, master


class Table:
    def __init__(self, runtime, call):
        self.games, self.campaign, self.night = bare_night(runtime)
        self.call = call
        starter.lay_out(self.games, self.campaign)

    def seat(self, user, name):
        party = self.games.state.read(self.campaign, Party)
        party.sheets[user] = Sheet(name=name, hp=9, max_hp=9, user=user, calling="scout", traits={})
        self.games.state.write(self.campaign, party)

    async def __call__(self, tool, **arguments):
        agreed = {"who": ["Mira", "Björn"]} if tool == "travel" else {}
        return await self.call(tool, master(TIM, EVA), **agreed | arguments)

    def atlas(self):
        return self.games.state.read(self.campaign, Atlas)

    def chronicle(self, kind):
        return [entry for entry in self.games.chronicle.of_night(self.night) if entry.kind == kind]

    def pieces(self):
        return {piece.name: piece.at for piece in players_view(self.games, self.campaign).pieces}
