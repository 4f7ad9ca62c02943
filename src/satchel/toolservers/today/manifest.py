"""The weather and the news."""

from satchel.common.config.settings import Settings
from satchel.common.feature import Feature, Hosts, Server
from satchel.toolservers.today.settings import NewsSettings, WeatherSettings


def _hosts(settings: Settings) -> Hosts:
    weather, has_weather = settings.of(WeatherSettings), settings.place.latitude is not None
    return {
        "privacy_weather": [weather.base_url if has_weather else None],
        "privacy_geocoder": [weather.geocoder_url if has_weather else None],
        "privacy_news": settings.of(NewsSettings).feeds_for(settings.language),
    }


FEATURE = Feature(
    package=__package__,
    hosts=_hosts,
    settings={"weather": WeatherSettings, "news": NewsSettings},
    servers=[Server("today")],
    commands={"day": ["weather", "news"]},
    german_names={"wetter": "weather", "nachrichten": "news"},
)
