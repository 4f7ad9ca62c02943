"""A disk that is full, and a database that is damaged or newer."""

import resource
import shutil

import pytest

from tests.bot.maintenance.test_backup import wakeful
from tests.cli.test_restore import backed_up
from tests.support.standins.server import eventually
from tests.support.standins.telegram import OWNER

pytestmark = pytest.mark.slow

PAGE = 4096
NO_LIMIT = resource.RLIM_INFINITY


def limit_files(satchel, size):
    resource.prlimit(satchel.process.pid, resource.RLIMIT_FSIZE, (size, NO_LIMIT))


def full_from_the_start():
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, NO_LIMIT))


def bad_page(data):
    middle = data.index(b"oboe") // PAGE * PAGE
    return data[:middle] + b"\xff" * PAGE + data[middle + PAGE :]


def test_a_full_disk_is_told_once_loses_nothing_and_mends_itself(satchel, telegram):
    satchel.start(wakeful).ask("/remember I play the oboe")
    limit_files(satchel, 1)
    telegram.send("/remember My cat is called Miez")
    telegram.expect("disk is full")
    polls = len(telegram.called("getUpdates"))
    eventually(lambda: len(telegram.called("getUpdates")) > polls)
    assert len(telegram.pending) == 1 and not telegram.count("Miez")
    limit_files(satchel, NO_LIMIT)
    telegram.expect("can save things again")
    satchel.settle()
    assert [telegram.count(words) for words in ("disk is full", "save things again", "Miez")] == [1, 1, 1]
    assert all(word in satchel.command("memory", "export")[1] for word in ("oboe", "Miez"))


@pytest.mark.parametrize("moment", ["the model writes", "sendMessage"])
def test_a_turn_that_the_full_disk_interrupts_is_answered_once(satchel, telegram, model, moment):
    satchel.start(wakeful).ask("/start")

    def filling(perform):
        limit_files(satchel, 1)
        return perform()

    if moment == "sendMessage":
        telegram.faults[moment].append(filling)
    else:
        answer = model.answer
        model.answer = lambda request: (setattr(model, "answer", answer), filling(lambda: answer(request)))[1]
    telegram.send("hello")
    telegram.expect("disk is full")
    limit_files(satchel, NO_LIMIT)
    telegram.expect("can save things again")
    satchel.settle()
    assert telegram.count("All right.") == 1
    assert satchel.query("SELECT DISTINCT state FROM outbox") == [("delivered",)]


def test_a_service_that_restarts_on_a_full_disk_tells_a_paired_owner_once(satchel, telegram):
    satchel.configure(telegram__owner_id=None).start(wakeful)
    satchel.ask(f"/start {satchel.output.partition('?start=')[2].split()[0]}")
    satchel.stop()
    satchel.start().stop()
    for attempt in range(2):
        assert satchel.command("run", prepare=full_from_the_start)[0] == 1
        assert telegram.count("disk is full", OWNER) == 1, attempt
    satchel.start(wakeful)
    telegram.expect("can save things again")


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: bytes(len(data)), bad_page],
    ids=["empty", "truncated", "zeroed", "a bad page"],
)
def test_a_damaged_database_is_set_aside_and_never_taken_for_an_empty_one(bot, telegram, damage):
    bot.ask("/remember I play the oboe")
    file, path = backed_up(bot), bot.home / "satchel.db"
    bot.stop()
    bot.query("PRAGMA wal_checkpoint(TRUNCATE)")
    path.write_bytes(damaged := damage(path.read_bytes()))
    telegram.send("anyone there?")
    for command in (["run"], ["run"], ["chat"], ["backup"], ["doctor"], ["memory", "export"]):
        code, said = bot.command(*command)
        assert code == 1 and str(path) in said and "set aside" in said and "Traceback" not in said
    assert [aside.read_bytes() for aside in bot.home.rglob("satchel.db")] == [damaged] and not path.exists()
    assert telegram.count("is damaged") == 1 and len(telegram.pending) == 1
    assert bot.command("restore", "--yes", file)[0] == 0
    bot.start()
    telegram.expect("All right.")
    assert "oboe" in bot.command("memory", "export")[1]


def test_damage_that_the_nightly_backup_finds_stops_it_and_spares_the_backups(satchel, telegram, clock):
    satchel.start(wakeful).ask("/remember I play the oboe")
    backed_up(satchel)
    eventually(lambda: satchel.query("PRAGMA wal_checkpoint(TRUNCATE)")[0][0] == 0)
    with (satchel.home / "satchel.db").open("r+b") as file:
        file.seek(PAGE * (satchel.query("SELECT rootpage FROM sqlite_schema WHERE name = 'memories'")[0][0] - 1))
        file.write(b"\xff" * PAGE)
    clock.skip(days=40)
    telegram.expect("is damaged")
    eventually(lambda: satchel.process.exitcode == 1)
    assert len(list(satchel.home.glob("backups/*.zip"))) == 1 and "set aside" in satchel.output
    shutil.move(satchel.home / "satchel.damaged", satchel.folder)
    assert satchel.command("memory", "export")[0] == 0
