"""A fight below the chat: the real tools and protocol, with dice that a test may load."""

import contextlib

from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.dice.throwing import throw
from satchel.toolservers.game.party.fight import Fight
from satchel.toolservers.game.party.sheets import Party
from tests.support.game_tools import BEN, EVA, OTHER_EVA, TIM, bare_night, master, player
from tests.support.tool_calls import calling

# Warrior, scout, mage and healer. With these foes the order is Mira, Bo, Zed, Snik, Ivy, Grub.
FOUR = {"Bo": TIM, "Mira": EVA, "Zed": BEN, "Ivy": OTHER_EVA}
GOBLINS = [{"name": "Snik", "hp": 9, "agility": 1}, {"name": "Grub", "hp": 9}]


class Arena:
    def __init__(self, runtime, call):
        self.call, self.card, self.faces = call, None, []
        self.games, self.campaign, self.night = bare_night(runtime)
        protocol.seal(self.games, self.night)

    def load_dice(self, monkeypatch):
        """From now on each roll shows the next of `faces` on all its dice, or else 2, which misses."""

        def loaded(dice, seed, number):
            face, thrown = self.faces.pop(0) if self.faces else 2, throw(dice, seed, number)
            return type(thrown)([[face] for _ in thrown.faces], thrown.kept, face * sum(thrown.kept) + dice.bonus)

        monkeypatch.setattr(protocol, "throw", loaded)

    @property
    def party(self):
        return self.games.state.read(self.campaign, Party)

    @property
    def fight(self):
        return self.games.state.read(self.campaign, Fight)

    @property
    def rolls(self):
        return protocol.rolls(self.games, self.night)

    async def do(self, tool, caller, **arguments):
        shown = await self.call(tool, caller, **arguments)
        if shown.outcome.card and shown.outcome.card.buttons:
            self.card = shown
        return shown

    async def start(self, foes=GOBLINS):
        return await self.do("start_fight", master(), foes=foes)

    async def update(self, who, **change):
        return await self.do("update", master(), changes=[{"who": who, **change}])

    async def press(self, label, user, *faces, on=None):
        self.faces += faces
        button = next(each for row in (on or self.card).outcome.card.buttons for each in row if label in each.label)
        return await self.do(button.tool.removeprefix("game_"), player(user, "button"), **button.arguments)

    async def type(self, words, user, *faces):
        self.faces += faces
        return await self.do("fight", player(user), words=words)


@contextlib.asynccontextmanager
async def arena(runtime, heroes=FOUR):
    async with calling(runtime, "game") as call:
        seated = Arena(runtime, call)
        for name, user in heroes.items():
            await call("join", player(user), name=name)
        yield seated
