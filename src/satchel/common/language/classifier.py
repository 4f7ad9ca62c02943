"""A linear classifier over the letters, words and topics of a short text. `training/` makes its weights."""

import math
import struct
import zlib
from collections.abc import Iterator
from itertools import combinations, pairwise
from pathlib import Path

from satchel.common.language.spelling import words_of
from satchel.common.language.words import fold
from satchel.common.storage.files import read_yaml

BUCKETS = 2**17  # features are hashed, so that no vocabulary has to be held in memory
RUN, WORD, TOPIC, TWO_TOPICS = 1, 2, 4, 1.5  # how much each counts; a word has a dozen runs of letters
_WEIGHT = struct.Struct("<e")

Features = dict[int, float]  # a value for each bucket


class Reader:
    """Turns a text into features. Its file lists the words of each topic by language, with * for any ending."""

    def __init__(self, topics: Path) -> None:
        self._topics: dict[str, set[str]] = {}
        for topic, languages in read_yaml(topics).items():
            for word in fold(" ".join(languages.values())).split():
                self._topics.setdefault(word, set()).add(topic)

    def features(self, text: str) -> Features:
        words = [word for word in words_of(text) if word != "."]
        topics = sorted(self.topics(words))
        values: Features = {bucket(each): WORD if "=" in each or "+" in each else RUN for each in spellings(words)}
        values |= {bucket(f"#{one}#{other}"): TWO_TOPICS for one, other in combinations(topics, 2)}
        values |= {bucket(f"#{topic}"): TOPIC for topic in topics}
        length = math.sqrt(len(values) + 50)  # many harmless words must not add up to an alarm
        return {place: value / length for place, value in values.items()}

    def topics(self, words: list[str]) -> set[str]:
        return {topic for word in words for topic in self._topics_of(word)}

    def _topics_of(self, word: str) -> Iterator[str]:
        for entry in (word, *(f"{word[:end]}*" for end in range(2, len(word) + 1))):
            yield from self._topics.get(entry, ())


class Classifier:
    """Its file holds a weight for each bucket and then the bias, as half-precision floats."""

    def __init__(self, weights: Path) -> None:
        self._weights = weights.read_bytes()

    def says_yes(self, features: Features) -> bool:
        return sum(value * self._weight(bucket) for bucket, value in features.items()) + self._weight(BUCKETS) > 0

    def _weight(self, place: int) -> float:
        return float(_WEIGHT.unpack_from(self._weights, place * _WEIGHT.size)[0])


def spellings(words: list[str]) -> Iterator[str]:
    """Runs of letters survive a typo, and pairs of words tell "hits me" from "hits the ball"."""
    for word in words:
        yield f"={word}"
        padded = f" {word} "
        for length in (3, 4, 5):
            yield from (padded[start : start + length] for start in range(len(padded) - length + 1))
    yield from (f"{one}+{other}" for one, other in pairwise(["^", *words, "$"]))


def bucket(feature: str) -> int:
    return zlib.crc32(feature.encode()) % BUCKETS
