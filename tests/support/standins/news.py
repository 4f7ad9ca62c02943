"""A news site with RSS feeds."""

from datetime import UTC, datetime
from email.utils import format_datetime
from urllib.parse import quote
from xml.sax.saxutils import escape

from tests.support.standins.server import StandIn

TITLES = ["Probe lands on a comet", "Night trains return", "Beavers move into the city park", "A new chess champion"]
LOGIN_PAGE = b"<!DOCTYPE html><html><title>Sign in</title><form><input type='password'></form></html>"


def story(title, hours_ago=1, summary=None, link=None):
    link = f"https://news.example/{quote(title)}" if link is None else link
    return {"title": title, "description": summary or f"More on this: {title}.", "link": link, "hours_ago": hours_ago}


class NewsSite(StandIn):
    """`feed` is the address of four stories that are always fresh. `override` is a reply for all, or makes one."""

    def __init__(self, clock):
        super().__init__()
        self._clock, self._pages, self.override = clock, {}, None
        self.feed = self.serve("feed", [story(title, hours) for hours, title in enumerate(TITLES, 1)])

    def serve(self, name, page):
        """A list of stories, or a reply as it is. Returns its address."""
        self._pages[f"/{name}"] = page
        return f"{self.url}/{name}"

    def answer(self, request):
        if reply := self.override(request) if callable(self.override) else self.override:
            return reply
        page = self._pages.get(request.path, (404, b"Not found"))
        return (200, self.rss(page).encode()) if isinstance(page, list) else page

    def rss(self, stories):
        items = "".join(map(self._item, stories))
        return f'<?xml version="1.0" encoding="UTF-8"?>\n<rss version="2.0"><channel>\n{items}</channel></rss>'

    def _item(self, story):
        published = format_datetime(datetime.fromtimestamp(self._clock() - 3600 * story["hours_ago"], UTC))
        fields = "".join(f"<{name}>{escape(story[name])}</{name}>" for name in ("title", "link", "description"))
        return f"<item>{fields}<pubDate>{published}</pubDate></item>\n"
