"""The web search, through the household's own SearXNG."""

import re

from pydantic import BaseModel

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.service import Service
from satchel.toolservers.lookup.links import MAX_URL_CHARS
from satchel.toolservers.lookup.settings import LookupSettings

NAME = "SearXNG"
STRICT = 2
HITS = 5
# "!name" would choose an engine, perhaps one without safe search. ":fr" and "<3" set the language and a time limit.
_SWITCH = re.compile(r"(?<!\S)[!:<?]+")


class Hit(BaseModel):
    url: str | None = None
    title: str | None = None
    content: str | None = None


class Reply(BaseModel):
    results: list[Hit]
    unresponsive_engines: list[object] = []


async def search(runtime: Runtime, words: str) -> list[Hit]:
    """The server's address is the parent's, and may be private. Those of the hits are checked when they are opened."""
    say = runtime.texts(__file__)
    service = Service(NAME, runtime.http, say("silent", name=NAME), say("unreadable", name=NAME), seconds=15)
    query = {"q": _SWITCH.sub("", words), "format": "json", "safesearch": STRICT, "language": runtime.settings.language}
    response = await service.fetch("GET", f"{runtime.settings.of(LookupSettings).searxng_url}/search", params=query)
    if response.status == 403:
        raise Failure(say("search_no_json"))
    if response.status != 200:
        raise Failure(say("too_often" if response.status == 429 else "broken", name=NAME), retry=True)
    reply = service.read(Reply, response.body)
    if not reply.results and reply.unresponsive_engines:
        raise Failure(say("search_no_engine"), retry=True)
    return [hit for hit in reply.results if re.fullmatch(rf"https?://\S{{1,{MAX_URL_CHARS}}}", hit.url or "")][:HITS]
