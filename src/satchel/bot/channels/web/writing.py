"""The route by which what he types, presses and shares reaches the inbox."""

import asyncio
from base64 import b64decode
from typing import Literal

from pydantic import BaseModel, Field, FiniteFloat
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from satchel.bot.channels.channel import MAX_QUOTE_CHARS, MAX_TEXT_CHARS, Incoming, split_command
from satchel.bot.channels.web import uploads
from satchel.bot.channels.web.channel import WebChannel
from satchel.bot.channels.web.devices import Device
from satchel.bot.channels.web.guard import Guard, Refusal, read_json
from satchel.bot.channels.web.messages import KEY, upload_in, words_of
from satchel.bot.chat import access
from satchel.bot.core import Core
from satchel.common.media.documents import Reader
from satchel.common.media.pages import Wanted
from satchel.common.storage.attachments import write_whole
from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import Failure, Location

PER_MINUTE = 120
DELAY_SECONDS = 5
OLDEST_SECONDS = 7 * 86_400


class Place(BaseModel):
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)


class Sent(BaseModel):
    id: str = Field(pattern=r"^[A-Za-z0-9_-]{8,64}$")
    at: FiniteFloat | None = None  # when he typed it, by his device's clock
    now: FiniteFloat | None = None  # by the same clock, which may be wrong
    text: str = ""
    button: str | None = Field(None, max_length=64)
    message: int | None = Field(None, gt=0, lt=2**62)  # the one that holds the button, or that he replies to
    location: Place | None = None
    file: str | None = Field(None, pattern=uploads.ID)
    kind: Literal["photo", "voice", "file"] = "file"


class Writing:
    def __init__(self, core: Core, channel: WebChannel, guard: Guard) -> None:
        self._core, self._runtime, self._channel, self._guard = core, core.runtime, channel, guard
        self._reader = Reader(core.runtime)

    def routes(self) -> list[Route]:
        return [self._guard.private("POST", "/send", self._send, per_minute=PER_MINUTE)]

    async def _send(self, request: Request, device: Device) -> Response:
        sent = await read_json(request, Sent)
        if not self._core.inbox.has(KEY + sent.id):
            if not (sent.text.strip() or sent.button or sent.location or sent.file):
                raise Refusal(400, "not_understood")
            if len(sent.text) > MAX_TEXT_CHARS:
                raise Refusal(413, "too_big")
            if sent.file:
                await self._prepare(sent.file, sent.kind)
            self._hand_over(self._incoming(sent, device))
        return JSONResponse({})

    async def _prepare(self, upload: str, kind: str) -> None:
        """A photo becomes what a messenger makes of it: a small upright JPEG that does not say where it was taken."""
        if not (path := uploads.path_of(self._runtime.home, upload)).exists():
            raise Refusal(410, "file_gone")
        if kind == "photo":
            try:
                read = await self._reader.read_as(".jpg", path, path.name, Wanted(first=1, last=1, pictures="all"))
            except Failure:
                raise Refusal(415, "no_photo") from None
            if not (jpeg := read.pages[0].jpeg):
                raise Refusal(415, "no_photo")
            await asyncio.to_thread(write_whole, path, b64decode(jpeg))

    def _hand_over(self, message: Incoming) -> None:
        inbox, channel = self._core.inbox, self._channel
        if not channel.receive:
            raise Refusal(503, "cut_off")
        if inbox.has(message.key):  # a repeat has overtaken this one
            return
        if not message.button:
            message.message_id = channel.timeline.add_his(message.key, message.at, upload_in(message))
        channel.receive([message])
        if not inbox.has(message.key):  # as after /sos, whose words are not stored. A repeat must still be known.
            inbox.add(message.model_copy(update={"text": "", "quoted": ""}), "done")
        channel.stir()

    def _incoming(self, sent: Sent, device: Device) -> Incoming:
        chat, at = self._channel.chat, self._typed_at(sent, device)
        user, name = access.owner(self._runtime) or chat, access.owners_name(self._runtime)
        message = Incoming(key=KEY + sent.id, chat=chat, user=user, name=name, at=at, device=device.id)
        message.delayed = self._runtime.clock.timestamp() - at > DELAY_SECONDS
        if sent.button:
            message.button, message.message_id = sent.button, sent.message
            return message
        text = sent.text.strip()
        message.command, message.text = (None, text) if sent.file else split_command(text)
        if sent.location:
            message.location = Location(**sent.location.model_dump())
        if sent.file:
            setattr(message, sent.kind, sent.file)
            message.file_name = uploads.name_of(sent.file) if message.file else ""
        if sent.message:
            self._quote(sent.message, message)
        return message

    def _quote(self, replied_to: int, message: Incoming) -> None:
        if not (entry := self._channel.timeline.get(replied_to)) or entry.content is None:
            return
        earlier = entry.content
        message.about, message.quoted = entry.id, shorten(words_of(entry).text, MAX_QUOTE_CHARS)
        message.written = self._runtime.clock.at(entry.at)
        if isinstance(earlier, Incoming) and earlier.photo and not message.photo:
            message.photo, message.photo_is_quoted = earlier.photo, True

    def _typed_at(self, sent: Sent, device: Device) -> float:
        now = self._runtime.clock.timestamp()
        age = 0 if sent.at is None else (sent.now or now) - sent.at
        return min(now, max(now - age, now - OLDEST_SECONDS, device.since))
