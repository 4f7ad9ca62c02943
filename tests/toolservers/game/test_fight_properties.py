"""Whoever presses whatever in whatever order, a fight stays sound and nobody rolls twice."""

import random

import pytest

from satchel.common.config.settings import all_settings
from satchel.common.runtime import Runtime
from satchel.toolservers.game.fight.watch import Watch
from satchel.toolservers.game.maps.types import Atlas, Grid, Token
from satchel.toolservers.game.party.fight import Fight
from tests.support.game_fight import FOUR, GOBLINS, arena
from tests.support.game_tools import GROUP, master, player


@pytest.fixture
async def runtime(tmp_path):
    """Without the stand-ins, which a fight never calls, so that it fits into the quick run."""
    async with Runtime(tmp_path, all_settings().model_construct(timezone="UTC", language="en")) as runtime:
        runtime.chats.add(GROUP, "telegram", "group")
        yield runtime


@pytest.mark.parametrize(("seed", "steps"), [(1, 60), pytest.param(2, 300, marks=pytest.mark.slow)])
async def test_random_presses_keep_the_fight_sound(runtime, monkeypatch, seed, steps):
    chance, users, seen = random.Random(seed), list(FOUR.values()), []
    monkeypatch.setattr("secrets.token_hex", lambda size: chance.randbytes(size).hex())
    async with arena(runtime) as a:
        grid = Grid(
            name="Hall", rows=["." * 12] * 5, tokens=[Token(name="Snik", at=(11, 0)), Token(name="Grub", at=(4, 4))]
        )
        watch = Watch(a.games, lambda key, chat, card: None)
        for _ in range(steps):
            if not a.fight.running:
                a.games.state.write(a.campaign, Atlas(grids=[grid], current=chance.choice(["Hall", ""])))
                await a.call("rest", master())
                await a.start([GOBLINS[0] | {"inflicts": "dazed", "damage": "1d8"}, GOBLINS[1] | {"ranged": True}])
            seen = [*seen[-4:], a.card]
            before, user, dice = (a.party, a.fight, a.rolls), chance.choice(users), chance.random()
            if chance.random() < 0.6:
                user = FOUR.get(a.fight.whose_turn, user)
            if dice < 0.1:
                shown = await a.do(
                    chance.choice(["undo", "fight", "undo", "join", "join", "join", "join", "leave"]), player(user)
                )
            else:
                card = a.card if dice < 0.85 else chance.choice(seen)
                label = chance.choice([each.label for row in card.outcome.card.buttons for each in row])
                shown = await a.press(label, user, on=card)
            assert shown.status == "ok" or (shown.outcome.card and (a.party, a.fight, a.rolls) == before)
            assert "went wrong" not in shown.text
            watch.look()
            _assert_sound(a, a.fight)
        turns = [(roll.turn, roll.who) for roll in a.rolls if roll.target]
        assert len(set(turns)) == len(turns) > steps / 7  # nobody rolls twice in a turn, whatever was undone
        assert all(turn.endswith(f" {who}") for turn, who in turns)
        assert a.games.chronicle.count(a.night, "roll") == len(a.rolls)
        assert a.fight.number > steps // 200


def _assert_sound(a, fight: Fight):
    party = a.party
    for each in [*party.sheets.values(), *fight.foes]:
        assert 0 <= each.hp <= each.max_hp
    assert all(0 <= ability.left <= ability.uses for sheet in party.sheets.values() for ability in sheet.abilities)
    assert fight.running == bool(fight.standing)
    if fight.running and party.present:
        assert party.hero(fight.whose_turn).can_act
    if grid := a.games.state.read(a.campaign, Atlas).grid:
        squares = [*grid.heroes.values(), *(token.at for token in grid.tokens)]
        assert len(set(squares)) == len(squares)
