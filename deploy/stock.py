"""What an instance has, and what an update must not change of it."""

import json
from dataclasses import dataclass
from datetime import datetime
from fnmatch import fnmatch
from pathlib import Path

from machine import Fault, Instance, last_words, run

# Every table and every file is counted, but for these. A release whose migration merges or thins a table adds it.
MAY_SHRINK = (
    *("rows in problems", "rows in recall_*", "rows in memory_forgetting"),  # cleared or rebuilt at any start
    *("files in satchel.*", "files in backups", "files in outgoing", "files in cloud-copy", "files in .*"),
)
# Once it runs, Satchel also prunes its traces and works off its queues.
MAY_SHRINK_IN_USE = tuple(
    f"rows in {table}"
    for table in (
        *("inbox", "turns", "outbox", "buttons", "writes", "model_calls", "tool_calls", "marks", "runs", "state"),
        *("calendar_changes", "letters", "stage_jobs", "audiobook_orders", "tutor_work"),
    )
)


@dataclass
class Stock:
    faults: dict[str, str]  # the doctor's, by part
    timers: dict[str, str | None]  # when each runs next
    memories: int  # which may be in Neo4j
    counts: dict[str, int]


def take_stock(child: Instance, before: Stock | None = None) -> Stock:
    """The doctor comes first: opening the database migrates it, and the doctor says why if that fails."""
    faults = _faults(child)
    if before and faults.keys() - before.faults.keys():  # an outside service may have had a bad moment
        faults = _faults(child)
    timers = json.loads(child.satchel("timers", "list", "--json").stdout)
    return Stock(faults, {timer["name"]: timer["next"] for timer in timers}, count_memories(child), count_all(child))


def count_all(child: Instance) -> dict[str, int]:
    script = Path(__file__).with_name("counting.py").read_text()  # its user may not be allowed to read the checkout
    done = run(*child.command("python"), "-c", script, check=False)
    if done.returncode:
        raise Fault(f"{child.name}: the data could not be counted:\n{last_words(done)}")
    return dict(json.loads(done.stdout))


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
    return found + shrunk(before.counts, after.counts)


def shrunk(before: dict[str, int], after: dict[str, int], *, also_allowed: tuple[str, ...] = ()) -> list[str]:
    """A table that is gone was renamed if a new one has just as many rows."""
    new = [count for name, count in after.items() if name not in before and name.startswith("rows")]
    found = []
    for name, count in before.items():
        if after.get(name, 0) >= count or any(fnmatch(name, each) for each in (*MAY_SHRINK, *also_allowed)):
            continue
        if name not in after and name.startswith("rows") and count in new:
            new.remove(count)
        else:
            found.append(f"there are {after.get(name, 0)} {name}, not {count}")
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
    # That is the router's and the proxy's doing, and an older doctor did not look there.
    return {part: fault for part, fault in faults.items() if "web.public_url" not in part}
