"""Background work that is neither lost nor silent."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Coroutine, Hashable
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[Any]] = {}

    def start(self, work: Coroutine[Any, Any, Any], name: Hashable = None) -> None:
        """While a task of this name runs, a second one is not started."""
        name = object() if name is None else name
        if self.running(name):
            work.close()
            return
        task = self._running[name] = asyncio.create_task(work)
        task.add_done_callback(lambda _: self._finished(name, task))

    def running(self, name: Hashable) -> bool:
        return name in self._running and not self._running[name].done()

    @property
    def busy(self) -> bool:
        return bool(self._running)

    async def stop(self, grace: float = 0) -> None:
        if grace and self._running:
            await asyncio.wait(self._running.values(), timeout=grace)
        while tasks := list(self._running.values()):
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def _finished(self, name: Hashable, task: asyncio.Task[Any]) -> None:
        if self._running.get(name) is task:
            del self._running[name]
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)


async def at_most(seconds: float, waiting: Awaitable[object]) -> None:
    """Wait for it, and go on without it when the time is up."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await waiting


def backoff(failures: int, longest: float) -> float:
    """Seconds to wait after so many failures in a row: 1, 2, 4 and so on."""
    return min(2.0 ** min(failures - 1, 20), longest)
