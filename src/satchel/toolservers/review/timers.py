"""The weekly self-review. Its server does the work, since that needs the skills and the journals."""

from calendar import SATURDAY
from datetime import time, timedelta

from pydantic import BaseModel

from satchel.common.tools.calls import fetch
from satchel.common.tools.cards import Card
from satchel.timers.schedule import Schedule
from satchel.timers.timer import Occasion, Result, Timer


class Report(BaseModel):
    pending: bool = False  # the model is still writing
    card: Card | None = None  # none for a quiet week
    outcome: str = ""  # of the model call, if there was one


async def _review(occasion: Occasion) -> Result:
    report = Report(pending=True)
    while report.pending:
        report = await fetch(occasion.tools, "review_run", Report, until=occasion.due.timestamp())
    return Result(report.card, reason=report.outcome.replace("_", " "))


TIMERS = [
    Timer(
        name="review",
        texts=__file__,
        schedule=Schedule(at=time(11), weekdays=frozenset({SATURDAY})),
        job=_review,
        useful_for=timedelta(days=2),
        position=70,
        optional=True,
        can_wait=True,
        matters=lambda runtime, due: False,  # his marks wait for the next one
    )
]
