"""The afternoon's vocabulary drill, and Sunday's maths problem."""

from calendar import SUNDAY
from datetime import time, timedelta

from satchel.common.tools.calls import fetch
from satchel.timers.schedule import WEEKDAYS, Schedule
from satchel.timers.timer import Occasion, Result, Timer
from satchel.toolservers.study import maths, vocabulary
from satchel.toolservers.study.maths.types import Weekly
from satchel.toolservers.study.vocabulary.types import Daily

HOW_TO_TOLD = "vocabulary.how_to_told"


async def _drill(occasion: Occasion) -> Result:
    """With no words to ask, it says once how to add some."""
    daily = await fetch(occasion.tools, "study_daily_vocab", Daily, insist=occasion.by_hand)
    if daily.has_words:
        return Result(daily.card) if daily.card else Result(skipped=True, reason="practised today")
    if occasion.runtime.db.get(HOW_TO_TOLD):
        return Result(skipped=True, reason="no words")
    return Result(daily.card, reason="no words", tells={HOW_TO_TOLD: True})


async def _pose_problem(occasion: Occasion) -> Result:
    return Result((await fetch(occasion.tools, "study_weekly_maths", Weekly)).card)


TIMERS = [
    Timer(
        name="vocabulary",
        texts=vocabulary.__file__,
        schedule=Schedule(at=time(16, 30), weekdays=WEEKDAYS),
        job=_drill,
        useful_for=timedelta(hours=4),
        position=30,
        optional=True,
        perishable=True,
        off_when_ill=True,
        matters=lambda runtime, due: False,  # the words stay due, and come in the next drill
    ),
    Timer(
        name="maths",
        texts=maths.__file__,
        schedule=Schedule(at=time(18), weekdays=frozenset({SUNDAY})),
        job=_pose_problem,
        useful_for=timedelta(days=3),
        position=60,
        optional=True,
    ),
]
