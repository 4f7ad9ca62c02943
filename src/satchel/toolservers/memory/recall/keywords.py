"""Scoring by words: BM25 over stems, with compounds and typos."""

import math
import re
import string
from collections.abc import Iterable
from functools import cached_property

from satchel.common.storage.database import Database
from satchel.toolservers.memory.recall.entries import ANY_OF, Scores, listed

SHORTEST_PART = 4  # of a compound; "Ei" is in too many words
SHORTEST_TYPO = 5  # shorter words are all one slip away from another
SIMILAR = 0.75  # what a compound or a typo is worth beside the word itself


class Keywords:
    """Sees only these domains, also when it judges how rare a word is or what a typo meant."""

    def __init__(self, db: Database, domains: Iterable[str]) -> None:
        self._db, self._domains = db, listed(domains)
        self._total: int = db.value(f"SELECT count(*) FROM recall_entries WHERE domain IN {ANY_OF}", self._domains)

    def scores(self, query: Iterable[str]) -> list[Scores]:
        """For each term. A lone word scores about 1; among others it gets a share, by how rare it is."""
        matches = [self._matches(term) for term in query]
        rarities = [math.log(1 + (self._total + 1) / (sum(match.values()) + 1)) for match in matches]
        shares = [rarity / math.hypot(*rarities) for rarity in rarities]
        return [
            {entry: weight * share for entry, weight in match.items()}
            for match, share in zip(matches, shares, strict=True)
        ]

    def entries(self, term: str, worth: float = 1) -> Scores:
        sql = f"SELECT entry, weight * ? FROM recall_postings WHERE term = ? AND domain IN {ANY_OF}"
        return dict(self._db.run(sql, worth, term, self._domains))

    def known(self, candidates: Iterable[str]) -> list[str]:
        sql = f"SELECT DISTINCT term FROM recall_terms WHERE domain IN {ANY_OF} AND term IN {ANY_OF}"
        return [row["term"] for row in self._db.run(sql, self._domains, listed(candidates))]

    def _matches(self, term: str) -> Scores:
        exact, forms = self.entries(term), []
        if len(term) >= SHORTEST_PART and term.isalpha():
            forms = self._compounds_with(term)
            if not exact:
                spellings = {term, re.sub(r"(.)\1", r"\1", term)}
                forms += self.known([*_parts(term), *(slip for each in spellings for slip in _slips(each))])
        similar: Scores = {}
        for form in sorted(set(forms) - {term}):
            similar |= self.entries(form, SIMILAR)
        return similar | exact

    def _compounds_with(self, term: str) -> list[str]:
        words, found, end = self._vocabulary, [], 0
        while (at := words.find(term, end)) >= 0:
            end = words.index(" ", at)
            found.append(words[words.rindex(" ", 0, at) + 1 : end])
        return [word for word in found if len(term) > SHORTEST_PART or word.startswith(term) or word.endswith(term)]

    @cached_property
    def _vocabulary(self) -> str:
        """Every word between spaces. Searching one text is much quicker than walking the table for each term."""
        sql = f"SELECT group_concat(term, ' ') FROM recall_terms WHERE domain IN {ANY_OF} AND term >= 'a'"
        return f" {self._db.value(sql, self._domains) or ''} "


def _parts(term: str) -> list[str]:
    return [part for size in range(SHORTEST_PART, len(term)) for part in (term[:size], term[-size:])]


def _slips(term: str) -> set[str]:
    """All that is one letter away: left out, added, changed, or swapped with the next. The first letter stays."""
    slips: set[str] = set()
    for cut in range(1, len(term) + 1):
        head, tail = term[:cut], term[cut:]
        slips |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        slips |= {head + letter + rest for letter in string.ascii_lowercase for rest in (tail, tail[1:])}
    return {slip for slip in slips if max(len(slip), len(term)) >= SHORTEST_TYPO}
