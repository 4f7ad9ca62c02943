"""How each item went, and his level in each subject."""

from dataclasses import dataclass
from typing import Literal

from satchel.common.runtime import Runtime

Outcome = Literal["hit", "helped", "missed", "skipped"]  # "helped": right after a hint or a second try


@dataclass(frozen=True)
class Result:
    lesson: int
    item: int  # its place in the lesson, from 0
    subject: str
    skill: str
    outcome: Outcome
    given: str  # his first wrong answer, or what the marker found missing
    at: float
    follow_up: bool = False  # asked after a miss, and so counted nowhere


class Results:
    def __init__(self, runtime: Runtime) -> None:
        self._db = runtime.db

    def add(self, result: Result) -> None:
        self._db.run("INSERT OR REPLACE INTO tutor_results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *vars(result).values())

    def of_lesson(self, lesson: int) -> list[Result]:
        rows = self._db.rows("SELECT * FROM tutor_results WHERE lesson = ? ORDER BY item", lesson)
        return [Result(*row) for row in rows]

    def counted(self, lesson: int) -> list[Result]:
        return [result for result in self.of_lesson(lesson) if not result.follow_up]

    def latest(self, subject: str, count: int) -> list[Result]:
        """Of those that count, oldest first."""
        query = "SELECT * FROM tutor_results WHERE subject = ? AND NOT follow_up ORDER BY at DESC LIMIT ?"
        rows = self._db.rows(query, subject, count)
        return [Result(*row) for row in reversed(rows)]

    def level(self, subject: str) -> int | None:
        """His rung on the subject's ladder, from 0. None before a placement."""
        level: int | None = self._db.value("SELECT level FROM tutor_levels WHERE subject = ?", subject)
        return level

    def set_level(self, subject: str, level: int) -> None:
        self._db.run("INSERT OR REPLACE INTO tutor_levels VALUES (?, ?)", subject, level)
