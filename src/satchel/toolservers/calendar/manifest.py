"""His appointments."""

from satchel.common.feature import Feature, Server
from satchel.toolservers.calendar.settings import CalendarSettings
from satchel.toolservers.calendar.tables import TABLES

FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {"privacy_calendar": [settings.of(CalendarSettings).url]},
    settings={"calendar": CalendarSettings},
    tables=TABLES,
    servers=[Server("calendar", needs=["school"])],
    commands={"day": ["calendar"]},
    german_names={"kalender": "calendar", "termine": "calendar"},
)
