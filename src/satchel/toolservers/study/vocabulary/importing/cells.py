"""What stands in a list beside its words: numbers, codes, pronunciations and Anki's gaps."""

import re
from collections.abc import Sequence

_SOUND_SIGN = "[ɐ-ʯˈˌːǎǐǒǔǚ]"  # of the IPA, and pinyin's third tone
_BRACKETED = re.compile(r"\[[^\[\]]+\]|/[^/]+/")
_CODE = re.compile(
    r"(?:#|nr\.? ?|no\.? ?|[sp]\. ?|[a-z]{1,8}[-_]?)?\d[\w.,:/+-]*|[a-z]{2}[-_][a-z]{2}|en|de|fr|es|"
    r"(?:n|v|m|f|pl|adj|adv|prep|präp|conj|konj|pron|subst)\.?|noun|verb|adjective|adjektiv|adverb|nomen|substantiv",
    re.IGNORECASE,
)
_GAP = re.compile(r"\{\{c\d+::(.*?)(?:::[^{}]*)?\}\}")
_GERMAN_NOUN = re.compile(r"(?:der|die|das) [A-ZÄÖÜ]")


def are_codes(cells: Sequence[str]) -> bool:
    """Numbers, ids, pages, levels, languages or parts of speech. One odd cell does not make them words."""
    return 2 * sum(bool(_CODE.fullmatch(cell)) for cell in cells) > sum(map(bool, cells))


def are_pronunciations(cells: Sequence[str]) -> bool:
    """Not each one has a sign of its own: "pen" is written as it is spoken."""
    filled = [cell for cell in cells if cell]
    plain = sum(bool(_BRACKETED.fullmatch(cell) or re.search(_SOUND_SIGN, _BRACKETED.sub("", cell))) for cell in filled)
    return bool(filled) and 3 * plain >= len(filled)


def without_pronunciation(word: str) -> tuple[str, str]:
    """The word, and any pronunciation in brackets beside it, which he is not to type."""
    for match in _BRACKETED.finditer(word):
        if re.search(_SOUND_SIGN, match[0]) and (rest := " ".join(word.replace(match[0], " ").split())):
            return rest, match[0]
    return word, ""


def cloze_text(cells: Sequence[str]) -> str:
    """The sentence of a note with gaps, filled in. Empty for any other note."""
    return next((_GAP.sub(r"\1", cell) for cell in cells if "}}" in cell and _GAP.search(cell)), "")


def is_german_first(pairs: Sequence[tuple[str, str]]) -> bool:
    """By the articles, if only that side has them."""
    left, right = (sum(bool(_GERMAN_NOUN.match(pair[side])) for pair in pairs) for side in (0, 1))
    return not right and left >= max(2, len(pairs) / 5)
