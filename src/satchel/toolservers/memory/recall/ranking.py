"""From what matches a query to what answers it: the conversation around a match, the graph, who spoke, and when."""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from sqlite3 import Row

from satchel.common.language.stems import terms
from satchel.common.language.words import fold
from satchel.common.process.clock import Clock
from satchel.common.storage.database import Database
from satchel.toolservers.memory.recall.entries import ANY_OF, ENTITY, SPEAKER, Scores, best, listed
from satchel.toolservers.memory.recall.keywords import Keywords
from satchel.toolservers.memory.recall.query import Query
from satchel.toolservers.memory.recall.respelling import Respelling

# How many of the best matches are weighed, lend to their neighbours, and lead into the graph.
CANDIDATES, LENDERS, LEADS = 200, 50, 3

# A match is its score by words, plus this much for its cosine above that of unrelated texts.
MEANING, UNRELATED = 2.0, 0.125
# The best match must reach this, or nothing is found. A message about him or his people likely needs a memory.
ENOUGH_IF_PERSONAL, ENOUGH_BY_WORDS, ENOUGH_WITH_MEANING = 0.25, 0.5, 0.85
TAIL = 0.2  # what scores less than this share of the best is left out

# The shares of a match that go to others.
ANSWER = 0.75  # the line after a question
NEIGHBOUR = 0.375  # the line before, and the two after; half of it for the second before
SITTING = 0.25  # the lines of the same thread and day
LINKED = 0.5  # memories about the same entity, the less the more there are

# Factors.
NAMED_SPEAKER = 1.5
IN_PERIOD, SOON_AFTER = 2.0, 1.5  # people tell of things in the week after
REPLACED = 0.5
DATE_ALONE = 0.05  # the match of a memory that has nothing but the right date


class Ranking:
    """One search. Every query to the database names the domains."""

    def __init__(self, db: Database, clock: Clock, text: str, domains: Sequence[str]) -> None:
        self._db, self._clock, self._domains = db, clock, listed(domains)
        self._keywords = Keywords(db, domains)
        self._respelling = Respelling(self._keywords)
        self.query = Query(text, clock.today(), self._respelling.tidied)
        self._speakers = {mark[1:] for mark in self._keywords.known(SPEAKER + term for term in self.query.terms)}

    def topic(self) -> str:
        """The query for the embedding model: spelt right, and without the speakers' names, which they do not say."""
        words = [word for word in self.query.text.split() if self._speakers.isdisjoint(terms(word))]
        return self._respelling.guessed(" ".join(words) or self.query.text)

    def by_words(self) -> list[Scores]:
        """A speaker's name counts only outside the conversation. Inside, it is mostly the other's greeting."""
        scores = self._keywords.scores(self.query.terms)
        for term, score in zip(self.query.terms, scores, strict=True):
            if term in self._speakers and len(self.query.terms) > 1:
                sql = f"SELECT number FROM recall_entries WHERE number IN {ANY_OF} AND speaker NOT NULL"
                for row in self._db.run(sql, listed(score)):
                    del score[row["number"]]
        return scores

    def ids(self, by_words: list[Scores], cosines: Scores, limit: int) -> list[str]:
        by_meaning = {entry: MEANING * (cosine - UNRELATED) for entry, cosine in cosines.items() if cosine > UNRELATED}
        matches = _total([*by_words, by_meaning])
        if not self._enough(matches, bool(cosines)):
            return []
        dated = self._dated()
        for entry, factor in dated.items():
            matches[entry] = (matches[entry] + DATE_ALONE) * factor
        matches = _total([matches, self._linked(matches)])
        rows = self._rows(best(matches, max(CANDIDATES, limit)))
        lent = self._lent(rows, matches, by_words, by_meaning)
        sittings: dict[object, float] = defaultdict(float)
        for entry, row in rows.items():
            sittings[_sitting(row)] = max(sittings[_sitting(row)], matches[entry])
        scores = {
            entry: (matches[entry] + lent.get(entry, 0) * dated.get(entry, 1) + SITTING * sittings[_sitting(row)])
            * self._factor(row)
            for entry, row in rows.items()
        }
        least = TAIL * max(scores.values(), default=0)
        return [rows[entry]["id"] for entry in best(scores, limit) if scores[entry] >= least]

    def _enough(self, matches: Scores, with_meaning: bool) -> bool:
        if self.query.looks_back:
            return True
        if not matches:
            return False
        [entry] = best(matches, 1)
        names = (ENTITY + word.strip(".,!?").removesuffix("'s") for word in fold(self.query.text).split())
        if self.query.about_him or self._speakers or self._keywords.known(names):
            return matches[entry] >= ENOUGH_IF_PERSONAL
        judged = with_meaning and self._db.value("SELECT 1 FROM recall_vectors WHERE entry = ?", entry)
        return matches[entry] >= (ENOUGH_WITH_MEANING if judged else ENOUGH_BY_WORDS)

    def _factor(self, row: Row) -> float:
        factor = REPLACED if row["past"] else 1.0
        if self._speakers and self._speakers.intersection(terms(row["speaker"] or "")):
            factor *= NAMED_SPEAKER
        return factor

    def _dated(self) -> Scores:
        """The factors of what was said in the period that the query names, or soon after."""
        if not self.query.period:
            return {}
        first, end = self.query.period
        after = {} if self.query.looks_back else dict.fromkeys(self._said(end, end + timedelta(7)), SOON_AFTER)
        return after | dict.fromkeys(self._said(first, end), IN_PERIOD)

    def _said(self, *days: date) -> list[int]:
        bounds = (datetime.combine(day, time(), self._clock.zone).timestamp() for day in days)
        sql = f"SELECT number FROM recall_entries WHERE domain IN {ANY_OF} AND at >= ? AND at < ?"
        return [row["number"] for row in self._db.run(sql, self._domains, *bounds)]

    def _linked(self, matches: Scores) -> Scores:
        """One hop: "my sister" matches "Lena is my sister", which leads to the rest about Lena."""
        linked: Scores = {}
        for lead, row in self._rows(best(matches, LEADS)).items():
            for mark in json.loads(row["terms"]):
                if mark.startswith(ENTITY) and not set(terms(mark)) <= set(self.query.terms):
                    others = self._keywords.entries(mark).keys() - {lead}
                    for entry in others:
                        linked[entry] = max(linked.get(entry, 0), LINKED * matches[lead] / math.sqrt(len(others)))
        return linked

    def _lent(self, rows: dict[int, Row], matches: Scores, by_words: list[Scores], by_meaning: Scores) -> Scores:
        """A line takes on some meaning of those around it, and the words that it lacks. They are added to `rows`."""
        lenders: dict[int, list[tuple[int, float]]] = defaultdict(list)
        for lender in best({entry: matches[entry] for entry, row in rows.items() if row["thread"]}, LENDERS):
            row = rows[lender]
            after = zip(self._next_to(row, ">"), (ANSWER if "?" in row["text"] else NEIGHBOUR, NEIGHBOUR), strict=False)
            before = zip(self._next_to(row, "<"), (NEIGHBOUR, NEIGHBOUR / 2), strict=False)
            for neighbour, share in (*after, *before):
                rows[neighbour["number"]] = neighbour
                lenders[neighbour["number"]].append((lender, share))
        return {
            entry: sum(share * by_meaning.get(lender, 0) for lender, share in around) / 2
            + sum(
                max(0, max(share * word.get(lender, 0) for lender, share in around) - word.get(entry, 0))
                for word in by_words
            )
            for entry, around in lenders.items()
        }

    def _next_to(self, row: Row, side: str) -> list[Row]:
        order = "ASC" if side == ">" else "DESC"
        return self._db.rows(
            f"SELECT * FROM recall_entries WHERE thread = ? AND (at, number) {side} (?, ?) AND +domain IN {ANY_OF} "
            f"ORDER BY at {order}, number {order} LIMIT 2",
            *(row["thread"], row["at"], row["number"], self._domains),
        )

    def _rows(self, entries: Iterable[int]) -> dict[int, Row]:
        # The plus keeps SQLite from walking a whole domain.
        sql = f"SELECT * FROM recall_entries WHERE number IN {ANY_OF} AND +domain IN {ANY_OF}"
        return {row["number"]: row for row in self._db.run(sql, listed(entries), self._domains)}


def _sitting(row: Row) -> object:
    return (row["thread"], row["at"] // 86400) if row["thread"] else row["number"]


def _total(parts: Iterable[Scores]) -> Scores:
    total: Scores = defaultdict(float)
    for part in parts:
        for entry, score in part.items():
            total[entry] += score
    return total
