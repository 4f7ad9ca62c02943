"""Text to speech, by Piper on this machine or through an OpenAI-compatible endpoint."""

import asyncio
import importlib
import io
import re
import textwrap
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from pathlib import Path
from typing import Literal, get_args

from satchel.common.models.endpoint import ask
from satchel.common.models.piper import PIPER_VOICES, piper
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.text.speakable import speakable

CharacterVoice = Literal["deep_man", "light_man", "deep_woman", "light_woman"]
Voice = Literal["narrator", CharacterVoice]
CHARACTER_VOICES: tuple[CharacterVoice, ...] = get_args(CharacterVoice)
VOICES: tuple[Voice, ...] = get_args(Voice)

# OpenAI's names, which many other servers take as well.
SERVER_VOICES = {
    "narrator": "fable",
    "deep_man": "onyx",
    "light_man": "echo",
    "deep_woman": "shimmer",
    "light_woman": "nova",
}
PASSAGE_CHARACTERS = 600  # spoken in one go
SECONDS = 90  # for one passage
MAX_REPLY_BYTES = 10_000_000


class Speech:
    """Texts are Markdown, and are made `speakable` here. A fault of the service raises `ModelError`."""

    def __init__(self, runtime: Runtime) -> None:
        self._settings, self._language, self._http = runtime.settings.speech, runtime.settings.language, runtime.http
        usual = PIPER_VOICES[self._language] if self._settings.piper_dir else SERVER_VOICES
        self.names: dict[str, str] = usual | self._settings.voices.model_dump(exclude_none=True)

    @property
    def ready(self) -> bool:
        return bool(self._settings.piper_dir or (self._settings.name and self._settings.base_url))

    async def speak(self, text: str, voice: Voice) -> bytes:
        """OGG/Opus, fit for a voice message."""
        await self._record([(voice, text)], sound := io.BytesIO(), lambda: None)
        return sound.getvalue()

    async def record(
        self, pieces: Iterable[tuple[Voice, str]], path: Path, on_piece: Callable[[], object] = lambda: None
    ) -> float:
        """All pieces as one OGG/Opus file, which appears whole or not at all. Returns its length in seconds."""
        unfinished = path.with_name(f"{path.name}.part")
        try:
            seconds = await self._record(pieces, unfinished, on_piece)
            unfinished.replace(path)
            return seconds
        finally:
            unfinished.unlink(missing_ok=True)

    async def _record(
        self, pieces: Iterable[tuple[Voice, str]], target: Path | io.BytesIO, on_piece: Callable[[], object]
    ) -> float:
        """Only one passage is in memory at a time. Pieces without a word are passed over, but not all may be such."""
        await load(importlib.import_module, "satchel.common.models.ogg")
        from satchel.common.models.ogg import OggWriter

        folder = self._settings.piper_dir
        async with piper(folder.expanduser(), SECONDS) if folder else nullcontext(self._ask_server) as say:
            with OggWriter(target) as tape:
                for voice, text in pieces:
                    if voice not in VOICES:
                        raise ValueError(f"{voice!r} is none of {VOICES}")
                    for passage in _passages(speakable(text, self._language)):
                        await asyncio.to_thread(tape.add, await say(passage, self.names[voice]))
                    on_piece()
        if not tape.seconds:
            raise ValueError("there is no word to speak")
        return tape.seconds

    async def _ask_server(self, text: str, name: str) -> bytes:
        own = self._settings
        # MP3 is the one format that all of them offer.
        request = {"model": own.name, "input": text, "voice": name, "response_format": "mp3"}
        url = f"{own.base_url}/audio/speech"
        return await ask(self._http, "POST", url, own.api_key, json=request, seconds=SECONDS, max_bytes=MAX_REPLY_BYTES)


def _passages(text: str) -> list[str]:
    """Cut between sentences where that is possible."""
    passages: list[str] = []
    for sentence in re.split(r"(?<=[^\d\s][.!?])\s+|\n", text):
        for part in textwrap.wrap(sentence, PASSAGE_CHARACTERS):
            if passages and len(passages[-1]) + len(part) < PASSAGE_CHARACTERS:
                passages[-1] += f" {part}"
            else:
                passages.append(part)
    return passages
