"""What he has handed in, on disk until it is marked."""

import asyncio

from pydantic import BaseModel

from satchel.common.runtime import Runtime

SETTLE_SECONDS = 1.5  # for a second page, and so that the receipt comes before the marks


class Work(BaseModel):
    task: str  # "item:LESSON:PLACE", "pages:CHAPTER" or "summary:CHAPTER"
    text: str = ""
    files: list[str] = []  # in the folder of received files
    messages: list[str] = []  # the keys of those that it came in
    done: int = 0  # of a chapter's files: how many have been read
    unread: list[int] = []  # and which of them, from 1, were of no use

    @property
    def kind(self) -> str:
        return self.task.partition(":")[0]

    @property
    def numbers(self) -> list[int]:
        return [int(number) for number in self.task.split(":")[1:]]


class Submissions:
    """One piece of work for each task. It is due at some time, or else held until he asks for it."""

    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock = runtime.db, runtime.clock
        self._bell = runtime.bell("tutor.tray")

    def get(self, task: str) -> Work | None:
        stored = self._db.value("SELECT document FROM tutor_work WHERE task = ?", task)
        return Work.model_validate_json(stored) if stored else None

    def put(self, work: Work, *, wait: float | None = None) -> None:
        due = self._clock.timestamp() + (SETTLE_SECONDS if wait is None else wait)
        self._db.run("INSERT OR REPLACE INTO tutor_work VALUES (?, ?, 0, ?)", work.task, due, work.model_dump_json())
        self._bell.set()

    def is_due(self, task: str) -> bool:
        return self._db.value("SELECT due FROM tutor_work WHERE task = ?", task) is not None

    @property
    def is_busy(self) -> bool:
        return self._db.value("SELECT due FROM tutor_work WHERE due NOT NULL") is not None

    def hold(self, task: str) -> None:
        self._db.run("UPDATE tutor_work SET due = NULL WHERE task = ?", task)

    def remove(self, task: str) -> None:
        self._db.run("DELETE FROM tutor_work WHERE task = ?", task)

    async def next(self) -> tuple[Work, int]:
        """Waits for one, and says how often it has been started since he handed it in."""
        while True:
            self._bell.clear()
            row = self._db.row("SELECT * FROM tutor_work WHERE due NOT NULL ORDER BY due LIMIT 1")
            if not row:
                await self._bell.wait()
            elif 0 < (left := row["due"] - self._clock.timestamp()) <= SETTLE_SECONDS:  # more: the clock was set back
                await asyncio.sleep(left)
            else:
                self._db.run("UPDATE tutor_work SET starts = starts + 1 WHERE task = ?", row["task"])
                return Work.model_validate_json(row["document"]), row["starts"] + 1
