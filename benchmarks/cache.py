"""What input costs, as a share of its price with no cache: `uv run python -m benchmarks.cache`. Linux only.

The real process plays against the stand-in for Claude, which keeps the books by Anthropic's published rules.
"""

import itertools
import tempfile
from pathlib import Path
from random import Random

from benchmarks.conversation import Bench
from tests.support.game_group import Group
from tests.support.game_night import Night
from tests.support.process import Satchel, Time
from tests.support.standins.claude import Claude, cost_ratio
from tests.support.standins.model import Call

NAMES = {"anthropic": "claude-sonnet-5-6", "openrouter": "anthropic/claude-sonnet-5.6"}
SCENES, BREAK_EVERY, MESSAGES = 60, 20, 12


class WordyNight(Night):
    def _narration(self) -> str:
        return " ".join([super()._narration()] * 4)


NIGHTS = {"scenes of 33 words": Night, "scenes of 132 words": WordyNight}


def game(satchel: Satchel, bench: Bench, claude: Claude, kind: type[Night]) -> None:
    """Half a minute to two minutes a scene, with a ten-minute break now and then."""
    night, chance = kind(Group(satchel, bench.telegram), claude), Random(1)
    for scene in range(1, SCENES + 1):
        night.explore(until=scene)
        satchel.clock.skip(seconds=600 if scene % BREAK_EVERY == 0 else chance.uniform(0, 90))


def chat(satchel: Satchel, claude: Claude, pause: int) -> None:
    for number in range(MESSAGES):
        if number % 3 == 0:
            claude.will(Call("transit_connections", {"destination": "Hauptbahnhof"}))
        satchel.ask("what is a prime number" if number % 3 else "when is the next train to the station")
        satchel.clock.skip(seconds=pause)


def report(name: str, claude: Claude, *, last: int = 0) -> None:
    bills = claude.bills[-last:]
    share, tokens = cost_ratio(bills), [bill.tokens for bill in bills]
    print(f"{name}: {share:.2f} in {len(bills)} calls of up to {max(tokens):,} tokens")
    print(f"  It costs as much as {share * sum(tokens):,.0f} plain tokens")


def main() -> None:
    for (provider, name), (scenes, kind) in itertools.product(NAMES.items(), NIGHTS.items()):
        with tempfile.TemporaryDirectory() as folder, Claude(clock := Time()) as claude:
            model = {"model__provider": provider, "model__name": name, "model__base_url": f"{claude.url}/v1"}
            bench = Bench(folder, game__gather_seconds=0, game__daily_tokens=10**8, **model)
            bench.telegram.now = clock
            satchel = Satchel(Path(folder), bench.environment, clock, bench.telegram).start()
            try:
                game(satchel, bench, claude, kind)
                report(f"{provider}, a game with {scenes}", claude)
                report(f"{provider}, its end, with the history full", claude, last=BREAK_EVERY + 2)
                for pause in (20, 1200) if kind is Night else ():
                    claude.bills.clear()
                    chat(satchel, claude, pause)
                    report(f"{provider}, a chat with {pause} s between messages", claude)
            finally:
                satchel.close()


if __name__ == "__main__":
    main()
