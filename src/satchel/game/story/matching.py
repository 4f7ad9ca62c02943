"""Which of many entries the players' words are about."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from satchel.common.stems import terms
from satchel.common.words import fold

KEY_WEIGHT = 4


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


def best(entries: Sequence[Found], wanted: Iterable[str]) -> list[Found]:
    """Those that hold a wanted term. A rare term counts for more, and of two equals the earlier comes first."""
    sought = set(wanted)
    hits = [(sought.intersection(each.keys.split()), sought.intersection(each.words.split())) for each in entries]
    counts = Counter(term for keys, words in hits for term in keys | words)
    worth = {term: math.log(1 + len(entries) / count) for term, count in counts.items()}

    def weight(found: set[str]) -> float:
        return math.fsum(worth[term] for term in found)  # exact, so that the order of a set cannot break a tie

    scores = [KEY_WEIGHT * weight(keys) + weight(words) for keys, words in hits]
    return [entry for score, entry in sorted(zip(scores, entries, strict=True), key=lambda pair: -pair[0]) if score]
