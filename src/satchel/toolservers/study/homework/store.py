"""His own items, and those of the teachers that he has ticked off."""

import hashlib
from datetime import date

from pydantic import BaseModel

from satchel.common.storage.database import Database
from satchel.toolservers.study.homework.entry import Due


class Homework(BaseModel):
    id: str = ""
    subject: str
    text: str
    due: date | None = None
    from_teacher: bool = False
    done: bool = False


class HomeworkList(BaseModel):
    items: list[Homework]  # open ones, soonest first; those without a date come last
    later: int = 0  # how many more are due after the days asked for
    missing: str = ""  # why some of the teachers' items may not be among them, as a sentence in Markdown


class Change(BaseModel):
    """What is empty stays as it is."""

    subject: str = ""
    text: str = ""
    due: Due | None = None


class Edited(BaseModel):
    old: Homework
    new: Homework


class Store:
    def __init__(self, db: Database) -> None:
        self._db = db

    def own(self) -> list[Homework]:
        rows = self._db.rows("SELECT * FROM homework WHERE done = 0 AND NOT from_teacher ORDER BY rowid")
        return [Homework(**row) for row in rows]

    def done(self) -> list[Homework]:
        """The newest first."""
        return [Homework(**row) for row in self._db.rows("SELECT * FROM homework WHERE done ORDER BY rowid DESC")]

    def ever_own(self) -> list[tuple[Homework, int]]:
        """Also those that are done, the newest first. Each has the length of its first text, which no edit changes."""
        rows = self._db.rows("SELECT * FROM homework WHERE NOT from_teacher ORDER BY rowid DESC")
        return [(Homework(**row), row["first_length"] or len(row["text"])) for row in rows]

    def get(self, id: str) -> Homework | None:
        row = self._db.row("SELECT * FROM homework WHERE id = ?", id)
        return Homework(**row) if row else None

    def is_done(self, id: str) -> bool:
        return bool(self._db.value("SELECT done FROM homework WHERE id = ?", id))

    def put(self, item: Homework) -> Homework:
        """Returns it as it is now stored."""
        self._db.run(
            "INSERT INTO homework VALUES (?, ?, ?, ?, ?, ?, NULL) ON CONFLICT DO UPDATE SET done = excluded.done",
            *(item.id, item.subject, item.text, item.due and str(item.due), item.from_teacher, item.done),
        )
        return Homework(**self._db.rows("SELECT * FROM homework WHERE id = ?", item.id)[0])

    def rewrite(self, old: Homework, new: Homework) -> Homework:
        """Returns it as it is now stored."""
        [row] = self._db.rows(
            "UPDATE homework SET subject = ?, text = ?, due = ?, first_length = coalesce(first_length, ?) "
            "WHERE id = ? RETURNING *",
            *(new.subject, new.text, new.due and str(new.due), len(old.text), old.id),
        )
        return Homework(**row)

    def remove(self, id: str) -> Homework | None:
        rows = self._db.rows("DELETE FROM homework WHERE id = ? RETURNING *", id)
        return Homework(**rows[0]) if rows else None


def short_id(kind: str, key: str) -> str:
    """An id that a model can copy."""
    return kind + hashlib.sha256(key.encode()).hexdigest()[:10]
