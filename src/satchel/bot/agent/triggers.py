"""Which skills the words of a message point to. docs/reference/skills.md describes how triggers are written."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

from satchel.common.language.words import bare

MAX_GUESSES = 2
MAX_WORDINGS = 500  # of one phrase, whose choices multiply
ENDS = 300  # of a long message only the two ends count: he asks before or after what he pastes
SHORTEST_TYPO = 6  # a shorter word is one slip away from too many others

_WORD = re.compile(r"\*?(?:[^\W\d_]+|\d+|[=^%&+€$£])\*?")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_SHORT_FORMS = """
    u:you ya:you ur:your abt:about wat:what wht:what tmr:tomorrow tmrw:tomorrow tmw:tomorrow
    tomoz:tomorrow tdy:today skl:school sch:school wk:week hrs:hours nxt:next rmb:remember
    nich:nicht net:nicht nix:nichts jz:jetzt jzt:jetzt heut:heute habe:hab ichs:ich dus:du ne:eine nen:einen
"""
_LONG_FORMS = dict(pair.split(":") for pair in _SHORT_FORMS.split())
_SMALL_TALK = """
    a are bro bye cool done for good ha haha hello help hey hi how later lol lot morning much nice no ok okay see so
    thank thanks the thx today yeah yes yo you your never mind problem kein and now und jetzt
    bis danke dann deine die digga dir fur fuer gut hallo hilfe ja los moin morgen na nein spater spaeter super was
"""
_SMALL_WORDS = frozenset(_SMALL_TALK.split())


@dataclass(frozen=True)
class Triggers:
    """Phrases with commas between them. They become needles on first use, which keeps that work out of the start."""

    strong: str = ""
    weak: str = ""

    def found_in(self, words: str) -> bool:
        return any(needle in words for needle in self._strong)

    def clues_in(self, words: str) -> list[str]:
        """Weak triggers and mistyped strong ones. One that is part of another is no second clue."""
        clues = {needle.strip() for needle in self._weak if needle in words}
        clues |= {word for word in words.split() if len(word) >= SHORTEST_TYPO and self._mistyped(word)}
        return [clue for clue in clues if not any(clue in other for other in clues - {clue})]

    def _mistyped(self, word: str) -> bool:
        return any(_one_slip_apart(word, meant) for meant in self._long_words.get(word[0], ()))

    @cached_property
    def _strong(self) -> tuple[str, ...]:
        return tuple(set(_needles(self.strong)))

    @cached_property
    def _weak(self) -> tuple[str, ...]:
        return tuple(set(_needles(self.weak)))

    @cached_property
    def _long_words(self) -> dict[str, list[str]]:
        """By their first letter, which people seldom get wrong."""
        by_letter: dict[str, list[str]] = {}
        for word in map(str.strip, self._strong):
            if len(word) > SHORTEST_TYPO and " " not in word:
                by_letter.setdefault(word[0], []).append(word)
        return by_letter


def route(text: str, skills: Mapping[str, Triggers]) -> tuple[set[str], set[str]]:
    """The skills that the text calls for, and those that it only suggests."""
    words = _words(text if len(text) <= 2 * ENDS else f"{text[:ENDS]} {text[-ENDS:]}")
    called = {name for name, triggers in skills.items() if triggers.found_in(words)}
    if is_small_talk(text):
        return called, set()
    clues = {name: triggers.clues_in(words) for name, triggers in skills.items() if name not in called}
    enough = [name for name in clues if len(clues[name]) >= (2 if called else 1)]
    enough.sort(key=lambda name: (len(clues[name]), len("".join(clues[name]))), reverse=True)
    return called, set(enough[:MAX_GUESSES])


def is_small_talk(text: str) -> bool:
    """Such as "bis morgen", which names no deadline."""
    return _SMALL_WORDS.issuperset(_split(text[:ENDS]))


def _words(text: str) -> str:
    """Plain words with a space on both sides of each, so that a needle can ask for a word's start or end."""
    text = re.sub(r"(?<=[\d)]) ?[*×·÷] ?(?=[\d(])", " x ", text)  # so that "0 x 0" finds a sum
    return f" {' '.join(_split(text.replace('*', ' ')))} "


def _split(text: str) -> list[str]:
    words = _WORD.findall(re.sub(r"\d+", "0", bare(text).replace("'", "")))
    return [_LONG_FORMS.get(word, word) for word in words]


def _needles(phrases: str) -> Iterator[str]:
    for phrase in unicodedata.normalize("NFC", phrases.lower()).split(","):
        for choice in islice(product(*(word.split("|") for word in phrase.split())), MAX_WORDINGS):
            wording = " ".join(choice)
            for spelling in {wording, wording.translate(_UMLAUTS)}:
                if words := _split(spelling):
                    yield f" {' '.join(words)} ".replace(" *", "").replace("* ", "")


def _one_slip_apart(typed: str, meant: str) -> bool:
    """A letter too many or too few, a wrong one, or two swapped."""
    if abs(len(typed) - len(meant)) > 1:
        return False
    while typed and typed[0] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    return typed[1:] in (meant, meant[1:]) or typed in (meant[1:], meant[1::-1] + meant[2:])
