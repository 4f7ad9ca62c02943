"""One row per timer and due time. It, and not the scheduler, knows what has run."""

import json
from typing import Any, Literal

from pydantic import BaseModel, Json

from satchel.bot.chat.outbox import SCHEDULED
from satchel.common.runtime import Runtime

UNFINISHED = ("due", "running", "queued")

State = Literal["due", "running", "queued", "delivered", "nothing", "skipped", "unconfirmed", "failed"]


class Run(BaseModel):
    id: int
    name: str
    due: float
    by_hand: bool
    state: State
    reason: str
    attempts: int
    late: bool
    not_before: float | None
    message_id: int | None
    untold: bool  # a miss that he has not heard of yet
    pressed: bool  # he has asked for this attempt with the retry button
    tells: Json[dict[str, Any]]  # see `Result.tells`

    @property
    def planned(self) -> float:
        return self.not_before or self.due

    @property
    def key(self) -> str:
        """Of its message in the outbox."""
        return f"{SCHEDULED}:{self.id}:{self.attempts}"


class Ledger:
    """The stored runs of all timers."""

    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock = runtime.db, runtime.clock

    def add(self, name: str, due: float, *, by_hand: bool = False) -> Run:
        self._db.run("INSERT OR IGNORE INTO runs (name, due, by_hand) VALUES (?, ?, ?)", name, due, by_hand)
        return self._select("name = ? AND by_hand = ? AND due = ?", name, by_hand, due)[0]

    def update(self, run: Run, **changes: Any) -> Run:
        columns = ", ".join(f"{column} = ?" for column in changes)
        values = (json.dumps(value) if isinstance(value, dict) else value for value in changes.values())
        self._db.run(f"UPDATE runs SET {columns} WHERE id = ?", *values, run.id)
        return self._select("id = ?", run.id)[0]

    def get(self, number: int) -> Run | None:
        return next(iter(self._select("id = ?", number)), None)

    def latest(self, name: str) -> Run | None:
        """Of those that its schedule made."""
        condition = "name = ? AND by_hand = 0 AND due <= ? ORDER BY due DESC LIMIT 1"
        return next(iter(self._select(condition, name, self._clock.timestamp())), None)

    def before(self, run: Run, count: int) -> list[Run]:
        """The scheduled runs of the same timer that were started before it, newest first."""
        condition = "name = ? AND by_hand = 0 AND due < ? AND attempts ORDER BY due DESC LIMIT ?"
        return self._select(condition, run.name, run.due, count)

    def due_after(self, time: float) -> list[Run]:
        return self._select("due > ? ORDER BY due", time)

    def newest_due(self, name: str) -> float:
        return float(self._db.value("SELECT due FROM runs WHERE +name = ? ORDER BY due DESC LIMIT 1", name) or 0)

    def remove(self, run: Run) -> None:
        self._db.run("DELETE FROM runs WHERE id = ?", run.id)

    def put_back(self, run: Run) -> None:
        """Unless its place has been taken."""
        row = run.model_dump(round_trip=True)
        self._db.run(
            f"INSERT OR IGNORE INTO runs ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", *row.values()
        )

    def unfinished(self) -> list[Run]:
        return self._select(f"state IN {UNFINISHED} ORDER BY due")

    def untold(self) -> list[Run]:
        return self._select("untold ORDER BY due")

    def failed(self, since: float, until: float) -> list[str]:
        """The names of the runs that were due in this time and failed."""
        rows = self._db.rows("SELECT name FROM runs WHERE due > ? AND due <= ? AND state = 'failed'", since, until)
        return [name for (name,) in rows]

    def log(self, limit: int) -> list[Run]:
        """The newest, oldest first."""
        return self._select("1 ORDER BY due DESC, id DESC LIMIT ?", limit)[::-1]

    def _select(self, condition: str, *values: object) -> list[Run]:
        return [
            Run.model_validate(dict(row)) for row in self._db.rows(f"SELECT * FROM runs WHERE {condition}", *values)
        ]
