"""Game nights through the real process: `uv run python -m benchmarks.table`. Linux only.

With `long`, it plays 740 uneventful scenes instead, to see whether the prompt grows or a roll slows down.
"""

import json
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.progress import track

from benchmarks.conversation import Bench, report
from tests.support.game_adventure import play
from tests.support.game_agreement import at_the_end, kill_and_compare
from tests.support.game_group import Group
from tests.support.game_night import Night
from tests.support.game_table import Table
from tests.support.process import Satchel, Time
from tests.support.standins.model import Model

SHORT, LONG = 74, 740


@contextmanager
def running() -> Iterator[tuple[Group, Model]]:
    with tempfile.TemporaryDirectory() as folder:
        bench, clock = Bench(folder, game__gather_seconds=0, game__daily_tokens=10**8), Time()
        bench.telegram.now = clock
        satchel = Satchel(Path(folder), bench.environment, clock, bench.telegram).start()
        try:
            yield Group(satchel, bench.telegram), bench.model
        finally:
            satchel.close()


def verdict(name: str, value: float, target: float) -> None:
    print(f"  {name}: {round(value, 2):g} (target: {target}{'' if value <= target else ', MISSED'})")


def costs(*, wordless: bool) -> None:
    with running() as (group, model):
        play(table := Table(group, model, wordless=wordless))
    scenes, rounds, presses = len(table.master.told), table.calls_in_round.values(), table.press_seconds
    manner = "never writes beside its calls" if wordless else "does as its prompt says"
    print(f"A model that {manner}: {scenes} scenes, {len(rounds)} rounds, {len(presses)} presses")
    verdict("Calls in a round, mean", statistics.mean(rounds), 2)
    verdict("Calls in a round, most", max(rounds), 2)
    verdict("Calls a scene", len(model.asked) / scenes, 1.4)
    verdict("kB a scene", sum(len(json.dumps(asked.body)) for asked in model.asked) / scenes / 1000, 19)
    verdict("A press in ms, median", 1000 * statistics.median(presses), 100)
    verdict("A press in ms, p95", 1000 * statistics.quantiles(presses, n=20)[-1], 100)


def agreement() -> None:
    """A night of its own, since a kill makes the process ask the model twice."""
    with running() as (group, model):
        table, differences = Table(group, model), []
        play(table, in_mid_round=lambda: differences.extend(kill_and_compare(table)))
        differences += at_the_end(table)
    print("After kills in mid-round:", *differences or ["chat, pinned message, sheets, page, book and protocol agree"])


def roll(group: Group) -> float:
    """From the update being on offer to the result arriving at Telegram."""
    before, began = len(group.messages), time.monotonic()
    group.say("/roll 1d20+2 climb the wall")
    return group.messages[before].at - began


def long_night() -> None:
    with running() as (group, model):
        night, sizes = Night(group, model), {}
        for scene in track(range(SHORT, LONG + 1, SHORT), transient=True):
            night.explore(until=scene)
            sizes[scene] = len(json.dumps(model.asked[-1].body))
            if scene in (SHORT, LONG):
                report(f"/roll at scene {scene}", [roll(group) for _ in range(30)])
    print(f"The prompt: {sizes[SHORT]:,} bytes at scene {SHORT}, {sizes[LONG]:,} at scene {LONG}")
    print(f"That is {sizes[LONG] / sizes[SHORT]:.2f} times as large")


def main() -> None:
    if sys.argv[1:] == ["long"]:
        return long_night()
    costs(wordless=False)
    costs(wordless=True)
    return agreement()


if __name__ == "__main__":
    main()
