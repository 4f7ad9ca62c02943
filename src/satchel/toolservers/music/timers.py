"""The week's new releases. Each counts as told only once its message has gone out."""

from calendar import THURSDAY
from datetime import time, timedelta

from satchel.common.tools.calls import Failure, Tools, fetch
from satchel.timers.ledger import Ledger
from satchel.timers.schedule import Schedule
from satchel.timers.timer import Occasion, Result, Timer, Trouble
from satchel.toolservers.music.store import Store
from satchel.toolservers.music.types import Digest, Linked


async def _tell_releases(occasion: Occasion) -> Result:
    spotify = await _learn_artists(occasion.tools)
    if not Store(occasion.runtime).artists():
        return Result(skipped=True, reason="no artists", trouble=_trouble(spotify, retried=True))
    under_way = [key for run in Ledger(occasion.runtime).unfinished() if run.name == "music" for key in run.tells]
    digest = await fetch(occasion.tools, "music_digest", Digest, since=occasion.due.timestamp(), leave_out=under_way)
    trouble = _trouble(spotify, retried=not digest.card)
    return Result(digest.card, tells=dict.fromkeys(digest.tells, True), trouble=trouble)


async def _learn_artists(tools: Tools) -> Failure | None:
    """Does not raise, since the artists that are known can be looked up even so."""
    try:
        if await tools.offers("music_learn"):
            await fetch(tools, "music_learn", Linked)
    except Failure as failure:
        return failure
    return None


def _trouble(failure: Failure | None, *, retried: bool) -> Trouble | None:
    """A run that has sent its message is not tried again, so its alert must not promise that."""
    return Trouble(failure.text, part="spotify", passing=failure.retry and retried) if failure else None


TIMERS = [
    Timer(
        name="music",
        texts=__file__,
        schedule=Schedule(at=time(7, 15), weekdays=frozenset({THURSDAY})),
        job=_tell_releases,
        useful_for=timedelta(days=3),
        position=50,
        optional=True,
        matters=lambda runtime, due: bool(Store(runtime).artists()),
    )
]
