"""The today tools. Their docstrings and signatures are what the model reads."""

import asyncio
from collections.abc import Sequence
from datetime import date, datetime
from typing import Annotated

from pydantic import StringConstraints

from satchel.common.language.days import read_day
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, Caller
from satchel.toolservers.today import cards, open_meteo, outlook, places
from satchel.toolservers.today.feeds import Feeds
from satchel.toolservers.today.types import Forecast, News, Place, Worded

Words = Annotated[str, StringConstraints(max_length=200, strip_whitespace=True)]


class Today:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._feeds = runtime, Feeds(runtime)
        self.has_weather, self.has_news = runtime.settings.place.latitude is not None, bool(self._feeds.urls)

    async def weather(self, caller: Caller, day: Words = "", place: Words = "") -> Answer[Forecast]:
        """The hourly forecast for one day (YYYY-MM-DD), by default today. At home, unless `place` names a town."""
        if caller.via == "command" and not place:
            day, place = places.day_and_place(day, self._runtime.clock.at_or_now(caller.asked_at).date())
        if not place:
            return await self._weather(caller, day)
        best, *rest = await places.find(self._runtime, place)
        return await self._weather(caller, day, best, [each for each in rest if each.name.startswith(best.name)])

    async def weather_at(self, caller: Caller, day: Words, place: Place) -> Answer[Forecast]:
        """For the buttons under another place's forecast."""
        return await self._weather(caller, day, place)

    async def news(self, about: Words = "") -> Answer[News]:
        """The latest headlines with summaries. With `about`, only those that contain all of these words."""
        news = await self._feeds.read(about)
        return Answer(news, cards.news_card(self._runtime, news, about))

    async def weather_line(self, fetched: Forecast, start: datetime, end: datetime) -> Answer[Worded]:
        """For the briefing, which keeps the last forecast for when the service is down."""
        return Answer(Worded(text=cards.weather_line(self._runtime, fetched, start, end)))

    async def news_lines(self, fetched: News, count: int) -> Answer[Worded]:
        """For the briefing: the first of these headlines."""
        return Answer(Worded(text=cards.news_lines(self._runtime, fetched, count)))

    async def check(self) -> str | None:
        checks = [self._check_weather] * self.has_weather + [self._feeds.check] * self.has_news
        return " ".join(await asyncio.gather(*(check() for check in checks))) or None

    async def _check_weather(self) -> str:
        forecast = await open_meteo.forecast(self._runtime, self._runtime.clock.today())
        await places.find(self._runtime, "Berlin")
        return self._runtime.texts(__file__).plain("weather_works", high=max(outlook.temperatures(forecast.hours)))

    async def _weather(
        self, caller: Caller, day: str, place: Place | None = None, others: Sequence[Place] = ()
    ) -> Answer[Forecast]:
        forecast = await open_meteo.forecast(self._runtime, self._day(day, caller, place), place)
        if caller.via == "code":
            return Answer(forecast)
        forecast.hours = [hour for hour in forecast.hours if outlook.end_of(hour) > self._runtime.clock.now()]
        if caller.via == "model" and not place:  # so that he sees it if the model has left out the town that he named
            forecast.place = self._runtime.settings.place.name or self._runtime.texts(__file__).plain("at_home")
        return Answer(forecast, cards.weather_card(self._runtime, forecast, place, others))

    def _day(self, text: str, caller: Caller, place: Place | None) -> date:
        asked, today = self._runtime.clock.at_or_now(caller.asked_at).date(), open_meteo.today_at(self._runtime, place)
        day = read_day(text, asked) if text else today
        return day if day < asked else max(day, today)  # it may be over there, or have passed while his message waited
