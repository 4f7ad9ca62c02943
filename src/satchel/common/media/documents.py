"""Reading pages of a document in a short-lived process, so that a bad file cannot hurt this one."""

import asyncio
import contextlib
import json
import logging
import os
import re
import sys
from dataclasses import asdict
from pathlib import Path, PurePosixPath

from pydantic import TypeAdapter

from satchel.common.media.pages import OLD_SUFFIXES, SUFFIXES, Cause, Excerpt, Wanted
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure

log = logging.getLogger(__name__)

SECONDS = 10


class Reader:
    """Reads one document at a time. One that cannot be read raises a `Failure` that names it and the cause."""

    def __init__(self, runtime: Runtime) -> None:
        self._say = runtime.texts(__file__)
        self._turn = asyncio.Lock()

    def check_kind(self, name: str) -> None:
        """Refuse what the name alone rules out, before anything is downloaded."""
        if (suffix := _suffix(name)) and suffix not in SUFFIXES:
            raise self._failure("old_format" if suffix in OLD_SUFFIXES else "unknown_format", name)

    async def read(self, path: Path, name: str, wanted: Wanted) -> Excerpt:
        self.check_kind(name)
        return await self.read_as(_suffix(name), path, name, wanted)

    async def read_as(self, suffix: str, path: Path, name: str, wanted: Wanted) -> Excerpt:
        async with self._turn:
            output = await _run_worker(str(path), suffix, json.dumps(asdict(wanted)))
        if isinstance(output, str):
            raise self._failure(output, name)
        return output

    def _failure(self, cause: Cause, name: str) -> Failure:
        return Failure(self._say(cause, name=name))


def _suffix(name: str) -> str:
    """Empty for a name such as "Sheet 3.1", whose content has to tell."""
    suffix = PurePosixPath(name).suffix.lower()
    return suffix if re.fullmatch(r"\.[a-z][a-z0-9]{1,7}", suffix) else ""


async def _run_worker(*arguments: str) -> Excerpt | Cause:
    worker = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "satchel.common.media.worker", *arguments),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        env={name: value for name, value in os.environ.items() if name.startswith(("PYTHON", "LD_", "SYSTEMROOT"))},
    )
    try:
        output, complaints = await asyncio.wait_for(worker.communicate(), SECONDS)
    except TimeoutError:
        return "too_heavy"
    finally:
        with contextlib.suppress(ProcessLookupError):
            worker.kill()
        await worker.wait()
    if complaints:
        log.warning("Reading a document: %s", complaints[-500:].decode(errors="replace"))
    if worker.returncode == 1:  # Python itself gave up, which is no fault of the file
        raise RuntimeError("The document reader did not run")
    if worker.returncode:  # pdfium aborts when it runs out of memory
        return "too_heavy"
    return TypeAdapter[Excerpt | Cause](Excerpt | Cause).validate_json(output)
