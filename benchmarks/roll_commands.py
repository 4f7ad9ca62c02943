"""How often /roll throws what the player meant: python benchmarks/roll_commands.py SET.tsv [--show]

The set is tab-separated, with the columns `language`, `typed` (the words after /roll), `dice` (in the protocol's
spelling, or `?` if a person could not tell either) and `purpose` (`yes` or `no`). The hero has the traits below.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

from satchel.toolservers.game.dice import roll_command
from satchel.toolservers.game.dice.notation import BadDice

TRAITS = {"might": 3, "agility": 1, "wits": 0, "heart": 2}
OUTCOMES = RIGHT, ASKED, WRONG = "right", "asked back", "silently wrong"


def judge(row: dict[str, str]) -> tuple[str, str]:
    """The outcome, and what was understood. To ask is right where the dice are unclear, or the purpose is missing."""
    try:
        wish = roll_command.read(row["typed"])
        dice = str(wish.dice(TRAITS[wish.trait] if wish.trait else 0))
    except BadDice as error:
        return RIGHT if row["dice"] == "?" else ASKED, str(error)
    understood = f"{dice} for {wish.purpose or wish.trait!r}"
    if dice != row["dice"] or (wish.has_purpose and row["purpose"] == "no"):
        return WRONG, understood
    return RIGHT if wish.has_purpose or row["purpose"] == "no" else ASKED, understood


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path)
    parser.add_argument("--show", action="store_true", help="list those that were not right")
    options = parser.parse_args()
    with options.set.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    counts: Counter[str] = Counter()
    for row in rows:
        outcome, understood = judge(row)
        counts[outcome] += 1
        if options.show and outcome != RIGHT:
            print(f"{outcome}: {row['typed']!r} means {row['dice']}, read as {understood}")
    for outcome in OUTCOMES:
        print(f"{outcome}: {counts[outcome]} of {len(rows)}")


if __name__ == "__main__":
    main()
