"""What is wrong right now, as records that he is told of once, and once more when they are over."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from satchel.common.process.clock import Clock
from satchel.common.storage.database import Database
from satchel.common.tools.cards import Card


@dataclass(frozen=True)
class Problem:
    key: str
    card: Card
    since: float


class Problems:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db, clock
        self.changed = asyncio.Event()

    def report(self, key: str, card: Card, *, over: str | None) -> None:
        """`over` is what he reads when it clears. Without it the problem shows in /status, and sends no alert."""
        self._db.run(
            "INSERT INTO problems (key, card, over, since) VALUES (?, ?, ?, ?) "
            "ON CONFLICT (key) WHERE open DO UPDATE SET card = excluded.card WHERE card != excluded.card",
            *(key, card.model_dump_json(), over, self._clock.timestamp()),
        )
        self.changed.set()

    def clear(self, key: str) -> None:
        if self._db.run("UPDATE problems SET open = 0 WHERE key = ? AND open", key).rowcount:
            self.changed.set()

    def drop(self, key: str) -> None:
        """Without a word to him."""
        self._db.run("DELETE FROM problems WHERE key = ? AND open", key)

    def count_as_told(self) -> None:
        self._db.run("UPDATE problems SET told = open")

    def open(self) -> list[Problem]:
        rows = self._db.rows("SELECT * FROM problems WHERE open ORDER BY id")
        return [Problem(row["key"], Card.model_validate_json(row["card"]), row["since"]) for row in rows]

    def is_open(self, key: str) -> bool:
        return bool(self._db.value("SELECT 1 FROM problems WHERE key = ? AND open", key))

    def tell(self, send: Callable[[str, Card], object]) -> None:
        """Hand each alert that is due to `send`, with a key. A problem that came and went untold is dropped."""
        if not self._db.value("SELECT 1 FROM problems WHERE NOT open OR over NOT NULL AND NOT told"):
            return  # without taking the write lock
        with self._db.transaction():
            for row in self._db.rows("SELECT * FROM problems WHERE over NOT NULL AND open != told ORDER BY id"):
                card = Card.model_validate_json(row["card"]) if row["open"] else Card(text=row["over"])
                send(f"problem:{row['id']}:{'open' if row['open'] else 'over'}", card)
                self._db.run("UPDATE problems SET told = 1 WHERE id = ?", row["id"])
            self._db.run("DELETE FROM problems WHERE NOT open")
