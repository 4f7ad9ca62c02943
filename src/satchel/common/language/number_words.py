"""Whole numbers written as words, in German or English. The library text2num knows them."""

import re
from contextlib import suppress
from functools import lru_cache

from text_to_num import alpha2digit, text2num

from satchel.common.config.setting_types import LANGUAGES

WORD = re.compile(r"\b[^\W\d_]+\b")
# Articles and plurals, such as "tens". A million and more is left to `units.SCALES`.
_NO_NUMBER = re.compile(r"ein|o|nullen|.*(?<!ein)(?<!sech)s|.*illi.*")


@lru_cache(maxsize=1024)
def number_of(word: str) -> int | None:
    """Of one word in lower case. None also for an ordinal."""
    for language in () if _NO_NUMBER.fullmatch(word) else LANGUAGES:
        with suppress(ValueError):
            return int(text2num(_with_umlauts(word), language))
    return None


def count_of(word: str) -> int | None:
    """Up to 99, as before a unit: in digits, in a word, or as the article of "in a week"."""
    if word in ("a", "einer", "einem"):
        return 1
    count = int(word) if re.fullmatch("[0-9]{1,2}", word) else number_of(word)
    return count if count and count < 100 else None


def with_digits(text: str) -> str:
    """For a text in lower case. "twenty-three" is one number, "two three" are two, and "3 thousand" stays."""
    if not (spelt := [word for word in set(WORD.findall(text)) if number_of(word) is not None]):
        return text
    word = rf"(?!(?<=\d )(?:hundred|thousand|hundert|tausend)\b)\b(?:{'|'.join(spelt)})\b"
    joint = r"(?:[ -]|(?<=hundred) and |(?<=thousand) and )"
    return re.sub(rf"{word}(?:{joint}{word})*", lambda run: _run_in_digits(run[0]), text)


def _run_in_digits(run: str) -> str:
    run = _with_umlauts(run).replace("-", " ")
    return str(alpha2digit(alpha2digit(run, "en", threshold=0), "de", threshold=0))


def _with_umlauts(words: str) -> str:
    return re.sub("zwoe?lf", "zwölf", re.sub("fue?nf", "fünf", words))
