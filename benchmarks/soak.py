"""Weeks of talk, kills and faults through the real process, then an audit: `uv run python -m benchmarks.soak`.

The kills fall into the first 40% of the messages. The process then lives on, and its memory is judged from a week
later, by when every timer has loaded what it needs. The seed fixes the dice, but not the instant that a kill meets.
Exits with 1 on a fault. Linux only.
"""

import argparse
import random
import statistics
import sys
import time
from collections import Counter, deque
from contextlib import ExitStack
from datetime import datetime, timedelta
from itertools import groupby

from rich.progress import Progress

from benchmarks.soak_audit import MAX_GROWTH, Evidence, audit, growth
from benchmarks.soak_world import World
from tests.support.game_tools import GROUP
from tests.support.process import FORK, PRELOADED, START, UNFINISHED, resident_mib
from tests.support.standins.motis import BERLIN

MAX_MESSAGES = 18_000
STORMY = 0.4
FAULT_RATE = 0.06
WEEK = 7 * 86_400
BEDTIME = 21
LOADED_LATE = [  # by each new process, unless the forkserver has them
    "benchmarks.soak_audit",
    "feedparser",
    "rich.progress",
    "satchel.bot.maintenance.backup",
    "satchel.bot.web.server",
    "satchel.toolservers.game.book.audio",
    "satchel.toolservers.game.page.app",
    "satchel.toolservers.game.stage.worker",
]


def ticking():
    from satchel.timers import workers

    workers.TICK_SECONDS = 0.2


class Soak:
    def __init__(self, stack, seed):
        self.world, self._chance = World(stack), random.Random(seed)
        self.world.clock.set(START.replace(hour=BEDTIME - 2))  # so that even a short run meets a night
        self.kills, self.memory = Counter(), []  # MiB by the clock's time, since the last start
        self._satchel, self._seconds = self.world.satchel, deque([0.05], maxlen=20)

    def run(self, messages, kills, fault_rate=FAULT_RATE, advance=lambda done: None):
        world, chance = self.world, self._chance
        kill_at = sorted(chance.uniform(0, STORMY * messages) for _ in range(kills))
        self._satchel.start(ticking)
        world.command("/start")
        world.seat_players()
        while (done := len(world.sent)) < messages:
            advance(done)
            world.sabotage(chance, fault_rate)
            began = time.monotonic()
            world.burst(chance)
            if kill_at and kill_at[0] <= done:
                kill_at.pop(0)
                self._kill()
                self._satchel.settle()
            else:
                self._satchel.settle()
                self._seconds.append(time.monotonic() - began)
            world.retry()
            self.memory.append((world.clock(), resident_mib(self._satchel.process.pid)))
            world.forget()
            self._pass_time()
        self._satchel.settle()
        assert self._satchel.stop() == 0, self._satchel.output
        return Evidence.gather(world)

    def _kill(self):
        """At some moment within the time that a burst usually takes."""
        time.sleep(self._chance.uniform(0, statistics.median(self._seconds)))
        self._satchel.kill()
        self.kills["amid work" if self.world.telegram.pending or self._satchel.query(UNFINISHED) else "at rest"] += 1
        self._satchel.start(ticking)
        self.memory.clear()

    def _pass_time(self):
        self.world.clock.skip(minutes=self._chance.uniform(2, 20))
        if (now := datetime.fromtimestamp(self.world.clock(), BERLIN)).hour >= BEDTIME:
            self.world.command("/end", GROUP)
            self.world.clock.set(now.replace(hour=6, minute=45) + timedelta(days=1))
            self.world.command("/game", GROUP)


def judge_memory(samples):
    """Prints what it finds, and returns the faults."""
    warm = [size for at, size in samples if at > samples[0][0] + WEEK]
    sizes = warm or [size for _, size in samples[len(samples) // 2 :]]
    print(f"Memory: {sizes[-1]:.1f} MiB at the end, {growth(sizes):+.1f} MiB over the last {len(sizes)} bursts")
    weeks = groupby(samples, lambda sample: (sample[0] - samples[0][0]) // WEEK)
    print("Medians by week:", ", ".join(f"{statistics.median(size for _, size in week):.1f}" for _, week in weeks))
    if not warm:
        print("That is not judged: the last process lived for less than a week.")
    return [f"memory grew by more than {MAX_GROWTH} MiB"] if warm and growth(warm) > MAX_GROWTH else []


def listed(counts):
    return ", ".join(f"{count:,} {name}" for name, count in sorted(Counter(counts).items()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=10_000)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--faults", type=float, default=FAULT_RATE, help="each service's chance to fail in a burst")
    parser.add_argument("--seed", type=int, default=1)
    flags, began = parser.parse_args(), time.monotonic()
    if flags.messages > MAX_MESSAGES:
        parser.error(f"at most {MAX_MESSAGES} messages: after 90 nights Satchel prunes the records that are audited")
    FORK.set_forkserver_preload(PRELOADED + LOADED_LATE)
    with ExitStack() as stack, Progress(transient=True, refresh_per_second=1) as progress:
        soak, bar = Soak(stack, flags.seed), progress.add_task("Soaking", total=flags.messages)
        first = soak.world.clock()
        evidence = soak.run(flags.messages, flags.kills, flags.faults, lambda n: progress.update(bar, completed=n))
        runs = [state for (state,) in soak.world.satchel.query("SELECT state FROM runs")]
        turns = [state for (state,) in soak.world.satchel.query("SELECT state FROM turns")]
    days = (soak.world.clock() - first) / 86_400
    print(f"{len(evidence.sent):,} messages over {days:.1f} days, in {time.monotonic() - began:.0f} s")
    print(f"Messages: {listed(sent.kind for sent in evidence.sent)}")
    print(f"Kills: {listed(soak.kills)}")
    print(f"Faults: {listed(soak.world.faults)}")
    print(f"Turns: {listed(turns)}")
    print(f"Timers' runs: {listed(runs)}")
    print(f"Sends: {listed(queued.state for queued in evidence.outbox)}; {len(evidence.seen):,} reached Telegram")
    faults = [*audit(evidence), *judge_memory(soak.memory)]
    print(*faults[:50], f"The audit found {len(faults)} faults.", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
