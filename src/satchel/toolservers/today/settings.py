"""What can be set for it."""

from pydantic import Field

from satchel.common.config.setting_types import Links, Section, Url

USUAL_FEEDS = {
    "de": ["https://www.tagesschau.de/wissen/index~rss2.xml", "https://www.tagesschau.de/inland/index~rss2.xml"],
    "en": ["https://feeds.bbci.co.uk/newsround/rss.xml"],
}


class WeatherSettings(Section):
    base_url: Url = Field("https://api.open-meteo.com", description="An Open-Meteo server: scheme and host.")


class NewsSettings(Section):
    feeds: Links | None = Field(None, max_length=10, description="RSS or Atom; `[]` for none. Unset: by language.")

    def feeds_for(self, language: str) -> list[str]:
        return list(dict.fromkeys(USUAL_FEEDS[language] if self.feeds is None else self.feeds))
