"""The process in which Piper runs. For each line `[voice file, text]` it writes a line of JSON and a WAV file."""

import io
import json
import os
import sys
import wave
from functools import lru_cache
from pathlib import Path
from typing import Any


@lru_cache(maxsize=2)  # the narrator and whoever spoke last
def _voice(path: str) -> Any:
    from onnxruntime import InferenceSession, SessionOptions
    from piper import PiperConfig, PiperVoice

    options = SessionOptions()
    options.enable_cpu_mem_arena = False  # or each voice would hold on to what its longest sentence took
    options.intra_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
    return PiperVoice(config=config, session=InferenceSession(path, options, providers=["CPUExecutionProvider"]))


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
