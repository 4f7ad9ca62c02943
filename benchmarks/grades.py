"""The grade book: `uv run python -m benchmarks.grades [SET.tsv] [--show]`.

Without a set, it times /grades through the real process, with a full year of marks.

With one, it counts how often the words after /grades do what he meant. The set is tab-separated, with the columns
`language` (de, en), `scale` (a value of `grades.scale`), `typed`, `action` (add, need, show, delete, change, weigh or
refuse), `subject` (any usual name, or empty), `mark` (as 2-, 2-3, 2.3, 11 or B+; for need, the goal) and `group`
(written, oral, or empty if he does not say). Subject and mark are compared for add and need, and the group for add.
"""

import argparse
import asyncio
import csv
import os
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.conversation import Bench, report
from satchel.common.config import load_settings
from satchel.common.language.subjects import same_subjects
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import BadArgument, Caller, Failure
from satchel.toolservers.grades.book import Book
from satchel.toolservers.grades.command import GradesCommand
from satchel.toolservers.grades.reading import Reader
from satchel.toolservers.grades.scales import SCALES

SUBJECTS = "maths german english french latin bio chemistry physics history geography art music sport".split()  # noqa: SIM905
OUTCOMES = RIGHT, UNDONE, WRONG = "right", "not done, and nothing changed", "wrong change"


def speed() -> None:
    with tempfile.TemporaryDirectory() as home:
        bench = Bench(home)
        bench.start()
        try:
            bench.turn("/status", "scripted")  # which waits until every server has started
            for subject in SUBJECTS:
                bench.turn(f"/grades {subject} 2 3+ 1- 2-3 4 2 3 1 2- 3", "Entered")
            for command, expected in {
                "/homework": "omework",  # for comparison: what any command costs on this machine just now
                "/grades": "Your marks",
                "/grades maths": "Your school decides",
                "/grades maths goal 2": "goal 2",
                "/grades maths 2": "Entered",
            }.items():
                report(command, [bench.turn(command, expected) for _ in range(15)])
        finally:
            bench.stop()


async def judge(row: dict[str, str], home: Path) -> tuple[str, str]:
    """The book holds a mark in the row's subject already, so that there is one to show, change or delete."""
    os.environ.update(SATCHEL_HOME=str(home), SATCHEL_LANGUAGE=row["language"], SATCHEL_GRADES__SCALE=row["scale"])
    async with Runtime(home, load_settings(home)) as runtime:
        command, book, action = GradesCommand(runtime), Book(runtime), row["action"]
        if action != "add":
            held = row["mark"] if action == "delete" and row["mark"] else list(SCALES[book.scale].whole)[2]
            await command.editing.add(row["subject"] or "maths", held, Caller())
        before = book.marks(book.this_year)
        try:
            card = (await command.typed(Caller(), row["typed"])).card
        except (Failure, BadArgument) as refusal:
            return RIGHT if action == "refuse" else UNDONE, str(refusal)
        after = [mark for year in book.years() for mark in book.marks(year)]
        done = {1: "add", -1: "delete", 0: "change"}.get(len(after) - len(before), "add") if after != before else "show"
        done = "weigh" if runtime.db.rows("SELECT 1 FROM grade_rules") else "need" if card.text[0] == "🎯" else done
        fits = done == action
        if fits and action == "add":
            mark = after[-1]
            fits = len(after) == 1 and bool(same_subjects(row["subject"], [mark.subject])) and mark.text == row["mark"]
            fits = fits and row["group"] in ("", mark.group)
        elif fits and action == "need":
            goal = Reader(runtime.clock.today(), row["language"], book.subjects()).read(row["typed"]).marks[0]
            fits = goal.text == row["mark"]
        return RIGHT if fits else UNDONE if done in ("show", "need") else WRONG, card.text.splitlines()[0]


def hearing(path: Path, show: bool) -> None:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
    counts: Counter[str] = Counter()
    for row in rows:
        with tempfile.TemporaryDirectory() as home:
            outcome, answer = asyncio.run(judge(row, Path(home)))
        counts[outcome] += 1
        if show and outcome != RIGHT:
            print(f"{outcome}: {row['typed']!r} means {row['action']} {row['subject']} {row['mark']}: {answer}")
    for outcome in OUTCOMES:
        print(f"{outcome}: {counts[outcome]} of {len(rows)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path, nargs="?")
    parser.add_argument("--show", action="store_true", help="list those that were not right")
    options = parser.parse_args()
    hearing(options.set, options.show) if options.set else speed()


if __name__ == "__main__":
    main()
