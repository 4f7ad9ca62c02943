"""Updating all instances, or none.

No instance hears Telegram or the app between the copy of its data and the decision. His messages wait at Telegram or on
his phone, so going back to the copy cannot lose one. `PLAN` and `UNDECIDED` tell `settle` what is left to do, wherever
an update was cut off.
"""

import json
import shutil
import signal
import socket
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path

from machine import (
    CURRENT,
    PROGRAM,
    RELEASES,
    ROOT,
    Fault,
    Instance,
    build,
    flush,
    instances,
    release_of_checkout,
    run,
    switch_to,
    write,
)
from stock import MAY_SHRINK_IN_USE, count_all, count_memories, losses, shrunk, take_stock

WORK = PROGRAM / "update"
PLAN, UNDECIDED, COPIES = WORK / "plan.json", WORK / "undecided", WORK / "copies"
TRIAL = ROOT / "run/satchel-trial.env"
TRIAL_HOST = "127.0.0.2"  # on loopback too, but no proxy leads there
LEFT_ALONE = {"backups", "embedding-model", "voices"}  # large, and no migration touches them
STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@dataclass
class Plan:
    """A later release reads this too."""

    old: str
    running: list[str]
    memories: dict[str, int]
    archives: dict[str, str]

    def save(self) -> None:
        write(PLAN, json.dumps(asdict(self)))


def update(*, piper: bool) -> None:
    if not CURRENT.exists():
        raise Fault("Satchel is not installed here. Run deploy/install.sh first.")
    old, new = CURRENT.resolve(), release_of_checkout(piper=piper).resolve()
    if new == old:
        print("This version is already installed.")
        return
    build(new)
    plan = Plan(str(old), [child.name for child in instances() if _is_to_run(child)], {}, {})
    try:
        _try_out(new, plan)
    except (Exception, KeyboardInterrupt) as error:
        cause = f"Not updated: {str(error) or 'interrupted'}"
        try:
            settle()
        except Fault as fault:
            raise Fault(f"{cause}\n{fault}") from None
        shutil.rmtree(new)
        raise Fault(f"{cause}\nProgram and data are as they were.") from None
    _decide()
    settle()
    for release in RELEASES.iterdir():
        if release.resolve() not in (old, new):
            shutil.rmtree(release)
    print(f"Updated. Running: {', '.join(plan.running) or 'none'}.")


def settle() -> None:
    """Roll back an update that is undecided, and start what ran before. Safe to repeat."""
    if not PLAN.exists():
        shutil.rmtree(WORK, ignore_errors=True)
        return
    handlers = {stop: signal.signal(stop, signal.SIG_IGN) for stop in STOPS}
    plan = Plan(**json.loads(PLAN.read_text()))
    if UNDECIDED.exists():
        _roll_back(plan)
    TRIAL.unlink(missing_ok=True)
    down = [name for name in plan.running if run("systemctl", "start", Instance(name).unit, check=False).returncode]
    PLAN.unlink()
    shutil.rmtree(WORK)
    for stop, handler in handlers.items():
        signal.signal(stop, handler)
    if down:
        raise Fault(f"NOT RUNNING: {', '.join(down)}, with {CURRENT.resolve()}. See `journalctl -u 'satchel@*'`.")


def _is_to_run(child: Instance) -> bool:
    return child.enabled or run("systemctl", "is-active", child.unit, check=False).returncode == 0


def _try_out(new: Path, plan: Plan) -> None:
    plan.save()
    _stop_all()
    before = {}
    for child in instances():
        print(f"{child.name}: backing up")
        before[child] = take_stock(child)
        plan.memories[child.name] = before[child].memories
        plan.archives[child.name] = child.satchel("backup").stdout.splitlines()[-1]
        COPIES.mkdir(mode=0o700, exist_ok=True)
        (COPIES / child.name).mkdir()
        _copy(child.home, COPIES / child.name)
    plan.save()
    flush()
    UNDECIDED.touch()
    flush()

    switch_to(new)
    migrated = {}
    for child, stock in before.items():
        print(f"{child.name}: migrating and checking")
        migrated[child] = take_stock(child, stock)
        _refuse(child, losses(stock, migrated[child], datetime.now(UTC)))
    _start_on_trial(plan.running)
    for child, stock in migrated.items():  # what the bot does as it starts may lose data too
        _refuse(child, shrunk(stock.counts, count_all(child), also_allowed=MAY_SHRINK_IN_USE))


def _refuse(child: Instance, lost: list[str]) -> None:
    if lost:
        raise Fault("\n".join(f"{child.name}: {loss}" for loss in lost))


def _start_on_trial(names: list[str]) -> None:
    """Under the real unit, out of everybody's reach. systemd waits until the health check has passed once."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{closed.getsockname()[1]}"
        write(TRIAL, f"SATCHEL_TELEGRAM__API_URL={nowhere}\nSATCHEL_WEB__HOST={TRIAL_HOST}\n")
        for name in names:
            print(f"{name}: starting on trial")
            if run("systemctl", "start", unit := Instance(name).unit, check=False).returncode:
                raise Fault(f"{name}: the new version does not start. See `journalctl -u {unit}`.")
        _stop_all()


def _roll_back(plan: Plan) -> None:
    _stop_all()
    switch_to(Path(plan.old))
    for name, memories in plan.memories.items():
        child = Instance(name)
        run("rm", "-rf", "--", *_contents(child.home))
        _copy(COPIES / name, child.home)
        try:
            if child.setting("memory.store") == "neo4j" and count_memories(child) != memories:
                child.satchel("restore", "--yes", plan.archives[name])  # the copy does not hold that store
        except Fault as fault:  # which must not keep the timers stopped
            print(f"{name}: the memories in Neo4j may not be as they were. They are in {plan.archives[name]}.\n{fault}")
    _decide()


def _decide() -> None:
    flush()
    UNDECIDED.unlink()
    flush()


def _stop_all() -> None:
    for child in instances():
        run("systemctl", "stop", child.unit)


def _copy(source: Path, target: Path) -> None:
    if contents := _contents(source):
        run("cp", "--archive", "--", *contents, target)


def _contents(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if path.name not in LEFT_ALONE]
