"""A message as he would have written it with care. A word that a memory has is never taken for a mistake."""

import re
from functools import cache
from pathlib import Path

from satchel.common.language.spelling import spelt_out
from satchel.common.language.stems import FILLERS, terms
from satchel.common.language.words import fold
from satchel.common.storage.files import read_yaml
from satchel.toolservers.memory.recall.entries import SPEAKER
from satchel.toolservers.memory.recall.keywords import Keywords
from satchel.toolservers.memory.recall.slips import Lexicon, likeness

MOST_WORDS = 32  # a longer message has enough words that are right
LIKENESS = 0.8  # of a misspelt word to the one that takes its place
MOST_LETTERS_OFF = 2  # in length; more is another part of a compound

_WORD = re.compile(r"(?<![\w'’&])[^\W\d_][^\W_]*(?![\w'’&])")
_PAIR = re.compile(r"\b([^\W\d_]+) (?=([^\W\d_]+)\b)")


class Respelling:
    def __init__(self, keywords: Keywords) -> None:
        self._keywords = keywords

    def tidied(self, text: str) -> str:
        """With short forms in full, fillers spelt right, and words joined that he tore apart."""
        if len(words := _WORD.findall(fold(text))) > MOST_WORDS:
            return text
        languages = _likely_languages(words)
        text = _WORD.sub(lambda word: self._in_full(word[0], languages), text)
        return " ".join(_PAIR.sub(lambda pair: pair[1] if self._torn(*pair.groups()) else pair[0], text).split())

    def guessed(self, text: str) -> str:
        """With the memories' word for each misspelt one. The embedding model makes nothing of "dioptrin"."""
        if len(_WORD.findall(text)) > MOST_WORDS:
            return text
        return _WORD.sub(lambda word: self._likeliest(word[0]), text)

    def _in_full(self, word: str, languages: list[str]) -> str:
        typed = fold(word)
        for language in languages:
            if typed in _short_forms()[language] and typed not in map(fold, self._keywords.words_for(word)):
                return _short_forms()[language][typed]
        if not self._unknown(word):
            return word
        long_forms = [long for language in languages if (long := spelt_out(typed, language)) != typed]
        fillers = [filler for language in languages for filler in _fillers_like(typed, language)]
        return next(iter(long_forms + fillers), word)

    def _torn(self, first: str, second: str) -> bool:
        both_say_something = terms(first) and terms(second)
        if not (both_say_something and (self._unknown(first) or self._unknown(second))):
            return False
        whole = terms(first + second)
        return whole != terms(first) and any(map(self._keywords.spelt_alike, whole))

    def _likeliest(self, word: str) -> str:
        others = self._keywords.words_for(word) if self._unknown(word) else set()
        others = {other for other in others if abs(len(other) - len(word)) <= MOST_LETTERS_OFF}
        alike, other = max(((likeness(fold(word), fold(other)), other) for other in others), default=(0, word))
        return other if alike >= LIKENESS else word

    def _unknown(self, word: str) -> bool:
        its_terms = terms(word)
        if not its_terms:
            return len(word) == 1
        return not self._keywords.known(mark + term for term in its_terms for mark in ("", SPEAKER))


def _likely_languages(words: list[str]) -> list[str]:
    """By their fillers, and both if those do not tell. "wont" is short for "will not" only in English."""
    counts = {language: sum(word in fillers for word in words) for language, fillers in FILLERS.items()}
    return [language for language, count in counts.items() if count == max(counts.values())]


def _fillers_like(typed: str, language: str) -> list[str]:
    if len(typed) == 1:
        return []
    # An ending may be swallowed ("nochma", "meina"), or be all that is left of the next word ("hatn", "whos").
    forms = [typed + "l", typed + "t", re.sub("a$", "er", typed), re.sub("(?<=...)[nms]$", "", typed)]
    return [form for form in forms if form in FILLERS[language]] or _lexicon(language).same(typed)


@cache
def _lexicon(language: str) -> Lexicon:
    return Lexicon(sorted(FILLERS[language]))


@cache
def _short_forms() -> dict[str, dict[str, str]]:
    return {
        language: {short: long for long, typed in forms.items() for short in fold(typed).split()}
        for language, forms in read_yaml(Path(__file__).with_name("short_forms.yaml")).items()
    }
