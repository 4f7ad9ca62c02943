"""An applet's addresses.

The page behind the secret link is ours. It holds a sandboxed frame, which is the same empty document for every
applet and is handed the model's code in a message. So that code has no address, and never learns the link.
"""

import html
from pathlib import Path
from string import Template

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.bot.core import Core
from satchel.bot.web.static import MEDIA_TYPES, SHARED
from satchel.common.process.tasks import Tasks
from satchel.common.storage.files import read_text, read_yaml
from satchel.common.text.formulas import prose
from satchel.common.text.rendering import plain_text
from satchel.toolservers.tutor.applets.exercise import Exercise
from satchel.toolservers.tutor.applets.link import find
from satchel.toolservers.tutor.tutor import Tutor

HERE = Path(__file__).parent
FILES = {path.name: path for path in (HERE / "files/applet.js", HERE / "files/applet.css", SHARED / "look.css")}
FRAME_SCRIPTS = ["layout.js", "mount.js", "guard.js"]  # inline and in one scope, which the applet cannot reach
PAGE_HEADERS = {
    # `frame-src` also says where the frame may take itself.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; frame-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
}
FRAME_HEADERS = {
    "Content-Security-Policy": (
        "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
        "img-src data:; worker-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; "
        "require-trusted-types-for 'script'; trusted-types default"
    ),
    "Connection-Allowlist": "()",  # for what the policy above does not cover: WebRTC, preconnect and DNS
    "X-DNS-Prefetch-Control": "off",
}


def build(core: Core) -> Starlette:
    page = Page(Tutor(core.runtime), core.reply_outbox)
    reads = {"/frame": page.frame, "/{link}/": page.shell, "/{link}/state": page.state, "/{name}": page.file}
    writes = {"/{link}/score": page.score, "/{link}/skip": page.skip, "/{link}/another": page.another}
    routes = [Route(path, answer) for path, answer in reads.items()]
    app = Starlette(routes=routes + [Route(path, answer, methods=["POST"]) for path, answer in writes.items()])
    app.router.redirect_slashes = False
    return app


class Page:
    def __init__(self, tutor: Tutor, post: OwnerOutbox) -> None:
        self._tutor, self._post, self._making = tutor, post, Tasks()
        self._text_keys = [key for key in read_yaml(HERE / "applets.texts.yaml") if key.startswith("page_")]

    async def frame(self, request: Request) -> Response:
        document = Template(_read("frame.html")).substitute(scripts="\n".join(map(_read, FRAME_SCRIPTS)))
        return HTMLResponse(document, headers=FRAME_HEADERS)

    async def file(self, request: Request) -> Response:
        if (name := request.path_params["name"]) not in FILES:
            raise HTTPException(404)
        return Response(read_text(FILES[name]), media_type=MEDIA_TYPES[FILES[name].suffix])

    async def shell(self, request: Request) -> Response:
        """A link that is not known gets the page too, which then sends him back to the chat."""
        say = self._tutor.runtime.texts(__file__).plain
        values = {key: say(key) for key in self._text_keys} | {"title": "", "question": ""}
        if found := find(self._tutor, request.path_params["link"]):
            lesson, place = found
            values |= {"title": lesson.outline.title, "question": plain_text(prose(lesson.items[place].question))}
        escaped = {key: html.escape(value) for key, value in values.items()}
        document = Template(_read("applet.html")).substitute(escaped, language=self._tutor.runtime.settings.language)
        return HTMLResponse(document, 200 if found else 404, PAGE_HEADERS)

    async def state(self, request: Request) -> Response:
        exercise = self._exercise(request)
        item, state = exercise.item, exercise.state
        if state == "over":
            explanation = plain_text(prose(item.explanation))
            return JSONResponse({"state": state, "result": exercise.result, "explanation": explanation})
        if state == "aside":
            return JSONResponse({"state": state})
        state_now = "making" if self._making.running(request.path_params["link"]) else state
        applets = [item.applet, *item.earlier_applets]
        return JSONResponse({"state": state_now, "applets": applets, "remakes": exercise.remakes_left})

    async def score(self, request: Request) -> Response:
        exercise, percent = self._exercise(request), request.query_params.get("percent", "")
        if percent not in map(str, range(101)):
            raise HTTPException(400, "percent must be a whole number from 0 to 100")
        exercise.score(int(percent) / 100)
        return await self.state(request)

    async def skip(self, request: Request) -> Response:
        self._exercise(request).skip()
        return await self.state(request)

    async def another(self, request: Request) -> Response:
        exercise = self._exercise(request)
        if exercise.state == "open" and exercise.remakes_left > 0:
            self._making.start(exercise.remake(), request.path_params["link"])
        return await self.state(request)

    def _exercise(self, request: Request) -> Exercise:
        if not (found := find(self._tutor, request.path_params["link"])):
            raise HTTPException(404)
        return Exercise(self._tutor, self._post, *found)


def _read(name: str) -> str:
    return read_text(HERE / "files" / name)
