"""What the sources of a timetable hand over."""

from dataclasses import dataclass, field
from datetime import date

from satchel.common.tools.school_types import Lesson


class Entry(Lesson):
    """A lesson before it is known whether it is his."""

    course: str = ""  # the subject that was planned, where another one is taught
    group: str = ""
    extra: bool = False  # not in the regular timetable, so it may stand in for a cancelled lesson
    by_rule: bool = False  # from a repeat in a calendar, which knows nothing of holidays

    def overlaps(self, other: Lesson) -> bool:
        return self.start < other.end and other.start < self.end


@dataclass
class Reading:
    entries: list[Entry] = field(default_factory=list)
    holidays: dict[date, str] = field(default_factory=dict)  # the school's own, by name
    last_year_ended: date | None = None  # the last day of the last school year that is listed
