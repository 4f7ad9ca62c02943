"""What a receipt says about rules in lore and rulings, which are words and change nothing that code works out.

Every receipt says so, since no pattern knows every wording. The patterns only add how the game handles the matter.
"""

import re

from satchel.common.language.words import bare
from satchel.common.text.markdown import Markdown, lines
from satchel.common.text.texts import Texts

_LATER = r"\b[^.!?]{0,80}\b"  # in the same sentence
_NO_HP = r"(?:0|null|zero) ?(?:hp|[lt]p|leben\w*|hit ?points?|health)"
_DEAD = r"(?:to[td]|stirb\w*|sterben|dead|dies|(?:you|they|heroes) die|death)"
_ROLLING = r"(?:(?:ge)?wue?rfel[tn]?|proben?|rolls?|rolled|checks?)"
_MATTERS = {
    "dice": rf"{_ROLLING}{_LATER}\d*[dw](?!20\b)\d+\b(?! ?(?:\+ ?\d+ )?(?:schaden|damage))"
    r"|\b\d*[dw]\d+ (?:statt|anstatt|instead|system)|\b(?:statt|instead of) \w* ?[dw]20",
    "points": r"\bmana(?!g)|\b(?:spell ?slots?|stamina|sanity|mp|cooldown)\b"
    r"|(?:zauber|magie|ausdauer|aktions|energie)punkt",
    "death": rf"\b{_NO_HP}{_LATER}{_DEAD}\b|\b{_DEAD}{_LATER}{_NO_HP}\b|perma ?(?:death|tod)|death saves?",
    "bonus": r"(?<![\d)])\+ ?\d|\bplus \d|\b(?:doppelte[nr]?|double|dreifache[nr]?|triple) (?:schaden|damage)",
    "levels": r"\b(?:xp|ep|erfahrungspunkte?|experience points?)\b|\b(?:level|lvl|stufe) ?\d|level ?up",
    "order": r"\binitiative\b|\b(?:zwei|drei|two|three|[2-9]) (?:aktionen|angriffe|actions|attacks)\b",
}


def note(say: Texts, kind: str, text: str) -> Markdown:
    """`kind` is "lore" or "ruling"."""
    return lines(say(f"{kind}_is_story"), *(say(f"enforced_{matter}") for matter in _touched(text)))


def marked(say: Texts, ruling: str) -> str:
    """For a list, in which "at 0 HP you are dead" would otherwise stand beside the rules like one of them."""
    return f"{ruling} {say.plain('only_story')}" if _touched(ruling) else ruling


def _touched(text: str) -> list[str]:
    words = bare(text)
    return [matter for matter, pattern in _MATTERS.items() if re.search(pattern, words)]
