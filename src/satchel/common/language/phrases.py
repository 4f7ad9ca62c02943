"""Finding the phrases of `wordings/TOPIC.LANGUAGE.yaml` in a text.

Each entry there is a list of phrases with commas between them, and a phrase is a row of these:

    trag|pack     one of the words        schon+mal    two words as one choice
    erinner*      any ending or start     bitte?       may be left out
    0             any number              !nicht       the next word is another
    @day          a phrase of that list   ...          up to eight words of the same sentence
    ^ and $       a sentence's start and end

Spelling is evened out on both sides. Signs count as words: hhmm for a clock time, and those in `_SIGNS`.
The phrases are looked up word by word, since compiling them to regular expressions would hold up the first reply.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from satchel.common.config.setting_types import LANGUAGES
from satchel.common.language.spelling import spelt_out
from satchel.common.language.words import fold
from satchel.common.storage.files import read_yaml

FOLDER = Path(__file__).with_name("wordings")
SHARED = "words"  # the topic whose lists every other may use

CLOCK_TIME = re.compile(r"(?<![\d:])([01]?\d|2[0-3])(?::|\.(?=\d\d Uhr))([0-5]\d)(?!\d)")
_SIGNS = {"°": "degrees", "%": "percent", "=": "equals", "✅": "checkmark", "✔": "checkmark", "👍": "thumbsup"}
_SIGNS_AS_WORDS = str.maketrans({sign: f" {word} " for sign, word in _SIGNS.items()} | {"\n": " . "})
_AFTER_DIGIT = re.compile(r"(?<=\d)(?:\.|(?=[^\W\d]))")  # "3. Stunde", "5pm"
_QUOTED = re.compile(r"""["“„«»][^"“”«»]{1,400}["“”«»]|(?<!\w)['‚‘][^\n]{2,200}?['‘’](?!\w)|(?m:^>.*)|```[^`]*```""")
_OPENER = "Want|Shall|Should|Do|Need|Would|Anything|Soll|Willst|Brauchst|Magst|Möchtest|Sonst"  # unlike "3. Mai"
_SENTENCE_END = re.compile(rf"(?:(?<=\D[.!?])|(?<=:\d\d[.!?])|(?<=\d[!?]))(?=\s)|(?<=\n)|(?<=\d\.)(?= (?:{_OPENER})\b)")
MAX_GAP_WORDS = 8
MAX_STEM_CHARS = 20  # beside a *

Places = int  # in a text, with one bit for each word


class Words:
    """A text, ready to be searched in every language."""

    def __init__(self, text: str) -> None:
        self._searches = _searches(text)

    def has(self, *names: str) -> bool:
        """A name is a topic and one of its lists, such as `requests.change`."""
        return any(search.starts(name) for name in names for search in self._searches)

    def languages(self, name: str) -> set[str]:
        return {search.language for search in self._searches if search.starts(name)}

    def place(self, name: str) -> int | None:
        """About how many words come before the first such phrase."""
        return min((place for search in self._searches for place in _each(search.starts(name))), default=None)

    def all(self, name: str) -> set[str]:
        return {search.phrase_at(place, name) for search in self._searches for place in _each(search.starts(name))}


def sentences(text: str) -> list[str]:
    """They add up to the text again."""
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence]


def unquoted(text: str) -> str:
    """What is quoted is not said."""
    return _QUOTED.sub(" quoted ", text)


class _Choices(NamedTuple):
    words: frozenset[str]
    lists: list[str]
    rows: list[list[str]]  # of several words


class _Search:
    """A phrase is matched from its end: each part turns the places where the rest starts into those where it does."""

    def __init__(self, text: str, language: str) -> None:
        self.language, self._words = language, f". {spelt_out(text, language)} .".split()
        self._anywhere = (2 << len(self._words)) - 1
        self._found: dict[tuple[str, Places], Places] = {}
        self._places: dict[str, Places] = {}
        for place, word in enumerate(self._words):
            for form in _forms(word):
                self._places[form] = self._places.get(form, 0) | 1 << place
        self._forms = frozenset(self._places)

    def starts(self, name: str, ends: Places | None = None) -> Places:
        key = (name, ends := ends or self._anywhere)
        if key not in self._found:
            starts, topic = 0, name.partition(".")[0]
            for needed, parts in _phrases(name, self.language):
                if not any(map(self._forms.isdisjoint, needed)):
                    starts |= self._row(parts, topic, ends)
            self._found[key] = starts
        return self._found[key]

    def phrase_at(self, place: int, name: str) -> str:
        ends = range(place + 1, len(self._words) + 1)
        return " ".join(self._words[place : next(end for end in ends if self.starts(name, 1 << end) >> place & 1)])

    def _row(self, parts: list[str], topic: str, places: Places) -> Places:
        for part in reversed(parts):
            places = places and self._part(part, topic, places)
        return places

    def _part(self, part: str, topic: str, ends: Places) -> Places:
        stops = self._places["."]
        if part in ("^", "$"):
            return ends & (stops << 1 if part == "^" else stops)
        if part == "...":
            for _ in range(MAX_GAP_WORDS):
                ends |= ends >> 1 & ~stops
            return ends
        if part[0] == "!":
            return ends & ~self._part(part[1:], topic, self._anywhere)
        choices, starts = _choices(part, self.language), ends if part[-1] == "?" else 0
        for word in choices.words & self._forms:
            starts |= ends >> 1 & self._places[word]
        for key in choices.lists:
            starts |= self.starts(f"{topic}.{key}", ends)
        for row in choices.rows:
            starts |= self._row(row, topic, ends)
        return starts


@lru_cache(maxsize=32)  # each draft asks again
def _searches(text: str) -> list[_Search]:
    plain = _AFTER_DIGIT.sub(" ", CLOCK_TIME.sub(" hhmm ", text)).translate(_SIGNS_AS_WORDS)
    return [_Search(plain, language) for language in LANGUAGES]


def _forms(word: str) -> list[str]:
    """Every way in which a phrase may name it."""
    cuts = range(1, min(len(word), MAX_STEM_CHARS) + 1)
    number = ["0"] if word.isdecimal() else []
    return [word, *number, *(f"{word[:cut]}*" for cut in cuts), *(f"*{word[-cut:]}" for cut in cuts)]


def _each(places: Places) -> Iterator[int]:
    return (place for place in range(places.bit_length()) if places >> place & 1)


@cache
def _lists(topic: str, language: str) -> dict[str, str]:
    return (_lists(SHARED, language) if topic != SHARED else {}) | read_yaml(FOLDER / f"{topic}.{language}.yaml")


@cache
def _phrases(name: str, language: str) -> list[tuple[list[frozenset[str]], list[str]]]:
    """Each as its parts, after the sets of words of which a text must hold one each. Those rule most texts out."""
    topic, _, key = name.partition(".")
    phrases = []
    for parts in filter(None, map(str.split, _lists(topic, language)[key].split(","))):
        needed = (_choices(part, language) for part in parts if part[0] not in "^$.!" and part[-1] != "?")
        phrases.append(([each.words for each in needed if not (each.lists or each.rows)], parts))
    return phrases


@cache
def _choices(part: str, language: str) -> _Choices:
    written = part.rstrip("?").split("|")
    rows = [_spelt(choice, language) for choice in written if choice[0] != "@" or "+" in choice]
    lists = [choice[1:] for choice in written if choice[0] == "@" and "+" not in choice]
    return _Choices(frozenset(row[0] for row in rows if len(row) == 1), lists, [row for row in rows if len(row) > 1])


def _spelt(choice: str, language: str) -> list[str]:
    if "+" in choice:
        return choice.split("+")
    return [fold(choice)] if "*" in choice else spelt_out(choice, language).split()
