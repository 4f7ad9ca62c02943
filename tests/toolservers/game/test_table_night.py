"""A whole night through the real process."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.game_adventure import SCENES, play
from tests.support.game_agreement import at_the_end, in_a_fight, kill_and_compare
from tests.support.game_group import Group
from tests.support.game_table import Table
from tests.support.standins.model import Call

pytestmark = pytest.mark.slow


@pytest.fixture
def table(satchel, telegram, model):
    return Table(Group(satchel.configure(game__gather_seconds=0).start(), telegram), model)


def test_after_74_scenes_and_kills_in_mid_round_everything_agrees(table):
    compared = []
    play(table, in_mid_round=lambda: compared.append(kill_and_compare(table)))
    assert compared == [[]] and len(table.master.told) == SCENES
    assert {fight for fight, _ in table.calls_in_round} == {1, 2, 3}
    assert at_the_end(table) == []


def test_the_comparison_finds_a_blow_that_nobody_saw_and_a_scene_that_is_lost(table, satchel):
    table.scene("Tam", "i attack", "A rat.", Call("game_start_fight", {"foes": [{"name": "Rat", "hp": 90}]}))
    table.attack()
    assert in_a_fight(table) == []
    with closing(sqlite3.connect(satchel.home / "satchel.db")) as db, db:
        db.execute("UPDATE game_state SET document = json_set(document, '$.foes[0].hp', 50) WHERE name = 'fight'")
        db.execute("DELETE FROM chronicle WHERE kind = 'narration'")
    table.attack()
    assert any("by the protocol" in difference for difference in in_a_fight(table))
    assert any("in the book" in difference for difference in at_the_end(table))
