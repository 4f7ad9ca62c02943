"""How far a typed word is from the right one: not at all, by an accent, by a slip of the finger, or another word."""

import itertools
import unicodedata

from satchel.common.language.answers.key import Verdict, worst

_TYPED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "œ": "oe", "æ": "ae"})
_KEYBOARDS = [("qwertyuiop", "asdfghjkl", "zxcvbnm"), ("qwertzuiop", "asdfghjkl", "yxcvbnm")]
_NEIGHBOURS = {frozenset(pair) for rows in _KEYBOARDS for row in rows for pair in itertools.pairwise(row)}
_ALIKE = {frozenset(pair) for pair in ("sz", "ck", "cs", "cz", "dt", "fv", "gk", "iy")}


def compare(his: list[str], right: list[str]) -> Verdict:
    """Word by word: right, almost, typo or wrong."""
    if len(his) == len(right):
        return worst(map(_word, his, right))
    return "typo" if _word("".join(his), "".join(right)) in ("right", "almost") else "wrong"


def _word(his: str, right: str) -> Verdict:
    """He may type ae for ä and ss for ß, but not the other way round."""
    spellings = {right, right.replace("ß", "ss")}
    typed_out = {each.translate(_TYPED_OUT) for each in spellings}
    if his in spellings | typed_out:
        return "right"
    if _unaccented(his) in map(_unaccented, spellings):
        return "almost"
    return "typo" if any(_one_slip(_unaccented(his), _unaccented(each)) for each in spellings | typed_out) else "wrong"


def _unaccented(word: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFD", word) if not unicodedata.combining(char))


def _one_slip(typed: str, word: str) -> bool:
    """The shorter a word, the likelier that one letter makes it another: "Hand" is no typo for "Hund"."""
    if typed == word or not word.isalpha():
        return typed == word
    start = next(place for place, (a, b) in enumerate(itertools.zip_longest(typed, word)) if a != b)
    his, its = typed[start:], word[start:]
    if len(his) > 1 and his[1] + his[0] + his[2:] == its:
        return len(word) > 3
    if not start:
        return False
    if his[1:] == its or his == its[1:]:
        return len(word) > 4 or (len(word) == 4 and max(his, its, key=len)[0] == word[start - 1])
    if his and its and his[1:] == its[1:]:
        pair = frozenset(his[0] + its[0])
        return (len(word) > 4 and pair in _NEIGHBOURS | _ALIKE) or (len(word) > 6 and pair <= set("aeiou"))
    return False
