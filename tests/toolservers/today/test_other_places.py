"""The weather anywhere but at home."""

from datetime import date

import pytest

from satchel.common.language.instant import instant_answer
from satchel.common.tools.calls import Caller
from tests.support.tool_calls import calling

COMMAND = Caller(via="command")


@pytest.mark.parametrize("typed", ["morgen in köln", "köln morgen", "in Köln am Freitag", "für morgen köln"])
async def test_the_command_takes_a_day_and_a_place(runtime, weather, typed):
    async with calling(runtime, "today") as call:
        shown = await call("weather", COMMAND, day=typed)
    assert shown.text.startswith("Weather · Köln, Nordrhein-Westfalen, Deutschland · Fri")
    assert weather.requests[-1].query["latitude"] == "50.93"


async def test_buttons_keep_the_place_and_offer_its_namesakes(runtime, weather):
    async with calling(runtime, "today") as call:
        paris = await call("weather", COMMAND, day="Paris")
        assert "Île-de-France" in (await call(**paris.button("Tomorrow"))).text
        texas = await call(**paris.button("Texas"))
    assert "Paris, Texas, USA" in texas.text and "Times are local." in texas.text
    assert weather.requests[-1].query["timezone"] == "America/Chicago"


async def test_the_day_and_the_hours_are_those_of_the_place(runtime, weather, clock):
    clock.skip(hours=12)  # Friday has begun in Japan
    weather.rain(runtime.clock.now().replace(hour=23, minute=0, second=0, microsecond=0))
    async with calling(runtime, "today") as call:
        shown = await call("weather", place="Tokio")
    assert shown.data["day"] == "2026-11-27" and "rain 07:00–08:00" in shown.text


async def test_the_card_shows_that_the_model_gave_no_town(runtime):
    async with calling(runtime, "today") as call:
        assert (await call("weather")).text.startswith("Weather · at home · ")


async def test_an_unknown_place_gets_no_forecast(runtime, weather):
    async with calling(runtime, "today") as call:
        assert (await call("weather", COMMAND, day="Atlantis")).text == "I can't find a place called “Atlantis”."
    assert [each.path for each in weather.requests] == ["/v1/search"]


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("wetter morgen in köln", {"day": "2026-11-27", "place": "köln"}),
        ("wie wird das wetter in bad homburg", {"place": "bad homburg"}),
        ("weather in nice", {"place": "nice"}),
        ("forecast for nice", {"place": "nice"}),
        ("wetter morgen für regen", {"day": "2026-11-27", "place": "regen"}),
        ("forecast for tomorrow", {"day": "2026-11-27"}),
        ("was für wetter wird heute", {"day": "2026-11-26"}),
        ("wetter in 3 tagen", {"day": "2026-11-29"}),
        ("will it rain in the morning", None),
        ("wetter in köln und bonn", None),
    ],
)
def test_an_instant_answer_never_drops_the_place(text, arguments):
    answer = instant_answer(text, date(2026, 11, 26))
    assert (answer and answer.arguments) == arguments
