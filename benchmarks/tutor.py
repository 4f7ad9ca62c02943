"""Closed items through the real process: `uv run python -m benchmarks.tutor`."""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path

from benchmarks.conversation import Bench, report
from benchmarks.drill import timed
from tests.support.ready_lessons import CHOICE, NUMBER, WORD, store_course

COURSES, LESSONS = 100, 6  # stored before, and sat
TARGET = 0.030
READING_SECONDS = 0.5  # before each answer; figures are drawn meanwhile
FIGURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"><rect width="{}" height="80"/></svg>'


def fill(home: Path) -> None:
    for _ in range(COURSES):
        store_course(home, states=["done"] * 3, state="done")
    for number in range(LESSONS):
        drawn = NUMBER.model_copy(update={"figure": FIGURE.format(100 + number)})
        store_course(home, [CHOICE, NUMBER, WORD, drawn, CHOICE], states=["ready"], purpose="chapter")


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        fill(Path(home))
        bench, seconds = Bench(home), defaultdict(list)
        telegram = bench.telegram

        def press(label: str) -> None:
            telegram.press(telegram.messages[-1], label)

        steps = [
            ("Next item, by button", partial(press, "3/4"), "2/5"),
            ("A hint", partial(press, "Hint"), "one quarter first"),
            ("The reply to a wrong answer", partial(telegram.send, "23"), "That is one quarter"),
            ("Next item, typed", partial(telegram.send, "69"), "3/5"),
            ("Next item, with a figure", partial(telegram.send, "denominator"), "4/5"),
            ("Next item, typed", partial(telegram.send, "69"), "5/5"),
            ("The lesson's end", partial(press, "3/4"), "5 of 5"),
        ]
        try:
            bench.start()
            for _ in range(LESSONS):
                bench.turn("/learn", "What would you like")
                seconds["Opening a lesson"].append(timed(bench, partial(press, "▶")))
                for name, act, expected in steps:
                    time.sleep(READING_SECONDS)
                    seconds[name].append(timed(bench, act))
                    assert expected in telegram.messages[-1].text, telegram.messages[-1].text
        finally:
            bench.stop()
    for name, times in seconds.items():
        report(name, times)
    quick = all(statistics.median(times) < TARGET for name, times in seconds.items() if name.startswith("Next"))
    verdict = "met" if quick else "MISSED"
    print(f"Model calls: {len(bench.model.asked)}. The next item within {TARGET * 1000:.0f} ms: {verdict}")
    return 0 if quick and not bench.model.asked else 1


if __name__ == "__main__":
    sys.exit(main())
