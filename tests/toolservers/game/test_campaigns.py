"""Renaming and deleting a campaign."""

import re
from pathlib import Path

import pytest

from satchel.common.tools.calls import Caller
from satchel.toolservers import game
from satchel.toolservers.game.deletion import STATE_KEYS
from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.tables import TABLES
from tests.support.evening import Table, update
from tests.support.game_group import Group
from tests.support.game_tools import GROUP, bare_night
from tests.support.standins.model import Call
from tests.support.tool_calls import calling

HE = Caller(via="model")
SCRIPTS = " ".join(script for part in TABLES.values() for script in part)


def fill_every_table(db, campaign, night):
    """A row in each table that names a campaign or a night, whichever feature has made it."""
    filled = []
    for (table,) in db.rows("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'nights'"):
        columns = [row["name"] for row in db.rows("SELECT name FROM pragma_table_info(?)", table)]
        if {"campaign", "night"} & set(columns):
            own = {"campaign": campaign.id, "night": night.id, "starts": 0}
            values = [own.get(column, 9000 + campaign.id) for column in columns]
            db.run(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(values))})", *values)
            filled.append(table)
    for key in STATE_KEYS:
        db.put(key.format(campaign.id), [])
    return filled


def contents(runtime, tables):
    rows = {table: sorted(map(tuple, runtime.db.rows(f"SELECT * FROM {table}")), key=str) for table in tables}
    keys = [row["key"] for row in runtime.db.rows("SELECT key FROM state WHERE key GLOB '*[0-9]*' ORDER BY key")]
    folders = (runtime.home / name for name in ("campaigns", "received"))
    return rows, keys, sorted(path for folder in folders for path in folder.rglob("*"))


async def played(runtime, call, chat):
    await (table := Table(runtime, call, chat)).open()
    await table.scene("Mira: hi", update("Mira", hp=-1), ("master_roll", {"dice": "1d6", "purpose": "rain"}), "Rain.")
    await table.command("end_night")
    await table.command("book")
    return table.campaign, table.games.campaigns.nights(table.campaign)[0], table.games


async def test_his_press_deletes_all_of_one_campaign_and_nothing_of_another(runtime):
    async with calling(runtime, "game") as at_table, calling(runtime, "world") as call:
        other, night, games = await played(runtime, at_table, GROUP)
        tables = [*fill_every_table(runtime.db, other, night), "nights", "campaigns"]
        assert set(tables) == set(re.findall(r"CREATE TABLE (\w+)", SCRIPTS))
        before = contents(runtime, tables)
        campaign, night, _ = await played(runtime, at_table, GROUP - 1)
        asked = await call("delete_campaign", HE, name=campaign.name)
        assert all(part in asked.text for part in (campaign.name, "Knut, Mira, Jule", "nights: 1, scenes: 1"))
        fill_every_table(runtime.db, campaign, night)
        assert games.campaigns.get(campaign.id) and not any(each.confirms for each in asked.outcome.card.buttons[0])
        assert "is deleted" in (await call(**asked.button("Delete for good"))).text
        assert contents(runtime, tables) == before and not games.campaigns.by_link(campaign.link)
        assert [path.name[9:] for path in (runtime.home / "outgoing").glob("*.epub")] == [f"{other.name}.epub"]
        assert "has been deleted" in (await call(**asked.button("book first"))).text
    assert games.campaigns.chosen().id == other.id and games.campaigns.open_night(other).id > night.id


def test_no_state_key_of_a_campaign_is_forgotten():
    sources = " ".join(path.read_text() for path in Path(game.__file__).parent.rglob("*.py"))
    used = set(re.findall(r'f"([a-z_.]+[:.])\{[\w.]*(?:campaign\.id|night\.campaign)\}"', sources))
    assert used and used <= {key.removesuffix("{}") for key in STATE_KEYS}


async def test_a_campaign_that_is_or_was_played_since_the_question_stays(runtime):
    games, campaign, night = bare_night(runtime)
    async with calling(runtime, "world") as call:
        assert "End it with /end" in (await call("delete_campaign", HE)).text
        games.campaigns.end_night(night)
        asked = await call("delete_campaign", HE)
        night = games.campaigns.open_night(campaign)
        assert "End it with /end" in (await call(**asked.button("Delete for good"))).text
        games.campaigns.end_night(night)
        assert "has changed since" in (await call(**asked.button("Delete for good"))).text
    assert games.campaigns.get(campaign.id)


async def test_a_new_name_leaves_the_old_protocols_as_they_were(runtime):
    async with calling(runtime, "game") as at_table, calling(runtime, "world") as call:
        campaign, night, games = await played(runtime, at_table, GROUP)
        sent = protocol.export(games, night)
        games.campaigns.create("Other")
        assert (
            "already have"
            in (await call("rename_campaign", Caller(via="model"), name=campaign.name, new_name="other")).text
        )
        assert (await call("rename_campaign", Caller(via="model"), new_name="OTHER")).status == "ok"
        assert (
            "now called"
            in (await call("rename_campaign", Caller(via="model"), name=campaign.name, new_name=" Mehl  *2* ")).text
        )
    assert [each.name for each in games.campaigns.all()] == ["Mehl *2*", "OTHER"]
    assert protocol.export(games, night) == sent and campaign.name in sent


@pytest.mark.slow
def test_he_says_so_in_private_and_no_word_of_its_scenes_is_left(satchel, telegram, model, runtime):
    group = Group(satchel.configure(game__gather_seconds=0, language="de").start(), telegram)
    for command in ("/game", "/join Mira"):
        group.say(command)
    model.will("Ein Zaunkönig singt.")
    assert "Zaunkönig" in group.say("ich such den zaunkönig")
    group.say("/end")
    satchel.ask("/start")
    model.will(Call("world_rename_campaign", {"new_name": "Mehl"}))
    assert "heißt jetzt Mehl" in satchel.ask("nenn die kampagne bitte Mehl")[0]
    model.will(Call("world_delete_campaign", {"name": "Mehl"}))
    assert "Mehl löschen?" in satchel.ask("lösch die kampagne mehl")[0]
    card = next(each for each in reversed(telegram.messages) if each.buttons)
    satchel.ask("ja")
    assert runtime.db.value("SELECT count(*) FROM campaigns") == 1
    telegram.press(card, "Endgültig")
    satchel.settle()
    assert any("Mehl ist gelöscht" in each.text for each in telegram.messages)
    tables = [name for (name,) in runtime.db.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    assert not [name for name in tables if "aunk" in str([*map(tuple, runtime.db.rows(f"SELECT * FROM {name}"))])]
    assert "Abend 1" in group.say("/game") and "Abend 1" in group.say("/end")
