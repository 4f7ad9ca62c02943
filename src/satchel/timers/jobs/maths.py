"""Sunday's maths problem."""

from satchel.common.tools.calls import Tools, fetch
from satchel.timers.timer import Occasion, Result
from satchel.toolservers.study.maths.types import Weekly


async def pose(tools: Tools, occasion: Occasion) -> Result:
    return Result((await fetch(tools, "study_weekly_maths", Weekly)).card)
