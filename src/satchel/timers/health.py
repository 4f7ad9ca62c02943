"""The health check: it proves each part by using it, costs no model call, and keeps its findings as problems."""

import asyncio
import logging
import shutil
import time
from collections.abc import Awaitable, Callable

from satchel.bot.maintenance.watchdog import can_write
from satchel.common.feature import parts
from satchel.common.process.http import NoAnswer
from satchel.common.runtime import DEAF, LAST_HEALTH_CHECK, Runtime
from satchel.common.tools.calls import Tools
from satchel.common.tools.cards import Card
from satchel.timers.ledger import Ledger
from satchel.timers.timer import Check

log = logging.getLogger(__name__)

MIN_FREE_BYTES = 200_000_000
STUCK_SECONDS = 1800  # far longer than the runner gives a job
DEAF_SECONDS = 300  # a shorter gap in polling is not worth a message
HEARTBEAT_SECONDS = 10


async def run_feature_checks(runtime: Runtime, tools: Tools) -> None:
    """Never raises, since the self-check that runs them has more important work."""
    checks: list[Check] = [check for module in parts("timers") for check in getattr(module, "CHECKS", [])]
    for error in await asyncio.gather(*(check(runtime, tools) for check in checks), return_exceptions=True):
        if error:
            log.error("A feature's hourly check broke", exc_info=error)


class Health:
    """The hourly self-check of the store, the disk, the timers, the tools and the polling."""

    def __init__(self, runtime: Runtime, *, tools: Callable[[], Awaitable[bool]]) -> None:
        self._runtime, self._say, self._ledger = runtime, runtime.texts(__file__), Ledger(runtime)
        self._seen_running: dict[str, float] = {}  # since when, by the attempt's key
        self._probes = {
            "store": self._store_works,
            "disk": self._disk_has_room,
            "timers": self._timers_keep_up,
            "tools": tools,
            "polling": self._polling_works,
        }

    async def check(self) -> None:
        runtime, well = self._runtime, True
        for part, probe in self._probes.items():
            if await probe():
                runtime.problems.clear(f"health:{part}")
                continue
            well = False
            # A server that is down has an alert of its own.
            over = None if part == "tools" else self._say(f"health_{part}_back")
            runtime.problems.report(f"health:{part}", Card(text=self._say(f"health_{part}")), over=over)
        runtime.db.put(LAST_HEALTH_CHECK, runtime.clock.timestamp())
        if well:
            await self._send_heartbeat()

    async def _store_works(self) -> bool:
        return can_write(self._runtime)

    async def _disk_has_room(self) -> bool:
        return shutil.disk_usage(self._runtime.home).free >= MIN_FREE_BYTES

    async def _timers_keep_up(self) -> bool:
        """Judged by how long an attempt has run, since a run that is caught up can have been due for days."""
        now, running = time.monotonic(), [run.key for run in self._ledger.unfinished() if run.state == "running"]
        self._seen_running = {key: self._seen_running.get(key, now) for key in running}
        return all(now - since <= STUCK_SECONDS for since in self._seen_running.values())

    async def _polling_works(self) -> bool:
        gaps = (problem for problem in self._runtime.problems.open() if problem.key == DEAF)
        return all(self._runtime.clock.is_recent(gap.since, DEAF_SECONDS) for gap in gaps)

    async def _send_heartbeat(self) -> None:
        if not (url := self._runtime.settings.heartbeat_url):
            return
        try:
            fetch = self._runtime.http.fetch
            status = (await fetch("GET", url.get_secret_value(), seconds=HEARTBEAT_SECONDS, max_bytes=100_000)).status
        except NoAnswer:
            status = None
        if status and status < 300:  # a redirect is not followed, so the beat has not arrived
            self._runtime.problems.clear("health:heartbeat")
        else:  # whoever watches the heartbeat hears of it there
            self._runtime.problems.report("health:heartbeat", Card(text=self._say("health_heartbeat")), over=None)
