"""APScheduler fires the ticks. The ledger says what is due at each, so a suspend or a clock jump loses nothing."""

import asyncio
from datetime import UTC

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from satchel.timers.ledger import UNFINISHED, Run
from satchel.timers.runner import Runner
from satchel.timers.timer import CATCH_UP

TICK = {"trigger": "cron", "second": "*/5"}


async def keep_time(runner: Runner) -> None:
    async def tick() -> None:  # a coroutine, or APScheduler would run it in a thread
        runner.tick()

    scheduler = AsyncIOScheduler(timezone=UTC)
    scheduler.add_job(tick, coalesce=True, misfire_grace_time=None, **TICK)
    scheduler.start()
    try:
        runner.tick()
        await asyncio.Event().wait()
    finally:
        scheduler.shutdown(wait=False)
        await runner.tasks.stop()


async def run_alone(runner: Runner, run: Run) -> None:
    """For `satchel timers run` while nothing else runs: this one run, or with catch-up all that is owed."""
    try:
        while True:
            if run.name == CATCH_UP:
                runner.tick()
            elif (run := runner.ledger.get(run.id) or run).state in UNFINISHED:
                runner.advance(run, runner.catalogue.all().get(run.name))
            await asyncio.sleep(0.05)
    finally:
        await runner.tasks.stop()
