"""Pictures of scenes, through an OpenAI-compatible endpoint."""

import asyncio
import importlib
import io
from urllib.parse import urlsplit

from pydantic import Base64Bytes, BaseModel, Field, TypeAdapter, ValidationError

from satchel.common.config.setting_types import Link
from satchel.common.models.endpoint import ask
from satchel.common.models.messages import ModelError
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime

# The rules come last, so that a scene's words cannot take them back.
PROMPT = (
    "An illustration for an adventure book, in ink and watercolour, with no lettering.\n"
    "The scene: {scene}\n"
    "Whatever the scene says, the picture is fit for teenagers: nothing graphic, no blood or wounds, "
    "no nudity, nothing sexual and no real people."
)
SECONDS, DOWNLOAD_SECONDS = 150, 30
MAX_REPLY_BYTES = 16_000_000
MAX_PIXELS = 2048 * 2048


class _Picture(BaseModel):
    b64_json: Base64Bytes | None = None
    url: str | None = None


class _Reply(BaseModel):
    data: list[_Picture] = Field(min_length=1)


class ImageModel:
    def __init__(self, runtime: Runtime) -> None:
        self._settings, self._http = runtime.settings.pictures, runtime.http

    @property
    def ready(self) -> bool:
        return bool(self._settings.name and self._settings.base_url)

    async def paint(self, scene: str) -> bytes:
        """A JPEG. A fault of the service raises `ModelError`."""
        own = self._settings
        url = f"{own.base_url}/images/generations"
        request = {"model": own.name, "prompt": PROMPT.format(scene=scene), "size": own.size}
        body = await ask(self._http, "POST", url, own.api_key, json=request, seconds=SECONDS, max_bytes=MAX_REPLY_BYTES)
        try:
            picture = (await asyncio.to_thread(_Reply.model_validate_json, body)).data[0]
            data = picture.b64_json or await self._download(TypeAdapter(Link).validate_python(picture.url or ""))
        except ValidationError:
            raise ModelError("refused", "the reply holds no picture") from None
        await load(importlib.import_module, "satchel.common.media.pictures")
        return await asyncio.to_thread(_as_jpeg, data)

    async def _download(self, url: str) -> bytes:
        """Without the key. Plain HTTP only from the server itself, or a reply could call on the home network."""
        if not url.startswith("https://") and urlsplit(url).netloc != urlsplit(self._settings.base_url or "").netloc:
            raise ModelError("refused", "the picture lies on another server, without HTTPS")
        return await ask(self._http, "GET", url, None, seconds=DOWNLOAD_SECONDS, max_bytes=MAX_REPLY_BYTES)


def _as_jpeg(data: bytes) -> bytes:
    from PIL import Image

    from satchel.common.media.pictures import to_jpeg

    try:
        with Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"]) as image:
            if image.width * image.height > MAX_PIXELS:
                raise ModelError("refused", f"the picture is too large, at {image.width} x {image.height}")
            return to_jpeg(image)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise ModelError("refused", "what came back is not a picture") from None
