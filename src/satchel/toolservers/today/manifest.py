"""The weather and the news."""

from satchel.common.config.settings import Settings
from satchel.common.feature import Feature, Hosts, Server
from satchel.toolservers.today.settings import NewsSettings, WeatherSettings


def _hosts(settings: Settings) -> Hosts:
    return {
        "privacy_weather": [settings.of(WeatherSettings).base_url if settings.place.latitude is not None else None],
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
