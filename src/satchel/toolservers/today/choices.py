"""He chooses his news from the known feeds and the parent's, and never by an address."""

from typing import get_args

from satchel.common.config.choices import Choice
from satchel.common.config.settings import Settings
from satchel.toolservers.today.settings import KNOWN_FEEDS, NewsSettings, Source


def _in_use(settings: Settings) -> list[Source]:
    return settings.of(NewsSettings).sources_for(settings.language)


def _offered(settings: Settings) -> list[str]:
    own = ["own"] if settings.of(NewsSettings).feeds else []
    return list(dict.fromkeys([*own, *KNOWN_FEEDS[settings.language], *_in_use(settings)]))


CHOICES = [
    Choice(
        "news.sources",
        options=get_args(Source),
        several=True,
        offered=_offered,
        shown=_in_use,
        yields_to=["news.feeds"],
    )
]
