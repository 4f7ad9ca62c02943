"""His own items, and those of the teachers that he has ticked off."""

from datetime import date

from pydantic import BaseModel

from satchel.common.storage.database import Database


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
    missing: str = ""  # why the teachers' items are not among them, as a sentence in Markdown


class Store:
    def __init__(self, db: Database) -> None:
        self._db = db

    def own(self) -> list[Homework]:
        rows = self._db.rows("SELECT * FROM homework WHERE done = 0 AND NOT from_teacher ORDER BY rowid")
        return [Homework(**row) for row in rows]

    def ever_own(self) -> list[Homework]:
        """Also those that are done, the newest first."""
        rows = self._db.rows("SELECT * FROM homework WHERE NOT from_teacher ORDER BY rowid DESC")
        return [Homework(**row) for row in rows]

    def get(self, id: str) -> Homework | None:
        row = self._db.row("SELECT * FROM homework WHERE id = ?", id)
        return Homework(**row) if row else None

    def is_done(self, id: str) -> bool:
        return bool(self._db.value("SELECT done FROM homework WHERE id = ?", id))

    def put(self, item: Homework) -> Homework:
        """Returns it as it is now stored."""
        self._db.run(
            "INSERT INTO homework VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET done = excluded.done",
            *(item.id, item.subject, item.text, item.due and str(item.due), item.from_teacher, item.done),
        )
        return Homework(**self._db.rows("SELECT * FROM homework WHERE id = ?", item.id)[0])

    def remove(self, id: str) -> Homework | None:
        rows = self._db.rows("DELETE FROM homework WHERE id = ? RETURNING *", id)
        return Homework(**rows[0]) if rows else None
