"""The graph in the local SQLite file."""

import json
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from satchel.common.language.words import fold
from satchel.common.storage.database import Database
from satchel.common.storage.database_file import reading
from satchel.toolservers.memory.stores.store import StoreError, entities, fingerprint
from satchel.toolservers.memory.types import Memory

# Every query gets the positive list as ?1, and at most one value of its own as ?2.
LISTED = "domain IN (SELECT value FROM json_each(?1))"
AMONG = "IN (SELECT value FROM json_each(?2))"
RECORDS = f"SELECT record FROM memories WHERE {LISTED} AND {{}} ORDER BY position"


@contextmanager
def local_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        causes = {"SQLITE_BUSY": "store_busy", "SQLITE_FULL": "store_full"}
        raise StoreError(causes.get(getattr(error, "sqlite_errorname", ""), "store_broken"), error) from error


def every_domain(db: Database) -> list[str]:
    """For deleting alone: what he has had forgotten goes whatever the positive list says."""
    return [domain for (domain,) in db.rows("SELECT DISTINCT domain FROM memories")]


class SqliteStore:
    def __init__(self, db: Database, domains: Sequence[str]) -> None:
        self._db, self._domains = db, _array(domains)

    async def write(self, put: Sequence[Memory] = (), remove: Collection[str] = ()) -> None:
        # Made beforehand, so that a large import holds the write lock briefly.
        rows = [(m.id, m.domain, fingerprint(m.text), m.replaced_by, m.model_dump_json()) for m in put]
        touched = _array([*remove, *(memory.id for memory in put)])
        with local_errors(), self._db.transaction():
            for table in ("memory_links", "memory_relations"):
                listed = f"SELECT id FROM memories WHERE {LISTED} AND id {AMONG}"
                self._rows(f"DELETE FROM {table} WHERE memory IN ({listed})", touched)
            self._rows(f"DELETE FROM memories WHERE {LISTED} AND id {AMONG}", _array(remove))
            for memory, row in zip(put, rows, strict=True):
                self._db.run(
                    "INSERT INTO memories VALUES (NULL, ?1, ?2, ?3, ?4, ?5) "
                    "ON CONFLICT (id) DO UPDATE SET domain = ?2, fingerprint = ?3, replaced_by = ?4, record = ?5",
                    *row,
                )
                self._link(memory)

    async def read_back(self, ids: Collection[str]) -> list[Memory]:
        # A new connection notices a file that was deleted or replaced under the shared one.
        with local_errors(), reading(self._db.path) as new:
            rows = new.execute(RECORDS.format(f"id {AMONG}"), (self._domains, _array(ids)))
            return [Memory.model_validate_json(record) for (record,) in rows]

    async def get(self, ids: Collection[str]) -> list[Memory]:
        return self._memories(f"id {AMONG}", _array(ids))

    async def ids(self, domain: str | None = None) -> list[str]:
        query = f"SELECT id FROM memories WHERE {LISTED} AND (?2 IS NULL OR domain = ?2) ORDER BY position"
        return [row["id"] for row in self._rows(query, domain)]

    async def counts(self) -> dict[str, int]:
        rows = self._rows(f"SELECT domain, count(*) FROM memories WHERE {LISTED} GROUP BY domain")
        return {row[0]: row[1] for row in rows}

    async def off_list(self, ids: Collection[str]) -> set[str]:
        return {row[0] for row in self._rows(f"SELECT id FROM memories WHERE NOT {LISTED} AND id {AMONG}", _array(ids))}

    async def worded(self, fingerprints: Collection[str]) -> list[Memory]:
        return self._memories(f"fingerprint {AMONG}", _array(fingerprints))

    async def replaced_by(self, successor: str) -> list[Memory]:
        return self._memories("replaced_by = ?2", successor)

    async def from_line(self, key: str) -> list[Memory]:
        return self._memories("?2 IN (SELECT value FROM json_each(record, '$.lines'))", key)

    async def about(self, entities: Collection[str]) -> list[Memory]:
        return self._memories(f"id IN (SELECT memory FROM memory_links WHERE entity {AMONG})", _array(entities))

    async def neighbours(self, entity: str) -> set[str]:
        query = (
            "SELECT iif(source = ?2, target, source) FROM memory_relations JOIN memories ON id = memory "
            f"WHERE {LISTED} AND replaced_by IS NULL AND ?2 IN (source, target)"
        )
        return {row[0] for row in self._rows(query, entity)}

    async def close(self) -> None:
        """The connection is the runtime's."""

    def _link(self, memory: Memory) -> None:
        for entity in entities(memory):
            self._db.run("INSERT INTO memory_links VALUES (?, ?)", memory.id, entity)
        for relation in memory.relations:
            ends = fold(relation.source), relation.kind, fold(relation.target)
            self._db.run("INSERT INTO memory_relations VALUES (?, ?, ?, ?)", memory.id, *ends)

    def _memories(self, condition: str, value: str) -> list[Memory]:
        return [Memory.model_validate_json(row["record"]) for row in self._rows(RECORDS.format(condition), value)]

    def _rows(self, query: str, *values: str | None) -> list[sqlite3.Row]:
        with local_errors():
            return self._db.rows(query, self._domains, *values)


def _array(values: Collection[str]) -> str:
    return json.dumps(list(values))
