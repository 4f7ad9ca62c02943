"""Bringing a backup back, and what is refused."""

import json
import random
import shutil
import sqlite3
import stat
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import pytest

from satchel.bot.maintenance import archive
from satchel.bot.maintenance.backup import back_up
from satchel.cli.restore import Restore
from satchel.common.process.errors import SetupError
from satchel.common.storage.database import Database
from satchel.common.storage.database_file import data_format
from satchel.timers.reminders import Reminder, Reminders
from tests.bot.maintenance.test_backup import wakeful
from tests.support.process import START, ticking
from tests.support.standins.bolt import bolt, bolt_server, empty, query  # noqa: F401
from tests.support.standins.server import eventually
from tests.support.standins.telegram import refusal

pytestmark = pytest.mark.slow


def everything_awake():
    ticking()
    wakeful()


def backed_up(satchel):
    code, said = satchel.command("backup")
    assert code == 0, said
    return shutil.copy(said.splitlines()[-1], satchel.folder)


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
async def made(runtime, satchel):
    satchel.write("campaigns/1/lore.md", "# Drachenhöhle\n")
    runtime.db.put("probe", "kept")
    return await back_up(runtime)


@pytest.fixture
def fresh(tmp_path):
    (home := tmp_path / "fresh").mkdir()
    return home


async def restore(home, file):
    asked = []
    await Restore(home, file, asked.append, lambda line: None).run()
    return asked


def rewrite(path, change):
    with ZipFile(path) as old:
        members = {name: old.read(name) for name in old.namelist()}
    manifest = json.loads(members.pop(archive.MANIFEST))
    change(members, manifest)
    with ZipFile(path, "w") as new:
        for name, data in (members | {archive.MANIFEST: json.dumps(manifest)}).items():
            new.writestr(name, data)


def test_a_fresh_machine_comes_to_the_same_state_and_repeats_nothing(satchel, telegram, model, clock):
    lore = satchel.write("campaigns/1/lore.md", "# Drachenhöhle\n")
    satchel.write("config.yaml", "limits:\n  steps: 7\n")
    satchel.start(everything_awake).ask("/remember I play the oboe")
    satchel.ask("hello")
    with closing(Database(satchel.home / "satchel.db")) as db:
        for text, days in (("return the book", 9), ("buy reeds", 10)):
            Reminders(db).add(Reminder(text=text, first=START + timedelta(days, hours=1), since=clock()))
    telegram.faults["sendMessage"] += [refusal(429, "Too Many Requests", retry_after=600)]
    telegram.send("is this one sent twice?")
    eventually(lambda: not telegram.faults["sendMessage"])
    file, memories = backed_up(satchel), satchel.command("memory", "export")
    history = satchel.query("SELECT * FROM history")
    satchel.kill()
    shutil.rmtree(satchel.home)
    clock.skip(days=9, hours=2)
    sent, asked = len(telegram.texts()), len(model.asked)

    code, said = satchel.command("restore", file)
    assert code == 0 and "Restored the backup of 2026-11-26 08:00" in said
    assert lore.read_text() == "# Drachenhöhle\n" and "steps: 7" in (satchel.home / "config.yaml").read_text()
    assert satchel.command("memory", "export") == memories and "oboe" in memories[1]
    assert satchel.query("SELECT * FROM history") == history
    satchel.start(everything_awake)
    assert "return the book" in telegram.expect("restored from my backup of Thu 26 Nov 08:00").text
    eventually(lambda: list(satchel.home.glob("backups/*.zip")), "this machine's first backup")
    assert not any("You are Satchel" in each for each in model.asked[asked:])  # no turn; memory may ask for words
    assert satchel.ask("back?") == ["All right."] and len(telegram.texts()) == sent + 2
    clock.skip(hours=23, minutes=1)
    telegram.expect("buy reeds")


def test_it_refuses_while_satchel_runs_asks_first_and_keeps_what_it_replaces(bot):
    file = backed_up(bot)
    bot.ask("/remember I play the oboe")
    bot.write("persona.md", "newer")
    code, said = bot.command("restore", "--yes", file)
    assert code == 1 and "already running" in said
    bot.stop()
    before = contents(bot.home)
    code, said = bot.command("restore", file, stdin="y\n")
    assert code == 1 and "--yes" in said and contents(bot.home) == before
    assert bot.command("restore", "--yes", file)[0] == 0
    (kept,) = (bot.home / "satchel.replaced").iterdir()
    assert all(contents(kept)[name] == before[name] for name in ("satchel.db", "persona.md"))
    assert not (bot.home / "persona.md").exists() and "oboe" not in bot.command("memory", "export")[1]
    assert (bot.home / "backups" / Path(file).name).exists()


async def test_a_typo_in_the_saved_settings_does_not_stop_it(runtime, satchel, fresh):
    satchel.write("config.yaml", "langauge: de\n")
    await Restore(fresh, await back_up(runtime), pytest.fail, (said := []).append).run()
    assert f"{fresh}/config.yaml: langauge" in said[0] and (fresh / "satchel.db").exists()


async def test_a_restore_that_was_cut_off_lets_nothing_start_and_can_be_run_again(made, fresh, monkeypatch):
    rename = Path.rename
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):

        def until_the_database(path, target):
            if path.name == "satchel.db":
                raise KeyboardInterrupt
            return rename(path, target)

        patch.setattr(Path, "rename", until_the_database)
        await restore(fresh, made)
    with pytest.raises(SetupError, match="has not finished"):
        Database(fresh / "satchel.db")
    await restore(fresh, made)
    with closing(Database(fresh / "satchel.db")) as db:
        assert db.get("probe") == "kept"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: bytes(len(data)),
        lambda data: data[:200] + bytes(50) + data[250:],
    ],
    ids=["empty", "truncated", "zeroed", "a bad stretch"],
)
async def test_a_damaged_archive_is_named_and_set_aside(made, fresh, damage):
    made.write_bytes(damage(made.read_bytes()))
    with pytest.raises(SetupError, match=f"{made}: damaged.*set aside"):
        await restore(fresh, made)
    assert not contents(fresh) and not made.exists() and Path(f"{made}.damaged").exists()  # noqa: ASYNC240


async def test_a_whole_archive_of_a_damaged_database_is_refused(made, fresh):
    rewrite(made, lambda members, _: members.update({archive.SNAPSHOT: b""}))
    with pytest.raises(SetupError, match="the data in it is damaged"):
        await restore(fresh, made)
    assert not contents(fresh)


async def test_a_changed_byte_anywhere_is_noticed_or_harmless(made, tmp_path):
    whole, chance = made.read_bytes(), random.Random(8)
    archive.unpack(made, (expected := tmp_path / "expected").mkdir() or expected)
    for number in range(150):
        (data := bytearray(whole))[chance.randrange(len(whole))] ^= 1 << chance.randrange(8)
        made.write_bytes(data)
        (folder := tmp_path / str(number)).mkdir()
        try:
            archive.unpack(made, folder)
        except SetupError:
            continue
        assert contents(folder) == contents(expected)


@pytest.mark.parametrize(
    "name", ["../out", "home/../../out", "{folder}/out", "home//out", "home/satchel.db-wal", "link"]
)
async def test_a_path_that_leaves_the_folder_is_refused(made, fresh, tmp_path, name):
    member = ZipInfo("home/link" if name == "link" else name.format(folder=tmp_path))
    member.external_attr = (stat.S_IFLNK if name == "link" else stat.S_IFREG) << 16

    def add(members, manifest):
        members[member], manifest["files"][member.filename] = str(tmp_path), 0

    rewrite(made, add)
    with pytest.raises(SetupError, match="no place in a backup"):
        await restore(fresh, made)
    assert not contents(fresh) and not list(tmp_path.rglob("out"))


@pytest.mark.parametrize(
    ("limit", "value", "refused"),
    [("MAX_BYTES", 1000, "too large"), ("MAX_FILES", 2, "too large"), ("SPARE_BYTES", 10**18, "not enough room")],
)
async def test_an_oversized_archive_is_refused(made, fresh, monkeypatch, limit, value, refused):
    monkeypatch.setattr(archive, limit, value)
    with pytest.raises(SetupError, match=refused):
        await restore(fresh, made)
    assert not contents(fresh) and made.exists()


async def test_a_newer_archive_is_refused_and_not_called_damaged(made, fresh):
    rewrite(made, lambda _, manifest: manifest.update(format=data_format() + 1, version="9.0", files="in a new form"))
    with pytest.raises(SetupError, match="newer Satchel"):
        await restore(fresh, made)
    assert not contents(fresh) and made.exists()


def test_a_newer_data_folder_is_refused_untouched_and_can_be_rolled_back(satchel):
    file = backed_up(satchel)
    with closing(sqlite3.connect(satchel.home / "satchel.db")) as db:
        db.executescript(
            f"CREATE TABLE pets (name); INSERT INTO migrations VALUES ('pets', 1);"
            f"PRAGMA user_version = {data_format() + 1}"
        )
    satchel.write("config.yaml", "pets:\n  cats: 2\n")
    before = (satchel.home / "satchel.db").read_bytes()
    for command in (["run"], ["doctor"], ["backup"], ["timers", "list"], ["memory", "export"]):
        code, said = satchel.command(*command)
        assert code == 1 and "newer Satchel" in said
    assert (satchel.home / "satchel.db").read_bytes() == before
    assert satchel.command("restore", "--yes", file)[0] == 0
    assert satchel.start().ask("hello")[-1] == "All right."


@pytest.mark.bolt
def test_the_memories_on_neo4j_come_back(satchel, bolt):  # noqa: F811
    down = satchel.environment["SATCHEL_MEMORY__NEO4J__URL"]
    satchel.configure(
        memory__store="neo4j",
        memory__neo4j__url=bolt.url,
        memory__neo4j__user=bolt.user,
        memory__neo4j__password=bolt.password.get_secret_value(),
    )
    satchel.start().ask("/remember I play the oboe")
    file, memories = backed_up(satchel), satchel.command("memory", "export")
    satchel.ask("/remember My cat is called Miez")
    satchel.stop()
    shutil.rmtree(satchel.home)
    code, said = satchel.command("restore", file)
    assert code == 1 and "2 memories on Neo4j" in said
    assert satchel.command("restore", "--yes", file)[0] == 0
    assert satchel.command("memory", "export") == memories and "oboe" in memories[1]
    assert "Miez" in next(satchel.home.glob("satchel.replaced/*/memories.jsonl")).read_text()

    empty(bolt)
    shutil.rmtree(satchel.home)
    assert satchel.command("restore", file)[0] == 0
    assert query(bolt, "MATCH (m:SatchelMemory) RETURN m.text") == [["I play the oboe"]]
    assert "oboe" in satchel.command("memory", "search", "--json", "oboe")[1]

    shutil.rmtree(satchel.home)
    assert satchel.configure(memory__neo4j__url=down).command("restore", file)[0] == 1
    assert not (satchel.home / "satchel.db").exists()
    assert satchel.configure(memory__store="sqlite").command("restore", file)[0] == 0
    assert satchel.command("memory", "export") == memories
