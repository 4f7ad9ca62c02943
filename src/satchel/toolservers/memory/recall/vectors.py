"""Scoring by meaning: a vector for each entry, with a byte for each of its numbers. Import it only to use it."""

import asyncio
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import numpy as np

from satchel.common.models.embedding import Embedder, Floats
from satchel.common.storage.database import Database
from satchel.toolservers.memory.recall.entries import ANY_OF, VECTORS_DROPPED, Scores, listed

MODEL = "recall.model"  # the fingerprint of the model that made the stored vectors
SCALE = 400  # the numbers in a long vector of length 1 stay below 127 / 400
BATCH = 8  # texts for the model at once; more take more memory and no less time
BLOCK = 256  # vectors that are scanned at once; as floats they still fit the processor's cache
NEAREST = 200


@dataclass
class VectorTable:
    """One domain's vectors in memory, up to a serial number."""

    serial: int = 0
    entries: "array[int]" = field(default_factory=lambda: array("q"))
    vectors: bytearray = field(default_factory=bytearray)


class Vectors:
    def __init__(self, db: Database, embedder: Embedder) -> None:
        self._db, self._embedder = db, embedder
        self._tables: dict[str, VectorTable] = defaultdict(VectorTable)
        self._dropped = 0
        self._filling = asyncio.Lock()
        if db.get(MODEL) != embedder.fingerprint:
            with db.transaction():
                db.run("DELETE FROM recall_vectors")
                db.put(VECTORS_DROPPED, db.get(VECTORS_DROPPED, 0) + 1)
                db.put(MODEL, embedder.fingerprint)

    def embed(self, texts: list[str]) -> "asyncio.Future[Floats]":
        """Begins at once, in a thread."""
        return asyncio.get_running_loop().run_in_executor(None, self._embedder.embed, texts)

    async def fill(self, progress: Callable[[int, int], object] | None) -> None:
        async with self._filling:
            sql = "SELECT number FROM recall_entries EXCEPT SELECT entry FROM recall_vectors ORDER BY 1 DESC"
            pending = [row["number"] for row in self._db.run(sql)]
            for done in range(0, len(pending), BATCH):
                await self._fill(pending[done : done + BATCH])
                if progress:
                    progress(min(done + BATCH, len(pending)), len(pending))

    def nearest(self, query: Floats, domains: Iterable[str]) -> Scores:
        """The cosines of the nearest entries."""
        entries, cosines = array("q"), []
        for table in map(self.table, set(domains)):
            vectors = np.frombuffer(table.vectors, np.int8).reshape(-1, len(query))
            cosines += [vectors[at : at + BLOCK].astype(np.float32) @ query for at in range(0, len(vectors), BLOCK)]
            entries += table.entries
        if not entries:
            return {}
        cosine = np.concatenate(cosines) / SCALE
        count = min(NEAREST, len(entries))
        return {entries[at]: float(cosine[at]) for at in np.argpartition(cosine, -count)[-count:]}

    def table(self, domain: str) -> VectorTable:
        """Brought up to date with the file, whichever process wrote to it."""
        if (dropped := self._db.get(VECTORS_DROPPED, 0)) != self._dropped:
            self._tables.clear()
            self._dropped = dropped
        table = self._tables[domain]
        newest = self._db.value("SELECT coalesce(max(serial), 0) FROM recall_vectors")
        for entry, vector in self._db.run(
            "SELECT entry, vector FROM recall_vectors CROSS JOIN recall_entries ON number = entry "
            "WHERE serial > ? AND serial <= ? AND domain = ?",
            *(table.serial, newest, domain),
        ):
            table.entries.append(entry)
            table.vectors += vector
        table.serial = newest
        return table

    async def _fill(self, numbers: list[int]) -> None:
        rows = self._db.rows(f"SELECT number, text FROM recall_entries WHERE number IN {ANY_OF}", listed(numbers))
        if not rows:
            return
        vectors = np.clip(np.rint(await self.embed([row["text"] for row in rows]) * SCALE), -127, 127).astype(np.int8)
        with self._db.transaction():
            if self._db.get(MODEL) != self._embedder.fingerprint:  # another process has changed the model
                return
            for row, vector in zip(rows, vectors, strict=True):
                self._db.run(  # unless it was forgotten or corrected meanwhile
                    "INSERT OR IGNORE INTO recall_vectors (entry, vector) "
                    "SELECT number, ? FROM recall_entries WHERE number = ? AND text = ?",
                    *(vector.tobytes(), row["number"], row["text"]),
                )
