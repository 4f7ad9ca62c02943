"""Wikipedia, Wiktionary, a web search, and reading a link."""

from satchel.common.config.settings import Settings
from satchel.common.feature import Feature, Hosts, Server
from satchel.toolservers.lookup.settings import LookupSettings

LINKS = """
CREATE TABLE lookup_links (
    handle INTEGER PRIMARY KEY AUTOINCREMENT, url TEXT NOT NULL UNIQUE, at REAL NOT NULL, may_open INTEGER NOT NULL
);
"""


def _hosts(settings: Settings) -> Hosts:
    lookup = settings.of(LookupSettings)
    return {
        "privacy_lookup": [lookup.wikipedia(settings.language), lookup.wiktionary(settings.language)],
        "privacy_search": [lookup.searxng_url],
    }


FEATURE = Feature(
    package=__package__,
    hosts=_hosts,
    settings={"lookup": LookupSettings},
    enabled=lambda settings: settings.of(LookupSettings).enabled,
    tables={"lookup": [LINKS]},
    servers=[Server("lookup")],
    commands={"learning": ["wiki", "define"]},
    german_names={"wikipedia": "wiki", "bedeutung": "define"},
)
