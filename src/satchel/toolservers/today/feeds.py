"""Fetching the news feeds, and mixing their headlines."""

import asyncio
import logging
import re
from collections import deque
from collections.abc import Sequence
from datetime import timedelta
from importlib import import_module
from itertools import zip_longest
from urllib.parse import urlsplit

from satchel.common.language.words import fold
from satchel.common.process.http import NoAnswer, TooLarge
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join
from satchel.common.tools.calls import Failure
from satchel.toolservers.today.rss import NotAFeed, read_feed
from satchel.toolservers.today.settings import NewsSettings
from satchel.toolservers.today.types import Headline, News

log = logging.getLogger(__name__)

SECONDS = 5
MAX_MEGABYTES = 2
READS_AN_HOUR = 30
TAGESSCHAU_CALLS_AN_HOUR = 60
RECENT = timedelta(days=8)  # some feeds are weekly
CLOCK_SLACK = timedelta(days=1)
HEADLINES = 10
SAME_STORY = 0.8  # the share of words that two titles have in common


class Feeds:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._say = runtime, runtime.texts(__file__)
        self.urls = runtime.settings.of(NewsSettings).feeds_for(runtime.settings.language)
        calls = sum(urlsplit(url).hostname == "www.tagesschau.de" for url in self.urls)
        self._reads: deque[float] = deque(maxlen=min(READS_AN_HOUR, TAGESSCHAU_CALLS_AN_HOUR // max(calls, 1)))
        self._parser_loaded = False

    async def read(self, about: str = "") -> News:
        now = self._runtime.clock.timestamp()
        if len(self._reads) == self._reads.maxlen and 0 <= now - self._reads[0] < 3600:
            raise Failure(self._say("news_too_often"), retry=True)
        self._reads.append(now)
        results = await asyncio.gather(*map(self._attempt, self.urls))
        failures = [result for result in results if isinstance(result, Failure)]
        failed = list(dict.fromkeys(failure.text for failure in failures))
        if len(failures) == len(results):
            text = failed[0] if len(failed) == 1 else self._say("no_feed_works")
            raise Failure(text, retry=any(failure.retry for failure in failures))
        feeds = [_mentioning(about, result) for result in results if isinstance(result, list)]
        return News(headlines=mix(feeds), failed=failed)

    async def check(self) -> str:
        """Unlike `read`, it names every feed that fails, and one is enough to make it fail."""
        results = await asyncio.gather(*map(self._attempt, self.urls))
        if failed := [Markdown(result.text) for result in results if isinstance(result, Failure)]:
            raise Failure(join(" ", dict.fromkeys(failed)))
        return self._say.plain("news_works", count=sum(len(result) for result in results if isinstance(result, list)))

    async def _attempt(self, url: str) -> list[Headline] | Failure:
        try:
            return await self._read(url)
        except TooLarge:
            return self._failure("feed_too_large", url)
        except NoAnswer:
            return self._failure("feed_silent", url, retry=True)
        except NotAFeed:
            return self._failure("not_a_feed", url)
        except Failure as failure:
            return failure

    async def _read(self, url: str) -> list[Headline]:
        body, _ = await asyncio.gather(self._fetch(url), self._load_parser())
        now = self._runtime.clock.now()
        headlines = await asyncio.to_thread(read_feed, body, url, self._runtime.clock.zone)
        recent = [headline for headline in headlines if -CLOCK_SLACK <= now - headline.published <= RECENT]
        if not recent:
            raise self._failure("feed_stale", url)
        return sorted(recent, key=_age)

    async def _load_parser(self) -> None:
        if not self._parser_loaded:  # the loader's one thread may be busy for seconds
            await load(import_module, "feedparser")
            self._parser_loaded = True

    async def _fetch(self, url: str) -> bytes:
        response = await self._runtime.http.follow(url, seconds=SECONDS, max_bytes=MAX_MEGABYTES * 10**6)
        if response.status == 200:
            return response.body
        if response.status == 429 or response.status >= 500:
            raise self._failure("feed_broken", url, retry=True)
        raise self._failure("feed_locked" if response.status in (401, 403) else "feed_gone", url)

    def _failure(self, text: str, url: str, *, retry: bool = False) -> Failure:
        host = (urlsplit(url).hostname or "").removeprefix("www.")  # the rest may hold a key
        log.warning("Feed %d at %s: %s", self.urls.index(url) + 1, host, text)
        return Failure(self._say(text, host=host, megabytes=MAX_MEGABYTES), retry=retry)


def mix(feeds: Sequence[Sequence[Headline]]) -> list[Headline]:
    """The newest of each feed, then the second of each, so that a busy feed does not drown a slow one."""
    mixed: list[Headline] = []
    for rank in zip_longest(*feeds):
        for headline in sorted(filter(None, rank), key=_age):
            if not any(_same_story(headline, other) for other in mixed):
                mixed.append(headline)
            if len(mixed) == HEADLINES:
                return mixed
    return mixed


def _age(headline: Headline) -> float:
    return -headline.published.timestamp()


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", fold(text)))


def _same_story(one: Headline, other: Headline) -> bool:
    ours, theirs = _words(one.title), _words(other.title)
    return bool(one.link and one.link == other.link) or len(ours & theirs) >= SAME_STORY * len(ours | theirs)


def _mentioning(about: str, headlines: list[Headline]) -> list[Headline]:
    words = _words(about)
    return [item for item in headlines if all(word in fold(f"{item.title} {item.summary}") for word in words)]
