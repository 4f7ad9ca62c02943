"""Which words a misspelt one may stand for. All words here are folded."""

import re
import string
from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches

SHORTEST_TYPO = 5  # shorter words are all one slip away from another
SHORTEST_GARBLED = 8  # sounds, from which a word is still recognised with several slips
GARBLED_LIKENESS = 0.85

# Letters that sound alike, in German or English, and those that are not heard. The order matters.
_SOUNDS = [
    (re.compile(written), heard)
    for written, heard in {
        "sch|sh": "S",
        "ph|v": "f",
        "chs|x": "ks",
        "c(?!h)|q": "k",
        "t?z|ts": "s",
        r"dt|d\b": "t",
        r"g\b": "k",
        "oi": "eu",
        "ai": "ei",
        "ie|y": "i",
        r"(?<=[aeioutw])h|(?<=\w\w)e\b": "",
        r"(\w)\1+": r"\1",
    }.items()
]
_VOWEL = re.compile(r"\B[aeiou]")


class Lexicon:
    """Words, to be looked up by how they sound."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        self._by_consonants: dict[str, list[str]] = defaultdict(list)
        line = " ".join(words)  # one text is much quicker to rewrite than each word
        forms = (text.split(" ") for text in (line, _sound(line), _VOWEL.sub("", line)))
        for word, sound, consonants in zip(*forms, strict=True):
            self._by_sound[sound].append(word)
            self._by_consonants[consonants].append(word)

    def same(self, typed: str) -> list[str]:
        """Those that sound like it ("wich"), or else those that it is with vowels left out ("frm")."""
        fuller = [word for word in self._by_consonants.get(_VOWEL.sub("", typed), ()) if _is_within(typed, word)]
        return self._by_sound.get(_sound(typed), fuller)

    def near(self, typed: str) -> list[str]:
        """Those that sound much like a long word."""
        if len(sound := _sound(typed)) < SHORTEST_GARBLED:
            return []
        close = get_close_matches(sound, self._by_sound, cutoff=GARBLED_LIKENESS)
        return [word for each in close for word in self._by_sound[each]]


def likeness(typed: str, word: str) -> float:
    """From 0 to 1, half by letters and half by sound."""
    return (SequenceMatcher(None, typed, word).ratio() + SequenceMatcher(None, _sound(typed), _sound(word)).ratio()) / 2


def first_letters(typed: str) -> str:
    """Those with which the right word may begin. People hardly slip there, unless it sounds the same."""
    return next((alike for alike in ("fvp", "ckq") if typed[:1] in alike), typed[:1])


def swaps(word: str) -> list[str]:
    """With two neighbours the other way round. The first letter stays."""
    cuts = range(1, len(word) - 1) if len(word) >= SHORTEST_TYPO else ()
    return [word[:cut] + word[cut + 1] + word[cut] + word[cut + 2 :] for cut in cuts]


def slips(word: str) -> set[str]:
    """With one letter left out, added or changed. The first letter stays."""
    forms: set[str] = set()
    for cut in range(1, len(word) + 1):
        head, tail = word[:cut], word[cut:]
        forms |= {head + letter + rest for letter in ("", *string.ascii_lowercase) for rest in (tail, tail[1:])}
    return {form for form in forms if max(len(form), len(word)) >= SHORTEST_TYPO}


def _sound(text: str) -> str:
    for written, heard in _SOUNDS:
        text = written.sub(heard, text)
    return text


def _is_within(short: str, long: str) -> bool:
    letters = iter(long)
    return all(letter in letters for letter in short)
