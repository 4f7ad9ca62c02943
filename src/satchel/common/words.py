"""Comparing words as people type them."""

import re
import unicodedata


def bare(text: str) -> str:
    """Lower case, without accents, and with single spaces."""
    letters = (char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))
    return " ".join("".join(letters).replace("’", "'").split())


def fold(text: str) -> str:
    """Makes "Büro", "buero" and "BURO" one word, at the price of doing the same to "due" and "du"."""
    return re.sub(r"([aou])e", r"\1", bare(text))


def any_spelling(phrase: str) -> str:
    """A pattern that finds the phrase in `bare` text, with its umlauts typed either way."""
    pieces = re.split(r"(?<=[äöü])", unicodedata.normalize("NFC", " ".join(phrase.lower().split())))
    # The marker keeps a space at either end of a piece from being trimmed.
    return "e?".join(re.escape(bare(f"|{piece}|")[1:-1]) for piece in pieces)
