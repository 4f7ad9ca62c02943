"""His timetable and the school cloud."""

from satchel.common.config.settings import Settings
from satchel.common.feature import Feature, Hosts, Server
from satchel.toolservers.school.settings import CloudSettings, MoodleSettings, SchoolSettings
from satchel.toolservers.school.tables import TABLES


def _hosts(settings: Settings) -> Hosts:
    school = settings.of(SchoolSettings)
    feed = school.ics_url.get_secret_value() if school.ics_url else None
    return {
        "privacy_school": [school.untis.server, feed, settings.of(CloudSettings).url, settings.of(MoodleSettings).url]
    }


FEATURE = Feature(
    package=__package__,
    hosts=_hosts,
    settings={"school": SchoolSettings, "cloud": CloudSettings, "moodle": MoodleSettings},
    tables=TABLES,
    servers=[Server("school")],
    commands={"school": ["timetable", "exams", "holidays", "files"]},
    german_names={"stundenplan": "timetable", "klausuren": "exams", "ferien": "holidays", "dateien": "files"},
)
