"""His own reminders. Each is a timer, and its runs are in the same ledger."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from satchel.common.language.repeats import Repeat
from satchel.common.storage.database import Database
from satchel.timers.schedule import Schedule

MAX_REMINDERS = 100

HowOften = Literal["never", Repeat]


class Reminder(BaseModel):
    id: int = 0
    text: str
    first: datetime  # in his zone
    repeat: HowOften = "never"
    since: float  # when it was made, brought back or given another time

    @property
    def name(self) -> str:
        return f"reminder:{self.id}"

    @property
    def schedule(self) -> Schedule:
        if self.repeat == "never":
            return Schedule(at=self.first.time(), once=self.first.timestamp())
        return Schedule(at=self.first.time(), repeat=self.repeat, first=self.first.date())


class Edit(BaseModel):
    was: Reminder
    now: Reminder


class Reminders:
    """The stored reminders, including those that are over."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, reminder: Reminder) -> Reminder | None:
        """Returns it as read back."""
        stored = reminder.model_dump_json(exclude={"id"})
        return self.get(self._db.value("INSERT INTO reminders VALUES (NULL, ?, 1) RETURNING id", stored))

    def replace(self, reminder: Reminder) -> Reminder | None:
        """Returns it as read back."""
        stored = reminder.model_dump_json(exclude={"id"})
        self._db.run("UPDATE reminders SET reminder = ? WHERE id = ?", stored, reminder.id)
        return self.get(reminder.id)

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
