"""Comparing words as people type them."""

import re
import unicodedata


def fold(text: str) -> str:
    """Lower case without accents, so that "Büro", "buero" and "BURO" are one word."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))
    return re.sub(r"([aou])e", r"\1", " ".join(bare.replace("’", "'").split()))
