"""The record of every model call, and the daily budget that is counted from it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from sqlite3 import Row

from satchel.common.feature import own_budgets
from satchel.common.models.messages import ModelError
from satchel.common.runtime import Runtime


@dataclass
class Spent:
    estimate: int = 0  # charged to the budget when the provider gives no count
    tokens_in: int | None = None
    tokens_out: int | None = None


class Usage:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock, self._settings = runtime.db, runtime.clock, runtime.settings
        self.budget = runtime.settings.limits.daily_tokens

    def today(self, purpose: str = "turn") -> int:
        """Of the budget that this purpose draws on, without calls that a wrong clock has dated to a later day."""
        sql = "SELECT purpose, total(charged) FROM model_calls WHERE at >= ?1 AND at < ?1 + 25 * 3600 GROUP BY purpose"
        spent, own = self._db.rows(sql, self._clock.midnight()), own_budgets()
        return int(sum(tokens for each, tokens in spent if (each == purpose if purpose in own else each not in own)))

    def is_used_up(self, purpose: str) -> bool:
        own = own_budgets().get(purpose)
        return self.today(purpose) >= (own.daily_tokens(self._settings) if own else self.budget)

    def last_outcome(self) -> str | None:
        """Of the newest call that came to an end by itself."""
        sql = "SELECT outcome FROM model_calls WHERE purpose != 'transcription' AND outcome != 'stopped'"
        outcome: str | None = self._db.value(f"{sql} ORDER BY id DESC LIMIT 1")
        return outcome

    def calls_of(self, turn: int) -> list[Row]:
        return self._db.rows("SELECT * FROM model_calls WHERE turn = ? ORDER BY id", turn)

    def totals(self) -> Row:
        """Of all calls: their number, their seconds, and the tokens in and out, if any were reported."""
        return self._db.rows("SELECT count(*), total(seconds), sum(tokens_in), sum(tokens_out) FROM model_calls")[0]

    @contextmanager
    def record(self, purpose: str, model: str, turn: int | None) -> Iterator[Spent]:
        at, began, spent, outcome = self._clock.timestamp(), time.monotonic(), Spent(), "stopped"
        try:
            yield spent
            outcome = "ok"
        except ModelError as error:
            outcome = error.fault
            raise
        finally:
            charged = spent.estimate if spent.tokens_in is None else spent.tokens_in + (spent.tokens_out or 0)
            self._db.run(
                "INSERT INTO model_calls VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                *(at, purpose, turn, model, outcome, time.monotonic() - began),
                *(spent.tokens_in, spent.tokens_out, charged),
            )
