"""Ten years of history against a fresh install: `uv run python -m benchmarks.decade`. Linux only.

Two real processes take turns, so that the machine's load meets both alike. The model answers at once, recall goes by
keywords, and a start has its libraries loaded already: all that leaves the history's share as large as it can be.
Exits with 1 if a ratio is above the target.
"""

import statistics
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import ExitStack

from rich.progress import track

from benchmarks.decade_history import Words, fill, memories
from benchmarks.soak_world import World
from tests.support.game_tools import EVA, GROUP

TARGET = 1.2
WARM_UP, ROUNDS, STARTS = 25, 60, 11  # the warm-up fills the fresh install's prompt too


def install(stack, *, aged):
    world = World(stack)
    satchel = world.satchel.start()
    world.command("/start")
    world.seat_players()
    world.command("/end", GROUP)
    satchel.stop()
    if aged:
        fill(satchel.home / "satchel.db", world.clock())
        file = satchel.write("old.jsonl", memories(world.clock()))
        command = [sys.executable, "-m", "satchel", "memory", "import", file]
        subprocess.run(command, env=satchel.environment, check=True, stdout=subprocess.DEVNULL)
    satchel.start()
    world.command("/game", GROUP)
    return world


def answer(world, text, expected, **how):
    """The seconds from a message being on offer to its answer arriving at Telegram."""
    world.clock.skip(seconds=10)  # past the flood limit
    before, began = len(world.telegram.messages), time.monotonic()
    world.telegram.send(text, **how)
    while not (found := [each for each in world.telegram.messages[before:] if expected in each.text]):
        assert time.monotonic() < began + 30, f"no answer to {text!r}"
        time.sleep(0.002)
    world.satchel.settle()
    world.forget()
    return found[0].at - began


def asks(world, words):
    quoted = world.telegram.envelope(text=words[:40]) | {"from": {"id": 7001, "is_bot": True, "first_name": "Satchel"}}
    return {
        "A turn": (f"What do you know of {words}?", "What next?", {}),
        "A turn that quotes a message": ("Why is that?", "What next?", {"reply_to_message": quoted}),
        "A command (/homework)": ("/homework", "", {}),
        "A roll": ("/roll 1d20 luck", "🎲", {"user": EVA, "chat": GROUP}),
        "A turn at the table": (f"I look at {words}", "What next?", {"user": EVA, "chat": GROUP}),
    }


def restart(world):
    world.satchel.stop()
    began = time.monotonic()
    world.satchel.start()
    return time.monotonic() - began + answer(world, "Are you there?", "What next?")


def main():
    seconds, words = defaultdict(list), Words(3)
    with ExitStack() as stack:
        worlds = fresh, aged = install(stack, aged=False), install(stack, aged=True)
        print(f"The old database has {(aged.satchel.home / 'satchel.db').stat().st_size / 1e6:.0f} MB.")
        for number in track(range(-WARM_UP, ROUNDS), transient=True):
            for name, (text, expected, how) in asks(fresh, words(6)).items():
                for world in worlds if number % 2 else reversed(worlds):
                    seconds[name, world].append(answer(world, text, expected, **how))
        seconds = defaultdict(list, {key: times[WARM_UP:] for key, times in seconds.items()})
        for world in worlds * STARTS:
            seconds["A start, to the first reply", world].append(restart(world))

    print(f"{'Median':<32}{'fresh':>10}{'ten years':>12}{'ratio':>7}")
    ratios = []
    for name in dict.fromkeys(name for name, _ in seconds):
        new, old = (1000 * statistics.median(seconds[name, world]) for world in worlds)
        ratios.append(old / new)
        print(f"{name:<32}{new:>7.1f} ms{old:>9.1f} ms{old / new:>7.2f}")
    print(f"The target of {TARGET} is {'missed' if max(ratios) > TARGET else 'met'}.")
    sys.exit(max(ratios) > TARGET)


if __name__ == "__main__":
    main()
