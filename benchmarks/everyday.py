"""Is he understood the first time? `uv run python -m benchmarks.everyday [--misses] [FILE]`. It takes ten minutes.

Plays model-labelled everyday messages through the real process, each as the first of a chat, with a model that takes
two seconds to its first token. A card is right if it is the one that the labelled command gives.
"""

import csv
import json
import random
import re
import sys
import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

from rich.progress import track

from benchmarks.conversation import Bench
from satchel.bot.agent.skills import read_skills
from tests.support.standins import brawlstars, steam, webdav
from tests.support.standins.motis import AREAS, PLACES
from tests.support.standins.news import NewsSite
from tests.support.standins.server import eventually
from tests.support.standins.untis import Untis

FRESH = Path(__file__).with_name("everyday_data") / "fresh.tsv"
FIRST_TOKEN_SECONDS = 2
REPLY = "Which one do you mean?"
LABELS = {"day-after": "übermorgen"}


@dataclass
class Played:
    row: dict[str, str]
    by_code: bool
    right_card: bool
    seconds: float
    skills: list[str]


def with_all_services(home: Path, servers: ExitStack) -> Bench:
    untis, news = servers.enter_context(Untis(time.time)), servers.enter_context(NewsSite(time.time))
    brawl, valve = servers.enter_context(brawlstars.BrawlStars()), servers.enter_context(steam.Steam())
    cloud = servers.enter_context(webdav.WebDav(home / "cloud"))
    bench = Bench(
        str(home / "data"),
        place__region="DE-BY",
        news__feeds=json.dumps([news.feed]),
        **{"brawlstars__base_url": brawl.url, "brawlstars__api_key": brawlstars.KEY, "brawlstars__tag": brawlstars.TAG},
        **{"steam__base_url": valve.url, "steam__api_key": steam.KEY, "steam__profile": steam.ID},
        **{"cloud__url": cloud.url, "cloud__user": webdav.USER, "cloud__password": webdav.PASSWORD},
        **untis.settings,
    )
    # Every name is a stop, so that a card shows which words were taken for the place.
    named = lambda request: {"name": request.query["text"].lower(), "areas": AREAS}  # noqa: E731
    bench.motis.override["geocode"] = lambda request: (200, [PLACES[0] | named(request)])
    bench.model.otherwise = lambda asked: time.sleep(FIRST_TOKEN_SECONDS) or REPLY
    return bench


def answer_to(bench: Bench, text: str) -> tuple[str, float]:
    before, began = len(bench.telegram.messages), time.monotonic()
    bench.telegram.send(text)
    first = eventually(lambda: bench.telegram.messages[before:])[0]
    time.sleep(0.3)
    return first.text, first.at - began


def command_for(row: dict[str, str]) -> str:
    day = re.sub(r"(\d\d)-(\d\d)", r"\2.\1.", LABELS.get(row["day"], row["day"])).replace("-", " ")
    return f"/{row['command']} {day or row['place'].removeprefix('the ')}"


def play(bench: Bench, row: dict[str, str], headings: dict[str, str]) -> Played:
    answer_to(bench, "/new")
    calls = len(bench.model.asked)
    card, seconds = answer_to(bench, row["message"])
    if asked := bench.model.asked[calls:]:
        return Played(row, False, False, seconds, [name for name in headings if headings[name] in asked[0]])
    wanted = answer_to(bench, command_for(row))[0] if row["command"] else ""
    # A minute may have passed between the two, and the next tram with it.
    is_right = re.sub(r"\d\d:\d\d|\d+ min", "", card) == re.sub(r"\d\d:\d\d|\d+ min", "", wanted)
    if not is_right and "--misses" in sys.argv:
        print(f"{row['message']!r} got {card!r}, and {command_for(row)!r} gives {wanted!r}")
    return Played(row, True, is_right, seconds, [])


def report(played: list[Played]) -> None:
    answerable = [each for each in played if each.row["command"]]
    others = [each for each in played if not each.row["command"]]
    right = [each.seconds for each in answerable if each.right_card]
    wrong = sum(each.by_code and not each.right_card for each in answerable)
    print(f"Answered by code with the right card: {len(right)} of {len(answerable)}; with another card: {wrong}")
    for language in ("de", "en"):
        print(f"  {language}: {mean(each.right_card for each in answerable if each.row['language'] == language):.1%}")
    print(f"  median {median(right) * 1000:.0f} ms; over 100 ms: {sum(seconds > 0.1 for seconds in right)}")
    print(f"Of the others, wrongly taken by code: {sum(each.by_code for each in others)} of {len(others)}")
    modelled = [each for each in played if not each.by_code]
    topical = [each for each in modelled if each.row["skill"] != "none"]
    missed = [each for each in topical if each.row["skill"] not in each.skills]
    print(f"Right skill before the first call: {len(topical) - len(missed)} of {len(topical)}")
    print(f"Skills in that call: {mean(len(each.skills) for each in modelled):.2f} on average")
    print(f"With the model: median {median(each.seconds for each in modelled):.2f} s")
    if "--misses" in sys.argv:
        print(*(f"wanted {each.row['skill']}, got {each.skills}: {each.row['message']}" for each in missed), sep="\n")


def main() -> None:
    path = next((Path(argument) for argument in sys.argv[1:] if argument != "--misses"), FRESH)
    rows = list(csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))
    random.Random(0).shuffle(rows)
    with tempfile.TemporaryDirectory() as home, ExitStack() as servers:
        headings = {name: skill.body.splitlines()[0] + "\\n" for name, skill in read_skills(Path(home))[0].items()}
        bench = with_all_services(Path(home), servers)
        bench.start()
        servers.callback(bench.stop)
        bench.turn("/saveplace school = Parkstraße", "Saved")
        for task in ("maths p. 42 today", "English essay tomorrow", "French words in 5 days", "art poster in 2 weeks"):
            answer_to(bench, f"/homework {task}")
        report([play(bench, row, headings) for row in track(rows, transient=True)])


if __name__ == "__main__":
    main()
