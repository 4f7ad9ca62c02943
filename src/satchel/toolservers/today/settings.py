"""What can be set for it."""

from typing import Literal

from pydantic import Field

from satchel.common.config.setting_types import Links, Section, Url

Source = Literal[
    "own", "wissen", "inland", "ausland", "wirtschaft", "leicht", "newsround", "world", "science", "technology"
]
KNOWN_FEEDS: dict[str, dict[Source, str]] = {
    "de": {
        "wissen": "https://www.tagesschau.de/wissen/index~rss2.xml",
        "inland": "https://www.tagesschau.de/inland/index~rss2.xml",
        "ausland": "https://www.tagesschau.de/ausland/index~rss2.xml",
        "wirtschaft": "https://www.tagesschau.de/wirtschaft/index~rss2.xml",
        "leicht": "https://www.nachrichtenleicht.de/nachrichtenleicht-nachrichten-100.rss",
    },
    "en": {
        "newsround": "https://feeds.bbci.co.uk/newsround/rss.xml",
        "world": "https://feeds.bbci.co.uk/news/world/rss.xml",
        "science": "https://feeds.bbci.co.uk/news/science_and_environment/rss.xml",
        "technology": "https://feeds.bbci.co.uk/news/technology/rss.xml",
    },
}
USUAL_SOURCES: dict[str, list[Source]] = {"de": ["wissen", "inland"], "en": ["newsround"]}


class WeatherSettings(Section):
    base_url: Url = Field("https://api.open-meteo.com", description="An Open-Meteo server: scheme and host.")
    geocoder_url: Url = Field("https://geocoding-api.open-meteo.com", description="Finds other places by name.")


class NewsSettings(Section):
    feeds: Links | None = Field(None, max_length=10, description="RSS or Atom; `[]` for none. Unset: by language.")

    sources: list[Source] | None = Field(
        None, description="[Known feeds](today.md#known-feeds) by name; `own` is `feeds`. Unset: as `feeds` says."
    )

    def sources_for(self, language: str) -> list[Source]:
        if self.sources is not None:
            return self.sources
        if self.feeds is None:
            return USUAL_SOURCES[language]
        return ["own"] if self.feeds else []

    def feeds_for(self, language: str) -> list[str]:
        urls = {name: [url] for known in KNOWN_FEEDS.values() for name, url in known.items()}
        urls["own"] = self.feeds or []
        return list(dict.fromkeys(url for name in self.sources_for(language) for url in urls[name]))
