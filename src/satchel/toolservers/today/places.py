"""Finding a place by its name, with Open-Meteo's geocoder."""

from datetime import date

from pydantic import BaseModel

from satchel.common.language.days import days_named, find_days
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.toolservers.today import open_meteo
from satchel.toolservers.today.settings import WeatherSettings
from satchel.toolservers.today.types import Place

CANDIDATES = 4
LEADS = ("in", "für", "for", "at", "am", "on")


class Reply(BaseModel):
    results: list[Place] = []  # left out when there are none


async def find(runtime: Runtime, name: str) -> list[Place]:
    """The likeliest first, and at least one."""
    url = f"{runtime.settings.of(WeatherSettings).geocoder_url}/v1/search"
    query = {"name": name, "count": CANDIDATES, "language": runtime.settings.language}
    if not (places := (await open_meteo.get(runtime, Reply, url, query)).results):
        raise Failure(runtime.texts(__file__)("unknown_place", place=name))
    return places


def day_and_place(typed: str, today: date) -> tuple[str, str]:
    """Of the words after /weather, such as "morgen in köln"."""
    if not typed or days_named(typed, today):
        return typed, ""
    words, day = typed.split(), ""
    for span, _ in find_days(words, today)[:1]:
        day = " ".join(words[span])
        del words[span]
    while words and words[0].lower() in LEADS:
        del words[0]
    if words and words[-1].lower() in LEADS:
        del words[-1]
    return day, " ".join(words).strip("?!., ")
