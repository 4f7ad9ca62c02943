"""SymPy at arm's length: its process starts when needed, ends when idle, and is replaced if a job hangs."""

import asyncio
import json
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

JOB_SECONDS = 4
START_SECONDS = 30  # of a busy machine
IDLE_SECONDS = 15 * 60


class TooHard(Exception):
    """The job failed, or took too much time or memory."""


class Algebra:
    def __init__(self, idle_seconds: float = IDLE_SECONDS) -> None:
        self._idle_seconds = idle_seconds
        self._lock = threading.Lock()  # one job at a time
        self._process: subprocess.Popen[bytes] | None = None
        self._is_ready = False
        self._idle: threading.Timer | None = None

    @property
    def is_running(self) -> bool:
        return bool(self._process and self._process.poll() is None)

    def warm(self) -> None:
        """Start it without waiting, so that it is ready when he has typed his answer."""
        if self._lock.acquire(blocking=False):
            try:
                self._start()
                self._end_when_idle()
            finally:
                self._lock.release()

    async def run(self, job: str, *args: object, seconds: float = JOB_SECONDS) -> Any:
        """Call the function named "package.module:function" there. What it returns must be JSON. Raises `TooHard`."""
        return await asyncio.to_thread(self._run, job, args, seconds)

    def close(self) -> None:
        if process := self._process:
            process.kill()  # a job under way gives up the lock
        self._end()

    def _run(self, job: str, args: tuple[object, ...], seconds: float) -> Any:
        with self._lock:
            try:
                process = self._start()
                if not self._is_ready:
                    self._is_ready = bool(_exchange(process, b"", START_SECONDS))
                line = _exchange(process, pickle.dumps((job, args, seconds)), seconds)
                if not line.endswith(b"\n"):
                    self._stop()
                    raise TooHard("it takes too much time or memory")
            finally:
                self._end_when_idle()
        reply = json.loads(line)
        if "error" in reply:
            raise TooHard(reply["error"])
        return reply["result"]

    def _start(self) -> subprocess.Popen[bytes]:
        if not (self._process and self.is_running):
            self._stop()
            command = [sys.executable, "-P", "-m", "satchel.common.language.maths.worker"]
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        return self._process

    def _stop(self) -> None:
        process, self._process, self._is_ready = self._process, None, False
        if process:
            with suppress(OSError), process:  # closes the pipes, and waits
                process.kill()

    def _end_when_idle(self) -> None:
        if self._idle:
            self._idle.cancel()
        self._idle = _timer(self._idle_seconds, self._end)

    def _end(self) -> None:
        with self._lock:
            if self._idle:
                self._idle.cancel()
            self._stop()


def _exchange(process: subprocess.Popen[bytes], request: bytes, seconds: float) -> bytes:
    """The next line, or less if the process ends or has to be killed."""
    assert process.stdin and process.stdout
    deadline = _timer(seconds, process.kill)
    try:
        process.stdin.write(request)
        process.stdin.flush()
        return bytes(process.stdout.readline())
    except OSError:
        return b""
    finally:
        deadline.cancel()


def _timer(seconds: float, action: Callable[[], None]) -> threading.Timer:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer
