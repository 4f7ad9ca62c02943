"""How soon an open page shows a move: `uv run python -m benchmarks.page`. Needs Chromium."""

import asyncio
import os
import tempfile
import time
from pathlib import Path

from benchmarks.conversation import Bench, report
from satchel.common.config import load_settings
from satchel.common.runtime import Runtime
from satchel.toolservers.game.maps.types import Atlas, Grid
from tests.support.browser import PHONE, launched
from tests.support.table_page import MIRA, mid_fight, place, served

WALK = [(x, y) for x in (8, 9, 10) for y in range(7, 14)]  # no square twice, so no cache can help
# The second animation frame begins once the first, which holds the new picture, is drawn.
AWAIT_PICTURE = """() => {
  window.shown = new Promise((resolve) => new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => requestAnimationFrame(() => resolve(Date.now() / 1000)));
  }).observe(document.getElementById("frame"), { childList: true }));
}"""


def large_grid() -> Grid:
    rows = [
        "".join("T" if (x * 7 + y * 11) % 23 == 0 and (x, y) not in WALK else "," for x in range(40)) for y in range(40)
    ]
    return Grid(name="Forest", rows=rows, remembered=rows, entrance=(20, 20))


async def measure(bench: Bench, home: Path) -> None:
    async with Runtime(home, load_settings(home)) as runtime, launched() as browser:
        bench.model.otherwise = lambda asked: "Hello"
        bench.turn("hi", "Hello")  # so that all else has loaded
        print(f"Memory (PSS) with no campaign: {bench.memory()} MiB")
        games, campaign, _ = mid_fight(runtime)
        address = await served(runtime, campaign)
        print(f"With the page being served: {bench.memory()} MiB")
        page = await browser.new_page(**PHONE)
        await page.goto(address)
        await page.wait_for_selector("#frame img")

        async def until_shown(change, *arguments) -> float:
            await page.evaluate(AWAIT_PICTURE)
            began = time.time()
            change(*arguments)
            seconds = await page.evaluate("window.shown") - began
            await asyncio.sleep(0.2)
            return seconds

        async def moves() -> list[float]:
            return [await until_shown(place, games, campaign, {MIRA: square}) for square in WALK]

        report("A move on the starter map, until it shows", await moves())
        await until_shown(games.state.write, campaign, Atlas(grids=[large_grid()], current="Forest"))
        report("On a 40 x 40 map", await moves())
        picture = await page.request.get(f"{address}maps/grid")
        print(f"Its picture: {len(await picture.body()) // 1000} kB")
        print(f"With the page being watched: {bench.memory()} MiB")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        bench = Bench(home)
        os.environ.update(bench.environment)
        bench.start()
        try:
            asyncio.run(measure(bench, Path(home)))
        finally:
            bench.stop()


if __name__ == "__main__":
    main()
