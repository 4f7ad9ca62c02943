"""Requests with his password, which is never tried again once it was refused: accounts lock."""

import asyncio
import logging
from typing import Any

from satchel.common.process.http import NoAnswer, Response, TooLarge
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.lockout import Lockout
from satchel.toolservers.school.cloud.paths import Root
from satchel.toolservers.school.settings import CloudSettings

log = logging.getLogger(__name__)


class Login:
    def __init__(self, runtime: Runtime) -> None:
        cloud = runtime.settings.of(CloudSettings)
        self._runtime, self._say = runtime, runtime.texts(__file__)
        self._auth = (cloud.user, cloud.password.get_secret_value() if cloud.password else "") if cloud.user else None
        self.lockout = Lockout(runtime.db, "cloud", Root(cloud.url or "").origin, self._auth)
        self._answered, self._first = False, asyncio.Lock()

    async def fetch(self, method: str, url: str, **request: Any) -> Response:
        """Until the cloud has answered once, requests go singly, so that a wrong password counts once."""
        async with self._first:
            if not self._answered:
                return await self._fetch(method, url, **request)
        return await self._fetch(method, url, **request)

    async def _fetch(self, method: str, url: str, **request: Any) -> Response:
        if self.lockout.code:
            raise Failure(self._say("wrong_password"))
        try:
            response = await self._runtime.http.fetch(method, url, auth=self._auth, **request)
        except TooLarge:
            raise
        except NoAnswer as error:
            log.warning("The cloud did not answer: %s", error)
            raise Failure(self._say("no_answer"), retry=True) from None
        if response.status == 401:
            self.lockout.impose(response.status)
            raise Failure(self._say("wrong_password"))
        if response.status == 429 or response.status >= 500:
            raise Failure(self._say("trouble"), retry=True)
        self._answered = True
        return response
