"""The page's addresses. Those behind a campaign's link only read; those of a seat need its cookie."""

import html
import json
from collections.abc import Awaitable, Callable
from importlib import import_module
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Route

from satchel.bot.core import Core
from satchel.bot.web import static
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.storage.files import read_text, read_yaml
from satchel.common.text.texts import placeholders
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.seats.reading import Reading
from satchel.toolservers.game.seats.signing_in import SEAT, SeatGuard
from satchel.toolservers.game.seats.writing import Writing

if TYPE_CHECKING:
    from satchel.toolservers.game.page.live import Live

HERE = Path(__file__).parent
SHELL, GONE = HERE / "files/table.html", HERE / "files/table-gone.html"
GONE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
FILES = {
    path.name: path for path in (*static.SHARED.iterdir(), *SHELL.parent.iterdir(), HERE.parent / "dice/verify.js")
}


def build(core: Core) -> Starlette:
    page, guard = Page(Games(core.runtime)), SeatGuard(core)
    at_seat = [
        guard.entrance(),
        *Reading(core, guard, page.live).routes(),
        *Writing(core, guard).routes(),
        guard.private("GET", "/maps/{which}", lambda request, _: page.picture(request, guard.campaign(request))),
        guard.private("GET", "/dice/{night}", lambda request, _: page.dice(request, guard.campaign(request))),
    ]
    routes = {
        SEAT + "/": page.seat_shell,
        SEAT + "/{name}": page.file,
        "/{link}": page.add_slash,
        "/{link}/": page.shell,
        "/{link}/events": page.behind_link(page.events),
        "/{link}/maps/{which}": page.behind_link(page.picture),
        "/{link}/dice/{night}": page.behind_link(page.dice),
        "/{link}/{name}": page.behind_link(lambda request, _: page.file(request)),
    }
    app = Starlette(routes=[*at_seat, *(Route(path, answer) for path, answer in routes.items())])
    app.router.redirect_slashes = False
    return app


class Page:
    def __init__(self, games: Games) -> None:
        self._games, self._runtime = games, games.runtime
        self._live: Live | None = None
        self._words = static.shared_words(games.runtime) | _words(games.runtime)

    def behind_link(
        self, answer: Callable[[Request, Campaign], Awaitable[Response]]
    ) -> Callable[[Request], Awaitable[Response]]:
        async def guarded(request: Request) -> Response:
            if not (campaign := self._games.campaigns.by_link(request.path_params["link"])):
                raise HTTPException(404)
            return await answer(request, campaign)

        return guarded

    async def add_slash(self, request: Request) -> Response:
        campaign = self._games.campaigns.by_link(request.path_params["link"])
        return RedirectResponse(f"{campaign.link}/") if campaign else self._gone()

    async def shell(self, request: Request) -> Response:
        if not (campaign := self._games.campaigns.by_link(request.path_params["link"])):
            return self._gone()
        return self._shell(name=campaign.name)

    async def seat_shell(self, request: Request) -> Response:
        """The same for every seat, and for one that never was. The secret comes later, from the fragment."""
        return self._shell(name="")

    async def file(self, request: Request) -> Response:
        path = FILES.get(request.path_params["name"])
        if not path or path.suffix not in static.MEDIA_TYPES:
            raise HTTPException(404)
        content = path.read_bytes() if path.suffix == ".woff2" else self._read(path)
        return Response(content, media_type=static.MEDIA_TYPES[path.suffix])

    async def events(self, request: Request, campaign: Campaign) -> Response:
        stream = (await self.live()).events(campaign)
        return StreamingResponse(stream, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})

    async def picture(self, request: Request, campaign: Campaign) -> Response:
        if not (picture := await (await self.live()).picture(campaign, request.path_params["which"])):
            raise HTTPException(404)
        return Response(picture, media_type="image/png")

    async def dice(self, request: Request, campaign: Campaign) -> Response:
        for night in self._games.campaigns.nights(campaign):
            if str(night.number) == request.path_params["night"]:
                return PlainTextResponse(protocol.export(self._games, night))
        raise HTTPException(404)

    async def live(self) -> "Live":
        """It needs Pillow, so it waits for the first visitor."""
        if not self._live:
            module = await load(import_module, "satchel.toolservers.game.page.live")
            self._live = self._live or module.Live(self._games)
        return self._live

    def _shell(self, name: str) -> Response:
        return HTMLResponse(self._filled(SHELL, words=json.dumps(self._words, ensure_ascii=False), name=name))

    def _gone(self) -> Response:
        """The same for a link that was replaced and for one that never was."""
        return HTMLResponse(self._filled(GONE), 404, {"Content-Security-Policy": GONE_POLICY})

    def _filled(self, template: Path, **values: str) -> str:
        values = self._words | values | {"language": self._runtime.settings.language}
        return Template(self._read(template)).safe_substitute({key: html.escape(each) for key, each in values.items()})

    def _read(self, shipped: Path) -> str:
        own = self._runtime.home / shipped.name
        return read_text(own if own.exists() else shipped)


def _words(runtime: Runtime) -> dict[str, str]:
    """The page's wording, with the placeholders left for its script to fill."""
    say = runtime.texts(__file__).plain
    return {
        key.removeprefix("page_"): say(key, **{name: f"{{{name}}}" for name in placeholders(both["en"])})
        for key, both in read_yaml(HERE / "page.texts.yaml").items()
        if key.startswith("page_")
    }
