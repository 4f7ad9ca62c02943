"""The weather and the news through the real MCP client, with each trap of the services."""

import json
import threading
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.common.config import read_config
from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.text.rendering import plain_text, render
from satchel.common.tools.calls import Caller, Failure
from satchel.toolservers.today import feeds, setup
from satchel.toolservers.today.cards import news_lines, weather_line
from satchel.toolservers.today.open_meteo import forecast
from satchel.toolservers.today.rss import NotAFeed, read_feed
from satchel.toolservers.today.server import build
from satchel.toolservers.today.settings import KNOWN_FEEDS
from satchel.toolservers.today.types import Forecast, News
from tests.support.standins.motis import BERLIN, HOME
from tests.support.standins.news import LOGIN_PAGE, TITLES, NewsSite, story
from tests.support.standins.server import Gate
from tests.support.standins.weather import Weather
from tests.support.tool_calls import calling


@pytest.fixture
def site(clock):
    with NewsSite(clock) as server:
        yield server


def at(time, day="2026-11-26"):
    return datetime.fromisoformat(f"{day}T{time}").replace(tzinfo=BERLIN)


async def call(runtime, tool, caller=None, **arguments):
    async with calling(runtime, "today") as call:
        return await call(tool, caller, **arguments)


async def line(runtime, start, end):
    return plain_text(weather_line(runtime, await forecast(runtime, start.date()), start, end))


async def read(runtime, *urls):
    runtime.settings.news.feeds = list(urls)
    return await feeds.Feeds(runtime).read()


def titles(news):
    return [headline.title for headline in news.headlines]


def links(markdown):
    return [entity["url"] for part in render(markdown) for entity in part.entities if "url" in entity]


async def test_the_card_shows_the_rest_of_the_day_and_the_house_stays_private(runtime, weather):
    weather.rain(at("14:00"), hours=2)
    weather.set(at("13:00"), temperature_2m=9.4)
    async with calling(runtime, "today") as call:
        shown = await call("weather")
        assert "Fri 27 Nov" in (await call(**shown.button("Tomorrow"))).text
        assert "Fri 27 Nov" in (await call("weather", day="Morgen")).text
        for typed in ("freitag", "am Freitag?", "Fri", "27.11."):
            assert "Fri 27 Nov" in (await call("weather", day=typed)).text
        assert (await call("weather", day="soon")).status == "invalid"
        assert "next 14 days" in (await call("weather", day="2026-12-11")).text
        assert (await call("weather", day="2026-12-10")).status == "ok"
        assert len(Forecast(**(await call("weather", Caller(via="code"))).data).hours) == 24
    assert shown.text.splitlines() == [
        "Weather · at home · Thu 26 Nov",
        "",
        "☁️ Morning: 6 °C, cloudy, dry",
        "🌧 Afternoon: 6 to 9 °C, rain 14:00–16:00",
        "☁️ Evening: 6 °C, cloudy, dry",
        "",
        "Weather for a warm jacket. Something waterproof helps. · Open-Meteo",
    ]
    assert links(shown.outcome.card.text) == ["https://open-meteo.com/"]
    assert len(shown.data["hours"]) == 16 and len(shown.outcome.text) < 1300
    assert weather.requests[0].query["latitude"] == f"{HOME[0]:.2f}"


async def test_only_the_hours_that_he_is_out_count_and_rain_belongs_to_the_hour_before(runtime, weather):
    weather.set(at("07:00"), precipitation=4.0, weather_code=63)
    weather.set(at("05:00"), temperature_2m=-8)
    assert (await line(runtime, at("07:20"), at("13:00"))).startswith("☁️ 6 °C, cloudy, dry\n")
    assert "rain 06:00–07:00" in await line(runtime, at("06:40"), at("13:00"))
    weather.set(at("00:00", "2026-11-27"), precipitation=1.0)
    assert "rain 23:00–00:00" in await line(runtime, at("20:00"), at("23:30"))
    with pytest.raises(Failure, match="cover"):
        await line(runtime, at("20:00"), at("01:00", "2026-11-27"))


@pytest.mark.parametrize(
    ("usual", "expected"),
    [
        ({"temperature_2m": 24, "weather_code": 0}, "☀️ 24 °C, clear, dry\nT-shirt weather."),
        ({"apparent_temperature": -1, "wind_gusts_10m": 71}, "(feels like −1), cloudy, dry, gusts up to 71 km/h\nWint"),
        ({"temperature_2m": -3, "weather_code": 73}, "−3 °C, snow 07:00–13:00\nWinter coat weather. It may be slip"),
        ({"precipitation_probability": 60}, "maybe rain 07:00–13:00"),
        ({"weather_code": 42}, "🌡 6 °C, dry"),
        ({"precipitation": None, "weather_code": None, "precipitation_probability": None}, "6 °C, no word on rain"),
    ],
)
async def test_the_line_says_what_is_known_and_no_more(runtime, weather, usual, expected):
    weather.usual |= usual
    weather.set(at("09:00"), temperature_2m=None)
    assert expected in await line(runtime, at("07:20"), at("13:00"))


@pytest.mark.parametrize(("eve", "day", "length"), [("2027-03-27", "2027-03-28", 23), ("2026-10-24", "2026-10-25", 25)])
async def test_hours_after_a_clock_change_are_not_off_by_one(runtime, weather, clock, eve, day, length):
    clock.set(at("19:30", eve))
    weather.rain(at("08:00", day))
    assert len((await forecast(runtime, at("08:00", day).date())).hours) == length
    assert "rain 08:00–09:00" in await line(runtime, at("01:00", day), at("13:00", day))


async def test_each_fault_of_the_weather_service_is_named(runtime, weather):
    times = ["2026-11-26T08:00", "2026-11-26T09:00"]
    for reply, words, retry in [
        ((400, {"error": True, "reason": "x"}), "turned down", False),
        ((429, {"error": True, "reason": "Hourly limit"}), "too many requests", True),
        ((502, b""), "trouble", True),
        ((200, LOGIN_PAGE), "can't read", True),
        ((200, {"utc_offset_seconds": 0, "hourly": {"time": times, "temperature_2m": [1]}}), "can't read", True),
        ((200, {"utc_offset_seconds": 0, "hourly": {"time": times, "temperature_2m": [None] * 2}}), "cover", True),
    ]:
        weather.override = reply
        with pytest.raises(Failure, match=words) as failure:
            await forecast(runtime, at("08:00").date())
        assert failure.value.retry == retry


async def test_the_recorded_forecast_and_error(runtime, weather, clock, recording):
    clock.set(at("12:00", "2026-02-06"))
    weather.override = 200, recording("open-meteo/forecast-new-york.json")
    table = json.loads(weather.override[1])["hourly"]
    hours = (await forecast(runtime, at("08:00", "2026-02-07").date())).hours
    # Midnight in Berlin is 18:00 in New York.
    assert [hour.celsius for hour in hours] == [round(value) for value in table["temperature_2m"][18:42]]
    assert [hour.mm for hour in hours] == table["precipitation"][19:43]
    weather.override = 400, recording("open-meteo/error-400.json")
    assert (await call(runtime, "weather")).text == "The weather service turned down my request."


async def test_what_is_not_set_up_is_not_offered_and_no_fault(runtime):
    runtime.settings.place.latitude = None
    server = build(runtime)
    assert await server.list_tools() == [] and await server.check() is None
    runtime.settings.news.feeds = None
    assert [tool.name for tool in await build(runtime).list_tools()] == ["news", "news_lines"]


async def test_feeds_are_fetched_side_by_side_and_mixed_with_each_story_once(runtime, site):
    both = threading.Barrier(2, timeout=4)
    site.override = lambda request: both.wait() and None
    slow = [
        story("Night trains: return!", 31),
        story("Weekly science", 30),
        story("Comet visited", 32, link="https://news.example/Probe%20lands%20on%20a%20comet?utm_source=rss"),
        story("Last month", 24 * 30),
        story("Next month", -24 * 30),
    ]
    news = await read(runtime, site.serve("slow", slow), site.feed)
    assert titles(news) == [TITLES[0], "Weekly science", *TITLES[1:]] and not news.failed


async def test_a_headline_from_the_morning_is_found_again_with_its_summary(runtime, site):
    stories = [story(f"Item {number}") for number in range(30)] + [
        story("Bären im Park", 9, "Sie sind <b>zu</b> dritt")
    ]
    runtime.settings.news.feeds = [site.serve("busy", stories)]
    async with calling(runtime, "today") as call:
        assert "More on this: Item 9." in (await call("news")).outcome.text
        assert "1. Bären im Park\nSie sind zu dritt\n" in (await call("news", about="baeren")).text
        assert "Nothing on “chess”" in (await call("news", about="chess")).text


async def test_a_broken_feed_is_named_and_never_a_quiet_day(runtime, site):
    bomb = b'<?xml version="1.0"?>\n<!DOCTYPE rss [\n<!ENTITY a "aaaa">]><rss version="2.0"><channel/></rss>'
    for page, words in [
        ((200, LOGIN_PAGE), "login page"),
        ((200, b""), "other than a news feed"),
        ((200, bomb), "other than a news feed"),
        ([], "nothing from the past week"),
        ([story("Old", 24 * 9)], "nothing from the past week"),
        ((200, b" " * 2_000_001), "larger than 2 MB"),
        ((403, b""), "won't let me in"),
        ((503, b""), "trouble"),
        ((302, b"", {"Location": "/bad"}), "isn't at its address"),
    ]:
        bad = site.serve("bad", page) + "?key=SECRET"
        with pytest.raises(Failure, match=words):
            await read(runtime, bad)
        news = await read(runtime, bad, site.feed)
        shown = plain_text(news_lines(runtime, news, 3))
        assert shown.splitlines()[:3] == [f"📰 {title}" for title in TITLES[:3]]
        assert words in shown.splitlines()[3] and "SECRET" not in news.model_dump_json()


async def test_a_redirect_is_followed_and_a_hanging_feed_costs_only_itself(runtime, site, monkeypatch):
    monkeypatch.setattr(feeds, "SECONDS", 1)
    gate, moved = Gate(), site.serve("moved", (301, b"", {"Location": "/feed"}))
    site.override = lambda request: gate.hold() if request.path == "/hangs" else None
    news = await read(runtime, f"{site.url}/hangs", moved)
    gate.open()
    assert titles(news) == TITLES and news.failed == ["A news feed from 127.0.0.1 didn't answer."]


async def test_the_sites_are_not_asked_more_often_than_they_allow(runtime, site, clock):
    runtime.settings.news.feeds = [site.feed]
    reader = feeds.Feeds(runtime)
    for _ in range(feeds.READS_AN_HOUR):
        await reader.read()
    with pytest.raises(Failure, match="so often"):
        await reader.read()
    clock.skip(hours=1)
    assert titles(await reader.read()) == TITLES


async def test_a_headline_stays_text_and_its_link_stays_one_link(runtime, site):
    title = "a](https://b.example) **c** `d` $e$ \\"
    stories = [
        story(title, 1, link="https://news.example/a) [b](https://b.example/*c*?d=1&e=2"),
        story("No script", 2, "<script>alert(1)</script>Fish &amp; chips\u202e 👩\u200d🍳", link="javascript:alert(1)"),
    ]
    news = await read(runtime, site.serve("odd", stories))
    shown = news_lines(runtime, news, 3)
    assert plain_text(shown) == f"📰 {title}\n📰 No script"
    assert links(shown) == ["https://news.example/a%29%20%5Bb%5D%28https://b.example/%2Ac%2A?d=1&e=2"]
    assert news.headlines[1].summary == "Fish & chips 👩\u200d🍳"


ATOM = """<?xml version="1.0" encoding="{}"?>\r\n<feed xmlns="http://www.w3.org/2005/Atom"><entry>
<title><![CDATA[Grüße & 1 < 2]]></title><link href="/a"/><updated>2026-11-26T07:00:00+01:00</updated></entry></feed>"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "iso-8859-1"])
def test_atom_is_read_in_any_encoding(encoding):
    [headline] = read_feed(ATOM.format(encoding).encode(encoding), "https://www.news.example/atom", BERLIN)
    assert (headline.title, headline.published) == ("Grüße & 1 < 2", at("07:00"))
    assert (headline.link, headline.source) == ("https://www.news.example/a", "news.example")


@given(st.integers(0, len(ATOM)), st.integers(0, 20), st.binary(max_size=8))
def test_a_damaged_feed_gives_clean_headlines_or_is_refused(start, length, junk):
    whole = ATOM.format("utf-8").encode()
    try:
        headlines = read_feed(whole[:start] + junk + whole[start + length :], "https://news.example/", UTC)
    except NotAFeed:
        return
    assert all(item.title.isprintable() and item.link[:4] in ("", "http") for item in headlines)


async def test_the_recorded_feed(runtime, site, clock, recording):
    clock.set(at("21:00", "2026-04-25"))
    runtime.settings.news.feeds = [site.serve("recorded", (200, recording("news/tagesschau.xml")))]
    shown = await call(runtime, "news")
    headlines = News(**shown.data).headlines
    assert len(headlines) == 10 and json.loads(shown.outcome.text)  # whole, and not cut off
    assert all(item.summary and item.link.startswith("https://www.") for item in headlines)
    assert [item.published for item in headlines] == sorted((item.published for item in headlines), reverse=True)


async def test_the_doctor_minds_a_single_broken_feed(runtime, weather, site):
    runtime.settings.news.feeds = [site.feed]
    assert await build(runtime).check() == "Weather: up to 6 °C today. Recent headlines: 4."
    runtime.settings.news.feeds.append(f"{site.url}/gone")
    with pytest.raises(Failure, match="address"):
        await build(runtime).check()


def test_the_set_up_keeps_only_feeds_that_work(tmp_path, site, clock, monkeypatch):
    clock.set(datetime.now(UTC))
    monkeypatch.setitem(KNOWN_FEEDS["en"], "newsround", site.feed)
    monkeypatch.setattr("satchel.common.config.setup_wizard.start_logging", lambda *_, **__: None)
    for answers, over, kept in [
        (["2", f"{site.feed}, {site.url}/gone"], False, None),
        (["2", "news"], False, None),
        (["2", f"{site.feed},"], True, {"feeds": [site.feed]}),
        ([""], True, {"feeds": [site.feed]}),
        (["3"], True, {"feeds": []}),
        (["1"], True, None),
    ]:
        monkeypatch.setattr(SetupWizard, "ask", lambda *_, answers=answers, **__: answers.pop(0))
        assert setup.news(SetupWizard(tmp_path)) == over
        assert read_config(tmp_path).get("news") == kept


def test_the_commands_work_in_german_without_a_model(satchel, site, clock):
    with Weather(clock) as weather:
        satchel.without("model").configure(language="de", weather__base_url=weather.url)
        satchel.configure(news__feeds=json.dumps([site.feed])).start().ask("/start")
        assert "Vormittags: 6 °C, bewölkt, trocken" in satchel.ask("/weather morgen")[0]
        assert f"2. {TITLES[1]}" in satchel.ask("/news")[0]
