"""The calls to the Steam Web API. The key travels in the address, so no address is ever logged or shown."""

import re
from typing import Any, TypeVar

from pydantic import BaseModel

from satchel.common.process.http import Response
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.service import Service
from satchel.toolservers.steam import replies
from satchel.toolservers.steam.settings import SteamSettings

Reply = TypeVar("Reply", bound=BaseModel)

LANGUAGES = {"en": "english", "de": "german"}


class Private(Failure):
    """Steam does not show his game details. That is his choice, and no fault."""


class Client:
    def __init__(self, runtime: Runtime, trying: SteamSettings | None = None) -> None:
        self._settings, self._say = trying or runtime.settings.of(SteamSettings), runtime.texts(__file__)
        self._service = Service("Steam", runtime.http, self._say("down"), self._say("unreadable"))
        self._language = LANGUAGES[runtime.settings.language]
        self._id = self._settings.profile if re.fullmatch(r"\d{17}", self._settings.profile or "") else None

    async def player(self) -> replies.Player:
        reply = await self._get("ISteamUser/GetPlayerSummaries/v2", steamids=await self._steam_id())
        if not (players := self._read(reply, replies.Players).players):
            raise Failure(self._say("unknown_profile"))
        return players[0]

    async def games(self) -> list[replies.Game]:
        """Those that he owns, and any that he has lately played without owning, as from a family's library."""
        him = await self._steam_id()
        everything = {"include_appinfo": 1, "include_played_free_games": 1}
        reply = await self._get("IPlayerService/GetOwnedGames/v1", steamid=him, **everything)
        if (owned := self._read(reply, replies.Games).response).game_count is None:
            raise Private(self._say("private"))
        reply = await self._get("IPlayerService/GetRecentlyPlayedGames/v1", steamid=him)
        recent = self._read(reply, replies.Games).response.games
        # Steam leaves out the name of a game that it no longer lists.
        return list({game.appid: game for game in owned.games + recent if game.name}.values())

    async def earned(self, app: int) -> set[str] | None:
        """None if Steam does not tell, as when they are private."""
        reply = await self._get("ISteamUserStats/GetPlayerAchievements/v1", steamid=await self._steam_id(), appid=app)
        if reply.status in (400, 403) and b"playerstats" in reply.body:  # a refused key gets a page of HTML
            return None
        if not (progress := self._read(reply, replies.Progress)).success:
            raise Failure(self._say("unreadable"), retry=True)
        return {unlock.apiname for unlock in progress.unlocks if unlock.achieved}

    async def schema(self, app: int) -> replies.GameSchema:
        reply = await self._get("ISteamUserStats/GetSchemaForGame/v2", appid=app, l=self._language)
        if reply.status in (400, 403) and reply.body.strip() == b"{}":
            raise Failure(self._say("unknown_app"))
        return self._read(reply, replies.Schema).game

    async def rarity(self, app: int) -> dict[str, float]:
        """The percentage of all players who have each achievement. Empty where Steam has no figures."""
        reply = await self._fetch("ISteamUserStats/GetGlobalAchievementPercentagesForApp/v2", gameid=app)
        if reply.status == 403:  # this call has no key that could be refused
            return {}
        shares = self._read(reply, replies.Shares).shares
        return {share.name: share.percent for share in shares if 0 <= share.percent <= 100}

    async def _steam_id(self) -> str:
        if not self._id:
            reply = await self._get("ISteamUser/ResolveVanityURL/v1", vanityurl=self._settings.profile)
            self._id = self._read(reply, replies.Resolved).id
        if not self._id:
            raise Failure(self._say("unknown_profile"))
        return self._id

    async def _get(self, path: str, **query: Any) -> Response:
        if not (self._settings.api_key and self._settings.profile):
            raise Failure(self._say("not_set_up"))
        return await self._fetch(path, key=self._settings.api_key.get_secret_value(), **query)

    async def _fetch(self, path: str, **query: Any) -> Response:
        return await self._service.fetch("GET", f"{self._settings.base_url}/{path}/", params=query)

    def _read(self, reply: Response, shape: type[Reply]) -> Reply:
        if reply.status in (401, 403):
            raise Failure(self._say("bad_key"))
        if reply.status != 200:
            raise Failure(self._say({429: "too_fast", 503: "maintenance"}.get(reply.status, "down")), retry=True)
        return self._service.read(shape, reply.body)
