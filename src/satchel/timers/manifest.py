"""The timers, his reminders, and the briefings that draw on several features."""

from satchel.common.feature import Feature, Server
from satchel.timers.settings import BriefingSettings
from satchel.timers.tables import TABLES

FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {},
    settings={"briefing": BriefingSettings},
    tables=TABLES,
    servers=[Server("timers", needs=["school", "study", "calendar", "today", "transit", "tutor"])],
    commands={"day": ["today", "tomorrow", "timers"]},
    german_names={"heute": "today", "morgen": "tomorrow", "erinnerungen": "timers"},
)
