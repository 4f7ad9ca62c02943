"""Where the right option stands once it is stored: `uv run python -m benchmarks.shuffle`.

A scripted model puts it first every time. The real worker builds and stores the lessons, which are then read back.
"""

import asyncio
import math
import sys
import tempfile
from collections import Counter
from pathlib import Path

from satchel.bot.tools.servers import make_toolbox
from satchel.common.config.settings import all_settings
from satchel.common.runtime import Runtime
from satchel.toolservers.tutor.building.orders import order
from satchel.toolservers.tutor.building.worker import Builder
from satchel.toolservers.tutor.lessons import Course
from satchel.toolservers.tutor.tutor import Tutor
from tests.support.lesson_scripts import Setter
from tests.support.standins.model import Model

ITEMS = 4000
OPTIONS = 4
ALPHA = 0.001  # the shuffle is not seeded, so a fair one fails once in a thousand runs


class NoChat:
    def send(self, key, card):
        pass

    edit = send


async def stored_positions(home: Path, url: str) -> list[int]:
    settings = all_settings()(model={"name": "scripted", "base_url": f"{url}/v1"}, limits={"daily_tokens": 10**9})
    positions = []
    async with Runtime(home, settings) as runtime:
        tutor = Tutor(runtime)
        builder = Builder(tutor, NoChat(), make_toolbox(runtime))
        while len(positions) < ITEMS:
            order(tutor, course := Course(subject="maths"))
            while builder.take_up() or builder.tasks.busy:
                tutor.ordered.clear()
                await tutor.ordered.wait()
            items = [item for lesson in tutor.courses.lessons(course.id) for item in lesson.items]
            if not items:
                sys.exit("A course was not built.")
            positions += [item.options.index(item.answer) for item in items]
    return positions[:ITEMS]


def main() -> None:
    with tempfile.TemporaryDirectory() as home, Model() as model:
        Setter(model)
        counts = Counter(asyncio.run(stored_positions(Path(home), model.url)))
    expected = ITEMS / OPTIONS
    chi_square = sum((counts[place] - expected) ** 2 / expected for place in range(OPTIONS))
    # The distribution's tail, for three degrees of freedom.
    p = math.erfc(math.sqrt(chi_square / 2)) + math.sqrt(2 * chi_square / math.pi) * math.exp(-chi_square / 2)
    print(f"The right option by position, of {ITEMS} items: {[counts[place] for place in range(OPTIONS)]}")
    print(f"Chi-square {chi_square:.2f}, p = {p:.3f}: {'uniform' if p >= ALPHA else 'NOT uniform'}")
    sys.exit(p < ALPHA)


if __name__ == "__main__":
    main()
