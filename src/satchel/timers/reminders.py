"""His own reminders. Each is a timer, and its runs are in the same ledger."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from satchel.common.storage.database import Database
from satchel.timers.schedule import EVERY_DAY, WEEKDAYS, Schedule

MAX_REMINDERS = 100

Repeat = Literal["never", "daily", "weekdays", "weekly", "monthly"]


class Reminder(BaseModel):
    id: int = 0
    text: str
    first: datetime  # in his zone
    repeat: Repeat = "never"
    since: float  # when it was made, or brought back

    @property
    def name(self) -> str:
        return f"reminder:{self.id}"

    @property
    def schedule(self) -> Schedule:
        day = self.first.date()
        weekdays = {"weekdays": WEEKDAYS, "weekly": frozenset({day.weekday()})}.get(self.repeat, EVERY_DAY)
        return Schedule(
            at=self.first.time(),
            weekdays=weekdays,
            monthday=day.day if self.repeat == "monthly" else None,
            first=day,
            once=self.first.timestamp() if self.repeat == "never" else None,
        )


class Reminders:
    """The stored reminders, including those that are over."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, reminder: Reminder) -> Reminder | None:
        """Returns it as read back."""
        stored = reminder.model_dump_json(exclude={"id"})
        return self.get(self._db.value("INSERT INTO reminders VALUES (NULL, ?, 1) RETURNING id", stored))

    def get(self, number: int) -> Reminder | None:
        """Also one that is over or was cancelled."""
        return next(iter(self._select("id = ?", number)), None)

    def active(self) -> list[Reminder]:
        return self._select("active ORDER BY id")

    def end(self, number: int) -> bool:
        """Returns whether it was active."""
        return bool(self._db.run("UPDATE reminders SET active = 0 WHERE id = ? AND active", number).rowcount)

    def revive(self, number: int) -> None:
        self._db.run("UPDATE reminders SET active = 1 WHERE id = ?", number)

    def set_since(self, number: int, since: float) -> None:
        self._db.run("UPDATE reminders SET reminder = json_set(reminder, '$.since', ?) WHERE id = ?", since, number)

    def _select(self, condition: str, *values: object) -> list[Reminder]:
        rows = self._db.rows(f"SELECT id, reminder FROM reminders WHERE {condition}", *values)
        return [Reminder.model_validate_json(stored).model_copy(update={"id": number}) for number, stored in rows]
