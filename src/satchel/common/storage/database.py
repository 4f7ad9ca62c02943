"""The one SQLite file. Each part brings its own tables as numbered migrations."""

import asyncio
import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from satchel.common.process.errors import SetupError
from satchel.common.storage.database_file import (
    CannotWrite,
    Damaged,
    create,
    data_format,
    examine,
    explain,
    migrations,
    reading,
)

Result = TypeVar("Result", bound=BaseModel)

MAX_LOG_BYTES = 8_000_000  # the write-ahead log shrinks back to this after a large change
MIGRATION_SECONDS = 120  # how long to wait for another process that is migrating the same file


class Database:
    """A connection to the file, which opening brings up to date.

    A thread needs one of its own. Never await inside a transaction: all tasks share the connection.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault: CannotWrite | Damaged | None = None  # what the file or its disk last did wrong
        self.failed, self.changed = asyncio.Event(), asyncio.Event()
        self.before_write: Callable[[], None] | None = None  # stops long work in a thread that holds the write lock
        examine(path)
        try:
            if not path.exists():
                create(path)
            self._connection = sqlite3.connect(path, isolation_level=None)
            self._connection.row_factory = sqlite3.Row
            self.run("PRAGMA journal_mode = WAL")
            self.run("PRAGMA synchronous = FULL")  # what we confirm to Telegram must survive a power cut
            self.run("PRAGMA secure_delete = ON")  # what he has had forgotten must not linger in free pages
            self.run(f"PRAGMA journal_size_limit = {MAX_LOG_BYTES}")
            self.migrate(migrations())
        except (sqlite3.Error, OSError) as error:
            raise explain(path, error) from None

    @property
    def is_being_rewritten(self) -> bool:
        """A write would make that start again, so routine looks wait the few seconds."""
        return self.before_write is not None

    def migrate(self, parts: Mapping[str, Sequence[str]]) -> None:
        """Runs all the scripts that this file has not seen, or none. With nothing to run, it takes no write lock."""
        while pending := self._pending(parts):
            # These rows come first: if another process was quicker, they clash, and none of the scripts runs twice.
            rows = ", ".join(f"('{part}', {number})" for part, number in pending)
            steps = [
                "BEGIN IMMEDIATE",
                "CREATE TABLE IF NOT EXISTS migrations (part TEXT, number INTEGER, PRIMARY KEY (part, number))",
                f"INSERT INTO migrations VALUES {rows}",
                *pending.values(),
                f"PRAGMA user_version = {data_format()}",
                "COMMIT",
            ]
            patience = self.value("PRAGMA busy_timeout")
            try:
                self.run(f"PRAGMA busy_timeout = {MIGRATION_SECONDS * 1000}")
                self._connection.executescript("\n;".join(steps))
            except sqlite3.Error:
                self._connection.rollback()
                if self._pending(parts) == pending:
                    raise
            finally:
                self.run(f"PRAGMA busy_timeout = {patience}")

    def _pending(self, parts: Mapping[str, Sequence[str]]) -> dict[tuple[str, int], str]:
        is_new = not self.value("SELECT 1 FROM sqlite_schema WHERE name = 'migrations'")
        done = set() if is_new else set(map(tuple, self.rows("SELECT part, number FROM migrations")))
        if any(part in parts and number > len(parts[part]) for part, number in done):
            raise SetupError(f"{self.path}: written by a newer Satchel. Update the program.")
        every = {(part, number): script for part in parts for number, script in enumerate(parts[part], 1)}
        return {key: script for key, script in every.items() if key not in done}

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit at the end of the outermost block; roll back on an error."""
        if self._connection.in_transaction:
            yield
            return
        self.run("BEGIN IMMEDIATE")
        with self._watched(), self._connection:
            yield

    def run(self, sql: str, *values: Any) -> sqlite3.Cursor:
        if not sql.startswith("SELECT"):
            self.changed.set()
            if self.before_write:
                self.before_write()
        with self._watched():
            return self._connection.execute(sql, values)

    def rows(self, sql: str, *values: Any) -> list[sqlite3.Row]:
        with self._watched():
            return self.run(sql, *values).fetchall()

    def row(self, sql: str, *values: Any) -> sqlite3.Row | None:
        return next(iter(self.rows(sql, *values)), None)

    def value(self, sql: str, *values: Any) -> Any:
        row = self.row(sql, *values)
        return row[0] if row else None

    def get(self, key: str, default: Any = None) -> Any:
        """A small piece of state that needs no table of its own."""
        stored = self.value("SELECT value FROM state WHERE key = ?", key)
        return default if stored is None else json.loads(stored)

    def put(self, key: str, value: Any) -> None:
        self.run("INSERT OR REPLACE INTO state VALUES (?, ?)", key, json.dumps(value))

    def drop(self, key: str) -> None:
        self.run("DELETE FROM state WHERE key = ?", key)

    def is_on_disk(self, key: str, value: Any) -> bool:
        """Read back through a new connection, which notices a file that was deleted or replaced under this one."""
        with reading(self.path) as fresh:
            return [(json.dumps(value),)] == fresh.execute("SELECT value FROM state WHERE key = ?", [key]).fetchall()

    def once(self, key: str, kind: type[Result], write: Callable[[], Result]) -> Result:
        """Make a write and record its key in one transaction. The same key again only returns the first result."""
        with self.transaction():
            if (first := self.written(key, kind)) is not None:
                return first
            result = write()
            self.run("INSERT INTO writes (key, result) VALUES (?, ?)", key, result.model_dump_json())
            return result

    def written(self, key: str, kind: type[Result]) -> Result | None:
        """What `once` has recorded under this key."""
        stored = self.value("SELECT result FROM writes WHERE key = ?", key)
        return kind.model_validate_json(stored) if stored else None

    def note(self, fault: SetupError) -> None:
        if isinstance(fault, CannotWrite | Damaged) and not isinstance(self.fault, Damaged):
            self.fault = fault
            self.failed.set()

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Whoever catches the error, a failing disk does not go unnoticed."""
        try:
            yield
        except sqlite3.Error as error:
            self.note(explain(self.path, error))
            raise
