"""Ticking the runner. The ledger says what is due at each tick, so a suspend or a step of the clock loses nothing."""

import asyncio
import logging

from satchel.bot.core import Core
from satchel.timers.health import Health, run_feature_checks
from satchel.timers.ledger import UNFINISHED, Run
from satchel.timers.runner import Runner
from satchel.timers.timer import CATCH_UP

log = logging.getLogger(__name__)

TICK_SECONDS = 5.0


async def keep_time(core: Core) -> None:
    """It sleeps on the monotonic clock: a wait for a time of day would last as long as a step back."""
    runner = _runner(core)
    try:
        runner.tick()
        while True:
            await asyncio.sleep(TICK_SECONDS)
            try:
                runner.tick()
            except Exception:
                log.exception("A tick broke")
    finally:
        await runner.tasks.stop()


async def run_alone(core: Core, run: Run) -> None:
    """For `satchel timers run` while nothing else runs: this one run, or with catch-up all that is owed."""
    runner = _runner(core)
    try:
        while True:
            if run.name == CATCH_UP:
                runner.tick()
            elif (run := runner.ledger.get(run.id) or run).state in UNFINISHED:
                runner.advance(run, runner.catalogue.all().get(run.name))
            await asyncio.sleep(0.05)
    finally:
        await runner.tasks.stop()


def _runner(core: Core) -> Runner:
    health = Health(core.runtime, tools=core.toolbox.answers)

    async def check_all() -> None:
        await health.check()
        await run_feature_checks(core.runtime, core.toolbox)

    return Runner(core.runtime, core.toolbox, core.owner_outbox, check_all)


WORKERS = [keep_time]
