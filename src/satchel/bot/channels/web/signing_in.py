"""The routes by which a device signs in and out, and by which he sees his devices."""

import re
from dataclasses import asdict

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from satchel.bot.channels.web.channel import WebChannel
from satchel.bot.channels.web.commands import sign_out_button
from satchel.bot.channels.web.devices import Device
from satchel.bot.channels.web.guard import Guard, Rate, Refusal, read_json
from satchel.bot.core import Core
from satchel.common.tools.cards import Card

WRONG_PER_MINUTE = 20
# By a pattern for the User-Agent header. Browsers also name those that they resemble, so the first that fits counts.
SYSTEMS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "Chromebook", "Windows": "Windows"}
SYSTEMS |= {"Macintosh": "Mac", "Linux": "Linux"}
BROWSERS = {"Edg": "Edge", "SamsungBrowser": "Samsung Internet", "OPR/": "Opera", "Firefox|FxiOS": "Firefox"}
BROWSERS |= {"Chrome|CriOS": "Chrome", "Safari": "Safari"}


class SignIn(BaseModel):
    secret: str


class SignOut(BaseModel):
    device: str | None = None  # this one, if none is named


class SigningIn:
    def __init__(self, core: Core, channel: WebChannel, guard: Guard) -> None:
        self._core, self._channel, self._guard, self._say = core, channel, guard, core.runtime.texts(__file__)
        self._wrong = Rate(WRONG_PER_MINUTE)

    def routes(self) -> list[Route]:
        return [
            self._guard.entrance("/sign-in", self._sign_in),
            self._guard.private("POST", "/sign-out", self._sign_out),
            self._guard.private("GET", "/devices", self._devices),
        ]

    def admit(self, request: Request, name: str = "", *, framed: bool = False) -> Response:
        """For one who has proved to be him. A browser that was signed in already gets a new session for its old one."""
        with self._core.runtime.db.transaction():
            if before := self._guard.device_of(request):
                self._channel.sign_out(before.id)
            told = self._core.channel.owner_chats()
            device, token = self._channel.devices.add(name or self.name_of(request))
            button = sign_out_button(self._core.runtime, device)
            card = Card(text=self._say("new_device", name=device.name), buttons=[[button]])
            for chat in told:
                self._core.outbox.queue(key := f"sign-in:{device.id}:{chat}", chat, card)
                self._core.history.remove(f"out:{key}")  # his next message is no answer to it
        self._guard.set_session(request, response := JSONResponse({"device": device.id}), token, framed=framed)
        return response

    def name_of(self, request: Request) -> str:
        """In our own words, so that a device cannot name itself."""
        agent = request.headers.get("user-agent", "")
        found = (next((names[each] for each in names if re.search(each, agent)), "") for names in (SYSTEMS, BROWSERS))
        return ", ".join(filter(None, found)) or self._say.plain("some_browser")

    async def _sign_in(self, request: Request) -> Response:
        """Only wrong secrets are counted and turned away, so that a stranger's attempts cannot keep him out."""
        secret = (await read_json(request, SignIn)).secret
        with self._core.runtime.db.transaction():
            if self._channel.devices.redeem(secret):
                return self.admit(request)
        self._wrong.count()
        raise Refusal(403, "link_used_up")

    async def _sign_out(self, request: Request, device: Device) -> Response:
        meant = (await read_json(request, SignOut)).device or device.id
        self._channel.sign_out(meant)
        response = JSONResponse({})
        if meant == device.id:
            self._guard.set_session(request, response, "")
        return response

    async def _devices(self, request: Request, device: Device) -> Response:
        listed = [asdict(each) | {"current": each.id == device.id} for each in self._channel.devices.all()]
        return JSONResponse({"devices": listed})
