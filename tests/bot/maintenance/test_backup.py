"""Making backups: by hand and at night, what they hold, and which are kept."""

import asyncio
import random
import sqlite3
import threading
from contextlib import closing
from datetime import timedelta
from zipfile import ZipFile

import pytest

from satchel.bot.chat.history import History
from satchel.bot.chat.outbox import Outbox
from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.bot.maintenance import archive
from satchel.bot.maintenance.backup import back_up, check_backups
from satchel.bot.maintenance.backup_retention import BackupFolder
from satchel.bot.maintenance.nightly import SINCE, Nightly
from satchel.common.process.errors import SetupError
from tests.support.process import START
from tests.support.standins.server import eventually


def wakeful():
    from satchel.bot.maintenance import disk_alarm, nightly

    nightly.LOOK_SECONDS = disk_alarm.RETRY_SECONDS = 0.05


@pytest.fixture
def nightly(runtime, clock):
    runtime.db.put(SINCE, clock())
    return Nightly(runtime, OwnerOutbox(runtime, Outbox(runtime, History(runtime.db)), lambda: 1))


async def test_it_holds_all_that_cannot_be_made_again_and_is_private(runtime, satchel, tmp_path):
    his = ["config.yaml", "campaigns/1/lore.md", "campaigns/1/scène 1.png", "amendments/persona.md", "new/kind"]
    for name in [*his, "satchel.log", "outgoing/map.png", "embedding-model/model.onnx"]:
        satchel.write(name, "")
    (elsewhere := tmp_path / "repository").mkdir()
    (elsewhere / "SKILL.md").write_text("mine")
    (elsewhere / "loop").symlink_to(elsewhere)
    (runtime.home / "skills").symlink_to(elsewhere)
    runtime.settings.backups.folder = runtime.home / "new/safe"
    first, second = await back_up(runtime), await back_up(runtime)
    expected = {"manifest.json", *(f"home/{name}" for name in [*his, "satchel.db", "skills/SKILL.md"])}
    assert first != second and set(ZipFile(second).namelist()) == expected
    assert all(path.stat().st_mode & 0o077 == 0 for path in (second.parent, *second.parent.iterdir()))


async def test_one_that_does_not_read_back_is_no_backup(runtime, monkeypatch):
    good, write = await back_up(runtime), archive.write

    def badly(path, *arguments):
        write(path, *arguments)
        with path.open("r+b") as file:
            file.seek(100)
            file.write(bytes(20))

    monkeypatch.setattr(archive, "write", badly)
    with pytest.raises(SetupError, match="damaged"):
        await back_up(runtime)
    assert list(good.parent.rglob("*.zip")) == [good]


@pytest.mark.slow
async def test_it_is_consistent_while_another_process_writes(runtime, tmp_path):
    runtime.db.run("CREATE TABLE account (amount, padding)")
    done = threading.Event()

    def book():
        with closing(sqlite3.connect(runtime.db.path)) as db:
            while not done.wait(0.01):
                with db:
                    for amount in (1, -1):
                        db.execute("INSERT INTO account VALUES (?, zeroblob(3000))", [amount])

    writer, seen = asyncio.create_task(asyncio.to_thread(book)), set()
    try:
        while len(seen) < 5:
            copy = ZipFile(await back_up(runtime)).extract(archive.SNAPSHOT, tmp_path / "unpacked")
            with closing(sqlite3.connect(copy)) as db:
                rows, balance = db.execute("SELECT count(*), total(amount) FROM account").fetchone()
            assert balance == 0
            seen.add(rows)
    finally:
        done.set()
        await writer


async def test_rotation_keeps_each_recent_day_and_nothing_past_its_age(runtime):
    backup_folder, chance, now = BackupFolder(runtime), random.Random(8), START
    backup_folder.folder.mkdir()
    others = [backup_folder.folder / "notes.zip", backup_folder.folder / "satchel-20200101T000000Z-000000.zip"]
    for other in others:
        other.touch()
    for day in range(70):
        now += timedelta(days=1)
        for minute in range(chance.choice([1, 1, 6])):
            (fresh := backup_folder.place(made := now.timestamp() + 60 * minute, complete=True)).touch()
            backup_folder.rotate(fresh, made)
        ages = {(now.date() - made.date()).days for made in backup_folder.archives().values()}
        assert ages >= set(range(min(day + 1, 7))) and min(day, 22) <= max(ages) <= 30
        assert fresh.exists() and len(backup_folder.archives()) <= 15
    assert all(other.exists() for other in others)


async def test_one_a_night_and_one_after_a_week_away(runtime, nightly, clock):
    counts = []
    for hours in (0, 19, 1, 1, 7 * 24 + 9, 1):  # from 08:00 to 03:00, 04:00, 05:00, and an afternoon
        clock.skip(hours=hours)
        await nightly.look()
        counts.append(len(BackupFolder(runtime).archives()))
    assert counts == [0, 0, 1, 1, 2, 2]


async def test_without_neo4j_the_rest_is_saved_and_displaces_no_whole_backup(runtime, clock):
    whole, runtime.settings.memory.store = await back_up(runtime), "neo4j"
    for _ in range(2):
        clock.skip(days=40)
        with pytest.raises(SetupError, match="All but the memories is saved"):
            await back_up(runtime)
    (incomplete,) = set(whole.parent.glob("*.zip")) - {whole}
    assert whole.exists() and archive.verify(incomplete).neo4j == "missing"


async def test_the_doctor_reads_the_newest_back(runtime):
    assert "None yet" in await check_backups(runtime)
    path = await back_up(runtime)
    assert str(path) in await check_backups(runtime)
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(SetupError, match=r"damaged.*set aside"):
        await check_backups(runtime)
    with pytest.raises(SetupError, match="holds no backup"):
        await check_backups(runtime)


@pytest.mark.slow
def test_he_is_told_once_that_it_fails_and_once_that_it_works_again(satchel, telegram, clock, tmp_path):
    (stick := tmp_path / "stick").write_text("a file where the folder should be")
    satchel.configure(backups__folder=stick / "backups").start(wakeful).ask("/start")
    eventually(lambda: satchel.query(f"SELECT 1 FROM state WHERE key = '{SINCE}'"))
    clock.skip(days=1)
    telegram.expect("couldn't make my backup")
    code, report = satchel.command("doctor")
    assert code == 1 and "✗ Backups" in report
    code, said = satchel.command("backup")
    assert code == 1 and str(stick) in said and "Traceback" not in said
    clock.skip(minutes=61)
    eventually(lambda: satchel.output.count("The backup failed") == 2)
    stick.unlink()
    clock.skip(minutes=61)
    telegram.expect("backups are working again")
    assert telegram.count("couldn't make my backup") == 1 and len(list(stick.rglob("*.zip"))) == 1
    assert "✓ Backups" in satchel.command("doctor")[1]
