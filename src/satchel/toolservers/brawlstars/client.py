"""The calls to the Brawl Stars API, and the name of each way in which it refuses."""

import logging
import re
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from satchel.common.process.http import NoAnswer, Response
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.toolservers.brawlstars import replies
from satchel.toolservers.brawlstars.settings import BrawlStarsSettings

log = logging.getLogger(__name__)
Reply = TypeVar("Reply")

SECONDS = 10
MAX_REPLY_BYTES = 2_000_000
ADDRESS = re.compile(r"\d{1,3}(\.\d{1,3}){3}|[0-9a-f]{1,4}(:[0-9a-f]{0,4}){2,7}")

_PLAYER = TypeAdapter(replies.Player)
_LOG = TypeAdapter(replies.BattleLog)
_ROTATION = TypeAdapter(list[replies.Slot])


class WrongAddress(Failure):
    """The address stays out of the text, which the model reads too."""

    def __init__(self, text: str, seen: str | None) -> None:
        super().__init__(text)
        self.seen = seen


class Client:
    def __init__(self, runtime: Runtime) -> None:
        self._http, self._settings, self._say = (
            runtime.http,
            runtime.settings.of(BrawlStarsSettings),
            runtime.texts(__file__),
        )

    async def player(self) -> replies.Player:
        return await self._get(f"players/%23{self._settings.tag}", _PLAYER)

    async def battle_log(self) -> list[replies.LogEntry]:
        return (await self._get(f"players/%23{self._settings.tag}/battlelog", _LOG)).items

    async def rotation(self) -> list[replies.Slot]:
        return await self._get("events/rotation", _ROTATION)

    async def _get(self, path: str, shape: TypeAdapter[Reply]) -> Reply:
        if not self._settings.api_key:
            raise Failure(self._say("not_set_up"))
        url = f"{self._settings.base_url}/v1/{path}"
        headers = {"Authorization": f"Bearer {self._settings.api_key.get_secret_value()}"}
        try:
            reply = await self._http.fetch("GET", url, headers=headers, seconds=SECONDS, max_bytes=MAX_REPLY_BYTES)
        except NoAnswer as error:
            log.warning("Brawl Stars did not answer: %s", error)
            raise Failure(self._say("down"), retry=True) from None
        if reply.status != 200:
            log.warning("Brawl Stars answered with %d", reply.status)
            raise self._failure(reply, about_him=path.startswith("players"))
        try:
            return shape.validate_json(reply.body)
        except ValidationError as error:  # its text would quote the reply, names and all
            log.warning("Brawl Stars sent something unreadable at %s", error.errors()[0]["loc"])
            raise Failure(self._say("unreadable"), retry=True) from None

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
