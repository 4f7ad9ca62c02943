"""From the files that he sent to pictures for a model, and from a book's page to its text."""

import asyncio
from base64 import b64decode
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from satchel.common.media.documents import Reader
from satchel.common.media.pages import Wanted
from satchel.common.models.messages import ModelError
from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import RECEIVED
from satchel.common.tools.calls import Failure
from satchel.toolservers.tutor.asking import ask
from satchel.toolservers.tutor.marking import tesseract

ROLE = Path(__file__).with_name("copyist.md")


class NoUse(Exception):
    """Carries the key of the sentence that asks him for another picture."""


class Copy(BaseModel):
    status: Literal["read", "unreadable", "unrelated"]
    text: str | None = None


async def pictures(runtime: Runtime, name: str, room: int) -> list[bytes]:
    """Every page of a received file, upright and without the camera's notes."""
    path, reader = runtime.home / RECEIVED / name, Reader(runtime)
    if not await asyncio.to_thread(path.is_file):
        raise NoUse("gone")
    found: list[bytes] = []
    first = total = 1
    while first <= total:
        try:
            excerpt = await reader.read(path, name, Wanted(first, max(room, 1), pictures="all"))
        except Failure:
            raise NoUse("cannot_open") from None
        if (total := excerpt.total) > room:
            raise NoUse("too_many")
        found += [b64decode(page.jpeg) for page in excerpt.pages if page.jpeg]
        first = excerpt.pages[-1].number + 1
    if not found:
        raise NoUse("cannot_open")
    return found


async def copy_out(runtime: Runtime, jpeg: bytes) -> Copy:
    """By the model, or else by Tesseract. With neither, raises the `ModelError`."""
    try:
        copy = await ask(runtime, ROLE, {}, Copy, pictures=[jpeg])
    except ModelError:
        if not tesseract.is_installed():
            raise
        copy = Copy(status="read", text=await tesseract.read(jpeg, runtime.settings.language))
    return Copy(status="unreadable") if copy.status == "read" and not (copy.text or "").strip() else copy
