"""The two briefings, which draw on several features."""

from datetime import time, timedelta

from satchel.timers.controls import BRIEFING_AT
from satchel.timers.jobs import briefing, evening
from satchel.timers.schedule import Schedule
from satchel.timers.timer import Timer

TIMERS = [
    Timer(
        name="briefing",
        texts=__file__,
        schedule=Schedule(at=BRIEFING_AT),
        job=lambda occasion: briefing.Briefing(occasion.runtime, occasion.tools).run(occasion),
        useful_for=timedelta(hours=6),
        position=10,
        perishable=True,
        off_when_ill=True,
    ),
    Timer(
        name="evening",
        texts=__file__,
        schedule=Schedule(at=time(19, 30)),
        job=lambda occasion: evening.Evening(occasion.runtime, occasion.tools).run(),
        useful_for=timedelta(hours=5),
        position=40,
        perishable=True,
        off_when_ill=True,
        about_tomorrow=True,
        matters=evening.is_before_school,
    ),
]
