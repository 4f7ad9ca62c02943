"""Comparing words as people type them."""

import re
import unicodedata


def bare(text: str) -> str:
    """Lower case, without accents, and with single spaces."""
    if not (text := text.casefold()).isascii():
        text = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return " ".join(text.replace("’", "'").split())


def fold(text: str) -> str:
    """Makes "Büro", "buero" and "BURO" one word, at the price of doing the same to "due" and "du"."""
    return re.sub(r"([aou])e", r"\1", bare(text))
