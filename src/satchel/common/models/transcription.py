"""Speech to text, through an OpenAI-compatible endpoint."""

import io
import wave

from pydantic import BaseModel, ValidationError

from satchel.common.http import NoAnswer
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

    async def transcribe(self, audio: bytes, filename: str = "voice.ogg") -> str:
        with self._usage.record("transcription", str(self.name), None):
            try:
                response = await self._http.fetch(
                    "POST",
                    f"{self._url}/audio/transcriptions",
                    headers={"Authorization": f"Bearer {self._key.get_secret_value()}"} if self._key else {},
                    data={"model": self.name},
                    files={"file": (filename, audio)},
                    seconds=SECONDS,
                    max_bytes=MAX_REPLY_BYTES,
                )
                if response.status != 200:
                    raise ModelError("refused", f"the server answered with status {response.status}")
                return _Transcript.model_validate_json(response.body).text.strip()
            except NoAnswer as error:
                raise ModelError("silent", f"the server did not answer ({error})") from None
            except ValidationError:
                raise ModelError("refused", "the reply holds no transcript") from None

    async def prove(self) -> None:
        """Transcribe a second of silence."""
        if not self.ready:
            raise ModelError("refused", "set transcription.base_url")
        with wave.open(audio := io.BytesIO(), "wb") as sound:
            sound.setparams((1, 2, 16_000, 0, "NONE", ""))
            sound.writeframes(bytes(32_000))
        await self.transcribe(audio.getvalue(), "silence.wav")
