"""Joining sounds of any rate and format into one OGG/Opus file. Heavy to import."""

import io
import threading
from pathlib import Path
from typing import Self

import numpy
import soundfile
import soxr

from satchel.common.models.messages import ModelError

RATE = 24_000  # Opus does not take Piper's 22,050
COMPRESSION = 0.9  # about 32 kbit/s
PAUSE_SECONDS = 0.35
MAX_SOUND_SECONDS = 180
SILENCE = 0.003  # a peak below this cannot be heard


class OggWriter:
    def __init__(self, target: Path | io.BytesIO) -> None:
        self._file = soundfile.SoundFile(target, "w", RATE, 1, "OPUS", format="OGG", compression_level=COMPRESSION)
        self._writing = threading.Lock()  # a cancelled task closes the file while its thread may still write
        self.seconds = 0.0

    def add(self, sound: bytes) -> None:
        """Blocks, so call it in a thread."""
        try:
            with soundfile.SoundFile(io.BytesIO(sound)) as source:
                rate, most = source.samplerate, MAX_SOUND_SECONDS * min(source.samplerate, 48_000) // source.channels
                samples = source.read(most, "float32", always_2d=True).mean(axis=1)
        except soundfile.SoundFileError:
            raise ModelError("refused", "the reply is not a sound") from None
        if len(samples) == most:
            raise ModelError("refused", "the sound is far longer than its text")
        if numpy.abs(samples).max(initial=0) < SILENCE:
            raise ModelError("refused", "the sound is silent")
        samples = numpy.pad(soxr.resample(samples, rate, RATE), (0, int(PAUSE_SECONDS * RATE)))
        with self._writing:
            self._file.write(samples)
        self.seconds += len(samples) / RATE

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._writing:
            self._file.close()
