"""A timetable behind an ICS link. The link is a secret, so no error names it."""

import asyncio
import hashlib
import logging
from datetime import date, timedelta
from importlib import import_module

from satchel.common.process.http import NoAnswer, TooLarge
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.toolservers.school.timetable.changes import Comparison
from satchel.toolservers.school.timetable.types import Entry, Reading

log = logging.getLogger(__name__)

SECONDS = 15
MAX_MEGABYTES = 5
SEEN = "timetable.feed"  # a key in the database's state
WATCHED = timedelta(days=42)
MARGIN = timedelta(days=21)  # read beyond what is watched, to see where the feed begins and ends


class EmptyFeed(Failure):
    pass


class Feed:
    def __init__(self, runtime: Runtime, url: str) -> None:
        self._runtime, self._url, self._say = runtime, url, runtime.texts(__file__)
        self._link = hashlib.sha256(url.encode()).hexdigest()[:12]
        self._reading = asyncio.Lock()  # or an older download could be compared after a newer one

    async def read(self, first: date, last: date) -> Reading:
        now = self._runtime.clock.now()
        today = now.date()
        async with self._reading:
            listed = await self._lessons(min(first, today - MARGIN), max(last, today + WATCHED + MARGIN))
            if not listed:
                raise EmptyFeed(self._say("feed_empty"), retry=True)
            stored = self._runtime.db.get(SEEN, {}).get(self._link, [])
            # A stored deadline is no lesson that has vanished.
            before = [entry for entry in map(Entry.model_validate, stored) if entry.start < entry.end]
            comparison = Comparison(self._say, now, before, listed)
            watched = (entry for entry in comparison.seen if today <= entry.start.date() <= today + WATCHED)
            if (seen := [entry.model_dump(mode="json", exclude_defaults=True) for entry in watched]) != stored:
                self._runtime.db.put(SEEN, {self._link: seen})
        return Reading([entry for entry in comparison.entries if first <= entry.start.date() <= last])

    async def _lessons(self, first: date, last: date) -> list[Entry]:
        data, reader = await self._download(), await load(import_module, f"{__package__}.feed_lessons")
        zone, untitled = self._runtime.clock.zone, self._say.plain("lesson")
        try:
            lessons: list[Entry] = await asyncio.to_thread(reader.read_lessons, data, first, last, zone, untitled)
        except ValueError as error:
            log.warning("The timetable's calendar cannot be read: %s", error)
            raise Failure(self._say("feed_damaged"), retry=True) from None
        return lessons

    async def _download(self) -> bytes:
        try:
            reply = await self._runtime.http.follow(self._url, seconds=SECONDS, max_bytes=MAX_MEGABYTES * 10**6)
        except TooLarge:
            raise Failure(self._say("feed_too_large", limit=MAX_MEGABYTES)) from None
        except NoAnswer:
            raise Failure(self._say("no_answer"), retry=True) from None
        if reply.is_redirect:
            raise Failure(self._say("feed_circles"))
        if reply.status in (401, 403) or (reply.status == 200 and b"begin:vcalendar" not in reply.body[:2000].lower()):
            page = reply.status != 200 or reply.is_web_page
            raise Failure(self._say("feed_login" if page else "feed_no_calendar"), retry=not page)
        if reply.status != 200:
            gone = reply.status in (404, 410)
            raise Failure(self._say("feed_gone" if gone else "server_fault"), retry=not gone)
        return reply.body
