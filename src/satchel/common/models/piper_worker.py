"""The process in which Piper runs. For each line `[voice file, text]` it writes a line of JSON and a WAV file."""

import io
import json
import os
import sys
import wave
from functools import lru_cache
from typing import Any


@lru_cache(maxsize=2)  # the narrator and whoever spoke last; each takes about 100 MB
def _voice(path: str) -> Any:
    from piper import PiperVoice

    return PiperVoice.load(path)


def main() -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime reads it on import
    os.nice(10)  # the story comes first
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not end up in the sound
    for line in sys.stdin:
        path, text = json.loads(line)
        sound = io.BytesIO()
        try:
            voice = _voice(path)
            with wave.open(sound, "wb") as wav:
                voice.synthesize_wav(text, wav)
            answers.write(json.dumps({"bytes": len(sound.getvalue())}).encode() + b"\n" + sound.getvalue())
        except Exception as error:  # onnxruntime's have no common base
            answers.write(json.dumps({"error": f"{type(error).__name__}: {error}"[:300]}).encode() + b"\n")
        answers.flush()


if __name__ == "__main__":
    main()
