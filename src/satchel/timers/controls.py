"""What he has changed about his timers."""

from datetime import date, time

from pydantic import AwareDatetime, BaseModel

from satchel.common.storage.database import Database
from satchel.common.tools.school_types import SchoolDay

BRIEFING_AT = time(6, 45)


class SleepIn(BaseModel):
    """A later briefing on one day, and the start of school for which he chose it."""

    until: AwareDatetime
    school_starts: AwareDatetime

    def holds(self, day: SchoolDay | None) -> bool:
        """Not for a day of which nothing is known."""
        return bool(day and (day.lessons or day.free) and all(one.start >= self.school_starts for one in day.held))


class Control(BaseModel):
    at: time | None = None  # instead of the usual time
    free_days_at: time | None = None
    sleep_in: SleepIn | None = None
    paused: tuple[date, date] | None = None  # both days included
    ill: tuple[date, date] | None = None
    skipped: list[date] = []
    since: float = 0  # no run is owed from before this, such as the morning of the day on which it was moved

    def excuse(self, day: date) -> str | None:
        """Why it does not run that day."""
        for reason, days in (("paused", self.paused), ("ill", self.ill)):
            if days and days[0] <= day <= days[1]:
                return reason
        return "skipped" if day in self.skipped else None


class Controls:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, name: str) -> Control:
        return Control.model_validate(self._db.get(f"timer:{name}", {}))

    def put(self, name: str, control: Control) -> Control:
        """Returns it as read back."""
        self._db.put(f"timer:{name}", control.model_dump(mode="json", exclude_defaults=True))
        return self.get(name)
