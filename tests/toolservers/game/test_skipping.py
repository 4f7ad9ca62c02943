"""A skipped scene takes its changes with it, and leaves those of later scenes."""

import copy
from contextlib import asynccontextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.edits import between, take_back
from satchel.toolservers.game.maps.types import Atlas
from satchel.toolservers.game.party.fight import Fight
from satchel.toolservers.game.party.rules import LEVELS
from satchel.toolservers.game.party.sheets import Party
from satchel.toolservers.game.story.deeds import deeds
from satchel.toolservers.game.story.lore import Lore
from satchel.toolservers.game.story.quests import Quests
from satchel.toolservers.game.story.rulings import rulings
from tests.support.evening import Table, fight, quest, update
from tests.support.game_tools import EVA, OTHER_EVA
from tests.support.tool_calls import calling


@pytest.fixture
def at_table(runtime):
    @asynccontextmanager
    async def opened():
        async with calling(runtime, "game") as call:
            await (table := Table(runtime, call)).open()
            yield table

    return opened


def ruling(text):
    return "file_ruling", {"text": text, "keywords": text}


def standing(table):
    games, campaign = table.games, table.campaign
    return [
        *map(table.read, (Party, Quests, Atlas)),
        table.read(Fight).order,
        rulings(games, campaign),
        Lore(games, campaign).source(),
    ]


async def test_all_of_a_scene_goes_but_its_rolls_and_nothing_of_it_is_repeated(at_table):
    async with at_table() as table:
        await table.scene(quest("Spider eggs", "open"), "A job.")
        before = standing(table)
        scene = await table.scene(
            update("Mira", hp=-3, add="scared", item="Spider fang"),
            quest("Spider eggs", "done"),
            ruling("Spiders fear fire"),
            ("extend_lore", {"topic": "Spider queen", "text": "She is old."}),
            ("extend_lore", {"topic": "Premise", "text": "Spiders are everywhere."}),
            ("master_roll", {"dice": "1d6", "purpose": "how many"}),
            fight("Spider"),
            "Spiders!",
        )
        rolled = protocol.count(table.games, night := table.games.campaigns.tonight(table.campaign))
        told = await table.skip(scene)
        assert standing(table) == before and protocol.count(table.games, night) == rolled > 0
        assert all(part in told for part in ("sheets", "quests", "rulings", "fight", "notes"))
        assert "pider" not in told and "stays" not in told


async def test_later_play_stays_and_amounts_add_up(at_table):
    async with at_table() as table:
        full = table.read(Party).hero("Mira").hp
        first = await table.scene(
            update("Mira", hp=-4, add="scared", item="Gold", count=10), ruling("Webs burn"), quest("Eggs", "open"), "A."
        )
        await table.command("join", OTHER_EVA, name="Bo")
        await table.scene(
            update("Mira", hp=-1, add="dazed", item="Gold", count=3),
            ruling("Ice is slippery"),
            quest("Eggs", "done"),
            "B.",
        )
        told = await table.skip(first)
        await table.scene(ruling("Doors creak"), "C.")
        mira = table.read(Party).hero("Mira")
        assert (mira.hp, mira.conditions, mira.items["Gold"]) == (full - 1, ["dazed"], 3)
        assert [each.number for each in rulings(table.games, table.campaign)] == [1, 2, 4, 5]
        assert table.read(Quests).named("Eggs").status == "done" and told.endswith("stays as it is now: quests.")


async def test_a_wound_is_given_back_once_whatever_came_between(at_table):
    async with at_table() as table:
        full = table.read(Party).hero("Mira").hp
        healed = await table.scene(update("Mira", hp=-4), "A.")
        await table.scene(("rest", {}), "B.")
        undone = await table.scene(update("Mira", hp=-2), "C.")
        await table.command("undo", EVA)
        last = await table.scene(update("Mira", hp=-3), "D.")
        for scene, left in ((healed, full - 3), (undone, full - 3), (last, full)):
            await table.skip(scene)
            assert table.read(Party).hero("Mira").hp == left


async def test_a_hero_who_joined_during_the_scene_stays_and_a_lost_level_takes_its_choice(at_table):
    async with at_table() as table:
        party = table.read(Party)
        party.hero("Mira").experience = LEVELS[1] - 1
        table.games.state.write(table.campaign, party, lasting=True)
        await table.command("join", OTHER_EVA, name="Bo")
        scene = await table.scene(quest("Eggs", "open"), quest("Eggs", "done"), "Done.")
        await table.command("level_up", EVA, "button", made=0, gain="tougher")
        await table.skip(scene)
        assert table.read(Party).hero("Mira") == party.hero("Mira") and table.read(Party).hero("Bo")


async def test_a_fight_that_has_gone_on_stays_whole_until_the_rest_of_it_is_skipped(at_table):
    async with at_table() as table:
        start = await table.scene(fight("Rat", "Bat"), "Vermin!")
        blow = await table.scene(update("Rat", hp=-5), "A blow.")
        last = await table.scene(update("Rat", hp=-2), "Another.")
        await table.skip(blow)
        assert table.read(Fight).foe("Rat").hp == 28
        assert "stays as it is now: moves in the fight" in await table.skip(start)
        assert table.read(Fight).running and len(table.read(Fight).foes) == 2
        await table.skip(last)
        assert not table.read(Fight).running and not table.read(Fight).foes


async def test_a_journey_is_a_deed_until_it_is_skipped(at_table):
    async with at_table() as table:
        night, before = table.games.campaigns.tonight(table.campaign), table.read(Atlas)
        scene = await table.scene(("travel", {"to": "Old Mill", "who": ["Knut", "Mira", "Jule"]}), "The mill.")
        assert [(deed.kind, deed.names) for deed in deeds(table.games, night)] == [("place", ("Old Mill",))]
        assert "changes to the map" in await table.skip(scene)
        assert table.read(Atlas) == before and not deeds(table.games, night)


async def test_a_scene_that_the_release_stored_loses_its_new_quests_and_says_what_stays(at_table, runtime):
    async with at_table() as table:
        scene = await table.scene(quest("Eggs", "open"), update("Mira", item="Fang"), "A.")
        runtime.db.run("DELETE FROM game_edits")
        assert "before my last update" in await table.skip(scene)
        assert not table.read(Quests).named("Eggs") and "Fang" in table.read(Party).hero("Mira").items


def without_first(*versions, drawings=()):
    first, later = (list(between("any", *pair)) for pair in (versions[:2], versions[1:]))
    for number, edit in enumerate(first + later):
        edit.id, edit.standing = number, "skipped" if number < len(first) else "played"
    take_back(data := copy.deepcopy(versions[2]), first + later, amounts={}, drawings=drawings, in_one_piece=False)
    return data


def test_two_doors_in_one_row_are_two_things_and_a_square_is_one():
    versions = [{"rows": [row], "at": at} for row, at in (("#+#+", [1, 1]), ("#/#+", [2, 1]), ("#/#/", [2, 5]))]
    assert without_first(*versions, drawings=["rows"]) == {"rows": ["#+#/"], "at": [2, 5]}


KEYS = st.sampled_from("abc")
VALUES = st.recursive(
    st.none() | st.integers(0, 3) | KEYS | st.lists(st.integers(0, 3), max_size=2),
    lambda inner: (
        st.dictionaries(KEYS, inner) | st.lists(st.fixed_dictionaries({"name": st.just("x"), "v": inner}), max_size=1)
    ),
    max_leaves=6,
)


@settings(max_examples=100)
@given(VALUES, VALUES, VALUES, VALUES)
def test_any_field_goes_back_and_any_other_keeps_its_later_value(old, new, other, later):
    versions = [{"own": old, "other": other}, {"own": new, "other": other}, {"own": new, "other": later}]
    assert without_first(*versions) == {"own": old, "other": later}
