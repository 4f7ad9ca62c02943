"""What he may change himself."""

from typing import get_args

from satchel.common.config.choices import Choice
from satchel.toolservers.transit.settings import LocalTrain

CHOICES = [
    Choice("transit.deutschlandticket"),
    Choice("transit.long_distance"),
    Choice("transit.local_trains", options=get_args(LocalTrain), several=True),
    Choice("transit.watch_school"),
]
