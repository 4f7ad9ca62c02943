"""How fast /settings is: `uv run python -m benchmarks.settings`.

With a FILE, how often a wish reaches the skill instead. Each line is `settings` or `other`, a tab, and a message.
"""

import sys
import tempfile
import time
from collections import Counter, defaultdict
from datetime import date
from pathlib import Path

from benchmarks.conversation import Bench, report
from satchel.bot.agent.skills import matching, read_skills
from satchel.common.language.instant import instant_answer
from tests.support.process import resident_mib
from tests.support.standins.server import eventually

ROUNDS = 5
PAUSE = 1.2  # Telegram allows a chat about one message a second


def press(bench: Bench, label: str) -> float:
    """From the press to the edit of its message."""
    edits, began = len(bench.telegram.called("editMessageText")), time.monotonic()
    bench.telegram.press(bench.telegram.messages[-1], label)
    seconds = eventually(lambda: bench.telegram.called("editMessageText")[edits:])[0]["at"] - began
    time.sleep(PAUSE)
    return seconds


def speed() -> None:
    with tempfile.TemporaryDirectory() as home:
        bench, times = Bench(home), defaultdict(list)
        bench.start()
        try:
            bench.turn("/help", "/settings")
            time.sleep(5)
            memory = [resident_mib(bench.process.pid)]
            for _ in range(ROUNDS):
                times["/settings"].append(bench.turn("/settings", "Your settings"))
                time.sleep(PAUSE)
                times["Opening a page"].append(press(bench, "In the briefing"))
                times["Changing a setting"].append(press(bench, "Weather"))
                press(bench, "‹")
                press(bench, "Language")
                times["Changing the language"].append(press(bench, "Deutsch"))
                times["The first press after that"].append(press(bench, "English"))
                time.sleep(5)
                memory.append(resident_mib(bench.process.pid))
            for name, seconds in times.items():
                report(name, seconds)
            print("Memory in MiB, at first and after every two changes of language:", *map(round, memory))
        finally:
            bench.stop()


def routing(file: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        skills, counts = read_skills(Path(home))[0], Counter[tuple[str, str]]()
    for label, text in (line.split("\t", 1) for line in file.read_text("utf-8-sig").splitlines() if line.strip()):
        card = instant_answer(text, date.today())  # noqa: DTZ011
        reached = card.command == "settings" if card else "settings" in set().union(*matching(skills, text))
        counts[label, "reached settings" if reached else "got another card" if card else "did not reach it"] += 1
        if reached != (label == "settings"):
            print(f"{label}\t{text}")
    for (label, outcome), count in sorted(counts.items()):
        print(f"{label}: {count} {outcome}")


if __name__ == "__main__":
    routing(Path(sys.argv[1])) if sys.argv[1:] else speed()
