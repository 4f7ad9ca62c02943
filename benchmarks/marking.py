"""The judge against labelled answers: `python benchmarks/marking.py [FILE.jsonl] [--show]`.

A line holds an item (language, question, kind, answer, also_right, form, tests), what was `typed`, and its `mark`.
"""

import asyncio
import json
import sys
import time
from collections import Counter
from pathlib import Path

from satchel.common.language.answers.judge import judge
from satchel.common.language.answers.key import Key
from satchel.common.language.maths.algebra import Algebra

DATA = Path(__file__).with_name("marking_data") / "fresh.jsonl"
NO_VERDICT = ("unreadable", "no_answer", "too_large")


async def measure(rows: list[dict]) -> float:
    """Adds the verdict and its milliseconds to each row, and returns the seconds of a cold start."""
    algebra, start = Algebra(), time.perf_counter()
    await judge(Key("term", "2x"), "x+x", "en", algebra)
    cold = time.perf_counter() - start
    for row in rows:
        key = Key(row["kind"], row["answer"], row["also_right"], row["form"], row["tests"], row["question"])
        start = time.perf_counter()
        row["verdict"] = await judge(key, row["typed"], row["language"], algebra)
        row["ms"] = (time.perf_counter() - start) * 1000
    algebra.close()
    return cold


def report(rows: list[dict], cold: float) -> bool:
    marks = {row["mark"]: Counter(each["verdict"] for each in rows if each["mark"] == row["mark"]) for row in rows}
    for mark, verdicts in sorted(marks.items()):
        print(f"{mark} ({verdicts.total()}): " + ", ".join(f"{count} {name}" for name, count in verdicts.most_common()))
    attempts = [row for row in rows if row["mark"] != "no_answer"]
    passed, failed = marks["wrong"]["right"], marks["right"]["wrong"] / marks["right"].total()
    judged = sum(row["verdict"] not in NO_VERDICT and row["ms"] <= 100 for row in attempts) / len(attempts)
    times = sorted(row["ms"] for row in rows)
    print(f"Wrong answers marked right: {passed} (target 0)")
    print(f"Right answers marked wrong: {failed:.1%} (target at most 1%)")
    print(f"Attempts with a verdict within 100 ms: {judged:.1%} (target at least 95%)")
    print(f"Median {times[len(times) // 2]:.1f} ms, slowest {times[-1]:.0f} ms, cold start {cold:.1f} s")
    return not passed and failed <= 0.01 and judged >= 0.95


if __name__ == "__main__":
    path = next((Path(arg) for arg in sys.argv[1:] if arg != "--show"), DATA)
    answers = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    is_met = report(answers, asyncio.run(measure(answers)))
    for each in answers if "--show" in sys.argv else ():
        if each["verdict"] != each["mark"]:
            print(f"{each['mark']} as {each['verdict']}: {each['typed']!r} for {each['answer']!r} {each['form']}")
    sys.exit(not is_met)
