"""Piper, in a process that lives only while there is something to say, so that its memory goes back."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from satchel.common.models.messages import ModelError

PIPER_VOICES = {
    "en": {
        "narrator": "en_US-norman-medium",
        "deep_man": "en_US-john-medium",
        "light_man": "en_US-bryce-medium",
        "deep_woman": "en_US-kristin-medium",
        "light_woman": "en_US-ljspeech-medium",
    },
    "de": {
        "narrator": "de_DE-thorsten-medium",
        "deep_man": "de_DE-pavoque-low",
        "light_man": "de_DE-karlsson-low",
        "deep_woman": "de_DE-kerstin-low",
        "light_woman": "de_DE-ramona-low",
    },
}
ENDINGS = (".onnx", ".onnx.json")  # a voice is these two files


def is_installed() -> bool:
    return bool(find_spec("piper"))


def has_voice(folder: Path, name: str) -> bool:
    return all((folder / f"{name}{ending}").is_file() for ending in ENDINGS)


@asynccontextmanager
async def piper(folder: Path, seconds: float) -> AsyncIterator[Callable[[str, str], Awaitable[bytes]]]:
    """Gives a function from a text and a voice's name to a WAV file."""
    if not is_installed():
        raise ModelError("refused", "Piper is not installed; it comes with the extra `satchel[piper]`")
    pipe = asyncio.subprocess.PIPE
    worker = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "satchel.common.models.piper_worker"),
        stdin=pipe,
        stdout=pipe,
        stderr=asyncio.subprocess.DEVNULL,
    )

    async def say(text: str, name: str) -> bytes:
        assert worker.stdin and worker.stdout
        if not has_voice(folder, name):
            raise ModelError("refused", f"{folder} lacks {name}.onnx or {name}.onnx.json")
        worker.stdin.write(json.dumps([str(folder / f"{name}.onnx"), text]).encode() + b"\n")
        try:
            async with asyncio.timeout(seconds):
                head = json.loads(await worker.stdout.readuntil())
                if "error" in head:
                    raise ModelError("refused", f"Piper failed with {name}: {head['error']}")
                return await worker.stdout.readexactly(head["bytes"])
        except TimeoutError:
            raise ModelError("silent", f"Piper took more than {seconds} s") from None
        except asyncio.IncompleteReadError:
            raise ModelError("busy", "Piper ended in mid-sentence, perhaps for lack of memory") from None

    try:
        yield say
    finally:
        with suppress(ProcessLookupError):
            worker.kill()
        await worker.communicate()
