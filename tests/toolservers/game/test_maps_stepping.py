"""A player moves his own token."""

import pytest

from satchel.toolservers.game.fight.field import STEPS, Field
from satchel.toolservers.game.maps.squares import apart, read_square
from satchel.toolservers.game.maps.types import Token
from satchel.toolservers.game.party.fight import Fight, Foe
from satchel.toolservers.game.party.sheets import Party
from satchel.toolservers.game.table.types import TableCard
from tests.support.game_tools import BEN, EVA, TIM, player
from tests.support.map_table import Table
from tests.support.tool_calls import calling


@pytest.fixture
async def table(runtime):
    async with calling(runtime, "game") as call:
        table = Table(runtime, call)
        table.seat(TIM, "Mira"), table.seat(EVA, "Björn")
        yield table


async def walk(table, square, user=TIM):
    return await table.call("walk", player(user), square=square)


async def test_he_walks_his_own_hero_and_learns_nothing_of_what_is_under_fog(table):
    before = table.pieces()
    assert (await walk(table, "j15")).text == "👣 Mira: J22 → J15"
    assert table.pieces() == before | {"Mira": read_square("J15")}
    in_the_hall, in_the_rock = await walk(table, "J9"), await walk(table, "A1")
    assert in_the_hall.text == in_the_rock.text and in_the_hall.outcome.status == "failed"
    assert (await walk(table, "J14")).text == "Mira stays on J15.", "the door is shut"
    assert "Name a square" in (await walk(table, "Björn")).text
    assert (await walk(table, "J16", BEN)).outcome.status == "failed"
    assert table.pieces() == before | {"Mira": read_square("J15")}


async def test_the_game_master_is_asked_only_when_there_is_something_new_to_see(table):
    assert not TableCard.of((await walk(table, "J20")).outcome.card).cue
    atlas = table.atlas()
    atlas.grid.rows = [row.replace("+", "/") for row in atlas.grid.rows]
    table.games.state.write(table.campaign, atlas)
    cues = [TableCard.of((await walk(table, square)).outcome.card).cue for square in ("J10", "J11")]
    assert "Guard Room" in cues[0] and not cues[1]


async def test_in_a_fight_he_has_one_turns_steps_and_only_in_his_turn(table):
    fight = Fight(foes=[Foe(name="Wolf", hp=5, max_hp=5)], order=["Mira", "Björn", "Wolf"], round=1)
    table.games.state.write(table.campaign, fight)
    start = table.pieces()["Mira"]
    assert "Mira's turn" in (await walk(table, "J15", EVA)).text
    await walk(table, "J15")
    assert apart(start, table.pieces()["Mira"]) == STEPS
    assert "already moved" in (await walk(table, "J15")).text

    grid, party = table.atlas().grid, table.games.state.read(table.campaign, Party)
    grid.tokens.append(Token(name="Wolf", kind="foe", at=read_square("J19")))
    fight = table.games.state.read(table.campaign, Fight)
    assert not Field(grid, party, fight).close_in(party.sheets[TIM], fight.foes[0], ranged=False)
    fight.walked = 0
    assert Field(grid, party, fight).close_in(party.sheets[TIM], fight.foes[0], ranged=False)
