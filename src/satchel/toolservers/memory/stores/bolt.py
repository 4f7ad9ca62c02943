"""The graph on a Neo4j server, in plain Cypher. The labels are Satchel's own, so the database can be shared."""

import asyncio
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Any

from satchel.common.language.words import fold
from satchel.common.process.imports import load
from satchel.toolservers.memory.settings import Neo4jSettings
from satchel.toolservers.memory.stores.store import StoreError, entities, fingerprint
from satchel.toolservers.memory.types import Memory

if TYPE_CHECKING:
    from neo4j import AsyncDriver, AsyncSession, AsyncTransaction

CONNECT_SECONDS = 2
ANSWER_SECONDS = 5  # for one batch
BATCH = 500

SCHEMA = [
    "CREATE CONSTRAINT satchel_memory IF NOT EXISTS FOR (m:SatchelMemory) REQUIRE m.id IS UNIQUE",
    "CREATE CONSTRAINT satchel_entity IF NOT EXISTS FOR (e:SatchelEntity) REQUIRE e.key IS UNIQUE",
    "CREATE INDEX satchel_fingerprint IF NOT EXISTS FOR (m:SatchelMemory) ON (m.fingerprint)",
    "CREATE INDEX satchel_position IF NOT EXISTS FOR (m:SatchelMemory) ON (m.position)",
]
LISTED = "m.domain IN $domains"
EACH = "UNWIND $items AS item"
BY_ID = f"{EACH} MATCH (m:SatchelMemory {{id: item}})"

LAST = "MATCH (m:SatchelMemory) WHERE m.position >= 0 RETURN m.position ORDER BY m.position DESC LIMIT 1"
LINKED = f"{BY_ID}-[:ABOUT]->(e) WHERE {LISTED} RETURN DISTINCT e.key"
UNRELATE = f"{BY_ID}-[:ABOUT]->()-[r:RELATED]->() WHERE {LISTED} AND r.memory = m.id DELETE r"
UNLINK = f"{BY_ID}-[link:ABOUT]->() WHERE {LISTED} DELETE link"
REMOVE = f"{BY_ID} WHERE {LISTED} DETACH DELETE m"
PUT = f"{EACH} MERGE (m:SatchelMemory {{id: item.id}}) ON CREATE SET m.position = item.position SET m += item.fields"
LINK = (
    f"{EACH} MATCH (m:SatchelMemory {{id: item.memory}}) "
    "MERGE (e:SatchelEntity {key: item.key}) ON CREATE SET e.name = item.name CREATE (m)-[:ABOUT]->(e)"
)
RELATE = (  # a relationship's type cannot be a parameter, so the kind is a property
    f"{EACH} MATCH (a:SatchelEntity {{key: item.source}}) MATCH (b:SatchelEntity {{key: item.target}}) "
    "CREATE (a)-[:RELATED {kind: item.kind, memory: item.memory}]->(b)"
)
PRUNE = f"{EACH} MATCH (e:SatchelEntity {{key: item}}) WHERE NOT (e)<-[:ABOUT]-() DETACH DELETE e"


class BoltStore:
    def __init__(self, settings: Neo4jSettings, domains: Sequence[str]) -> None:
        self._settings, self._domains = settings, list(domains)
        self._driver: AsyncDriver | None = None
        self._has_schema = False

    async def write(self, put: Sequence[Memory] = (), remove: Collection[str] = ()) -> None:
        touched = [*remove, *(memory.id for memory in put)]
        async with self._session() as session:
            async with asyncio.timeout(ANSWER_SECONDS):
                transaction = await session.begin_transaction()
            last = await self._run(transaction, LAST)
            linked = {key for (key,) in await self._run(transaction, LINKED, touched)}
            steps: list[tuple[str, Collection[Any]]] = [
                (UNRELATE, touched if linked else []),
                (UNLINK, touched if linked else []),
                (REMOVE, remove),
                (PUT, [_node(memory, position) for position, memory in enumerate(put, last[0][0] + 1 if last else 0)]),
                (LINK, [{"memory": m.id, "key": key, "name": name} for m in put for key, name in entities(m).items()]),
                (RELATE, [edge for memory in put for edge in _edges(memory)]),
                (PRUNE, linked),
            ]
            for query, items in steps:
                await self._run(transaction, query, items)
            async with asyncio.timeout(ANSWER_SECONDS * (1 + len(touched) // BATCH)):
                await transaction.commit()

    async def read_back(self, ids: Collection[str]) -> list[Memory]:
        return await self.get(ids)

    async def get(self, ids: Collection[str]) -> list[Memory]:
        return await self._memories(f"{BY_ID} WHERE {LISTED}", ids)

    async def ids(self, domain: str | None = None) -> list[str]:
        match = f"MATCH (m:SatchelMemory) WHERE {LISTED} AND ($domain IS NULL OR m.domain = $domain)"
        return [id for _, id in sorted(await self._rows(f"{match} RETURN m.position, m.id", domain=domain))]

    async def counts(self) -> dict[str, int]:
        return dict(await self._rows(f"MATCH (m:SatchelMemory) WHERE {LISTED} RETURN m.domain, count(m)"))

    async def off_list(self, ids: Collection[str]) -> set[str]:
        return {id for (id,) in await self._rows(f"{BY_ID} WHERE NOT ({LISTED}) RETURN m.id", ids)}

    async def worded(self, fingerprints: Collection[str]) -> list[Memory]:
        return await self._memories(
            f"{EACH} MATCH (m:SatchelMemory {{fingerprint: item}}) WHERE {LISTED}", fingerprints
        )

    async def replaced_by(self, successor: str) -> list[Memory]:
        return await self._memories(f"{EACH} MATCH (m:SatchelMemory {{replaced_by: item}}) WHERE {LISTED}", [successor])

    async def from_line(self, key: str) -> list[Memory]:
        match = f"{EACH} MATCH (m:SatchelMemory) WHERE {LISTED} AND m.record CONTAINS item"
        return [memory for memory in await self._memories(match, [key]) if key in memory.lines]

    async def about(self, entities: Collection[str]) -> list[Memory]:
        match = f"{EACH} MATCH (:SatchelEntity {{key: item}})<-[:ABOUT]-(m:SatchelMemory) WHERE {LISTED}"
        return await self._memories(match, entities)

    async def neighbours(self, entity: str) -> set[str]:
        query = (
            "MATCH (m:SatchelMemory)-[:ABOUT]->(:SatchelEntity {key: $entity})-[r:RELATED]-(other) "
            f"WHERE {LISTED} AND r.memory = m.id AND m.replaced_by IS NULL RETURN other.key"
        )
        return {key for (key,) in await self._rows(query, entity=entity)}

    async def close(self) -> None:
        if self._driver:
            await self._driver.close()

    async def _memories(self, match: str, items: Collection[str]) -> list[Memory]:
        rows = await self._rows(f"{match} RETURN m.position, m.record", items)
        return [Memory.model_validate_json(record) for _, record in sorted(set(rows))]

    async def _rows(self, query: str, items: Collection[Any] | None = None, **values: object) -> list[Any]:
        async with self._session() as session:
            return await self._run(session, query, items, **values)

    async def _run(
        self, on: "AsyncSession | AsyncTransaction", query: str, items: Collection[Any] | None = None, **values: object
    ) -> list[Any]:
        """Once, or once for each batch of the items."""
        rows, listed = [], list(items or ())
        for batch in [None] if items is None else (listed[at : at + BATCH] for at in range(0, len(listed), BATCH)):
            async with asyncio.timeout(ANSWER_SECONDS):
                result = await on.run(query, {"domains": self._domains, "items": batch, **values})
                rows += [tuple(row) for row in await result.values()]
        return rows

    @asynccontextmanager
    async def _session(self) -> AsyncIterator["AsyncSession"]:
        """Leaving it rolls back what was not committed. The driver's own retries, which take a minute, are not used."""
        if not self._driver:
            await load(import_module, "neo4j")
        from neo4j import AsyncGraphDatabase
        from neo4j.exceptions import AuthError, DriverError, Neo4jError

        server = self._settings
        try:
            self._driver = self._driver or AsyncGraphDatabase.driver(
                server.url,
                auth=(server.user, server.password.get_secret_value()) if server.password else None,
                connection_timeout=CONNECT_SECONDS,
                liveness_check_timeout=1,  # so that a restart of the server costs no write
                telemetry_disabled=True,
            )
            # With the shared bookmarks, a cluster too shows each read the writes before it.
            bookmarks = self._driver.execute_query_bookmark_manager
            async with self._driver.session(database=server.database, bookmark_manager=bookmarks) as session:
                for statement in [] if self._has_schema else SCHEMA:
                    await self._run(session, statement)
                self._has_schema = True
                yield session
        except AuthError as error:
            raise StoreError("neo4j_login") from error
        except Neo4jError as error:
            raise StoreError("neo4j_refused", error.code) from error  # its message may quote a memory
        except (DriverError, OSError, ValueError) as error:  # a ValueError is a host name that does not resolve
            raise StoreError("neo4j_down", type(error).__name__) from error


def _node(memory: Memory, position: int) -> dict[str, Any]:
    """`record` is what is read back. The rest is for queries, Satchel's and his own."""
    fields = memory.model_dump(mode="json", include={"text", "domain", "source", "at", "replaced_by"})
    fields |= {"fingerprint": fingerprint(memory.text), "record": memory.model_dump_json()}
    return {"id": memory.id, "position": position, "fields": fields}


def _edges(memory: Memory) -> list[dict[str, str]]:
    return [
        {"memory": memory.id, "source": fold(relation.source), "kind": relation.kind, "target": fold(relation.target)}
        for relation in memory.relations
    ]
