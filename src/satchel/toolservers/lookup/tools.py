"""The lookup tools. Their docstrings and signatures are what the model reads."""

import tempfile
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from satchel.bot.agent.prompt import data
from satchel.common.media.documents import Reader
from satchel.common.media.pages import WEB_PAGE, Excerpt, Wanted
from satchel.common.process.http import USER_AGENT
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import lines, paragraphs, shorten
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.lookup import cards, public_web, searxng
from satchel.toolservers.lookup.dictionary import entries_in
from satchel.toolservers.lookup.links import Links
from satchel.toolservers.lookup.settings import LookupSettings
from satchel.toolservers.lookup.wikimedia import Page, Wiki, Wikimedia, is_wikimedia

Words = Annotated[str, StringConstraints(max_length=200, strip_whitespace=True)]
Count = Annotated[int, Field(ge=0, lt=2**31)]

ARTICLE_CHARS = 7000  # at a time
SNIPPET_CHARS = 400
OTHER_ARTICLES = 3
SUFFIXES = {"page": WEB_PAGE, "text": ".txt", "pdf": ".pdf"}


class Found(BaseModel):
    text: str  # all that strangers wrote stands in here, framed as data
    read_on: dict[str, int] = {}  # the arguments of `read` for what follows


class Lookup:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._links = runtime, Links(runtime)
        self._wikimedia, self._reader = Wikimedia(runtime), Reader(runtime)
        self._say, self._settings = runtime.texts(__file__), runtime.settings.of(LookupSettings)
        self.has_search = bool(self._settings.searxng_url)

    async def wikipedia(self, caller: Caller, topic: Words = "") -> Answer[Found]:
        """The Wikipedia article on a topic, in his language, and the handles of other articles that may fit."""
        if not topic:
            raise Failure(self._say("which_topic"))
        wiki = self._wikipedia
        titles = await wiki.search(topic)
        page = await wiki.page(topic)
        if titles and not page:
            page = await wiki.page(titles[0])
        if not page:
            raise Failure(self._say("nothing_found", name=wiki.name, words=topic))
        others = [(self._links.add(wiki.link_to(title)), title) for title in titles if title != page.title]
        return self._article(caller, wiki, page, others=others)

    async def define(self, caller: Caller, word: Words = "") -> Answer[Found]:
        """What a word or an idiom of any language means, with its forms, from Wiktionary."""
        if not word:
            raise Failure(self._say("which_word"))
        wiki = self._wiktionary
        # Its titles keep their case, and he does not. "haus" is a page of its own, with a form of "hausen".
        spellings = dict.fromkeys([word, word.capitalize() if word.islower() else word.lower()])
        pages = [page for spelling in spellings if (page := await wiki.page(spelling))]
        if not pages:
            pages = [page for title in (await wiki.search(word))[:1] if (page := await wiki.page(title))]
        if not (found := {page.title: entries for page in pages if (entries := entries_in(page.extract))}):
            if pages:
                return self._article(caller, wiki, pages[0])
            raise Failure(self._say("nothing_found", name=wiki.name, words=word))
        sources = [self._source(wiki.link_to(title), title, wiki.name) for title in found]
        shown = [] if caller.via == "model" else map(cards.entries, found.values())
        text = "\n".join(entry.model_dump_json() for entries in found.values() for entry in entries)
        return Answer(Found(text=data("outside", text)), Card(text=paragraphs(*shown, lines(*sources))))

    async def search(self, words: Annotated[Words, Field(min_length=1)]) -> Answer[Found]:
        """Search the web. Each hit has a handle, a title and a snippet."""
        if not (hits := await searxng.search(self._runtime, words)):
            raise Failure(self._say("nothing_on_the_web", words=words))
        listed, sources = [], []
        for hit in hits:
            url, title = hit.url or "", shorten(hit.title or "", cards.TITLE_CHARS)
            snippet = shorten(hit.content or "", SNIPPET_CHARS)
            listed.append(f"handle {self._links.add(url)}: {title} ({cards.host_of(url)})\n{snippet}")
            sources.append(cards.source(url, title))
        card = Card(text=lines(self._say("searched", words=words), *sources))
        return Answer(Found(text=data("outside", "\n\n".join(listed))), card)

    async def read(self, caller: Caller, handle: Count, page: Count = 1, offset: Count = 0) -> Answer[Found]:
        """The text of a web page or PDF, by the handle of a link that he sent or a search found."""
        if not (link := self._links.get(handle)):
            if caller.via == "button":
                raise Failure(self._say("link_expired"))
            raise BadArgument("No link has this handle. Only he can give you a link: ask him to send it.")
        if not link.may_open and caller.via != "button":
            return Answer(Found(text="Not opened yet: he is asked first."), cards.ask_to_open(self._say, link))
        self._links.add(link.url)
        for wiki in (self._wikipedia, self._wiktionary):
            if title := wiki.title_in(link.url):
                if not (article := await wiki.page(title)):
                    raise Failure(self._say("nothing_found", name=wiki.name, words=title))
                return self._article(caller, wiki, article, offset=offset)
        url, excerpt = await self._excerpt(link.url, Wanted(first=max(page, 1), last=2**31, offset=offset))
        if not excerpt.pages:
            raise BadArgument(f"It has {excerpt.total} pages.")
        if not (text := "\n\n".join(each.text for each in excerpt.pages).strip()):
            raise Failure(self._say("link_no_text", host=cards.host_of(link.url)))
        last = excerpt.pages[-1]
        found = Found(text=data("outside", text))
        if excerpt.rest:
            found.read_on = {"handle": handle, "page": last.number, "offset": excerpt.rest}
        elif last.number < excerpt.total:
            found.read_on = {"handle": handle, "page": last.number + 1}
        return Answer(found, self._card(caller, text, self._source(url, last.title)))

    async def check(self) -> str:
        await self._wikipedia.search("Berlin")
        await self._wiktionary.search("Berlin")
        if self.has_search:
            await searxng.search(self._runtime, "Berlin")
        return self._say.plain("search_works" if self.has_search else "wikis_work")

    @property
    def _wikipedia(self) -> Wiki:
        return Wiki(self._wikimedia, "Wikipedia", self._settings.wikipedia(self._runtime.settings.language))

    @property
    def _wiktionary(self) -> Wiki:
        return Wiki(self._wikimedia, "Wiktionary", self._settings.wiktionary(self._runtime.settings.language))

    def _article(
        self, caller: Caller, wiki: Wiki, page: Page, offset: int = 0, others: list[tuple[int, str]] | None = None
    ) -> Answer[Found]:
        url, end = wiki.link_to(page.title), offset + ARTICLE_CHARS
        handle = self._links.add(url)
        listed = [f"Another article, handle {number}: {title}" for number, title in others or []]
        found = Found(text=data("outside", "\n".join([page.title, page.extract[offset:end], *listed])))
        if end < len(page.extract):
            found.read_on = {"handle": handle, "offset": end}
        card = self._card(caller, page.extract, self._source(url, page.title, wiki.name))
        if others and (caller.via != "model" or page.is_ambiguous):
            card.buttons = cards.other_articles(others[:OTHER_ARTICLES])
        return Answer(found, card)

    async def _excerpt(self, url: str, wanted: Wanted) -> tuple[str, Excerpt]:
        """With the address at which the redirects ended. A failure names only the link's own host."""
        host = cards.host_of(url)
        try:
            reply = await public_web.download(url, self._wikimedia.user_agent if is_wikimedia(url) else USER_AGENT)
        except public_web.NotOpened as error:
            text = self._say(f"link_{error.cause}", host=host, megabytes=public_web.MEGABYTES)
            raise Failure(text, retry=error.cause in ("unknown", "silent", "broken")) from None
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "download")).write_bytes(reply.body)
            return reply.url, await self._reader.read_as(SUFFIXES[reply.kind], path, host, wanted)

    def _source(self, url: str, title: str, wiki: str = "") -> str:
        return self._say("source", source=cards.source(url, title, wiki))

    def _card(self, caller: Caller, text: str, source: str) -> Card:
        """The model puts it in its own words. Without the model, he gets the start of the text."""
        return Card(text=paragraphs("" if caller.via == "model" else cards.lead(text), source))
