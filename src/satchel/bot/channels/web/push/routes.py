"""The routes by which he turns a device's notifications on and off."""

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from satchel.bot.channels.web.channel import WebChannel
from satchel.bot.channels.web.devices import Device
from satchel.bot.channels.web.guard import Guard, Refusal, read_json
from satchel.bot.channels.web.push.notifier import PROBLEM
from satchel.bot.channels.web.push.service import Push, PushService
from satchel.bot.channels.web.push.subscriptions import Subscription, Subscriptions
from satchel.bot.channels.web.push.unseen import last_message
from satchel.bot.core import Core

TRIES_PER_MINUTE = 20
TEST_SECONDS = 60


class Keys(BaseModel):
    p256dh: str = Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")


class Subscribed(BaseModel):
    """As a browser's `PushSubscription` writes itself."""

    endpoint: str = Field(pattern=r"^[!-~]+$", max_length=2000)
    keys: Keys


class Notifications:
    def __init__(self, core: Core, channel: WebChannel, guard: Guard) -> None:
        self._core, self._channel, self._guard, self._runtime = core, channel, guard, core.runtime
        self._subscriptions, self._service = Subscriptions(core.runtime), PushService(core.runtime)

    def routes(self) -> list[Route]:
        return [
            self._guard.private("GET", "/push", self._state),
            self._guard.private("POST", "/push", self._turn_on, per_minute=TRIES_PER_MINUTE),
            self._guard.private("POST", "/push/off", self._turn_off),
        ]

    async def _state(self, request: Request, device: Device) -> Response:
        subscription, quiet = self._subscriptions.of(device.id), self._runtime.settings.quiet_hours
        state = {
            "key": await self._service.public_key(),
            "endpoint": subscription and subscription.endpoint,
            "failing": self._runtime.problems.is_open(PROBLEM + device.id),
            "quiet": {"start": f"{quiet.start:%H:%M}", "end": f"{quiet.end:%H:%M}"}
            if quiet.start != quiet.end
            else None,
            "gets_timers": self._core.channel.owner_chat() == self._channel.chat,
        }
        return JSONResponse(state)

    async def _turn_on(self, request: Request, device: Device) -> Response:
        """They count as on only once the service has taken a first push."""
        given = await read_json(request, Subscribed)
        if not self._service.is_known(given.endpoint):
            raise Refusal(400, "push_unknown_service")
        new = Subscription(device.id, given.endpoint, given.keys.p256dh, given.keys.auth, last_message(self._runtime))
        try:
            fate = await self._service.send(new, Push(self._runtime.texts(__file__).plain("test"), TEST_SECONDS))
        except ValueError:
            raise Refusal(400, "not_understood") from None
        if fate != "taken":
            raise Refusal(503, "push_not_taken")
        self._subscriptions.add(new)
        self._runtime.problems.drop(PROBLEM + device.id)
        return await self._state(request, device)

    async def _turn_off(self, request: Request, device: Device) -> Response:
        if subscription := self._subscriptions.of(device.id):
            self._subscriptions.drop(subscription)
        self._runtime.problems.drop(PROBLEM + device.id)
        return await self._state(request, device)
