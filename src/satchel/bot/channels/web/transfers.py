"""The routes that take a file in, and that hand out the file of a message."""

import asyncio
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from satchel.bot.channels.channel import Incoming, Outgoing
from satchel.bot.channels.web import uploads
from satchel.bot.channels.web.channel import WebChannel
from satchel.bot.channels.web.devices import Device
from satchel.bot.channels.web.guard import Guard, Refusal, read_body
from satchel.bot.channels.web.messages import upload_in
from satchel.bot.core import Core
from satchel.common.media.formats import HEAD_BYTES, media_type

UPLOADS_PER_MINUTE = 40
UPLOADS_AT_ONCE = 3  # each is in memory until it is whole
UPLOAD_SECONDS = 300
RUNS_NOTHING = {"Content-Security-Policy": "sandbox; default-src 'none'; frame-ancestors 'none'"}


class Transfers:
    def __init__(self, core: Core, channel: WebChannel, guard: Guard) -> None:
        self._home, self._timeline, self._guard = core.runtime.home, channel.timeline, guard
        self._room = asyncio.Semaphore(UPLOADS_AT_ONCE)

    def routes(self) -> list[Route]:
        return [
            self._guard.private("POST", "/upload", self._upload, per_minute=UPLOADS_PER_MINUTE),
            self._guard.private("GET", "/files/{message}", self._file),
        ]

    async def _upload(self, request: Request, device: Device) -> Response:
        async with self._room:
            if not (data := await read_body(request, uploads.MAX_BYTES, UPLOAD_SECONDS)):
                raise Refusal(400, "file_empty")
            upload = await asyncio.to_thread(uploads.keep, self._home, request.query_params.get("name", ""), data)
        return JSONResponse({"file": upload})

    async def _file(self, request: Request, device: Device) -> Response:
        return await file_response(*self._find(request.path_params["message"]))

    def _find(self, message: str) -> tuple[Path, str]:
        entry = self._timeline.get(int(message)) if message.isdecimal() and len(message) < 18 else None
        content = entry and entry.content
        if isinstance(content, Outgoing) and content.file:
            return self._home / content.file.path, content.file.name
        if isinstance(content, Incoming) and (upload := upload_in(content)):
            return uploads.path_of(self._home, upload), uploads.name_of(upload)
        raise Refusal(404, "file_gone")


async def file_response(path: Path, name: str) -> Response:
    """Only what is a picture or a sound by its content is shown. All else is a download."""
    try:
        kind = await asyncio.to_thread(_media_type_of, path)
    except OSError:
        raise Refusal(404, "file_gone") from None
    return FileResponse(
        path,
        media_type=kind or "application/octet-stream",
        filename=name,
        content_disposition_type="inline" if kind else "attachment",
        headers=RUNS_NOTHING,
    )


def _media_type_of(path: Path) -> str | None:
    with path.open("rb") as file:
        return media_type(file.read(HEAD_BYTES))
