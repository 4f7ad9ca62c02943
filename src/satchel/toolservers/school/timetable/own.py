"""What he has told us himself: his week, changes to its lessons, exams, free days, and the courses that are not his."""

from typing import Literal

from pydantic import BaseModel

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Caller, Failure

Kind = Literal["week", "lesson", "exam", "free", "skipped"]
Values = dict[str, str | None]  # None stands for no entry

CHANGED = "timetable.changed"  # a key in the database's state: the calendar is behind


class Saved(BaseModel):
    saved: bool
    he_picks_among: list[str] = []


class Edit(BaseModel):
    kind: Kind
    before: Values
    after: Values = {}


class Own:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._say = runtime.db, runtime.texts(__file__)

    def all(self, kind: Kind) -> dict[str, str]:
        rows = self._db.rows("SELECT key, value FROM school_own WHERE kind = ? ORDER BY key", kind)
        return {row["key"]: row["value"] for row in rows}

    def change(self, caller: Caller, kind: Kind, values: Values, expected: Values | None = None) -> Edit:
        """Refused unless what is stored is as `expected`."""

        def write() -> Edit:
            before = self.all(kind)
            if any(before.get(key) != value for key, value in (expected or {}).items()):
                raise Failure(self._say("changed_since"))
            for key, value in values.items():
                self._db.run("DELETE FROM school_own WHERE kind = ? AND key = ?", kind, key)
                if value is not None:
                    self._db.run("INSERT INTO school_own VALUES (?, ?, ?)", kind, key, value)
            after = self.all(kind)
            if any(after.get(key) != value for key, value in values.items()):
                raise Failure(self._say("not_saved"))
            if kind != "exam":
                self._db.put(CHANGED, True)
            return Edit(kind=kind, before={key: before.get(key) for key in values}, after=values)

        return self._db.once(caller.key, Edit, write)

    def made(self, caller: Caller) -> Edit | None:
        """The change of this very call, if it is being repeated after a crash."""
        return self._db.written(caller.key, Edit)
