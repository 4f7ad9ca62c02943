"""Recognising a text in a stored record, whatever a card or JSON has made of it."""

import html
import re
import unicodedata
from typing import Any

from satchel.common.language.stems import terms

GONE = "…"
OPENING_CHARS = 16  # a text that was cut shorter than this is not recognised


class Wording:
    """Whole words in their order. Case, spacing and punctuation do not count."""

    def __init__(self, text: str) -> None:
        self.text, self._words = text, _words(text).replace(GONE, "").strip()
        self._opening = re.compile(rf" (?=({re.escape(self._words[:OPENING_CHARS])}[^{GONE}]*){GONE})")

    @property
    def like(self) -> str:
        """Lets SQLite pass over most rows. ASCII, since JSON may escape the rest and LIKE knows no other case."""
        return f"%{max(re.split('ss|[^a-z0-9]', self._words[:OPENING_CHARS]), key=len)}%"  # "ss" may be an ß

    def is_in(self, text: str) -> bool:
        if not self._words:  # emoji alone
            return bool(self.text.strip(f" {GONE}")) and self.text.strip() == text.strip()
        words = f" {_words(text)} "
        cut_short = any(self._words.startswith(start.strip()) for start in self._opening.findall(words))
        return cut_short or f" {self._words} " in words.replace(f"{GONE} ", "")

    def blanked(self, value: Any) -> Any:
        """A JSON value of the same shape, without the strings that hold it."""
        match value:
            case str() if self.is_in(value):
                return GONE
            case list():
                return [self.blanked(item) for item in value]
            case dict():
                return {key: self.blanked(item) for key, item in value.items()}
        return value


def mostly_alike(one: str, other: str) -> bool:
    """They share most of the shorter one's words."""
    first, second = set(terms(one)), set(terms(other))
    return 2 * len(first & second) > min(len(first), len(second))


def is_telling(text: str) -> bool:
    """A lone "ok" or "yes" stands in lines and records that have nothing to do with a memory."""
    return bool(terms(text)) or not _words(text).isalpha()


def _words(text: str) -> str:
    plain = unicodedata.normalize("NFC", html.unescape(text)).casefold()
    plain = re.sub(r'\\+[nt"]', " ", plain)  # a tool's result is JSON within JSON
    return " ".join(re.findall(rf"[^\W_]+|{GONE}", plain))
