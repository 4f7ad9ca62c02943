"""How a link opens a seat. The app's guard checks the host and the origin, and the seat's cookie is checked here."""

from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from satchel.bot.channels.web.guard import COOKIE, PER_MINUTE, Guard, Rate, Refusal, read_json
from satchel.bot.channels.web.signing_in import WRONG_PER_MINUTE, SignIn
from satchel.bot.core import Core
from satchel.bot.web.server import KNOWN
from satchel.common.tools.cards import Card
from satchel.toolservers.game.campaigns import Campaign, Campaigns
from satchel.toolservers.game.page.link import MOUNT
from satchel.toolservers.game.seats.invitations import BELOW, Invitation, Invitations

SEAT = BELOW + "/{seat}"


class SeatGuard:
    def __init__(self, core: Core) -> None:
        self._core, self._invitations = core, Invitations(core.runtime)
        self._guard, self._wrong = Guard(core.runtime, texts=__file__), Rate(WRONG_PER_MINUTE)

    def entrance(self) -> Route:
        return self._guard.entrance(f"{SEAT}/sign-in", self._sign_in)

    def private(self, method: str, path: str, handle: Callable[[Request, Invitation], Awaitable[Response]]) -> Route:
        rate = Rate(PER_MINUTE)

        async def at_seat(request: Request) -> Response:
            invitation = self._holder(request)
            rate.count(invitation.id)
            request.scope[KNOWN] = True
            return await handle(request, invitation)

        return self._guard.entrance(SEAT + path, at_seat, method)

    def _holder(self, request: Request) -> Invitation:
        if not (found := self._invitations.opened_by(request.path_params["seat"], request.cookies.get(COOKIE, ""))):
            raise Refusal(401, "no_entry")
        return found

    def campaign(self, request: Request) -> Campaign:
        """Asked anew after each wait, in which the link may have been revoked."""
        if not (campaign := Campaigns(self._core.runtime).get(self._holder(request).campaign)):
            raise Refusal(401, "no_entry")
        return campaign

    async def _sign_in(self, request: Request) -> Response:
        """The cookie holds the link's own secret, so it ends with the link."""
        secret = (await read_json(request, SignIn)).secret
        if not (invitation := self._invitations.opened_by(request.path_params["seat"], secret)):
            self._wrong.count()
            raise Refusal(403, "no_entry")
        hello = Card(text=self._core.runtime.texts(__file__)("hello", name=invitation.name))
        self._core.outbox.queue(f"seat-hello:{invitation.hash}", invitation.chat, hello)
        self._guard.set_session(request, response := JSONResponse({}), secret, below=f"{MOUNT}{BELOW}/{invitation.id}")
        return response
