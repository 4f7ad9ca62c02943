"""An uneventful night of any length with four players, for what happens when the history fills."""

import itertools

from tests.support.game_tools import BEN, EVA, OTHER_EVA, TIM
from tests.support.standins.model import Call

HEROES = {"Tam": TIM, "Mira": EVA, "Borin": BEN, "Sol": OTHER_EVA}
SIGHTS = ("reeds", "plank bridge", "crooked tower", "wet stones", "old footprints", "distant crows", "green mist")


def seat(group):
    group.say("/game")
    for name, user in HEROES.items():
        group.say(f"/join {name}", user)


class Night:
    def __init__(self, group, model):
        self.group, self.model, self.told = group, model, []
        self._heroes = itertools.cycle(HEROES)
        seat(group)

    def scene(self, hero, action, *calls):
        self.model.will([self._narration(), *calls])
        return self.group.say(action, HEROES[hero])

    def explore(self, until):
        """Looking around, with a check, a bargain or a ruling now and then."""
        while (number := len(self.told)) < until:
            hero, sight = next(self._heroes), SIGHTS[number % len(SIGHTS)]
            if number % 9 == 4 and number + 1 < until:
                self._check(hero, f"look into riddle{number}")
                self.model.will(self._narration())
                self.group.press("Roll", HEROES[hero])
            elif number % 20 == 7:
                fact = {"fact": f"Ferryman number {number} owes the party a crossing.", "keywords": f"ferry{number}"}
                self.scene(hero, "I haggle with the ferryman", Call("game_settle", fact))
            elif number % 30 == 11:
                ruling = {"text": f"Wading through bog {number} takes a whole turn.", "keywords": f"bog{number}"}
                self.scene(hero, "I wade on", Call("game_file_ruling", ruling))
            else:
                self.scene(hero, f"I take a closer look at the {sight} and tell the others what I find there")

    def _check(self, hero, purpose):
        ask = Call("game_ask_roll", {"who": hero, "purpose": purpose, "trait": "wits", "target": 12})
        self.scene(hero, f"I try to {purpose}", ask)

    def _narration(self):
        number = len(self.told) + 1
        self.told.append(
            f"Scene {number} begins by the {SIGHTS[number % len(SIGHTS)]}. A cold wind comes over the marsh and brings "
            "the smell of smoke, and somewhere inside the tower something heavy scrapes over stone. What now?"
        )
        return self.told[-1]
