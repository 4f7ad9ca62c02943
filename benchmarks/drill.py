"""Steps of a vocabulary drill through the real process: `uv run python -m benchmarks.drill`."""

import itertools
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.conversation import Bench, report
from satchel.common.storage.database import Database
from satchel.toolservers.study.vocabulary.pool import Pool, Word
from tests.support.standins.server import eventually

WORDS, UNIT, DRILLS = 2000, 50, 6
TARGET = 0.030


def fill(home: Path) -> dict[str, str]:
    """Returns the answer to each question."""
    names = map("".join, itertools.product(["ba", "ke", "lo", "mu", "ri", "sa", "to", "vi"], repeat=4))
    words = [Word(term=next(names), meaning=next(names), unit=f"Unit {n // UNIT}") for n in range(WORDS)]
    with closing(Database(home / "satchel.db")) as db:
        Pool(db).add(words)
    return {word.term: word.meaning for word in words} | {word.meaning: word.term for word in words}


def timed(bench: Bench, act: Callable[[], object]) -> float:
    """From the update being on offer to the next card arriving at Telegram."""
    began, messages = time.monotonic(), bench.telegram.messages
    act()
    eventually(lambda: messages and messages[-1].at > began)
    time.sleep(0.2)
    return messages[-1].at - began


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        answers, bench, seconds = fill(Path(home)), Bench(home), defaultdict(list)
        telegram = bench.telegram
        try:
            bench.start()
            bench.turn("/vocab progress", "Right last time")
            for _ in range(DRILLS):
                seconds["Building a drill"].append(timed(bench, partial(telegram.send, "/vocab")))
                while question := re.search(r"(\d+)/\d+ · .*\n(.*)", (card := telegram.messages[-1]).text):
                    answer = answers[question[2]]
                    name, act = [
                        ("A step by button", partial(telegram.press, card, answer)),
                        ("A step, typed right", partial(telegram.send, answer)),
                        ("A step, typed wrong", partial(telegram.send, "giraffe")),
                    ][int(question[1]) % 3]
                    seconds[name].append(timed(bench, act))
        finally:
            bench.stop()
    for name, times in seconds.items():
        report(name, times)
    quick = all(statistics.median(times) < TARGET for name, times in seconds.items() if "step" in name)
    print(f"Model calls: {len(bench.model.asked)}. A step under {TARGET * 1000:.0f} ms: {'met' if quick else 'MISSED'}")
    return 0 if quick and not bench.model.asked else 1


if __name__ == "__main__":
    sys.exit(main())
