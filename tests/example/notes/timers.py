"""His notes, counted for him in the afternoon."""

from datetime import time, timedelta

from satchel.common.tools.calls import fetch
from satchel.common.tools.cards import Card
from satchel.timers.schedule import Schedule
from satchel.timers.timer import Result, Timer
from tests.example.notes.server import Notes


async def _count(occasion):
    notes = await fetch(occasion.tools, "notes_newest", Notes)
    return Result(Card(text=occasion.runtime.texts(__file__)("you_noted", count=len(notes.texts))))


TIMERS = [
    Timer(name="notes", texts=__file__, schedule=Schedule(at=time(15)), job=_count, useful_for=timedelta(hours=1))
]
