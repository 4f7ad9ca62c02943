"""Where an answer comes from, as he reads it. The links are code's, and never pass through the model."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from satchel.common.text.markdown import Markdown, bold, escape, join, lines, paragraphs, shorten
from satchel.common.text.texts import Texts
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.lookup.dictionary import Entry
from satchel.toolservers.lookup.links import Link
from satchel.toolservers.lookup.wikimedia import is_wikimedia

LICENCE = Markdown("[CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/)")
TITLE_CHARS = 80
LEAD_CHARS = 600
MEANING_CHARS = 160
ENTRIES_ON_A_CARD = 3


def host_of(url: str) -> str:
    """Without a login in front, which could pass for another site's name."""
    authority = re.split(r"[/?#\\]", url.partition("://")[2], maxsplit=1)[0]
    return shorten(authority.rpartition("@")[2].removeprefix("www."), TITLE_CHARS)


def source(url: str, title: str, wiki: str = "") -> Markdown:
    target = quote(url, safe="%/:?#&=+@,;").replace("&", "&amp;")
    name = Markdown(f"[{escape(shorten(title.strip() or host_of(url), TITLE_CHARS))}]({target})")
    site = wiki or (host_of(url) if title.strip() else "")
    return join(" · ", [name, site, LICENCE if wiki or is_wikimedia(url) else ""])


def lead(text: str) -> Markdown:
    """The start of a text, up to its first heading."""
    start = re.split(r"(?m)^==", text.strip(), maxsplit=1)[0].strip() or text.replace("=", "")
    return lines(*shorten(start, LEAD_CHARS).splitlines())


def entries(found: Sequence[Entry]) -> Markdown:
    return paragraphs(*map(_entry, found[:ENTRIES_ON_A_CARD]))


def other_articles(others: Sequence[tuple[int, str]]) -> list[list[Button]]:
    return [[_open(shorten(title, 40), handle)] for handle, title in others]


def ask_to_open(say: Texts, link: Link) -> Card:
    text = paragraphs(say("open_it"), Markdown(f"`{shorten(link.url, 300).replace('`', '%60')}`"))
    return Card(text=text, buttons=[[_open(say.plain("open", host=host_of(link.url)), link.handle)]], asks=True)


def _open(label: str, handle: int) -> Button:
    return Button(label=label, tool="lookup_read", arguments={"handle": handle})


def _entry(entry: Entry) -> Markdown:
    forms = bold(shorten(entry.forms, MEANING_CHARS)) if entry.forms else ""
    meanings = (f"{number}. {shorten(each, MEANING_CHARS)}" for number, each in enumerate(entry.meanings, 1))
    return lines(join(" · ", [forms, entry.kind, entry.language]), *meanings)
