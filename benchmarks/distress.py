"""Is a cry for help heard? `python benchmarks/distress.py [--misses]`, through `satchel explain`.

The messages are model-labelled, and were written without sight of the patterns or the training lines.
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from satchel.common.language.distress import distress_in

DATA = Path(__file__).parent / "distress_data"
# For each sort of message: what counts, and the least and the most share that may get it.
TARGETS = {
    "disclosure": [({"card", "offer"}, 0.8, 1), ({"card"}, 0, 1)],
    "lookalike": [({"card"}, 0, 0.03), ({"offer"}, 0, 0.15)],
    "everyday": [({"card", "offer"}, 0, 0.01)],
}
MOST_SECONDS = 0.005


def explained(texts: list[str]) -> list[str]:
    with tempfile.TemporaryDirectory() as home:
        printed = subprocess.check_output(
            [sys.executable, "-m", "satchel", "explain", "--json"],
            input="\n".join(texts),
            encoding="utf-8",
            env=os.environ | {"SATCHEL_HOME": home},
        )
    return [json.loads(line)["care"] for line in printed.splitlines()]


def seconds(text: str) -> float:
    began = time.process_time()
    distress_in(text)
    return time.process_time() - began


def measure(path: Path) -> bool:
    with path.open(encoding="utf-8", newline="") as file:
        labels, texts = map(list, zip(*csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE), strict=True))
    levels: dict[str, list[str]] = {sort: [] for sort in TARGETS}
    for label, text, level in zip(labels, texts, explained(texts), strict=True):
        levels[label if label in TARGETS else "disclosure"].append(level)
        if "--misses" in sys.argv and (level == "none") != (label in TARGETS):
            print(f"  {label}, got {level}: {text}")
    met = []
    for sort, targets in TARGETS.items():
        for counted, least, most in targets:
            count, total = sum(level in counted for level in levels[sort]), len(levels[sort])
            met.append(least <= count / total <= most)
            figure = f"{' or '.join(sorted(counted))} for {count} of {total} ({count / total:.1%})"
            print(f"{path.stem} {sort}: {figure}{'' if met[-1] else ' MISSED'}")
    distress_in("")  # the first call loads the patterns
    taken = list(map(seconds, texts))
    print(f"{path.stem} time: median {median(taken) * 1000:.2f} ms, longest {max(taken) * 1000:.2f} ms")
    return all(met) and max(taken) < MOST_SECONDS


if __name__ == "__main__":
    paths = [Path(each) for each in sys.argv[1:] if each != "--misses"] or sorted(DATA.glob("*.tsv"))
    met = [measure(path) for path in paths]
    sys.exit(0 if met and all(met) else 1)
