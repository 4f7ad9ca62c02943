"""The weekly self-review. Its server does the work, since that needs the skills and the journals."""

from pydantic import BaseModel

from satchel.common.tools.calls import Tools, fetch
from satchel.common.tools.cards import Card
from satchel.timers.timer import Occasion, Result


class Report(BaseModel):
    pending: bool = False  # the model is still writing
    card: Card | None = None  # none for a quiet week
    outcome: str = ""  # of the model call, if there was one


async def review(tools: Tools, occasion: Occasion) -> Result:
    report = Report(pending=True)
    while report.pending:
        report = await fetch(tools, "review_run", Report, until=occasion.due.timestamp())
    return Result(report.card, reason=report.outcome.replace("_", " "))
