"""Four players at a table with the scripted game master. It keeps count of calls and of how long a press takes."""

import json
import re
import time
from collections import Counter

from tests.support.game_master import Master
from tests.support.game_night import HEROES, seat
from tests.support.standins.model import Call

ANSWERS = ("sendMessage", "editMessageText")


class Table:
    def __init__(self, group, model, **manner):
        self.group, self.model, self.master = group, model, Master(model, **manner)
        self.calls_in_round, self.press_seconds = Counter(), []
        group.telegram.admin_in.add(group.chat)  # or it could pin nothing
        seat(group)
        self.page = re.search(r"http://\S+", group.say("/table"))[0]

    @property
    def fight(self):
        rows = self.group.satchel.query("SELECT document FROM game_state WHERE name = 'fight'")
        return fight if rows and (fight := json.loads(rows[0][0])).get("order") else None

    @property
    def on_turn(self):
        return self.fight["order"][self.fight.get("turn", 0)]

    @property
    def foe(self):
        return next(foe["name"] for foe in self.fight["foes"] if foe["hp"])

    def scene(self, hero, action, opening, *calls, first=()):
        self.master.plan(opening, *calls, first=first)
        return self.say(hero, action)

    def check(self, hero, action, purpose, trait, opening, *calls):
        """Two scenes: the attempt, and what comes of the roll. The calls hold whichever way it falls."""
        ask = Call("game_ask_roll", {"who": hero, "purpose": purpose, "trait": trait, "target": 12})
        self.scene(hero, action, f"{hero} sets about it, and it is anything but easy.", ask)
        self.master.plan(opening, *calls)
        self.press(hero, "Roll")

    def say(self, hero, words):
        return self.counted(lambda: self.group.say(words, HEROES[hero]))

    def press(self, hero, label):
        self.counted(lambda: self._timed_press(hero, label))

    def attack(self):
        self.press(self.on_turn, f"⚔️ {self.foe}")

    def counted(self, act):
        """What a player's move costs counts towards the round in which he makes it."""
        fight, before = self.fight, len(self.model.asked)
        answer = act()
        assert not self.master.has_plans, f"the game master was not asked: {answer}"
        if fight:
            self.calls_in_round[fight["number"], fight["round"]] += len(self.model.asked) - before
        return answer

    def _timed_press(self, hero, label):
        """From the update being on offer until its answer has arrived at Telegram. The pinned message is none."""
        telegram, satchel = self.group.telegram, self.group.satchel
        satchel.clock.skip(seconds=15)
        before, began = len(telegram.calls), time.monotonic()
        self.group.tap(label, HEROES[hero])
        time.sleep(0.2)  # `settle` would take a core from the process
        satchel.settle()
        sent = (each for method, each in telegram.calls[before:] if method in ANSWERS)
        self.press_seconds.append(next(each["at"] for each in sent if not is_pinned(each["text"])) - began)


def is_pinned(text):
    return text.startswith("⚔️ Round")
