"""A long game night through the real process: `uv run python -m benchmarks.table`. Linux only."""

import json
import tempfile
import time
from pathlib import Path

from rich.progress import track

from benchmarks.conversation import Bench, report
from tests.support.game_group import Group
from tests.support.game_night import Night
from tests.support.process import Satchel, Time

SHORT, LONG = 74, 740


def roll(group: Group) -> float:
    """From the update being on offer to the result arriving at Telegram."""
    before, began = len(group.messages), time.monotonic()
    group.say("/roll 1d20+2 climb the wall")
    return group.messages[before].at - began


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        bench, clock = Bench(folder, game__gather_seconds=0, game__daily_tokens=10**8), Time()
        bench.telegram.now = clock
        satchel = Satchel(Path(folder), bench.environment, clock, bench.telegram).start()
        try:
            night, sizes = Night(group := Group(satchel, bench.telegram), bench.model), {}
            for scene in track(range(SHORT, LONG + 1, SHORT), transient=True):
                night.explore(until=scene)
                sizes[scene] = len(json.dumps(bench.model.asked[-1].body))
                if scene in (SHORT, LONG):
                    report(f"/roll at scene {scene}", [roll(group) for _ in range(30)])
            print(f"The prompt: {sizes[SHORT]:,} bytes at scene {SHORT}, {sizes[LONG]:,} at scene {LONG}")
            print(f"That is {sizes[LONG] / sizes[SHORT]:.2f} times as large")
        finally:
            satchel.close()


if __name__ == "__main__":
    main()
