"""Scoring by words: BM25 over stems, with compounds and typos."""

import math
import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from satchel.common.language.stems import LONGEST_WORD, terms
from satchel.common.language.words import fold
from satchel.common.storage.database import Database
from satchel.toolservers.memory.recall.entries import ANY_OF, Scores, best, listed
from satchel.toolservers.memory.recall.slips import Lexicon, first_letters, slips, swaps

SHORTEST_PART = 4  # of a compound; "Ei" is in too many words
SHORTEST_MISSPELT = 3
SCRAP = 0.25  # the weight of a word that is shorter than a part and matches nothing: mostly chat, and no topic
SAMPLES = 5  # memories in which a word's spelling is looked up
SIMILAR = 0.75  # what a compound or a typo is worth beside the word itself


class Keywords:
    """Sees only these domains, also when it judges how rare a word is or what a typo meant."""

    def __init__(self, db: Database, domains: Iterable[str]) -> None:
        self._db, self._domains = db, listed(domains)
        self._total: int = db.value(f"SELECT count(*) FROM recall_entries WHERE domain IN {ANY_OF}", self._domains)
        self._lexicons: dict[str, Lexicon] = {}  # by first letters
        self._matched: dict[str, Scores] = {}  # by term

    def scores(self, query: Mapping[str, str]) -> list[Scores]:
        """For each term and its word. Alone it scores about 1; among others it gets a share, by how rare it is."""
        matches = [self._matches(term, word) for term, word in query.items()]
        rarities = [self._rarity(word, match) for word, match in zip(query.values(), matches, strict=True)]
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

    def spelt_alike(self, term: str) -> list[str]:
        return self._lexicon(term).same(term)

    def words_for(self, word: str) -> set[str]:
        """The words that begin like this one, in the memories that match it best."""
        entries = [entry for term in terms(word) for entry in best(self._matches(term, word), SAMPLES)]
        rows = self._db.rows(f"SELECT text FROM recall_entries WHERE number IN {ANY_OF}", listed(entries))
        letters = tuple(first_letters(fold(word)))
        return {each for row in rows for each in re.findall(r"[^\W_]+", row["text"]) if fold(each).startswith(letters)}

    def _rarity(self, word: str, match: Scores) -> float:
        rarity = math.log(1 + (self._total + 1) / (sum(match.values()) + 1))
        return rarity if match or len(word) >= SHORTEST_PART else rarity * SCRAP

    def _matches(self, term: str, word: str) -> Scores:
        if term not in self._matched:
            exact, forms = self.entries(term), []
            if len(term) >= SHORTEST_PART and term.isalpha():
                forms = self._compounds_with(term)
            if not exact and len(term) >= SHORTEST_MISSPELT and term.isalpha():
                forms += self._meant_by(term, fold(word)[:LONGEST_WORD]) or self.known(_parts(term))
            similar: Scores = {}
            for form in sorted(set(forms) - {term}):
                similar |= self.entries(form, SIMILAR)
            self._matched[term] = similar | exact
        return self._matched[term]

    def _meant_by(self, term: str, word: str) -> list[str]:
        """By the smallest kind of mistake that fits. A slip can mislead the stemmer, so the word is tried too."""
        lexicon = self._lexicon(term)
        return (
            lexicon.same(word) + (lexicon.same(term) if len(term) >= SHORTEST_PART else [])
            or self.known([*slips(term), *swaps(term), *terms(" ".join(swaps(word)))])
            or lexicon.near(term)
            or lexicon.near(word)
        )

    def _lexicon(self, term: str) -> Lexicon:
        if (letters := first_letters(term)) not in self._lexicons:
            self._lexicons[letters] = Lexicon(re.findall(f" ([{letters}][^ ]*)", self._vocabulary))
        return self._lexicons[letters]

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
