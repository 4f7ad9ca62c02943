"""The calls to the Brawl Stars API, and the name of each way in which it refuses."""

import re
from typing import TypeVar

from pydantic import ValidationError

from satchel.common.process.http import Response
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.service import Service
from satchel.toolservers.brawlstars import replies
from satchel.toolservers.brawlstars.settings import BrawlStarsSettings

Reply = TypeVar("Reply")

ADDRESS = re.compile(r"\d{1,3}(\.\d{1,3}){3}|[0-9a-f]{1,4}(:[0-9a-f]{0,4}){2,7}")


class WrongAddress(Failure):
    """The address stays out of the text, which the model reads too."""

    def __init__(self, text: str, seen: str | None) -> None:
        super().__init__(text)
        self.seen = seen


class Client:
    def __init__(self, runtime: Runtime, trying: BrawlStarsSettings | None = None) -> None:
        self._settings, self._say = trying or runtime.settings.of(BrawlStarsSettings), runtime.texts(__file__)
        self._service = Service(
            "Brawl Stars", runtime.http, self._say("down"), self._say("unreadable"), max_bytes=2_000_000
        )

    async def player(self) -> replies.Player:
        return await self._get(f"players/%23{self._settings.tag}", replies.Player)

    async def battle_log(self) -> list[replies.LogEntry]:
        return (await self._get(f"players/%23{self._settings.tag}/battlelog", replies.BattleLog)).items

    async def rotation(self) -> list[replies.Slot]:
        return await self._get("events/rotation", list[replies.Slot])

    async def _get(self, path: str, shape: type[Reply]) -> Reply:
        if not (self._settings.api_key and self._settings.tag):
            raise Failure(self._say("not_set_up"))
        url = f"{self._settings.base_url}/v1/{path}"
        headers = {"Authorization": f"Bearer {self._settings.api_key.get_secret_value()}"}
        reply = await self._service.fetch("GET", url, headers=headers)
        if reply.status != 200:
            raise self._failure(reply, about_him=path.startswith("players"))
        return self._service.read(shape, reply.body)

    def _failure(self, reply: Response, *, about_him: bool) -> Failure:
        try:
            refusal = replies.Refusal.model_validate_json(reply.body)
        except ValidationError:  # a proxy's or a gateway's page, which says nothing about the key or the tag
            return Failure(self._say("down"), retry=True)
        if refusal.reason == "accessDenied.invalidIp":
            seen = ADDRESS.search(refusal.message)
            return WrongAddress(self._say("wrong_address"), seen[0] if seen else None)
        if reply.status == 403:
            return Failure(self._say("bad_key"))
        if reply.status == 404 and about_him:
            return Failure(self._say("unknown_tag", tag=self._settings.tag))
        return Failure(self._say({429: "too_fast", 503: "maintenance"}.get(reply.status, "down")), retry=True)
