"""The Spotify login (PKCE, so no secret), and the names of the artists that he listens to."""

import asyncio
import hashlib
import secrets
from base64 import urlsafe_b64encode
from datetime import timedelta
from typing import Any, TypeVar
from urllib.parse import urlencode

from pydantic import BaseModel

from satchel.common.process.http import Response
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.service import Service
from satchel.toolservers.music.settings import MusicSettings

Reply = TypeVar("Reply", bound=BaseModel)

LOGIN = "music.spotify.login"  # keys in the database's state
ATTEMPT = "music.spotify.attempt"
LOGIN_LASTS = timedelta(days=181)  # six months at their shortest; refreshing does not extend it
ATTEMPT_SECONDS = 24 * 3600
SECONDS = 8
MAX_BYTES = 1_000_000
MAX_PAGES = 4


class Expired(Failure):
    """Spotify has refused the grant for good."""


class Login(BaseModel):
    refresh_token: str | None  # None once it has expired
    at: float


class _Tokens(BaseModel):
    access_token: str
    refresh_token: str | None = None


class _Artist(BaseModel):
    id: str
    name: str


class _Page(BaseModel):
    items: list[_Artist]
    next: str | None = None


class _Following(BaseModel):
    artists: _Page


class Spotify:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock = runtime.db, runtime.clock
        self._settings, self._say = runtime.settings.of(MusicSettings).spotify, runtime.texts(__file__)
        down = self._say("spotify_down")
        self._service = Service("Spotify", runtime.http, down, down, SECONDS, MAX_BYTES)
        self._refreshing = asyncio.Lock()  # a refresh token may be good for one use only

    @property
    def login(self) -> Login | None:
        stored = self._db.get(LOGIN) if self._settings.client_id else None
        return Login.model_validate(stored) if stored else None

    @property
    def attempt(self) -> dict[str, Any] | None:
        """The login that he has begun and not finished."""
        attempt: dict[str, Any] | None = self._db.get(ATTEMPT)
        return attempt if attempt and self._clock.timestamp() < attempt["at"] + ATTEMPT_SECONDS else None

    def login_url(self) -> str:
        """The same while an attempt is open, so that it does not matter which of two links he taps."""
        attempt = self.attempt or {"state": secrets.token_urlsafe(16), "verifier": secrets.token_urlsafe(64)}
        self._db.put(ATTEMPT, attempt | {"at": self._clock.timestamp()})
        challenge = urlsafe_b64encode(hashlib.sha256(attempt["verifier"].encode()).digest()).rstrip(b"=")
        query = {
            "client_id": self._settings.client_id,
            "response_type": "code",
            "redirect_uri": self._settings.redirect_uri,
            "scope": "user-top-read user-follow-read",
            "state": attempt["state"],
            "code_challenge_method": "S256",
            "code_challenge": challenge,
        }
        return f"{self._settings.accounts_url}/authorize?{urlencode(query)}"

    async def log_in(self, answer: dict[str, str]) -> None:
        """`answer` is the query of the address that Spotify sent him to."""
        if not (attempt := self.attempt) or answer.get("state") != attempt["state"]:
            raise Failure(self._say("login_stale"))
        if "code" not in answer:
            raise Failure(self._say("login_declined"))
        grant = {"code": answer["code"], "code_verifier": attempt["verifier"]}
        try:
            tokens = await self._tokens("authorization_code", redirect_uri=self._settings.redirect_uri, **grant)
        except Expired:
            raise Failure(self._say("login_stale")) from None
        if not tokens.refresh_token:
            raise Failure(self._say("spotify_down"))
        # Anybody can log in, but only the app's listed users get answers.
        await self._get("/v1/me/top/artists", _Page, tokens.access_token)
        with self._db.transaction():
            self._db.put(LOGIN, {"refresh_token": tokens.refresh_token, "at": self._clock.timestamp()})
            self._db.put(ATTEMPT, None)

    def log_out(self) -> None:
        self._db.put(LOGIN, None)
        self._db.put(ATTEMPT, None)

    async def artists(self) -> dict[str, str]:
        """Names by id: those that he plays most, then those that he follows."""
        token = await self._access_token()
        artists = (await self._get("/v1/me/top/artists", _Page, token, time_range="medium_term")).items
        cursor: dict[str, str] = {}
        for _ in range(MAX_PAGES):
            page = (await self._get("/v1/me/following", _Following, token, type="artist", **cursor)).artists
            artists += page.items
            if not page.next or not page.items:
                break
            cursor = {"after": page.items[-1].id}
        return {artist.id: artist.name for artist in artists}

    async def _access_token(self) -> str:
        async with self._refreshing:
            if not (login := self.login) or not login.refresh_token:
                raise Expired(self._say("login_expired"))
            try:
                tokens = await self._tokens("refresh_token", refresh_token=login.refresh_token)
            except Expired:
                self._replace(login, None)
                raise
            self._replace(login, tokens.refresh_token or login.refresh_token)
            return tokens.access_token

    def _replace(self, login: Login, refresh_token: str | None) -> None:
        if self.login == login:  # or he has unlinked, or logged in anew, meanwhile
            self._db.put(LOGIN, {"refresh_token": refresh_token, "at": login.at})

    async def _tokens(self, grant_type: str, **grant: str) -> _Tokens:
        form = grant | {"grant_type": grant_type, "client_id": self._settings.client_id}
        reply = await self._service.fetch("POST", f"{self._settings.accounts_url}/api/token", data=form)
        if reply.status == 400 and b"invalid_grant" in reply.body:
            raise Expired(self._say("login_expired"))
        if reply.status in (400, 401):
            raise Failure(self._say("spotify_no_app"))
        return self._read(reply, _Tokens)

    async def _get(self, path: str, kind: type[Reply], token: str, **query: str) -> Reply:
        request = {"params": query | {"limit": "50"}, "headers": {"Authorization": f"Bearer {token}"}}
        reply = await self._service.fetch("GET", self._settings.base_url + path, **request)
        if reply.status == 403:
            raise Failure(self._say("spotify_forbidden"))
        return self._read(reply, kind)

    def _read(self, reply: Response, kind: type[Reply]) -> Reply:
        if reply.status != 200:  # a 429 too, whose wait can be a day
            raise Failure(self._say("spotify_down"), retry=True)
        return self._service.read(kind, reply.body)
