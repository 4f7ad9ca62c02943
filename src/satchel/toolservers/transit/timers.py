"""A timer for each watch, and one that keeps the way to school watched. Each look is a run in the ledger."""

from datetime import time, timedelta
from functools import partial

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Tools
from satchel.timers.catalogue import FIRST_START
from satchel.timers.ledger import UNFINISHED, Ledger
from satchel.timers.schedule import Schedule
from satchel.timers.timer import Job, Timer
from satchel.toolservers.transit.settings import TransitSettings
from satchel.toolservers.transit.watch import look, school
from satchel.toolservers.transit.watch.store import Watches

RETRY_SECONDS = 60


def temporary_timers(runtime: Runtime) -> list[Timer]:
    timers = [
        _timer(runtime, f"watch:{watch.id}", watch.look_at, partial(look.run, watch.id))
        for watch in Watches(runtime).active()
    ]
    if runtime.settings.of(TransitSettings).watch_school:
        timers.append(_timer(runtime, "watch:school", school.next_look(runtime), school.run))
    return timers


def _timer(runtime: Runtime, name: str, due: float, job: Job) -> Timer:
    """A look moves `due` on only once its message has gone out. If that fails, a new look takes its place."""
    latest = Ledger(runtime).latest(name)
    if latest and latest.state in UNFINISHED:
        due = latest.due
    elif latest and latest.due >= due:
        due = latest.due + RETRY_SECONDS
        due = max(due, runtime.clock.timestamp() - RETRY_SECONDS)  # one look makes up for any number
    return Timer(
        name=name,
        texts=__file__,
        title=runtime.texts(__file__).plain("watch"),
        schedule=Schedule(at=time(0), once=max(due, runtime.db.get(FIRST_START, 0) + 1)),
        job=job,
        useful_for=timedelta(days=1),
        live=True,
        lock_screen=True,
    )


async def _delete_old_watches(runtime: Runtime, tools: Tools) -> None:
    Watches(runtime).delete_old()


CHECKS = [_delete_old_watches]
