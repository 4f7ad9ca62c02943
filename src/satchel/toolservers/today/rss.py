"""From the bytes of an RSS or Atom feed to headlines in plain text."""

import html
import io
import re
import unicodedata
from datetime import UTC, datetime, tzinfo
from typing import Any
from urllib.parse import quote, urljoin, urlsplit

from satchel.common.text.markdown import shorten
from satchel.toolservers.today.types import Headline

MAX_TITLE = 140
MAX_SUMMARY = 300
MAX_LINK = 500
MAX_MARKUP = 10_000  # characters of a field that are looked at

_TAGS = re.compile(r"<(script|style)\b.*?(?:</\1>|\Z)|<[a-z/!][^>]*(?:>|\Z)", re.DOTALL | re.IGNORECASE)
_JOINERS = "\u200c\u200d"  # invisible, but part of emoji and of some scripts
_TRACKING = ("utm_", "at_", "wt_")


class NotAFeed(Exception):
    pass


def read_feed(body: bytes, url: str, zone: tzinfo) -> list[Headline]:
    """The items that have a title and a date, in the feed's order."""
    import feedparser

    if b"<!ENTITY" in body.replace(b"\0", b""):  # entities can blow up to any size; the zeros are UTF-16's
        raise NotAFeed
    try:
        # As a stream, since feedparser tries bare bytes as a file's name. No HTML is kept, so none needs cleaning.
        feed = feedparser.parse(io.BytesIO(body), sanitize_html=False, resolve_relative_uris=False)
    except Exception as error:  # its lenient parser lets all sorts through
        raise NotAFeed from error
    if not feed.get("version"):
        raise NotAFeed
    source = (urlsplit(url).hostname or "").removeprefix("www.")
    return [
        Headline(
            title=shorten(title, MAX_TITLE),
            summary=shorten(_text(entry, "summary"), MAX_SUMMARY),
            link=_link(entry.get("link", ""), url),
            published=published,
            source=source,
        )
        for entry in feed.entries
        if (title := _text(entry, "title")) and (published := _published(entry, zone))
    ]


def _text(entry: Any, field: str) -> str:
    text = entry.get(field, "")[:MAX_MARKUP]
    if entry.get(f"{field}_detail", {}).get("type") != "text/plain":
        text = html.unescape(_TAGS.sub(" ", text))
    words = ("".join(char for char in word if char.isprintable() or char in _JOINERS) for word in text.split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


def _published(entry: Any, zone: tzinfo) -> datetime | None:
    if not (parsed := entry.get("published_parsed") or entry.get("updated_parsed")):
        return None
    year, month, day, hour, minute, second, *_ = parsed
    try:
        return datetime(year, month, day, hour, minute, second, tzinfo=UTC).astimezone(zone)
    except (ValueError, OverflowError):
        return None


def _link(link: str, feed_url: str) -> str:
    """Without tracking, and without any character that could end a Markdown link."""
    try:
        parts = urlsplit(urljoin(feed_url, link) if link.startswith("/") else link.strip())
        query = "&".join(pair for pair in parts.query.split("&") if not pair.startswith(_TRACKING))
        clean = quote(parts._replace(query=query).geturl(), safe=":/?#@&=+,;%")
    except ValueError:
        return ""
    usable = parts.scheme in ("http", "https") and parts.hostname and "@" not in parts.netloc
    return clean if usable and len(clean) <= MAX_LINK else ""
