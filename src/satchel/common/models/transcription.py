"""Speech to text, through an OpenAI-compatible endpoint."""

import io
import wave

from pydantic import BaseModel, ValidationError

from satchel.common.media.formats import media_type
from satchel.common.models.endpoint import ask
from satchel.common.models.messages import ModelError
from satchel.common.models.usage import Usage
from satchel.common.runtime import Runtime

SECONDS = 90
MAX_REPLY_BYTES = 200_000


class _Transcript(BaseModel):
    text: str


class Transcriber:
    def __init__(self, runtime: Runtime) -> None:
        own = runtime.settings.transcription
        # A key goes only to the address that it was set for.
        server = own if own.base_url else runtime.settings.model
        self.name, self._url, self._key = own.name, server.base_url, server.api_key
        self._http, self._usage = runtime.http, Usage(runtime)

    @property
    def ready(self) -> bool:
        return bool(self.name and self._url)

    async def transcribe(self, audio: bytes) -> str:
        """Services go by the file's ending, and each browser records in a format of its own."""
        filename = f"voice.{(media_type(audio) or 'audio/ogg').partition('/')[2]}"
        url = f"{self._url}/audio/transcriptions"
        form = {"data": {"model": self.name}, "files": {"file": (filename, audio)}}
        with self._usage.record("transcription", str(self.name), None):
            body = await ask(self._http, "POST", url, self._key, seconds=SECONDS, max_bytes=MAX_REPLY_BYTES, **form)
            try:
                return _Transcript.model_validate_json(body).text.strip()
            except ValidationError:
                raise ModelError("refused", "the reply holds no transcript") from None

    async def prove(self) -> None:
        """Transcribe a second of silence."""
        if not self.ready:
            raise ModelError("refused", "set transcription.base_url")
        with wave.open(audio := io.BytesIO(), "wb") as sound:
            sound.setparams((1, 2, 16_000, 0, "NONE", ""))
            sound.writeframes(bytes(32_000))
        await self.transcribe(audio.getvalue())
