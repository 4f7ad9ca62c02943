"""What he has changed about his timers."""

from datetime import date, time

from pydantic import BaseModel

from satchel.common.storage.database import Database


class Control(BaseModel):
    at: time | None = None  # instead of the usual time
    free_days_at: time | None = None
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
