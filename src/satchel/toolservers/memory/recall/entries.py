"""The index's tables: an entry for each memory, and the terms that lead to it. The stores hold the originals."""

import heapq
import json
from collections import Counter
from collections.abc import Iterable, Sequence

from satchel.common.language.stems import terms
from satchel.common.language.words import fold
from satchel.common.storage.database import Database
from satchel.toolservers.memory.types import Memory

# Plain tables and not FTS5, whose segments keep deleted words and whose statistics span all domains.
VECTORS_DROPPED = "recall.vectors_dropped"  # a count, by which any process knows that those it holds are stale
SPEAKER, ENTITY = "@", "#"  # in front of a term that is a name and no word of the text
USUAL_LENGTH = 15  # in terms
SEARCH_WORD = 0.85  # what one is worth beside a word of the text
ANY_OF = "(SELECT value FROM json_each(?))"  # SQL for a list of any length, given as `listed(values)`

Scores = dict[int, float]  # by the entry's number


def listed(values: Iterable[object]) -> str:
    return json.dumps(list(values))


def best(scores: Scores, count: int) -> list[int]:
    """Of equal ones, the newer comes first."""
    return [entry for _, entry in heapq.nlargest(count, zip(scores.values(), scores, strict=True))]


class Entries:
    def __init__(self, db: Database) -> None:
        self._db = db

    def put(self, memories: Sequence[Memory]) -> None:
        """Insert or replace, all or none."""
        with self._db.transaction():
            for memory in memories:
                self._put(memory)

    def remove(self, ids: Iterable[str]) -> None:
        with self._db.transaction():
            for old in self._db.rows(f"DELETE FROM recall_entries WHERE id IN {ANY_OF} RETURNING *", listed(ids)):
                self._unlist(old["number"], old["domain"], old["terms"])
                self._drop_vector(old["number"])

    def ids(self) -> set[str]:
        return {row["id"] for row in self._db.run("SELECT id FROM recall_entries")}

    def after(self, number: int, *, newest: int, limit: int) -> dict[int, str]:
        """Ids by number, oldest first. Only among the newest entries, and none of a conversation."""
        sql = (
            "SELECT number, id FROM recall_entries WHERE number > max(?, (SELECT max(number) FROM recall_entries) - ?) "
            "AND speaker IS NULL AND thread IS NULL ORDER BY number LIMIT ?"
        )
        return dict(self._db.run(sql, number, newest, limit))

    def _put(self, memory: Memory) -> None:
        """A memory that is put again keeps its place in its thread, and its vector if that still fits."""
        db, domain = self._db, memory.domain
        if old := db.row("SELECT * FROM recall_entries WHERE id = ?", memory.id):
            self._unlist(old["number"], old["domain"], old["terms"])
            if (old["text"], old["domain"]) != (memory.text, domain):
                self._drop_vector(old["number"])
        weights = json.dumps(_weights(memory), ensure_ascii=False, separators=(",", ":"))
        number = db.run(
            "INSERT OR REPLACE INTO recall_entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(old and old["number"], memory.id, domain, memory.text, memory.at.timestamp() if memory.at else 0),
            *(memory.speaker, memory.thread, memory.replaced_by is not None, weights),
        ).lastrowid
        db.run("INSERT INTO recall_postings SELECT key, ?, ?, value FROM json_each(?)", domain, number, weights)
        db.run("INSERT OR IGNORE INTO recall_terms SELECT ?, key FROM json_each(?)", domain, weights)

    def _unlist(self, number: int, domain: str, weights: str) -> None:
        its_terms = "domain = ?1 AND term IN (SELECT key FROM json_each(?2))"
        self._db.run(f"DELETE FROM recall_postings WHERE {its_terms} AND entry = ?3", domain, weights, number)
        self._db.run(
            f"DELETE FROM recall_terms WHERE {its_terms} AND NOT EXISTS "
            "(SELECT 1 FROM recall_postings WHERE term = recall_terms.term AND domain = ?1)",
            *(domain, weights),
        )

    def _drop_vector(self, number: int) -> None:
        if self._db.run("DELETE FROM recall_vectors WHERE entry = ?", number).rowcount:
            self._db.put(VECTORS_DROPPED, self._db.get(VECTORS_DROPPED, 0) + 1)


def _weights(memory: Memory) -> dict[str, float]:
    """Each term's share in BM25, which is 1 for a single mention in a text of usual length."""
    names = [entity.name for entity in memory.about]
    names += [name for relation in memory.relations for name in (relation.source, relation.target)]
    counts = Counter(terms(memory.text))
    counts |= Counter(set(terms(" ".join(names + [relation.kind for relation in memory.relations]))))
    damping = 1.2 * (0.7 + 0.3 * counts.total() / USUAL_LENGTH)
    weights = {term: round(count * 2.2 / (count + damping), 2) for term, count in counts.items()}
    marks = [SPEAKER + term for term in terms(memory.speaker or "")] + [ENTITY + fold(name) for name in names]
    return dict.fromkeys(terms(memory.search_words), SEARCH_WORD) | weights | dict.fromkeys(marks, 1.0)
