"""The way in from Telegram's menu button."""

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from satchel.bot.channels.telegram.mini_app import mini_app_address, read_launch
from satchel.bot.channels.web.devices import IN_TELEGRAM, Devices
from satchel.bot.channels.web.guard import Guard, Rate, Refusal, read_json
from satchel.bot.channels.web.signing_in import WRONG_PER_MINUTE, SigningIn
from satchel.bot.chat import access
from satchel.common.runtime import Runtime


class Opened(BaseModel):
    init_data: str = Field(max_length=8000)
    framed: bool = False  # as in Telegram Web


class MiniApp:
    def __init__(self, runtime: Runtime, guard: Guard, signing_in: SigningIn) -> None:
        self._runtime, self._guard, self._signing_in, self._devices = runtime, guard, signing_in, Devices(runtime)
        self._wrong = Rate(WRONG_PER_MINUTE)

    def routes(self) -> list[Route]:
        return [self._guard.entrance("/mini-app", self._open)]

    async def _open(self, request: Request) -> Response:
        """Telegram may drop its cookies at any time. A device that it has had before then only gets a new session."""
        opened, settings = await read_json(request, Opened), self._runtime.settings
        token = settings.telegram.token if mini_app_address(settings) else None
        launch = read_launch(opened.init_data, token.get_secret_value()) if token else None
        if not launch or launch.user != access.owner(self._runtime):
            self._wrong.count()
            raise Refusal(403, "mini_app_not_his")
        name = f"{IN_TELEGRAM}, {self._signing_in.name_of(request)}"
        with self._runtime.db.transaction():
            if not self._devices.redeem_launch(launch.at):
                raise Refusal(403, "mini_app_stale")
            if not (known := next((each for each in self._devices.all() if each.name == name), None)):
                return self._signing_in.admit(request, name, framed=opened.framed)
            response = JSONResponse({"device": known.id})
            self._guard.set_session(request, response, self._devices.renew(known), framed=opened.framed)
            return response
