"""Whatever is called in whatever order, the sheets and the fight stay sound, and undo restores exactly."""

import random
from collections import Counter

import pytest

from satchel.common.tools.calls import BadArgument, Failure
from satchel.toolservers.game.fight.master import Master, NewFoe
from satchel.toolservers.game.fight.players import Players
from satchel.toolservers.game.party.brief import brief
from satchel.toolservers.game.party.callings import CALLINGS
from satchel.toolservers.game.party.changes import Change, Changes
from satchel.toolservers.game.party.fight import Fight
from satchel.toolservers.game.party.items import MAX_COUNT, MAX_KINDS
from satchel.toolservers.game.party.joining import Seats
from satchel.toolservers.game.party.rules import CONDITIONS, TRAITS
from satchel.toolservers.game.party.sheets import Party
from satchel.toolservers.game.state import UNDO_DEPTH
from tests.support.game_tools import NAMES, bare_night, master, player

SEATING = {"join", "leave", "shape_hero"}


def any_call(chance, games, party, fight):
    seats, changes, turns, pick = Seats(games), Changes(games), Master(games), chance.choice
    names = [each.name for each in [*party.sheets.values(), *fight.foes]] or ["Nobody"]
    someone, model, items = player(pick(list(NAMES))), master(*NAMES), ["Heiltrank", "Healing potion", "Gold", "Rope"]
    actor, conditions = fight.whose_turn or pick(names), [None, *CONDITIONS]
    shifts = [
        Change(who=pick(names), hp=chance.randint(-9, 4), add=pick(conditions), remove=pick(conditions)),
        Change(who=pick(names), item=pick(items), count=chance.randint(-1, 3)),
    ]
    foes = [NewFoe(name=pick(["Rat", "Eva"]), hp=chance.randint(1, 9), agility=chance.randint(0, 4))]
    on_turn = sheet.user if (sheet := party.hero(actor)) else 0
    weighted = [
        (3, seats.join, someone, pick(["", "", "Rat", "Mira"])),
        (1, seats.leave, someone),
        (1, seats.shape_hero, someone, pick(list(CALLINGS)), pick(TRAITS)),
        (8, changes.update, model, chance.sample(shifts, pick([1, 2]))),
        (3, changes.use_item, model, actor, pick(items), 1, pick(["", *names])),
        (2, changes.give_item, model, actor, pick(items), pick(names)),
        (1, changes.rest, model),
        (2, turns.start_fight, model, foes),
        (5, turns.next_turn, model, actor),
        (3, Players(games).skip_turn, someone, fight.number, fight.round, on_turn),
        (1, turns.end_fight, model),
        (7, changes.undo, someone),
    ]
    return chance.choices(weighted, [each[0] for each in weighted])[0][1:]


def assert_sound(party, fight):
    fighters = {each.name: each for each in [*party.sheets.values(), *fight.foes]}
    assert len(fighters) == len(party.sheets) + len(fight.foes)
    for each in fighters.values():
        assert 0 <= each.hp <= each.max_hp
        assert len(set(each.conditions)) == len(each.conditions)
    for sheet in party.sheets.values():
        assert sorted(sheet.traits.values()) == [0, 1, 2, 3]
        assert len(sheet.items) <= MAX_KINDS
        assert all(0 < count <= MAX_COUNT for count in sheet.items.values())
    assert fight.running == any(foe.can_act for foe in fight.foes)
    if fight.running:
        assert len(set(fight.order)) == len(fight.order)
        assert {each.name for each in [*party.present, *fight.foes]} <= set(fight.order) <= set(fighters)


@pytest.mark.parametrize(("seed", "steps"), [(1, 300), pytest.param(2, 2000, marks=pytest.mark.slow)])
async def test_any_sequence_keeps_the_state_sound_and_undo_restores_it(runtime, seed, steps):
    games, campaign, _ = bare_night(runtime)
    chance, way_back, done = random.Random(seed), [], Counter()

    def state():
        return games.state.read(campaign, Party), games.state.read(campaign, Fight)

    for _ in range(steps):
        before, version = state(), games.campaigns.get(campaign.id).version
        tool, *arguments = any_call(chance, games, *before)
        try:
            await tool(*arguments)
        except (Failure, BadArgument):
            assert state() == before
            continue
        done[tool.__name__] += 1
        if tool.__name__ == "next_turn" and state() == before:
            continue  # that turn was over already
        if tool.__name__ == "undo":
            assert state() == way_back.pop()
        elif tool.__name__ not in SEATING:
            way_back = [*way_back, before][-UNDO_DEPTH:]
        elif games.campaigns.get(campaign.id).version != version:
            way_back = []
        assert before[0].sheets.keys() <= state()[0].sheets.keys()
        assert_sound(*state())
        assert len(brief(games, campaign)) < 2500
    assert len(done) >= 11
    assert done["undo"] > steps / 20
