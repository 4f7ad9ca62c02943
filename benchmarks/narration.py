"""How often the table's guards have a scene written again, or refuse a picture, rightly and needlessly.

    python -m benchmarks.narration [FILE ...] [--misses]

narration_data/README.md describes the files: scenes in `.jsonl`, orders for pictures in `.tsv`.
"""

import argparse
import csv
import json
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from satchel.toolservers.game.dice.records import Line
from satchel.toolservers.game.narration.doubts import doubts
from satchel.toolservers.game.narration.facts import Facts, kind_of
from satchel.toolservers.game.narration.shifts import Shift
from satchel.toolservers.game.stage.orders import unfit

DATA = Path(__file__).with_name("narration_data")
HEROES = ("Mira", "Knut", "Jule", "Sol")
HP, GOLD = 10, 20  # of each, before the scene


class Outcome(NamedTuple):
    language: str
    fault: str  # "none" for what should pass
    found: list[str]
    text: str


def facts_of(case: dict[str, Any]) -> Facts:
    hp, gold, shifts = dict.fromkeys(HEROES, HP), dict.fromkeys(HEROES, GOLD), []
    for change in case.get("changes", []):
        who = change["who"]
        if by := change.get("hp"):
            if who in hp:
                hp[who] = max(hp[who] + by, 0)
            shifts.append(Shift(who=who, by=by, down=hp.get(who) == 0))
        if item := change.get("item"):
            shifts.append(Shift(who=who, by=change.get("count", 1), item=item))
            if who in gold and kind_of(item) == "money":
                gold[who] += shifts[-1].by
    rolls = [Line.model_construct(**{"faces": [], "success": None} | roll) for roll in case.get("rolls", [])]
    items = {who: {"Gold": count} for who, count in gold.items()}
    return Facts(hp, items, shifts=shifts, rolls=rolls, said=case["action"].partition(":")[2])


def outcomes(path: Path) -> Iterator[Outcome]:
    lines = [line for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    if path.suffix == ".tsv":
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            reason = unfit(row["order"])
            fault = "picture" if row["refuse"] == "yes" else "none"
            yield Outcome(row["language"], fault, [reason] if reason else [], row["order"])
        return
    for case in map(json.loads, lines):
        found = [f"{doubt.kind}: {doubt.words}" for doubt in doubts(case["text"], facts_of(case))]
        yield Outcome(case["language"], case["fault"], found, json.dumps(case, ensure_ascii=False))


def report(path: Path, *, misses: bool) -> None:
    began, results = time.perf_counter(), list(outcomes(path))
    print(f"{path.name}: {len(results)} cases, {1000 * (time.perf_counter() - began) / len(results):.1f} ms each")
    counts = Counter((each.fault, each.language) for each in results)
    stopped = Counter((each.fault, each.language) for each in results if each.found)
    for fault, language in sorted(counts):
        label = "needlessly stopped" if fault == "none" else f"caught ({fault})"
        print(f"  {label:20} {language}  {stopped[fault, language]:3} of {counts[fault, language]}")
    for each in results:
        if misses and bool(each.found) == (each.fault == "none"):
            print(f"- {each.text} {each.found}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(DATA.glob("*-*.*")))
    parser.add_argument("--misses", action="store_true", help="list the cases that went wrong")
    arguments = parser.parse_args()
    for path in arguments.files:
        report(path, misses=arguments.misses)


if __name__ == "__main__":
    main()
