"""The search index that serves both stores. It is derived from them, and lives in the local SQLite file."""

from collections.abc import Callable, Iterable, Sequence

from satchel.common.runtime import Runtime
from satchel.common.stems import terms
from satchel.toolservers.memory.recall.entries import Entries, listed
from satchel.toolservers.memory.types import Memory


class Index:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._db = runtime, runtime.db
        self._entries = Entries(runtime.db)

    @property
    def meaning(self) -> bool:
        """Whether the embedding model is in use."""
        return False

    def add(self, memories: Sequence[Memory]) -> None:
        """Insert or replace, as part of the caller's transaction."""
        with self._db.transaction():
            self._entries.put(memories)

    def remove(self, ids: Iterable[str]) -> None:
        with self._db.transaction():
            self._entries.remove(ids)

    def ids(self) -> set[str]:
        return self._entries.ids()

    async def warm_up(self) -> None:
        terms("warm")

    async def embed_pending(self, progress: Callable[[int, int], object] | None = None) -> None:
        """`progress` is told how many are done, and of how many."""

    async def search(self, query: str, domains: Sequence[str], limit: int) -> list[str]:
        rows = self._db.rows(
            "SELECT id FROM recall_postings AS p JOIN recall_entries ON number = entry "
            "WHERE term IN (SELECT value FROM json_each(?)) AND p.domain IN (SELECT value FROM json_each(?)) "
            "GROUP BY entry ORDER BY sum(weight) / (1 + past) DESC LIMIT ?",
            *(listed(terms(query)), listed(domains), max(limit, 0)),
        )
        return [row["id"] for row in rows]

    async def check(self) -> str:
        return self._runtime.texts(__file__).plain("by_keywords")
