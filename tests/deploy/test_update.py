"""The real update script, real releases and the real process, under a scratch prefix."""

import json
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.support.deploy_machine import Machine
from tests.support.standins.model import Call

pytestmark = pytest.mark.slow

FOLDERS = {"common": "common/storage", "history": "bot", "homework": "toolservers/study"}


@pytest.fixture
def machine(tmp_path, satchel, telegram, model, clock):
    clock._offset.value = 0  # these processes go by the real time
    model.otherwise = lambda asked: Call(asked.tools[0]) if len(asked.tools) == 1 else "All right."
    with closing(Machine(tmp_path)) as machine:
        machine.add("tim", satchel)
        telegram.send("/remember I climb on Tuesdays")
        telegram.expect("I climb on Tuesdays")
        yield machine


def migration(machine, script, part="common"):
    """One more at the end of that list."""
    folder = FOLDERS.get(part, f"toolservers/{part}")
    with (machine.checkout / "src/satchel" / folder / "tables.py").open("a") as module:
        module.write(f"\nTABLES[{part!r}].append({script!r})\n")


def tables(machine, name="tim"):
    with closing(sqlite3.connect(machine.home(name) / "satchel.db")) as db:
        return {row[0] for row in db.execute("SELECT name FROM sqlite_master")}


def update_until(machine, words):
    process, seen = machine.begin("deploy/update.sh"), ""
    while words not in seen:
        line = process.stdout.readline()
        assert line, seen
        seen += line
    return process


def update_while_he_writes(machine, telegram):
    with update_until(machine, "tim: backing up") as process:
        telegram.send("/homework maths p. 42")
        output = process.stdout.read()
    return process.returncode, output


def assert_nothing_is_lost(machine, telegram):
    telegram.expect("p. 42")
    telegram.send("/homework")
    telegram.expect("p. 42", nth=2)
    assert telegram.count("p. 42") == 2
    assert json.loads(machine.satchel("tim", "memory", "export"))["text"] == "I climb on Tuesdays"
    assert not (machine.root / "opt/satchel/update").exists()


def test_a_good_update_migrates_every_instance(machine, satchel, telegram):
    machine.add("eva", satchel.configure(telegram__token=None))
    old = machine.release
    migration(machine, "CREATE TABLE novelty (id);")
    code, output = update_while_he_writes(machine, telegram)
    assert (code, output.splitlines()[-1]) == (0, "Updated. Running: tim."), output
    assert machine.release != old and old.exists()
    assert "novelty" in tables(machine) & tables(machine, "eva")
    assert list((machine.home("tim") / "backups").iterdir())
    assert not machine.runs("eva")
    assert_nothing_is_lost(machine, telegram)
    assert machine.run("deploy/update.sh") == (0, "This version is already installed.\n")


@pytest.mark.parametrize(
    ("place", "script", "complaint"),
    [
        ("timers/catalogue.py", None, "the timer briefing is gone"),
        ("memory", "DELETE FROM memories;", "there are 0 memories, not 1"),
        ("transit", "ALTER TABLE missing ADD x;", "no such table: missing"),
        ("timers/workers.py", None, "does not start"),
    ],
    ids=["timer", "memory", "migration", "start"],
)
def test_a_bad_update_is_rolled_back(machine, telegram, place, script, complaint):
    old = machine.release
    migration(machine, "CREATE TABLE novelty (id);")
    if script:
        migration(machine, script, place)
    elif place == "timers/catalogue.py":
        machine.edit(place, "(*self.his(), ", "(*self.his()[1:], ")
    else:  # after polling has begun
        machine.edit(place, " Runner(", " 1 / 0 + Runner(")
    code, output = update_while_he_writes(machine, telegram)
    assert code == 1 and complaint in output and "as they were" in output, output
    assert list(old.parent.iterdir()) == [machine.release] == [old]
    assert "novelty" not in tables(machine)
    assert_nothing_is_lost(machine, telegram)


@pytest.mark.parametrize(
    ("place", "script", "complaint"),
    [
        ("homework", "DELETE FROM homework;", "there are 0 rows in homework, not 1"),
        ("history", "DELETE FROM history;", "rows in history, not"),
    ],
    ids=["homework", "history"],
)
def test_an_update_that_deletes_his_data_is_rolled_back(machine, telegram, place, script, complaint):
    telegram.send("/homework art draw a cat")
    telegram.expect("draw a cat")
    migration(machine, script, place)
    code, output = machine.run("deploy/update.sh")
    assert code == 1 and complaint in output and "as they were" in output, output
    telegram.send("/homework")
    telegram.expect("draw a cat", nth=2)
    with closing(sqlite3.connect(machine.home("tim") / "satchel.db")) as db:
        assert db.execute("SELECT 1 FROM history WHERE text LIKE '%climb on Tuesdays%'").fetchall()


@pytest.mark.parametrize(
    ("stop", "moment"), [(signal.SIGKILL, "backing up"), (signal.SIGKILL, "on trial"), (signal.SIGHUP, "on trial")]
)
def test_an_update_that_is_cut_off_is_undone(machine, telegram, stop, moment):
    old = machine.release
    migration(machine, "CREATE TABLE novelty (id);")
    with update_until(machine, moment) as process:
        telegram.send("/homework maths p. 42")
        process.send_signal(stop)
    if stop == signal.SIGKILL:  # what satchel-recover.service runs, once the last command has ended
        machine.run("flock", machine.root / "opt/satchel/lock", "true")
        assert machine.run("python3", machine.release / "deploy/manage.py", "recover") == (0, "")
    assert machine.release == old and "novelty" not in tables(machine)
    assert_nothing_is_lost(machine, telegram)
