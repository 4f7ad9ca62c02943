"""Times the real process against the stand-ins: `uv run python -m benchmarks.conversation`. Linux only."""

import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from rich.progress import track

from tests.support.standins.deezer import Deezer
from tests.support.standins.model import Call, Model
from tests.support.standins.motis import HOME, Motis
from tests.support.standins.server import Gate, eventually
from tests.support.standins.telegram import OWNER, TOKEN, Telegram
from tests.support.standins.weather import Weather

WORDS = " ".join(["word"] * 30)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Bench:
    def __init__(self, home: str, clock: Callable[[], float] = time.time, **more: object) -> None:
        self.telegram, self.model, self.motis, self.weather = Telegram(clock), Model(), Motis(), Weather(clock)
        self.deezer = Deezer()
        settings = {
            "HOME": home,
            "TIMEZONE": "Europe/Berlin",
            "TELEGRAM__API_URL": self.telegram.url,
            "TELEGRAM__TOKEN": TOKEN,
            "TELEGRAM__OWNER_ID": OWNER,
            "MODEL__BASE_URL": self.model.url,
            "MODEL__NAME": "scripted",
            "TRANSIT__BASE_URL": self.motis.url,
            "GRADES__SCALE": "marks",
            "PLACE__LATITUDE": HOME[0],
            "PLACE__LONGITUDE": HOME[1],
            "WEATHER__BASE_URL": self.weather.url,
            "WEATHER__GEOCODER_URL": self.weather.url,
            "MUSIC__BASE_URL": self.deezer.url,
            "NEWS__FEEDS": "[]",
            "WEB__PORT": _free_port(),
        } | {name.upper(): value for name, value in more.items()}
        self.environment = {f"SATCHEL_{name}": str(value) for name, value in settings.items()}

    def start(self) -> None:
        polls = len(self.telegram.called("getUpdates"))
        command = [sys.executable, "-m", "satchel", "run"]
        self.process = subprocess.Popen(command, env=self.environment, stderr=subprocess.DEVNULL)
        eventually(lambda: self.telegram.called("getUpdates")[polls:])

    def first_reply(self) -> float:
        """From a restart to the model's reply to a message that is sent as soon as Satchel listens."""
        self.stop()
        began = time.monotonic()
        self.start()
        return time.monotonic() - began + self.turn("hi", WORDS)

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def turn(self, text: str, expected: str) -> float:
        """Returns the seconds until a message with the expected words."""
        nth, began = self.telegram.count(expected) + 1, time.monotonic()
        self.telegram.send(text)
        seconds = self.telegram.expect(expected, nth=nth).at - began
        time.sleep(0.2)
        return seconds

    def first_words(self) -> float:
        """From the model's first token to the first draft."""
        self.model.will([first := Gate(), "Once upon", rest := Gate(), " a time"])
        drafts = len(self.telegram.called("sendMessageDraft"))
        self.telegram.send("Tell me a story")
        first.await_arrival()
        began = time.monotonic()
        first.open()
        seconds = eventually(lambda: self.telegram.called("sendMessageDraft")[drafts:])[0]["at"] - began
        rest.open()
        time.sleep(0.2)
        return seconds

    def train_card(self) -> float:
        """The second model call is held back, so the card cannot have needed it."""
        self.model.will(Call("transit_connections", {"destination": "Hauptbahnhof"}), [gate := Gate()])
        seconds = self.turn("How do I get to the station with my bike?", "Leave at")
        gate.open()
        time.sleep(0.2)
        return seconds

    def memory(self) -> int:
        lines = Path(f"/proc/{self.process.pid}/smaps_rollup").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith("Pss:")) // 1024


def report(name: str, seconds: list[float]) -> None:
    print(f"{name}: median {statistics.median(seconds) * 1000:.0f} ms, worst {max(seconds) * 1000:.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        bench = Bench(home)
        bench.model.otherwise = lambda asked: WORDS
        try:
            bench.start()
            bench.turn("hi", WORDS)  # the very first start loads every tool server before it replies
            report("Restart to first reply from the model", [bench.first_reply() for _ in range(5)])
            turns = [bench.turn(f"Question {n}: what is a prime?", WORDS) for n in track(range(50), transient=True)]
            report("A turn with an instant model", turns)
            print(f"Memory (PSS) after 50 turns: {bench.memory()} MiB")
            report("First token to first words", [bench.first_words() for _ in range(10)])
            report("A train question, to its card", [bench.train_card() for _ in range(10)])
            calls = len(bench.model.asked)
            report("/next", [bench.turn("/next", "Departures") for _ in range(10)])
            print(f"Model calls for /next: {sum('Summarise' not in asked for asked in bench.model.asked[calls:])}")
        finally:
            bench.stop()


if __name__ == "__main__":
    main()
