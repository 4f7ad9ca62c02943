"""The routes by which a device reads the chat, follows it, and says what it has shown."""

import asyncio
import contextlib
import json
import sqlite3
import time
from collections.abc import AsyncIterator, Collection, Iterator

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from satchel.bot.channels.channel import MAX_TEXT_CHARS
from satchel.bot.channels.web import uploads
from satchel.bot.channels.web.channel import Watcher, WebChannel
from satchel.bot.channels.web.devices import Device
from satchel.bot.channels.web.guard import Guard, Refusal, number_in, read_json
from satchel.bot.channels.web.messages import shown
from satchel.bot.core import Core
from satchel.bot.safety.helplines import Helplines
from satchel.bot.web import view
from satchel.common.models.transcription import Transcriber
from satchel.common.process.tasks import at_most
from satchel.common.tools.calls import OWNER

MAX_STREAMS = 4  # of one device; a further one ends the oldest, which has most likely lost its connection
LOOK_SECONDS = 1  # for what another process has sent, and what was forgotten or has expired
BEAT_SECONDS = 15
MENU_SECONDS = 2


class Ack(BaseModel):
    cursor: int = Field(ge=0)


class Reading:
    def __init__(self, core: Core, channel: WebChannel, guard: Guard) -> None:
        self._core, self._channel, self._guard, self._timeline = core, channel, guard, channel.timeline

    def routes(self) -> list[Route]:
        return [
            self._guard.private("GET", "/start", self._start),
            self._guard.private("GET", "/messages", self._messages),
            self._guard.private("GET", "/events", self._events),
            self._guard.private("POST", "/ack", self._ack),
        ]

    async def _start(self, request: Request, device: Device) -> Response:
        await at_most(MENU_SECONDS, self._channel.has_menus.wait())
        self._drop_stale()
        menu = self._channel.menus.get(OWNER, {})
        start = {
            "language": self._core.runtime.settings.language,
            "commands": [{"name": name, "about": about} for name, about in menu.items()],
            "can_hear": Transcriber(self._core.runtime).ready,
            "limits": {"text": MAX_TEXT_CHARS, "file": uploads.MAX_BYTES},
            "helplines": view.blocks(Helplines(self._core.runtime).numbers()),  # kept for when he is offline
            # All that the device is about to acknowledge.
            "messages": self._page(None, including=self._core.outbox.posted(self._channel.chat)),
            "cursor": self._timeline.cursor,
        }
        return JSONResponse(start)

    async def _messages(self, request: Request, device: Device) -> Response:
        return JSONResponse({"messages": self._page(number_in(request, "before"))})

    async def _ack(self, request: Request, device: Device) -> Response:
        cursor, outbox, chat = (await read_json(request, Ack)).cursor, self._core.outbox, self._channel.chat
        if cursor > self._timeline.cursor:
            raise Refusal(400, "not_understood")
        outbox.note_receipt(chat, self._timeline.seen_by(cursor, outbox.posted(chat)))
        return JSONResponse({})

    async def _events(self, request: Request, device: Device) -> Response:
        events = self._follow(request, Watcher(device), resumed_after(request, self._timeline.cursor))
        return StreamingResponse(events, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})

    async def _follow(self, request: Request, watcher: Watcher, cursor: int) -> AsyncIterator[str]:
        next_beat = 0.0
        self._drop_stale()
        with self._watching(watcher):
            while watcher in self._channel.watchers:
                watcher.stirred.clear()
                if not (device := self._guard.device_of(request)):  # signed out, or its session was renewed
                    yield event("gone", {})
                    return
                news = list(self._signs(watcher))  # first, since a draft after its message would linger below it
                for entry in (changed := self._timeline.changed_since(cursor)):
                    cursor = entry.change
                    if entry.content is None:
                        news.append(event("removed", {"id": entry.id}, cursor))
                    else:
                        news.append(event("message", shown(entry, self._core.outbox), cursor))
                if time.monotonic() >= next_beat:
                    next_beat = time.monotonic() + BEAT_SECONDS
                    news.append(self._beat(device))
                if news:
                    yield "".join(news)
                await (asyncio.sleep(0) if changed else at_most(LOOK_SECONDS, watcher.stirred.wait()))

    @contextlib.contextmanager
    def _watching(self, watcher: Watcher) -> Iterator[None]:
        watchers = self._channel.watchers
        watchers.append(watcher)
        for old in [each for each in watchers if each.device.id == watcher.device.id][:-MAX_STREAMS]:
            watchers.remove(old)
            old.stirred.set()
        try:
            yield
        finally:
            if watcher in watchers:
                watchers.remove(watcher)

    def _signs(self, watcher: Watcher) -> Iterator[str]:
        if watcher.typing:
            yield event("typing", {})
        if watcher.draft:
            yield event("draft", {"id": watcher.draft[0], "blocks": view.blocks(watcher.draft[1])})
        watcher.typing, watcher.draft = False, None

    def _beat(self, device: Device) -> str:
        """It carries the one alert that cannot go through the outbox."""
        runtime = self._core.runtime
        if runtime.db.fault:
            return event("beat", {"alarm": runtime.texts(__file__).plain("cannot_store")})
        with contextlib.suppress(sqlite3.OperationalError):
            self._channel.devices.note_use(device)
        return event("beat", {})

    def _drop_stale(self) -> None:
        with contextlib.suppress(sqlite3.OperationalError):
            self._core.outbox.drop_expired()

    def _page(self, before: int | None, *, including: Collection[int] = ()) -> list[object]:
        return [shown(entry, self._core.outbox) for entry in self._timeline.before(before, including=including)]


def resumed_after(request: Request, latest: int) -> int:
    """The cursor from which a stream goes on."""
    after, again = number_in(request, "after"), request.headers.get("last-event-id", "")
    if again.isdecimal() and len(again) < 18:  # a browser that reconnects by itself asks for the same address
        after = int(again)
    return latest if after is None else min(after, latest)


def event(name: str, data: object, cursor: int | None = None) -> str:
    return f"event: {name}\n" + (f"id: {cursor}\n" if cursor else "") + f"data: {json.dumps(data)}\n\n"
