"""One spelling for the many in which he types a word."""

import re
from functools import cache
from pathlib import Path

from satchel.common.language.words import fold
from satchel.common.storage.files import read_yaml

_WORD_OR_STOP = re.compile(r"[^\W_]+|[.!?]+")
_APOSTROPHE = re.compile("['’‘´`]")
_ELLIPSIS = re.compile(r"\.{2,}")
_STRETCHED = re.compile(r"([a-z])\1{2,}")


def words_of(text: str) -> list[str]:
    """Folded, without apostrophes and with "sooo" as "so". The end of a sentence is the word "."."""
    plain = _STRETCHED.sub(r"\1", _ELLIPSIS.sub(" ", fold(_APOSTROPHE.sub("", text))))
    return ["." if word[0] in ".!?" else word for word in _WORD_OR_STOP.findall(plain)]


def spelt_out(text: str, language: str) -> str:
    """The same, with short forms in full. Those differ by language: "im" is "I am" only in English."""
    long_forms = _long_forms()[language]
    return " ".join(long_forms.get(word, word) for word in words_of(text))


@cache
def _long_forms() -> dict[str, dict[str, str]]:
    return {
        language: {short: fold(long) for long, typed in forms.items() for short in fold(typed).split()}
        for language, forms in read_yaml(Path(__file__).with_suffix(".yaml")).items()
    }
