"""What a message is about, by linear classifiers over its letters and words. `training/intents.py` makes them."""

import math
import re
from array import array
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from satchel.common.language.classifier import bucket, spellings
from satchel.common.language.days import BadDate, Days, find_days
from satchel.common.language.spelling import words_of

BUCKETS = 2**15
BIAS = 0  # the bucket that holds it
UNIT = 32  # a weight is stored as one signed byte, in these parts of 1
MAX_WORDS = 40  # of a longer message only the two ends count: he asks before or after what he pastes
_MASK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Message:
    """His words, with one mask such as {tomorrow} for each phrase that names days."""

    words: list[str]
    days: list[Days]

    @classmethod
    def read(cls, text: str, today: date) -> "Message":
        words = [word[:40] for word in text.replace("{", "(").split()]
        if len(words) > MAX_WORDS:
            words = words[: MAX_WORDS // 2] + words[-MAX_WORDS // 2 :]
        try:
            found = find_days(words, today)
        except BadDate:
            found = []
        for place, (first, last) in reversed(found):
            kind = "days" if first != last else {0: "today", 1: "tomorrow"}.get((first - today).days, "day")
            words[place] = [f"{{{kind}}}" + "?" * ("?" in words[place][-1])]
        return cls(words, [days for _, days in found])


def tokens(text: str) -> list[str]:
    """In one spelling. A mask stays one word, and no word that he could type."""
    return [word for word in words_of(_MASK.sub(r"ø\1", text)) if word != "."]


def buckets(words: list[str]) -> set[int]:
    text = " ".join(words)
    plain = [re.sub(r"\d+", "0", token) for token in tokens(text)]
    clues = [*spellings(plain), f"length {min(len(plain) // 3, 4)}", f"asks {'?' in text}"]
    return {bucket(clue) % (BUCKETS - 1) + 1 for clue in clues}


def scores(words: list[str], weights: Path) -> dict[str, float]:
    """For each label of that file: about 1 for a clear case, and about -1 for a message that has nothing of it."""
    found = buckets(words)
    return {
        label: (sum(map(row.__getitem__, found)) / math.sqrt(len(found)) + row[BIAS]) / UNIT
        for label, row in _rows(weights).items()
    }


@cache
def _rows(weights: Path) -> "dict[str, array[int]]":
    """The file's first line names the labels. A row of weights follows for each."""
    labels, _, rows = weights.read_bytes().partition(b"\n")
    return {label: array("b", rows[n * BUCKETS : (n + 1) * BUCKETS]) for n, label in enumerate(labels.decode().split())}
