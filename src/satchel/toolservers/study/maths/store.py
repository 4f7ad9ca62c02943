"""The problems that he was given. Only the latest can be open."""

from satchel.common.storage.database import Database
from satchel.toolservers.study.maths.types import Attempt, Problem


class Store:
    def __init__(self, db: Database) -> None:
        self._db = db

    def all(self) -> list[Attempt]:
        return [Attempt.model_validate_json(row[0]) for row in self._db.rows("SELECT attempt FROM maths ORDER BY id")]

    def get(self, id: int | None = None) -> Attempt | None:
        """Without an id, the latest."""
        stored = self._db.value("SELECT attempt FROM maths WHERE id = coalesce(?, (SELECT max(id) FROM maths))", id)
        return Attempt.model_validate_json(stored) if stored else None

    def add(self, problem: Problem, now: float) -> Attempt:
        id = self._db.value("SELECT coalesce(max(id), 0) + 1 FROM maths")
        self.put(attempt := Attempt(id=id, problem=problem, posed_at=now, shown_at=now))
        return attempt

    def put(self, attempt: Attempt) -> None:
        self._db.run("INSERT OR REPLACE INTO maths VALUES (?, ?)", attempt.id, attempt.model_dump_json())
