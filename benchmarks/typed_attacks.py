"""What code makes of a player's words on his turn: python -m benchmarks.typed_attacks SET.tsv [--show]

The set is tab-separated, with the columns `language`, `attack` and `typed`. `attack` names the foe of a plain attack.
It is `any` for one without a clear target, and `no` for everything else.
"""

import argparse
import asyncio
import csv
import tempfile
from collections import Counter
from pathlib import Path

from satchel.common.config import load_settings
from satchel.common.runtime import Runtime
from satchel.toolservers.game.fight import typed
from satchel.toolservers.game.fight.battle import Battle
from tests.support.game_fight import arena
from tests.support.game_tools import GROUP

FOES = [{"name": "Snik", "hp": 9}, {"name": "Wolf", "hp": 9}]


def outcome(reading: typed.Reading, attack: str) -> str:
    if not reading.is_sure:
        return "offered as buttons" if reading.actions else "left to the model"
    [action] = reading.actions
    if action.do != "attack":
        return f"played as {action.do}"
    return "played" if action.target == attack else "played wrongly"


async def measure(rows: list[dict[str, str]], home: Path, show: bool) -> None:
    counts: Counter[str] = Counter()
    async with Runtime(home, load_settings(home)) as runtime:
        runtime.chats.add(GROUP, "telegram", "group")
        async with arena(runtime) as table:
            await table.start(FOES)
            battle = Battle(table.games, table.campaign)
            for row in rows:
                kind = {"no": "other words", "any": "attack without a target"}.get(row["attack"], "attack")
                result = f"{kind}: {outcome(typed.read(battle, battle.on_turn, row['typed']), row['attack'])}"
                counts[result] += 1
                if show:
                    print(f"{result}: {row['typed']}")
    for result, count in sorted(counts.items()):
        print(f"{count:4} {result}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path)
    parser.add_argument("--show", action="store_true", help="list each line")
    options = parser.parse_args()
    with options.set.open(encoding="utf-8", newline="") as file, tempfile.TemporaryDirectory() as home:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
        asyncio.run(measure(rows, Path(home), options.show))


if __name__ == "__main__":
    main()
