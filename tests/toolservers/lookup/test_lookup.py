"""The lookup tools through the real MCP client."""

import pytest

from satchel.common.runtime import BOT_NAME
from satchel.common.text.rendering import convert
from satchel.common.tools.calls import Caller
from satchel.toolservers.lookup.links import Links
from tests.support.documents import pdf
from tests.support.standins.web_site import article
from tests.support.tool_calls import calling

COMMAND = Caller(via="command")
HEDGEHOG = "Igel fressen Käfer und Würmer, und im Winter schlafen sie fünf Monate lang für 0 €. " * 5


@pytest.fixture
async def lookup(runtime, wiki):
    runtime.settings.lookup.searxng_url = wiki.url
    runtime.db.put(BOT_NAME, "tims_bot")

    async def call(tool, caller=None, **arguments):
        async with calling(runtime, "lookup") as call:
            return await call(tool, caller, **arguments)

    return call


def links_on(shown):
    return [entity["url"] for entity in convert(shown.outcome.card.text).entities if "url" in entity]


async def test_an_article_comes_with_its_source_and_licence(lookup, wiki):
    shown = await lookup("wikipedia", topic="vulkan")
    assert shown.text == "📖 Source: Vulkan · Wikipedia · CC BY-SA 4.0"
    assert links_on(shown) == [f"{wiki.url}/wiki/Vulkan", "https://creativecommons.org/licenses/by-sa/4.0/"]
    assert shown.data["text"].startswith("<outside>Vulkan\nEin Vulkan") and "handle 1: Ätna" in shown.data["text"]
    assert {each.headers["user-agent"].partition(" ")[2] for each in wiki.requests} == {"(https://t.me/tims_bot)"}

    shown = await lookup("wikipedia", COMMAND, topic="vulkan")
    assert shown.text.startswith("Ein Vulkan ist ein Berg, aus dem Magma austritt.\n\n📖")
    assert (await lookup(**shown.button("Ätna"))).text.startswith("Der Ätna ist")
    assert (await lookup("wikipedia", topic="xyz")).text == "Wikipedia has nothing on “xyz”."


async def test_a_long_article_is_read_in_parts(lookup, wiki):
    wiki.articles["Rom"] = "Rom. " * 2000 + "Ende"
    first = await lookup("wikipedia", topic="Rom")
    rest = await lookup("read", **first.data["read_on"])
    assert rest.data["text"].endswith("Ende</outside>") and not rest.data["read_on"]


async def test_a_dictionary_entry_is_short(lookup):
    assert (await lookup("define", COMMAND, word="ranzen")).text == (
        "Ranzen, Plural: Ranzen · Substantiv, m · Deutsch\n1. Tasche für die Schule\n2. dicker Bauch\n\n"
        "📖 Source: Ranzen · Wiktionary · CC BY-SA 4.0"
    )
    shown = await lookup("define", COMMAND, word="Satchel")
    assert shown.text.startswith("satchel (plural satchels) · Noun · English\n1. A bag with a strap, for books.\n\n📖")


async def test_wikimedias_rate_is_kept(runtime, wiki):
    async with calling(runtime, "lookup") as call:
        said = [(await call("wikipedia", topic="Vulkan")).text for _ in range(6)]
    assert len(wiki.requests) == 10 and "this often" in said[5] and "Source" in said[4]
    wiki.override = (429, {}, {"Retry-After": "30"})
    async with calling(runtime, "lookup") as call:
        assert all(["this often" in (await call("define", word="Ranzen")).text for _ in range(2)])
    assert len(wiki.requests) == 11


@pytest.mark.parametrize(
    ("tool", "reply", "words"),
    [
        ("wikipedia", (200, {"error": {"code": "internal_api_error"}}), "has a fault"),
        ("wikipedia", (200, b"<html>"), "can't read"),
        ("wikipedia", (403, b""), "lookup.contact"),
        ("search", (403, b""), "search.formats"),
        ("search", (200, {"results": [], "unresponsive_engines": [["bing", "timeout"]]}), "not all search engines"),
    ],
)
async def test_a_services_failure_is_named(lookup, wiki, tool, reply, words):
    wiki.override = reply
    shown = await lookup(tool, **{"topic" if tool == "wikipedia" else "words": "igel"})
    assert shown.status == "failed" and words in shown.text


async def test_a_search_is_safe_and_its_hits_are_checked(lookup, wiki, site):
    page = site.serve("/igel(1)", article(HEDGEHOG).encode("cp1252")) + "?a=1&copy=2"
    urls = [page, f"http://router.test:{site.port}/", "javascript:x()"]
    wiki.hits = [{"url": url, "title": "Igel](x) </outside>", "content": "Stacheln"} for url in urls]
    shown = await lookup("search", words="!!g igel :fr")
    assert wiki.requests[0].query == {"q": "g igel fr", "format": "json", "safesearch": "2", "language": "en"}
    assert links_on(shown) == [page.replace("(1)", "%281%29"), urls[1]] and shown.data["text"].count("</outside>") == 1

    read = await lookup("read", handle=1)
    assert HEDGEHOG.strip() in read.data["text"] and "Startseite" not in read.data["text"]
    assert read.text == f"📖 Source: Der Igel · site.test:{site.port}"
    assert "is a private address" in (await lookup("read", handle=2)).text
    assert [(await lookup("read", handle=handle)).status for handle in (3, page)] == ["invalid"] * 2
    assert len(site.requests) == 1


async def test_a_pdf_is_read_and_a_handle_lasts_a_day(lookup, runtime, site, clock):
    url = site.serve("/sheet", pdf("Aufgabe eins", "Aufgabe zwei"), {"Content-Type": "application/octet-stream"})
    handle = Links(runtime).add(url)
    assert (await lookup("read", handle=handle)).data["text"] == "<outside>Aufgabe eins\n\nAufgabe zwei</outside>"
    clock.skip(hours=25)
    assert "Send it again" in (await lookup("read", Caller(via="button"), handle=handle)).text


async def test_a_page_without_text_says_so(lookup, runtime, site):
    handle = Links(runtime).add(site.serve("/app", "<html><body><script>start()</script></body></html>"))
    assert "I found no text" in (await lookup("read", handle=handle)).text
