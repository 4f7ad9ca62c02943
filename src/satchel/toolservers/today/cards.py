"""The weather and the news as he reads them: whole cards, and the short lines of a briefing."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta, tzinfo
from itertools import groupby

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, escape, join, lines, paragraphs, shorten
from satchel.common.tools.calls import Failure
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.toolservers.today import open_meteo, outlook
from satchel.toolservers.today.types import Forecast, Headline, Hour, News, Place, Sky

ICONS: dict[Sky | None, str] = {
    "clear": "☀️",
    "partly_cloudy": "⛅",
    "cloudy": "☁️",
    "fog": "🌫",
    "drizzle": "🌦",
    "rain": "🌧",
    "freezing_rain": "🧊",
    "snow": "🌨",
    "thunder": "⛈",
    None: "🌡",
}
PARTS_OF_DAY = ["night", "morning", "afternoon", "evening"]  # six hours each
SHORT_TITLE = 80
ON_A_CARD = 5


def weather_line(runtime: Runtime, forecast: Forecast, start: datetime, end: datetime) -> Markdown:
    """The weather from `start` to `end`, and below it what to wear."""
    if not (hours := outlook.between(forecast, start, end)):
        raise Failure(runtime.texts(__file__)("not_covered"))
    return lines(
        join(" ", [ICONS[outlook.sky(hours)], _summary(runtime, hours, runtime.clock.zone)]), _advice(runtime, hours)
    )


def weather_card(runtime: Runtime, forecast: Forecast, place: Place | None, others: Sequence[Place]) -> Card:
    """`others` are the places that he may have meant instead."""
    say, today, zone = runtime.texts(__file__), open_meteo.today_at(runtime, place), open_meteo.zone_of(runtime, place)
    rows = []
    for part, group in groupby(forecast.hours, lambda hour: PARTS_OF_DAY[hour.time.hour // 6]):
        if part != "night" and outlook.temperatures(hours := list(group)):
            rows.append(say(part, icon=ICONS[outlook.sky(hours)], weather=_summary(runtime, hours, zone)))
    if not rows:
        raise Failure(say("not_covered"), retry=True)
    awake = [hour for hour in forecast.hours if hour.time.hour >= 6]
    label, other = ("tomorrow", today + timedelta(days=1)) if forecast.day == today else ("today", today)
    buttons = [_button(say.plain(label), other, place), *(_button(each.label, forecast.day, each) for each in others)]
    title = say(
        "weather_at" if forecast.place else "weather", place=forecast.place, day=runtime.clock.day(forecast.day)
    )
    if runtime.clock.now().astimezone(zone).utcoffset() != runtime.clock.now().utcoffset():
        rows.append(say("local_time"))
    return Card(text=paragraphs(title, lines(*rows), _advice(runtime, awake)), buttons=in_rows(buttons, 1))


def news_lines(runtime: Runtime, news: News, count: int) -> Markdown:
    """The first headlines, and a word on any feed that failed."""
    shown = (join(" ", ["📰", _linked(headline, SHORT_TITLE)]) for headline in news.headlines[:count])
    return lines(*shown, _failed(runtime, news))


def news_card(runtime: Runtime, news: News, about: str) -> Card:
    """Asked about something, it gives the summaries too."""
    say = runtime.texts(__file__)
    items = [
        lines(
            join(" ", [bold(f"{number}."), _linked(headline)]),
            headline.summary if about else "",
            join(" · ", [headline.source, runtime.clock.when(headline.published)]),
        )
        for number, headline in enumerate(news.headlines[:ON_A_CARD], 1)
    ]
    return Card(text=paragraphs(say("news"), *items or [say("nothing_about", about=about)], _failed(runtime, news)))


def _button(label: str, day: date, place: Place | None) -> Button:
    tool, where = ("today_weather_at", {"place": place.model_dump()}) if place else ("today_weather", {})
    return Button(label=label, tool=tool, arguments={"day": str(day), **where}, in_place=True)


def _summary(runtime: Runtime, hours: Sequence[Hour], zone: tzinfo) -> Markdown:
    say, known = runtime.texts(__file__), outlook.temperatures(hours)
    low, high, felt = min(known), max(known), min(outlook.felt(hours))
    degrees = say("degrees", low=_signed(low)) if low == high else say("range", low=_signed(low), high=_signed(high))
    wet = [
        say(
            "spell" if spell.sure else "maybe_spell",
            what=say(spell.sky),
            start=f"{spell.start.astimezone(zone):%H:%M}",
            end=f"{spell.end.astimezone(zone):%H:%M}",
        )
        for spell in outlook.spells(hours)
    ]
    sky, gusts = outlook.sky(hours), max(hour.gusts_kmh or 0 for hour in hours)
    dry = [say(sky) if sky else "", say("rain_unknown" if any(hour.mm is None for hour in hours) else "dry")]
    temperature = join(" ", [degrees, say("feels_like", felt=_signed(felt)) if felt < low else ""])
    return join(", ", [temperature, *(wet or dry), say("gusts", speed=gusts) if gusts else ""])


def _signed(degrees: int) -> str:
    return str(degrees).replace("-", "−")


def _advice(runtime: Runtime, hours: Sequence[Hour]) -> Markdown:
    say = runtime.texts(__file__)
    return join(" · ", [join(" ", map(say, outlook.advice(hours))), say("weather_source")])


def _linked(headline: Headline, limit: int | None = None) -> Markdown:
    title = escape(shorten(headline.title, limit) if limit else headline.title)
    return Markdown(f"[{title}]({headline.link.replace('&', '&amp;')})") if headline.link else title


def _failed(runtime: Runtime, news: News) -> str:
    if len(news.failed) > 1:
        return runtime.texts(__file__)("feeds_failed")
    return Markdown(f"⚠️ {news.failed[0]}") if news.failed else ""
