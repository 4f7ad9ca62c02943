"""Reading print without a model. It is never used for handwriting, which it would turn into errors."""

import asyncio
import contextlib
import os
import re
import shutil
from itertools import groupby
from statistics import fmean

LANGUAGES = {"en": "eng", "de": "deu"}
SECONDS = 90
MIN_WORDS = 5
MIN_CONFIDENCE = 75  # of 100, over a page's words


def is_installed() -> bool:
    return bool(shutil.which("tesseract"))


async def read(jpeg: bytes, language: str) -> str:
    """Empty for a page that it is not sure of. Raises `OSError` when the program fails."""
    installed = (await _run("--list-langs")).split()
    # His own language first, but the book may be from his English class.
    wanted = [name for name in dict.fromkeys([LANGUAGES[language], *LANGUAGES.values()]) if name in installed]
    layout = "1" if "osd" in installed else "3"  # with that data, it turns a page that lies on its side
    table = await _run("stdin", "stdout", "-l", "+".join(wanted), "--psm", layout, "tsv", given=jpeg)
    rows = (line.split("\t") for line in table.splitlines()[1:])
    words = [(row[2:5], float(row[10]), row[11]) for row in rows if len(row) == 12 and row[11].strip()]
    if len(words) < MIN_WORDS or fmean(confidence for _, confidence, _ in words) < MIN_CONFIDENCE:
        return ""
    lines = (" ".join(word for _, _, word in line) for _, line in groupby(words, key=lambda word: word[0]))
    return re.sub(r"(?<=\w)-\n(?=[a-zäöüß])", "", "\n".join(lines))


async def _run(*arguments: str, given: bytes = b"") -> str:
    pipe = asyncio.subprocess.PIPE
    environment = {name: value for name, value in os.environ.items() if name.startswith(("PATH", "TESSDATA", "LD_"))}
    program = await asyncio.create_subprocess_exec(
        "tesseract", *arguments, stdin=pipe, stdout=pipe, stderr=pipe, env=environment | {"OMP_THREAD_LIMIT": "1"}
    )
    try:
        output, complaints = await asyncio.wait_for(program.communicate(given), SECONDS)
    finally:
        with contextlib.suppress(ProcessLookupError):
            program.kill()
        await program.wait()
    if program.returncode:
        raise OSError(f"tesseract: {complaints[-300:].decode(errors='replace')}")
    return output.decode()
