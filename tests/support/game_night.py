"""A scripted night with four players, for the test of a whole night and for the benchmark."""

import itertools
import json

from tests.support.game_tools import BEN, EVA, OTHER_EVA, TIM
from tests.support.standins.model import Call
from tests.support.standins.server import Gate

HEROES = {"Tam": TIM, "Mira": EVA, "Borin": BEN, "Sol": OTHER_EVA}
SIGHTS = ("reeds", "plank bridge", "crooked tower", "wet stones", "old footprints", "distant crows", "green mist")


class Night:
    def __init__(self, group, model):
        self.group, self.model, self.told = group, model, []
        self._heroes = itertools.cycle(HEROES)
        group.say("/game")
        for name, user in HEROES.items():
            group.say(f"/join {name}", user)

    def scene(self, hero, action, *calls):
        self.model.will(*calls, self._narration())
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

    def start_fight(self):
        foes = [{"name": name, "hp": 60} for name in ("Snik", "Grub")]
        self.scene("Tam", "I charge at the goblins", Call("game_start_fight", {"foes": foes}))

    def fight_a_round(self, interrupt=None):
        """`interrupt` is called while the model writes the round's first blow, after its changes were made."""
        order = self.state("fight")["order"]
        for hero in [name for name in order if name in HEROES]:
            self._check(hero, "strike Snik")
            steps = [Call("game_master_roll", {"purpose": "damage", "dice": "1d6"})]
            steps += [[hurt("Snik", 2), Call("game_next_turn", {"done": hero})]]
            if hero == order[3]:  # the foes come last
                steps += [[hurt("Mira", 2), Call("game_next_turn", {"done": "Snik"})]]
                steps += [[hurt("Borin", 1), Call("game_next_turn", {"done": "Grub"})]]
            self.model.will(*steps, *([[gate := Gate()]] if interrupt else []), self._narration())
            if interrupt:
                self.group.tap("Roll", HEROES[hero])
                gate.await_arrival()
                interrupt = interrupt()
                gate.open()
                self.group.satchel.settle()
            else:
                self.group.press("Roll", HEROES[hero])

    def state(self, name):
        return json.loads(self.group.satchel.query(f"SELECT document FROM game_state WHERE name = '{name}'")[0][0])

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


def hurt(who, by):
    return Call("game_update", {"changes": [{"who": who, "hp": -by}]})
