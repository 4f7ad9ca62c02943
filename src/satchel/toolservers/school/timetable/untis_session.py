"""Talking to WebUntis: logging in, staying logged in, and naming what goes wrong."""

import asyncio
import logging
from base64 import b64encode
from collections.abc import Awaitable, Callable
from http.cookies import SimpleCookie
from typing import Any, TypeVar

from satchel.common.process.http import Response
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.lockout import Lockout
from satchel.common.tools.service import Service
from satchel.toolservers.school.settings import SchoolSettings
from satchel.toolservers.school.timetable.untis_replies import AppConfig, Envelope, Login, School, Schools

log = logging.getLogger(__name__)

Reply = TypeVar("Reply")

SECONDS = 12
NOT_LOGGED_IN, NO_RIGHT, DATE_NOT_ALLOWED, ACROSS_YEARS, SERVER_FAULT = -8520, -8509, -7004, -8507, -8998
# Another try with the same credentials cannot work, and may lock his account.
FINAL = {-8504: "wrong_password", -8502: "wrong_password", -8511: "locked", -8519: "second_factor"}
CAUSES = FINAL | {-8500: "unknown_school", -8524: "wrong_clock", NO_RIGHT: "no_right", -6003: "too_many_schools"}


class Refusal(Failure):
    """An error that WebUntis sent with HTTP 200."""

    def __init__(self, runtime: Runtime, code: int, message: str = "") -> None:
        super().__init__(runtime.texts(__file__)(CAUSES.get(code, "server_fault")), retry=code not in CAUSES)
        self.code = code
        self.no_school_year = code == SERVER_FAULT and "schoolyear" in message.lower()


class Session:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._say = runtime, runtime.texts(__file__)
        self._account = account = runtime.settings.of(SchoolSettings).untis
        self._service = Service("WebUntis", runtime.http, self._say("no_answer"), self._say("odd_reply"), SECONDS)
        self._login: Login | None = None
        self._logging_in = asyncio.Lock()
        key = account.secret or account.password
        self.lockout = Lockout(runtime.db, "untis", account.server, account.school, account.user, key)

    async def login(self, stale: Login | None = None) -> Login:
        """The running session, or a new one in place of `stale`."""
        async with self._logging_in:
            if self._login and self._login is not stale:
                return self._login
            self._login = None
            if code := self.lockout.code:
                raise Refusal(self._runtime, code)
            try:
                self._login = await (self._by_secret() if self._account.secret else self._by_password())
            except Refusal as refusal:
                if refusal.code in FINAL:
                    self.lockout.impose(refusal.code)
                raise
            return self._login

    async def call(self, method: str, kind: type[Reply], **params: Any) -> Reply:
        async def ask(login: Login) -> Reply:
            return self._result(kind, await self._post("jsonrpc.do", method, params, login.session_id))

        return await self._logged_in(ask)

    async def get(self, path: str, kind: type[Reply], **query: Any) -> Reply:
        return await self._logged_in(lambda login: self._get(path, kind, login.session_id, query))

    async def search(self, words: str) -> list[School]:
        url = f"{self._account.search_url}/ms/schoolquery2"
        reply = await self._service.fetch("POST", url, json=_request("searchSchool", [{"search": words}]))
        return self._result(Schools, reply).schools

    async def _logged_in(self, ask: Callable[[Login], Awaitable[Reply]]) -> Reply:
        login = await self.login()
        try:
            return await ask(login)
        except Refusal as refusal:
            if refusal.code != NOT_LOGGED_IN:
                raise
        return await ask(await self.login(stale=login))

    async def _by_password(self) -> Login:
        assert self._account.password
        params = {"user": self._account.user, "password": self._account.password.get_secret_value()}
        return self._result(Login, await self._post("jsonrpc.do", "authenticate", params | {"client": "Satchel"}))

    async def _by_secret(self) -> Login:
        import pyotp

        assert self._account.secret
        now, method = self._runtime.clock.now(), "getUserData2017"
        try:
            otp = pyotp.TOTP(self._account.secret.get_secret_value()).at(now)
        except ValueError:
            raise Failure(self._say("bad_secret")) from None
        auth = {"user": self._account.user, "otp": otp, "clientTime": int(now.timestamp() * 1000)}
        reply = await self._post("jsonrpc_intern.do", method, [{"auth": auth}], m=method, v="i2.2")
        self._result(dict, reply)
        cookies = SimpleCookie()
        for header in reply.headers.get_list("set-cookie"):
            cookies.load(header.partition(";")[0])
        if "JSESSIONID" not in cookies:
            raise Failure(self._say("odd_reply"), retry=True)
        session_id = cookies["JSESSIONID"].value
        user = (await self._get("app/config", AppConfig, session_id, {})).user
        kind = next((person.type for person in user.persons if person.id == user.person_id), 0)
        return Login(session_id=session_id, person_id=user.person_id, person_type=kind)

    async def _get(self, path: str, kind: type[Reply], session_id: str, query: dict[str, Any]) -> Reply:
        url = f"{self._account.server}/WebUntis/api/{path}"
        reply = await self._service.fetch("GET", url, params=query, headers=self._cookies(session_id))
        if code := {302: NOT_LOGGED_IN, 401: NOT_LOGGED_IN, 403: NO_RIGHT}.get(reply.status):
            raise Refusal(self._runtime, code)
        return self._service.read(kind, self._envelope(reply).data)

    async def _post(self, path: str, method: str, params: object, session_id: str = "", **query: str) -> Response:
        return await self._service.fetch(
            "POST",
            f"{self._account.server}/WebUntis/{path}",
            params=query | {"school": self._account.school},
            headers=self._cookies(session_id),
            json=_request(method, params),
        )

    def _cookies(self, session_id: str) -> dict[str, str]:
        school = f'schoolname="_{b64encode((self._account.school or "").encode()).decode()}"'
        return {"Cookie": f"JSESSIONID={session_id}; {school}" if session_id else school}

    def _result(self, kind: type[Reply], reply: Response) -> Reply:
        return self._service.read(kind, self._envelope(reply).result)

    def _envelope(self, reply: Response) -> Envelope:
        if reply.status != 200:
            moved = reply.status in (301, 302, 307, 308, 404)
            raise Failure(self._say("unknown_school" if moved else "server_fault"), retry=not moved)
        envelope = self._service.read(Envelope, reply.body)
        if envelope.error:
            log.info("WebUntis: error %s", envelope.error.code)
            raise Refusal(self._runtime, envelope.error.code, envelope.error.message or "")
        return envelope


def _request(method: str, params: object) -> dict[str, object]:
    return {"id": "satchel", "method": method, "params": params, "jsonrpc": "2.0"}
