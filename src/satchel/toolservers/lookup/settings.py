"""What can be set for it."""

from pydantic import Field

from satchel.common.config.setting_types import Section, Url


class LookupSettings(Section):
    enabled: bool = Field(True, description="Wikipedia, Wiktionary and reading links. None is filtered for age.")
    searxng_url: Url | None = Field(None, description="A SearXNG server with JSON switched on. Unset: no web search.")
    contact: str | None = Field(
        None, pattern=r"^[!-~]{3,200}$", description="A mail or web address for Wikimedia. Unset: the bot's link."
    )
    wikipedia_url: Url | None = Field(None, description="Scheme and host. Unset: by language.")
    wiktionary_url: Url | None = Field(None, description="Likewise.")

    def wikipedia(self, language: str) -> str:
        return self.wikipedia_url or f"https://{language}.wikipedia.org"

    def wiktionary(self, language: str) -> str:
        return self.wiktionary_url or f"https://{language}.wiktionary.org"
