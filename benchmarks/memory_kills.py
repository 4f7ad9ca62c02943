"""Kills a process in mid-write 200 times: `uv run python -m benchmarks.memory_kills`. Exits with 1 on a loss.

The process calls `memory_remember` without pause, through the real toolbox, and reports each receipt. After each
SIGKILL, every memory with a receipt must be there word for word, with its link, and must be found by a search.
"""

import asyncio
import itertools
import multiprocessing
import os
import random
import sys
import tempfile
import time
from pathlib import Path

from rich.progress import track

from satchel.bot.tools.servers import running
from satchel.common.config import load_settings
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Caller
from satchel.toolservers.memory.memories import Memories

KILLS = 200
FORK = multiprocessing.get_context("forkserver")
FORK.set_forkserver_preload(["satchel.bot.tools.servers", "satchel.toolservers.memory.server", "mcp", "rich.progress"])


def text(name: str) -> str:
    return f'{name} sagt "Grüße" ' + "und noch viel mehr " * 100 + "🧗"


def write(home: Path, run: int, receipts, saving) -> None:
    save = Memories.save

    async def watched(*arguments) -> None:
        saving.value = True
        await save(*arguments)
        saving.value = False

    async def forever() -> None:
        async with Runtime(home, load_settings(home)) as runtime, running(runtime, "memory") as tools:
            for name in (f"r{run}n{number}" for number in itertools.count()):
                arguments = {"text": text(name), "about": [{"name": name}]}
                outcome = await tools.call("memory_remember", arguments, Caller(via="model"))
                assert outcome.status == "ok", outcome.text
                receipts.send(name)

    Memories.save = watched
    asyncio.run(forever())


def kill_once(home: Path, run: int, dice: random.Random) -> tuple[list[str], bool]:
    """Returns the names that got a receipt, and whether the kill came between a write's start and its end."""
    (reader, writer), saving = FORK.Pipe(duplex=False), FORK.RawValue("b")
    (process := FORK.Process(target=write, args=(home, run, writer, saving))).start()
    writer.close()
    names = [reader.recv()]
    time.sleep(dice.uniform(0, 0.03))
    while not saving.value and process.is_alive():
        time.sleep(0.0001)
    time.sleep(dice.uniform(0, 0.002))
    process.kill()
    process.join()
    try:
        while True:
            names.append(reader.recv())
    except EOFError:
        return names, bool(saving.value)


async def lost(home: Path, names: list[str]) -> set[str]:
    async with Runtime(home, load_settings(home)) as runtime:
        memories, missing = Memories(runtime), set()
        assert runtime.db.value("PRAGMA quick_check") == "ok"
        for name in names:
            for found in (await memories.store.about([name]), await memories.search(name, 3)):
                missing |= set() if text(name) in [memory.text for memory in found] else {name}
        return missing


def main() -> None:
    for name in [name for name in os.environ if name.startswith("SATCHEL_")]:
        del os.environ[name]
    dice, acknowledged, missing, kills, inside = random.Random(1), [], set(), 0, 0
    with tempfile.TemporaryDirectory() as folder:
        for _ in track(range(KILLS), "Killing"):
            hit = False
            while not hit:  # one that fell between two writes is checked too, but does not count
                names, hit = kill_once(Path(folder), kills, dice)
                acknowledged += names
                missing |= asyncio.run(lost(Path(folder), names))
                kills, inside = kills + 1, inside + hit
        missing |= asyncio.run(lost(Path(folder), acknowledged))
    print(
        f"{kills} kills, {inside} of them in mid-write: {len(acknowledged)} memories acknowledged, {len(missing)} lost"
    )
    sys.exit(bool(missing))


if __name__ == "__main__":
    main()
