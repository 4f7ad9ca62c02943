"""How far two versions of a message differ."""

import re
from difflib import SequenceMatcher

from satchel.common.config.setting_types import LANGUAGES
from satchel.common.language.number_words import number_of
from satchel.common.language.phrases import Words
from satchel.common.language.spelling import spelt_out

MIN_LIKENESS = 0.75  # of a word with a slip to the right one
MIN_LETTERS = 4  # "Mo" and "Do" are as close as a slip
_WORD = re.compile(r"[^\W\d_]+")
_PAUSE = re.compile(r"[,.!](?=\s|$)")
_NEGATION = re.compile(r"k?ein.*|nicht.*|nie|not|never|un.*")


def says_the_same(old: str, new: str) -> bool:
    """Apart from capitals, spaces and the stops between words. Any other letter, digit or sign may matter."""
    return _PAUSE.sub("", old).lower().split() == _PAUSE.sub("", new).lower().split()


def seems_a_mended_typo(old: str, new: str) -> bool:
    """A guess, since "Jonas" is as close to "Jonah" as to "Jnoas". Numbers, signs and days must have stayed."""
    if _without_words(old) != _without_words(new):
        return False
    for language in LANGUAGES:
        before, after = (spelt_out(" ".join(_WORD.findall(text)), language).split() for text in (old, new))
        if len(before) == len(after) and all(map(_is_slip, before, after)):
            return True
    return False


def _without_words(text: str) -> list[str]:
    return _WORD.sub(" ", _PAUSE.sub("", text)).replace("?", " ").replace("'", " ").split()


def _is_slip(old: str, new: str) -> bool:
    if old == new:
        return True
    if len(new) < MIN_LETTERS or abs(len(old) - len(new)) > 1 or _NEGATION.fullmatch(new) or _NEGATION.fullmatch(old):
        return False
    both_count = all(number_of(word) is not None or Words(word).has("words.day") for word in (old, new))
    return not both_count and SequenceMatcher(None, old, new).ratio() >= MIN_LIKENESS
