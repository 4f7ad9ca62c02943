"""The routes by which a player reads the table's messages and follows the game. No user's id leaves here."""

import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from typing import TYPE_CHECKING, Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from satchel.bot.channels.channel import is_link
from satchel.bot.channels.web.guard import Refusal, number_in
from satchel.bot.channels.web.page_chats import PageChannel
from satchel.bot.channels.web.reading import MAX_STREAMS, MENU_SECONDS, event, resumed_after
from satchel.bot.channels.web.transfers import file_response
from satchel.bot.chat.access import is_owner
from satchel.bot.core import Core
from satchel.bot.web import view
from satchel.common.process.tasks import at_most
from satchel.common.text.rendering import Part
from satchel.common.tools.calls import GROUP
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.sheets import of_user
from satchel.toolservers.game.seats.feed import Content, Entry, Feed
from satchel.toolservers.game.seats.invitations import Invitation, Invitations
from satchel.toolservers.game.seats.signing_in import SeatGuard
from satchel.toolservers.game.table.group_router import MAX_ACTION_CHARS

if TYPE_CHECKING:
    from satchel.toolservers.game.page.live import Live

TYPING_SECONDS = 3
HOSTS_COMMANDS = ("game", "end")


class Reading:
    def __init__(self, core: Core, guard: SeatGuard, live: Callable[[], Awaitable["Live"]]) -> None:
        self._core, self._runtime, self._guard, self._live = core, core.runtime, guard, live
        self._games, self._feed, self._invitations = Games(core.runtime), Feed(core.runtime), Invitations(core.runtime)
        self._streams: defaultdict[str, list[object]] = defaultdict(list)  # by invitation

    def routes(self) -> list[Route]:
        return [
            self._guard.private("GET", "/start", self._start),
            self._guard.private("GET", "/messages", self._messages),
            self._guard.private("GET", "/events", self._events),
            self._guard.private("GET", "/files/{message}", self._file),
        ]

    async def _start(self, request: Request, reader: Invitation) -> Response:
        if channel := self._core.channel.find(PageChannel):
            await at_most(MENU_SECONDS, channel.has_menus.wait())
        campaign = self._guard.campaign(request)
        you, menu = self._you(reader, campaign), channel.menus.get(GROUP, {}) if channel else {}
        offered = (name for name in menu if you["is_host"] or name not in HOSTS_COMMANDS)
        start = {
            "name": campaign.name,
            "you": you,
            "commands": [{"name": name, "about": menu[name]} for name in offered],
            "limits": {"text": MAX_ACTION_CHARS},
            "messages": self._page(reader, None),
            "cursor": self._feed.cursor,
        }
        return JSONResponse(start)

    async def _messages(self, request: Request, reader: Invitation) -> Response:
        return JSONResponse({"messages": self._page(reader, number_in(request, "before"))})

    async def _file(self, request: Request, reader: Invitation) -> Response:
        number = request.path_params["message"]
        entry = self._feed.get(reader, int(number)) if number.isdecimal() and len(number) < 18 else None
        if not (entry and entry.content and (file := entry.content.file)):
            raise Refusal(404, "file_gone")
        return await file_response(self._runtime.home / file.path, file.name)

    async def _events(self, request: Request, reader: Invitation) -> Response:
        events = self._follow(await self._live(), reader, resumed_after(request, self._feed.cursor))
        return StreamingResponse(events, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})

    async def _follow(self, live: "Live", reader: Invitation, cursor: int) -> AsyncIterator[str]:
        """Past `MAX_STREAMS` his oldest ends. Those who only watch cannot take his place."""
        (streams := self._streams[reader.id]).append(stream := object())
        you, version, next_typing = None, None, 0.0

        def news(campaign: Campaign) -> Iterator[str]:
            nonlocal cursor, you, version, next_typing
            if version != campaign.version and you != (now := self._you(reader, campaign)):
                yield event("you", you := now)
            version = campaign.version
            for entry in self._feed.since(reader, cursor):
                cursor, next_typing = entry.cursor, 0
                if entry.content:
                    yield event("message", _shown(entry, entry.content, reader), cursor)
                else:
                    yield event("removed", {"id": entry.message}, cursor)
            if time.monotonic() >= next_typing and self._core.journal.open_chats() & {campaign.chat, reader.chat}:
                next_typing = time.monotonic() + TYPING_SECONDS
                yield event("typing", {})

        def holds(campaign: Campaign) -> bool:
            return bool((now := self._invitations.get(reader.id)) and now.hash == reader.hash)

        try:
            async for events in live.follow(reader.campaign, holds, news):
                if stream not in streams[-MAX_STREAMS:]:
                    return
                yield events
        finally:
            streams.remove(stream)

    def _you(self, reader: Invitation, campaign: Campaign) -> dict[str, Any]:
        hero = of_user(self._games, campaign, reader.user)
        name = hero.name if hero and not hero.away else None
        return {"name": reader.name, "hero": name, "is_host": is_owner(self._runtime, reader.user)}

    def _page(self, reader: Invitation, before: int | None) -> list[object]:
        return [_shown(entry, entry.content, reader) for entry in self._feed.before(reader, before) if entry.content]


def _shown(entry: Entry, content: Content, reader: Invitation) -> dict[str, Any]:
    rows = [
        [
            {"label": each.label, "url" if is_link(each.target) else "id": each.target, "tool": each.tool}
            for each in row
            if each.only_for in (None, reader.user)
        ]
        for row in content.buttons
    ]
    message: dict[str, Any] = {"id": entry.message, "at": entry.at, "buttons": list(filter(None, rows)), "file": None}
    message |= {"private": entry.is_private, "urgent": content.urgent}
    if file := content.file:
        message["file"] = {"id": entry.message, "name": file.name, "kind": file.kind.replace("picture", "photo")}
    if content.author is None:
        return message | {"from": "satchel", "blocks": view.blocks(content.text, has_helplines=content.urgent)}
    is_his = content.author == reader.user
    message |= {"from": "him", "sent_id": content.sent_id} if is_his else {"from": "player"}
    return message | {"name": content.name, "blocks": view.blocks(Part(text=content.text))}
