"""The one SQLite file. Each part brings its own tables as numbered migrations."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from satchel.common.errors import SetupError

Result = TypeVar("Result", bound=BaseModel)

MIGRATIONS = [
    """
    CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE writes (key TEXT PRIMARY KEY, result TEXT NOT NULL);
    """
]


class Database:
    """Used from the event loop only. Never await inside a transaction: all tasks share the connection."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            path.touch(mode=0o600)
            self._connection = sqlite3.connect(path, isolation_level=None)
            self._connection.row_factory = sqlite3.Row
            self.run("PRAGMA journal_mode = WAL")
            self.run("PRAGMA synchronous = FULL")  # what we confirm to Telegram must survive a power cut
            self.run("PRAGMA secure_delete = ON")  # what he has had forgotten must not linger in free pages
            self.run("CREATE TABLE IF NOT EXISTS migrations (part TEXT, number INTEGER, PRIMARY KEY (part, number))")
            self.migrate("common", MIGRATIONS)
        except (sqlite3.Error, OSError) as error:
            raise SetupError(f"{path}: cannot be opened ({error}). It was left as it is.") from None

    def migrate(self, part: str, scripts: Sequence[str]) -> None:
        """Run the scripts that this file has not seen, each whole or not at all. Only ever append to them."""
        done = self.value("SELECT count(*) FROM migrations WHERE part = ?", part)
        if done > len(scripts):
            raise SetupError(f"{self.path}: written by a newer Satchel. Update the program.")
        for number, script in enumerate(scripts[done:], done + 1):
            try:
                self._connection.executescript(f"BEGIN IMMEDIATE; {script}")
                self.run("INSERT INTO migrations VALUES (?, ?)", part, number)
                self._connection.commit()
            finally:
                self._connection.rollback()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit at the end of the outermost block; roll back on an error."""
        if self._connection.in_transaction:
            yield
            return
        self.run("BEGIN IMMEDIATE")
        with self._connection:
            yield

    def run(self, sql: str, *values: Any) -> sqlite3.Cursor:
        return self._connection.execute(sql, values)

    def rows(self, sql: str, *values: Any) -> list[sqlite3.Row]:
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

    def is_on_disk(self, key: str, value: Any) -> bool:
        """Read back through a new connection, which notices a file that was deleted or replaced under this one."""
        with closing(sqlite3.connect(f"{self.path.absolute().as_uri()}?mode=ro", uri=True)) as fresh:
            return [(json.dumps(value),)] == fresh.execute("SELECT value FROM state WHERE key = ?", [key]).fetchall()

    def once(self, key: str, kind: type[Result], write: Callable[[], Result]) -> Result:
        """Make a write and record its key in one transaction. The same key again only returns the first result."""
        with self.transaction():
            if (first := self.written(key, kind)) is not None:
                return first
            result = write()
            self.run("INSERT INTO writes VALUES (?, ?)", key, result.model_dump_json())
            return result

    def written(self, key: str, kind: type[Result]) -> Result | None:
        """What `once` has recorded under this key."""
        stored = self.value("SELECT result FROM writes WHERE key = ?", key)
        return kind.model_validate_json(stored) if stored else None

    def close(self) -> None:
        self._connection.close()
