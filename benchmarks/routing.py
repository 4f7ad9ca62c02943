"""Is the right skill active before the first model call? `python benchmarks/routing.py [--misses]`.

The messages are model-labelled. Triggers are tuned on dev.tsv, so only test.tsv says how well they carry over.
"""

import csv
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from statistics import mean, median

from satchel.bot.agent.skills import Skill, matching, read_skills

DATA = Path(__file__).parent / "routing_data"
LEAST_RIGHT = 0.9
MOST_ACTIVE = 1.5


def measure(path: Path, skills: Mapping[str, Skill]) -> bool:
    """Each message stands alone, as the first of a chat. Guesses count as active."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    right: dict[str, list[bool]] = {}
    counts, seconds = [], []
    for row in rows:
        began = time.perf_counter()
        called, guessed = matching(skills, row["message"])
        seconds.append(time.perf_counter() - began)
        active = called | guessed
        counts.append(len(active))
        right.setdefault(row["language"], []).append(row["skill"] in active)
        if "--misses" in sys.argv and row["skill"] not in active:
            print(f"  wanted {row['skill']}, got {', '.join(sorted(active)) or 'none'}: {row['message']}")
    share = sum(map(sum, right.values())) / len(rows)
    languages = ", ".join(f"{language} {mean(hits):.1%}" for language, hits in sorted(right.items()))
    met = share >= LEAST_RIGHT and mean(counts) <= MOST_ACTIVE
    print(
        f"{path.name}: {len(rows)} messages, right skill active for {share:.1%} ({languages}), "
        f"{mean(counts):.2f} active on average, median {median(seconds) * 1000:.2f} ms: {'met' if met else 'MISSED'}"
    )
    return met


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        skills, broken = read_skills(Path(home))
    if broken:
        sys.exit("\n".join(broken.values()))
    met = [measure(path, skills) for path in sorted(DATA.glob("*.tsv"))]
    return 0 if met and all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
