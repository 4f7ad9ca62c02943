"""The install script, the units, the Compose file, and what an update compares."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import closing
from datetime import datetime
from importlib import import_module

import pytest
import yaml

from tests.support.deploy_machine import REPOSITORY, Machine
from tests.support.web_app import origin_of, signed_in

DEPLOY = REPOSITORY / "deploy"
EARLY, NOON, LATE = (f"2027-01-04T{hour}:00:00+01:00" for hour in ("07", "12", "19"))


@pytest.fixture
def machine(tmp_path):
    with closing(Machine(tmp_path)) as machine:
        yield machine


@pytest.mark.slow
def test_installing_twice_changes_nothing_and_a_first_start_owes_no_runs(machine, satchel, telegram):
    machine.add("tim", satchel)
    telegram.send("/help")
    telegram.expect("/next")
    kept = [
        machine.home("tim") / "config.yaml",
        machine.root / "systemd/satchel@tim.pid",
        machine.release / "bin/python",
    ]
    before = [path.stat().st_mtime_ns for path in kept]
    assert "Satchel runs for tim" in machine.run("deploy/install.sh", "tim")[1]
    assert [path.stat().st_mtime_ns for path in kept] == before
    assert (machine.root / "users").read_text() == "satchel-tim\n"
    assert (machine.root / "apt").read_text().count("python3-venv") == 1
    runs = json.loads(machine.satchel("tim", "timers", "log", "--json"))
    first_start = next(run["due"] for run in runs if run["by_hand"])
    assert min(run["due"] for run in runs) == first_start


@pytest.mark.slow
def test_the_service_runs_with_the_app_alone_which_takes_nothing_during_a_trial(machine, satchel, web_port):
    machine.add("tim", satchel.without("telegram", "model").configure(web__public_url=origin_of(satchel)))
    with signed_in(satchel, machine.satchel("tim", "app")) as phone:
        machine.edit("app.py", "What Satchel is made of", "What this release is made of")
        with machine.begin("deploy/update.sh") as update:
            trial, looks = machine.root / "run/satchel-trial.env", 0
            while update.poll() is None:
                with socket.socket() as line:
                    on_trial = trial.exists(), line.connect_ex(("127.0.0.1", web_port)) == 0, trial.exists()
                assert not all(on_trial)
                looks += on_trial[0]
                time.sleep(0.02)
            assert update.returncode == 0 and looks, update.stdout.read()
        phone.await_server()
        assert phone.get("devices").is_success


@pytest.mark.slow
def test_each_child_has_a_user_a_private_folder_and_a_port(machine):
    for name, port in ("tim", 8642), ("eva", 8643):
        code, output = machine.run("deploy/install.sh", name)
        assert code == 0 and "not started" in output and not machine.runs(name)
        assert yaml.safe_load((machine.home(name) / "config.yaml").read_text()) == {"web": {"port": port}}
        assert machine.home(name).stat().st_mode & 0o777 == 0o700
    for name in ("Tim", "../x", "", "jörg", "a" * 21):
        code, output = machine.run("deploy/install.sh", name)
        assert code == 1 and "cannot be a name" in output
    assert (machine.root / "users").read_text().split() == ["satchel-tim", "satchel-eva"]


@pytest.mark.slow
def test_the_real_build_installs_only_pinned_versions(machine):
    shutil.copy(DEPLOY / "build.sh", machine.checkout / "deploy")
    code, output = machine.run("deploy/install.sh", "tim")
    assert code == 0, output
    pins = {line.split()[0] for line in (REPOSITORY / "constraints.txt").read_text().splitlines()}
    installed = machine.run(machine.release / "bin/pip", "freeze")[1].lower().replace("_", "-").splitlines()
    assert [line.split()[0] for line in installed if line not in pins] == ["satchel"]
    assert "briefing" in machine.satchel("tim", "timers", "list")


@pytest.mark.slow
@pytest.mark.parametrize("misspelt", [False, True])
def test_systemd_accepts_the_units(tmp_path, misspelt):
    for unit in (DEPLOY / "systemd").iterdir():
        text = unit.read_text().replace("/opt/satchel/current/bin/satchel", shutil.which("true"))  # it must exist
        (tmp_path / unit.name).write_text(text.replace("WatchdogSec", "WatchdogSek") if misspelt else text)
    units = ["./satchel@.service", "./satchel-recover.service", "./satchel-recover.timer"]
    done = subprocess.run(
        ["systemd-analyze", "verify", "--recursive-errors=no", *units], cwd=tmp_path, capture_output=True, text=True
    )
    assert bool(done.returncode) == misspelt, done.stderr


@pytest.mark.slow
def test_shellcheck_finds_nothing():
    done = subprocess.run(["shellcheck", *DEPLOY.glob("*.sh")], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_neo4j_is_reachable_from_this_machine_only():
    service = yaml.safe_load((DEPLOY / "neo4j/compose.yaml").read_text())["services"]["neo4j"]
    assert [port.partition(":")[0] for port in service["ports"]] == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("before", "after", "fine"),
    [
        ({"timers": {"evening": LATE}}, {"timers": {"evening": LATE, "new": LATE}}, True),
        ({"timers": {"evening": LATE}}, {"timers": {"evening": None}}, False),
        ({"timers": {"evening": LATE}}, {"timers": {"evening": LATE.replace("19", "20")}}, False),
        ({"timers": {"paused": None}}, {"timers": {"paused": LATE}}, False),
        ({"timers": {"briefing": EARLY}}, {"timers": {"briefing": LATE}}, True),
        ({"timers": {"briefing": EARLY}}, {"timers": {"briefing": None}}, False),
        ({"timers": {"reminder:1": EARLY}}, {"timers": {"reminder:1": None}}, True),
        ({"timers": {"reminder:1": EARLY}}, {}, False),
        ({"faults": {"Model": "slow"}}, {"faults": {"Model": "down"}}, True),
        ({"faults": {"Model": "down"}}, {"faults": {"Skills": "broken"}}, False),
        ({"memories": 2}, {"memories": 3}, False),
    ],
)
def test_what_an_update_may_change(monkeypatch, before, after, fine):
    monkeypatch.syspath_prepend(DEPLOY)
    stock = import_module("stock")
    before, after = (
        stock.Stock(**{"faults": {}, "timers": {}, "memories": 0, "counts": {}} | each) for each in (before, after)
    )
    assert (not stock.losses(before, after, datetime.fromisoformat(NOON))) == fine
