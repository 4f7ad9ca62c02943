"""The afternoon's drill. With no words to ask, it says once how to add some."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Tools, fetch
from satchel.timers.timer import Occasion, Result
from satchel.toolservers.study.vocabulary.types import Daily

HOW_TO_TOLD = "vocabulary.how_to_told"


async def drill(runtime: Runtime, tools: Tools, occasion: Occasion) -> Result:
    daily = await fetch(tools, "study_daily_vocab", Daily, insist=occasion.by_hand)
    if daily.has_words:
        return Result(daily.card) if daily.card else Result(skipped=True, reason="practised today")
    if runtime.db.get(HOW_TO_TOLD):
        return Result(skipped=True, reason="no words")
    return Result(daily.card, reason="no words", tells={HOW_TO_TOLD: True})
