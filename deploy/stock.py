"""What an instance has, asked through its own commands, and what an update must not change of it."""

import json
from dataclasses import dataclass
from datetime import datetime

from machine import Fault, Instance, last_words


@dataclass
class Stock:
    faults: dict[str, str]  # the doctor's, by part
    timers: dict[str, str | None]  # when each runs next
    memories: int


def take_stock(child: Instance, before: Stock | None = None) -> Stock:
    """The doctor comes first: it starts every tool server, and each migrates its tables."""
    faults = _faults(child)
    if before and faults.keys() - before.faults.keys():  # an outside service may have had a bad moment
        faults = _faults(child)
    timers = json.loads(child.satchel("timers", "list", "--json").stdout)
    return Stock(faults, {timer["name"]: timer["next"] for timer in timers}, count_memories(child))


def count_memories(child: Instance) -> int:
    return child.satchel("memory", "export").stdout.count("\n")


def losses(before: Stock, after: Stock, now: datetime) -> list[str]:
    """A release may add a timer, and mend a fault."""
    found = [f"the doctor finds: {part}: {fault}" for part, fault in after.faults.items() if part not in before.faults]
    for name, planned in before.timers.items():
        if name not in after.timers:
            found.append(f"the timer {name} is gone")
        elif not _still_planned(planned, after.timers[name], now, repeats=not name.startswith("reminder:")):
            found.append(f"the timer {name} would next run {after.timers[name] or 'never'}, not {planned or 'never'}")
    if after.memories != before.memories:
        found.append(f"there are {after.memories} memories, not {before.memories}")
    return found


def _still_planned(before: str | None, after: str | None, now: datetime, *, repeats: bool) -> bool:
    if before and datetime.fromisoformat(before) <= now:  # it fell due meanwhile, and will be caught up
        return bool(after) or not repeats
    return before == after


def _faults(child: Instance) -> dict[str, str]:
    done = child.satchel("doctor", check=False)
    lines = (line.removeprefix("✗ ").partition(": ") for line in done.stdout.splitlines() if line.startswith("✗ "))
    faults = {part: fault for part, _, fault in lines}
    if done.returncode and (not faults or "Traceback" in done.stderr):
        raise Fault(f"{child.name}: the doctor broke off:\n{last_words(done)}")
    return faults
