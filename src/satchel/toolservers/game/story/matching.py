"""Which of many entries the players' words are about."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from satchel.common.language.stems import terms
from satchel.common.language.words import fold

KEY_WEIGHT = 4
PART_WEIGHT = 0.2  # so that even in a name, a part counts for less than the whole word in a text
SHORTEST_PART, SHORTEST_REST = 4, 3  # of a compound


class Findable(Protocol):
    """Both are made by `stems`, once, so that a search stems nothing but its own words."""

    @property
    def keys(self) -> str: ...  # of its name or keywords

    @property
    def words(self) -> str: ...  # of its text


Found = TypeVar("Found", bound=Findable)


def stems(text: str) -> str:
    return " ".join(sorted(set(terms(text))))


def same_name(one: str, other: str) -> bool:
    """Takes "The Old Mill" for "old mills", and "Mühle" for "Muehle"."""
    return (stems(one) or fold(one)) == (stems(other) or fold(other))


class Sought:
    """Terms, which are also found by the parts of compounds: "Zoll" in "Brückenzoll", and the other way round."""

    def __init__(self, wanted: Iterable[str]) -> None:
        self._terms = set(wanted)
        self._parts = {term: _parts(term) for term in self._terms if term.isalpha() and len(term) >= SHORTEST_PART}

    def within(self, stemmed: str) -> dict[str, float]:
        """Each term that is there, with 1 if it is there whole."""
        words = set(stemmed.split())
        partly = (
            term
            for term, parts in self._parts.items()
            if not parts.isdisjoint(words) or (term[:-1] in stemmed and _is_part(term, stemmed))
        )
        return dict.fromkeys(partly, PART_WEIGHT) | dict.fromkeys(self._terms & words, 1)


def best(entries: Sequence[Found], wanted: Iterable[str]) -> list[Found]:
    """Those that hold a wanted term. A rare term counts for more, and of two equals the earlier comes first."""
    sought = Sought(wanted)
    hits = [(sought.within(each.keys), sought.within(each.words)) for each in entries]
    counts = Counter(term for keys, words in hits for term in keys | words)
    worth = {term: math.log(1 + len(entries) / count) for term, count in counts.items()}

    def weight(found: dict[str, float]) -> float:
        # Exact, so that the order of a set cannot break a tie.
        return math.fsum(worth[term] * share for term, share in found.items())

    scores = [KEY_WEIGHT * weight(keys) + weight(words) for keys, words in hits]
    return [entry for score, entry in sorted(zip(scores, entries, strict=True), key=lambda pair: -pair[0]) if score]


def _parts(term: str) -> set[str]:
    """The stemmer takes an "l" off "Brückenzoll" but not off "Zoll", so an end may lack one."""
    sizes = range(SHORTEST_PART, len(term) - SHORTEST_REST + 1)
    wholes = (term, f"{term}l") if term.endswith("l") else (term,)
    verb = {term[:-1]} if term.endswith("t") and len(term) > SHORTEST_PART + 1 else set()  # "schwimmt" keeps its t
    return verb | {part for whole in wholes for size in sizes for part in (whole[:size], whole[-size:])}


def _is_part(term: str, stemmed: str) -> bool:
    rest, end = rf"\w{{{SHORTEST_REST}}}", f"{term}?" if term.endswith("ll") else term
    return bool(re.search(rf"\b{term}{rest}|{rest}{end}\b", stemmed))
