"""How long /today takes beyond its slowest source: `uv run python -m benchmarks.today`."""

import json
import tempfile
import time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from benchmarks.conversation import Bench, report
from tests.support.standins.news import NewsSite
from tests.support.standins.untis import Untis, number, period

SLOWEST, OTHERS = 0.5, 0.1  # seconds per request
ZONES = [f"Etc/GMT{hours:+}" for hours in range(-12, 12)]


def slow_down(server, seconds):
    answer = server.answer
    server.answer = lambda request: time.sleep(seconds) or answer(request)


def main() -> None:
    # The process runs on the real clock, so put him where it is early morning and school is still ahead.
    zone = next(name for name in ZONES if datetime.now(ZoneInfo(name)).hour == 6)
    today = datetime.now(ZoneInfo(zone)).date()
    with tempfile.TemporaryDirectory() as home, Untis(time.time) as untis, NewsSite(time.time) as news:
        untis.years, untis.holidays = [(number(today - timedelta(99)), number(today + timedelta(99)))], []
        untis.days[number(today)] = [period(number(today), start, "M") for start in (900, 1000, 1100)]
        bench = Bench(home, timezone=zone, news__feeds=json.dumps([news.feed]), **untis.settings)
        bench.start()
        try:
            bench.turn("/saveplace school = Hauptbahnhof", "Saved")
            bench.turn("/homework maths p. 42 today", "p. 42")
            for server in (untis, news, bench.motis, bench.weather):
                slow_down(server, SLOWEST if server is bench.weather else OTHERS)
            first, *rest = (bench.turn("/today", "Leave by") - SLOWEST for _ in range(10))  # Transitous's limit
            report("The first /today, beyond its slowest source", [first])
            report("Later ones", rest)
            print(f"Memory (PSS): {bench.memory()} MiB")
        finally:
            bench.stop()


if __name__ == "__main__":
    main()
