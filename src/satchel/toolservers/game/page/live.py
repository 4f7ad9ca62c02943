"""Keeping open pages up to date. With nobody watching, nothing here runs."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import dataclass

from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps.drawing import drawn
from satchel.toolservers.game.page import board
from satchel.toolservers.game.page.maps import Map

MAX_STREAMS = 32
LOOK_SECONDS = 0.04
FRESH_SECONDS = 1  # a new scene comes without a new version
BEAT_SECONDS = 10


@dataclass(frozen=True)
class _Seen:
    version: int
    at: float
    maps: dict[str, Map]
    json: str


class Live:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._streams = 0
        self._seen: dict[int, _Seen] = {}
        self._pictures: dict[str, tuple[str, bytes]] = {}
        self._drawing = asyncio.Lock()

    async def events(self, opened: Campaign) -> AsyncIterator[str]:
        """For one who watches."""
        if self._streams >= MAX_STREAMS:
            yield _event("full")
            return
        self._streams += 1
        try:
            async for events in self.follow(opened.id, lambda campaign: campaign.link == opened.link):
                yield events
        finally:
            self._streams -= 1

    async def follow(
        self, number: int, holds: Callable[[Campaign], bool], news: Callable[[Campaign], Iterable[str]] = lambda _: ()
    ) -> AsyncIterator[str]:
        """The board, and again whenever it differs, while the way in `holds`. A player has more `news`."""
        sent, spoke = "", 0.0
        while (campaign := self._games.campaigns.get(number)) and holds(campaign):
            json = self._look(campaign).json
            events = "".join([_event("board", json) if json != sent else "", *news(campaign)])
            if events or time.monotonic() - spoke > BEAT_SECONDS:
                yield events or _event("beat")
                sent, spoke = json, time.monotonic()
            await asyncio.sleep(LOOK_SECONDS)
        yield _event("gone")

    async def picture(self, campaign: Campaign, which: str) -> bytes | None:
        """Drawn once for all who watch, and only when what they may see of the map has changed."""
        async with self._drawing:
            # Looked up anew, since the map can have changed during the wait.
            shown = self._look(self._games.campaigns.get(campaign.id) or campaign).maps.get(which)
            if not shown:
                return None
            place = f"{campaign.id}/{which}"
            if place not in self._pictures or self._pictures[place][0] != shown.mark:
                self._pictures[place] = shown.mark, await drawn(shown.view)
            return self._pictures[place][1]

    def _look(self, campaign: Campaign) -> _Seen:
        seen, now = self._seen.get(campaign.id), time.monotonic()
        if not seen or seen.version != campaign.version or now - seen.at > FRESH_SECONDS:
            made = board.make(self._games, campaign)
            maps = {each.which: each for each in made.maps}
            seen = self._seen[campaign.id] = _Seen(campaign.version, now, maps, made.model_dump_json())
        return seen


def _event(name: str, data: str = "{}") -> str:
    return f"event: {name}\ndata: {data}\n\n"
