"""A week of all seven timers through the real process, on a set clock: `uv run python -m benchmarks.week`.

Before the week he adds words, follows an artist and marks a reply as wrong, so that each timer has work to do.
Exits with 1 if a run did not end well, a timer sent nothing, or anything but the review asked the model.
"""

import json
import socket
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from datetime import date, datetime, time, timedelta
from pathlib import Path

from tests.support.process import Satchel, Time, ticking
from tests.support.standins.deezer import Deezer
from tests.support.standins.model import Model
from tests.support.standins.motis import BERLIN, HOME, Motis
from tests.support.standins.news import NewsSite
from tests.support.standins.server import eventually
from tests.support.standins.telegram import OWNER, TOKEN, Telegram
from tests.support.standins.untis import Untis, number, period
from tests.support.standins.weather import Weather

MONDAY = date(2026, 11, 30)
DUE = {  # weekdays and times, written down without the product's schedules
    "briefing": (range(7), [time(6, 45)]),
    "timetable": (range(5), [time(hour) for hour in range(7, 19)]),
    "vocabulary": (range(5), [time(16, 30)]),
    "maths": ([6], [time(18)]),
    "music": ([3], [time(7, 15)]),
    "evening": (range(7), [time(19, 30)]),
    "review": ([5], [time(11)]),
    "catch-up": (range(7), [time(hour) for hour in range(24)]),
}
WORDS = "English,German\ndog,Hund\ncat,Katze\nhouse,Haus\ntree,Baum\nbook,Buch\nwindow,Fenster\n"
EDIT = {"skill": "transit", "new": "Name the platform first."}


def moment(weekday, at):
    return datetime.combine(MONDAY + timedelta(weekday), at, BERLIN)


def unused_port(stack):
    held = stack.enter_context(socket.socket())
    held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    held.bind(("127.0.0.1", 0))
    return held.getsockname()[1]


class Week:
    def __init__(self, stack):
        clock = self.clock = Time()
        clock.set(moment(-1, time(23, 10)))
        served = (Telegram(clock), Model(), Untis(clock), Deezer(), Motis(), Weather(clock), NewsSite(clock))
        telegram, self.model, self.untis, self.deezer, motis, weather, news = map(stack.enter_context, served)
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.satchel = Satchel(folder, {"LANG": "C.UTF-8"}, clock, telegram).configure(
            timezone=BERLIN.key,
            telegram__api_url=telegram.url,
            telegram__token=TOKEN,
            telegram__owner_id=OWNER,
            model__base_url=f"{self.model.url}/v1",
            model__name="scripted",
            transit__base_url=motis.url,
            weather__base_url=weather.url,
            weather__geocoder_url=weather.url,
            music__base_url=self.deezer.url,
            news__feeds=json.dumps([news.feed]),
            place__latitude=HOME[0],
            place__longitude=HOME[1],
            place__region="DE-BY",
            web__port=unused_port(stack),
            **self.untis.settings,
        )
        stack.callback(self.satchel.close)

    def prepare(self):
        satchel = self.satchel
        code, printed = satchel.command("vocab", "import", str(satchel.write("unit 1.csv", WORDS)))
        assert code == 0, printed
        satchel.start(ticking)
        artist = self.deezer.artist("Night Ferry")
        for text in ("/start", "/music Night Ferry", "which train is it?", "/wrong"):
            satchel.ask(text)
        self.deezer.release(artist, "Harbour Lights", MONDAY + timedelta(1))
        self.model.will(json.dumps({"edits": [EDIT]}))

    def live(self):
        dues = [(moment(day, at), name) for name, (days, times) in DUE.items() for day in days for at in times]
        for due, name in sorted(dues):
            if due == moment(2, time(7)):
                today = number(due)
                self.untis.days[today] = [period(today, 800, "M"), period(today, 1000, "E", code="cancelled")]
            if due.timestamp() > self.clock():
                self.clock.set(due)
            ended = f"name = '{name}' AND due = {due.timestamp()} AND state NOT IN ('due', 'running', 'queued')"
            eventually(lambda ended=ended: self.satchel.query(f"SELECT 1 FROM runs WHERE {ended}"), f"{name} at {due}")
        self.satchel.settle()


def main():
    with ExitStack() as stack:
        week = Week(stack)
        week.prepare()
        before, start, query = len(week.model.asked), moment(0, time(0)).timestamp(), week.satchel.query
        week.live()
        runs = query(f"SELECT name, state FROM runs WHERE due >= {start}")
        tokens = dict(query(f"SELECT purpose, sum(charged) FROM model_calls WHERE at >= {start} GROUP BY purpose"))
        requests = len(week.model.asked) - before  # as the model's server counted them

    print(f"{'timer':<12}{'runs':>5}{'messages':>10}{'tokens':>8}  outcomes")
    for timer in DUE:
        states = Counter(state for name, state in runs if name == timer)
        print(f"{timer:<12}{states.total():>5}{states['delivered']:>10}{tokens.get(timer, 0):>8}  {dict(states)}")
    beyond = sum(count for purpose, count in tokens.items() if purpose != "review")
    print(f"Requests to the model: {requests}. Tokens beyond the review's: {beyond} (target: 0).")
    silent = DUE.keys() - {"catch-up"} - {name for name, state in runs if state == "delivered"}
    sys.exit(bool(beyond or requests != 1 or silent or any(state == "failed" for _, state in runs)))


if __name__ == "__main__":
    main()
