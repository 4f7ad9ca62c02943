"""Wikipedia and Wiktionary, through MediaWiki's Action API."""

import asyncio
import re
import time
from collections import deque
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

from pydantic import BaseModel

from satchel.common.process.http import USER_AGENT
from satchel.common.runtime import BOT_NAME, Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.service import Service
from satchel.toolservers.lookup.settings import LookupSettings

# Wikimedia's limits for a client without an account.
AT_ONCE = 3
A_MINUTE = 200
A_MINUTE_WITHOUT_CONTACT = 10
USUAL_PAUSE = 60  # seconds, where a refusal names none
HITS = 5


class Page(BaseModel):
    title: str = ""
    extract: str = ""  # plain text, with `== headings ==`; none for a page that is missing
    pageprops: dict[str, str] = {}

    @property
    def is_ambiguous(self) -> bool:
        return "disambiguation" in self.pageprops


class SearchInfo(BaseModel):
    suggestion: str = ""


class Query(BaseModel):
    pages: list[Page] = []
    search: list[Page] = []
    searchinfo: SearchInfo = SearchInfo()


class Error(BaseModel):
    code: str


class Reply(BaseModel):
    query: Query = Query()
    error: Error | None = None  # under HTTP 200


class Wikimedia:
    """What all its wikis share: how Satchel names itself to them, and how often it may ask."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._say = runtime, runtime.texts(__file__)
        self._at_once = asyncio.Semaphore(AT_ONCE)
        self._asked: deque[float] = deque()
        self._paused_until = 0.0

    @property
    def user_agent(self) -> str:
        return f"{USER_AGENT} ({self._contact})" if self._contact else USER_AGENT

    async def query(self, wiki: "Wiki", **parameters: str | int) -> Query:
        say, name = self._say, wiki.name
        service = Service(name, self._runtime.http, say("silent", name=name), say("unreadable", name=name))
        parameters |= {"action": "query", "format": "json", "formatversion": 2}
        async with self._at_once:
            self._count(name)
            response = await service.fetch(
                "GET", f"{wiki.url}/w/api.php", params=parameters, headers={"User-Agent": self.user_agent}
            )
        if response.status == 429:
            pause = response.headers.get("retry-after", "")
            self._paused_until = time.monotonic() + (int(pause) if pause.isdecimal() else USUAL_PAUSE)
            raise Failure(say("too_often", name=name), retry=True)
        if response.status == 403:
            raise Failure(say("wiki_refused", name=name))
        if response.status != 200 or (reply := service.read(Reply, response.body)).error:
            raise Failure(say("broken", name=name), retry=True)
        return reply.query

    @property
    def _contact(self) -> str | None:
        bot = self._runtime.db.get(BOT_NAME)
        return self._runtime.settings.of(LookupSettings).contact or (bot and f"https://t.me/{bot}")

    def _count(self, name: str) -> None:
        now = time.monotonic()
        while self._asked and now - self._asked[0] > 60:
            self._asked.popleft()
        if now < self._paused_until or len(self._asked) >= (A_MINUTE if self._contact else A_MINUTE_WITHOUT_CONTACT):
            raise Failure(self._say("too_often", name=name), retry=True)
        self._asked.append(now)


@dataclass(frozen=True)
class Wiki:
    wikimedia: Wikimedia
    name: str
    url: str

    async def page(self, title: str) -> Page | None:
        if "|" in title:  # no title has one, and the API would take it for a list
            return None
        found = await self.wikimedia.query(
            self, titles=title, redirects=1, prop="extracts|pageprops", ppprop="disambiguation", explaintext=1
        )
        return next((page for page in found.pages if page.extract.strip()), None)

    async def search(self, words: str) -> list[str]:
        """Titles, the best first. If there are none, those for the spelling that the wiki suggests."""
        found = await self._search(words)
        if not found.search and found.searchinfo.suggestion:
            found = await self._search(found.searchinfo.suggestion)
        return [page.title for page in found.search]

    def link_to(self, title: str) -> str:
        return f"{self.url}/wiki/{quote(title.replace(' ', '_'))}"

    def title_in(self, url: str) -> str | None:
        """Of a link to one of its pages, also in the form for phones."""
        if not url.replace(".m.", ".", 1).startswith(f"{self.url}/wiki/") and not url.startswith(f"{self.url}/wiki/"):
            return None
        return unquote(urlsplit(url).path.partition("/wiki/")[2]).replace("_", " ")

    async def _search(self, words: str) -> Query:
        return await self.wikimedia.query(
            self, list="search", srsearch=words, srwhat="text", srlimit=HITS, srprop="", srinfo="suggestion"
        )


def is_wikimedia(url: str) -> bool:
    return bool(re.match(r"https?://[a-z.-]+\.(wikipedia|wiktionary)\.org/", url))
