"""What a receipt says about rules in lore and rulings, which are words and change nothing that code works out.

Every receipt says so, since no pattern knows every wording. The patterns only add how the game handles the matter.
"""

import re

from satchel.common.language.words import bare
from satchel.common.text.markdown import Markdown, lines
from satchel.common.text.texts import Texts

_HP = r"(?:hp|[lt]p|leben\w*|hit ?points?|health)"
_MATTERS = {
    "dice": r"(?:wurfel[tn]?|wuerfel[tn]?|gewurfelt|proben?|rolls?|rolled|checks?)\b[^.!?]*?\b\d*[dw](?!20\b)\d+\b"
    r"(?! ?(?:\+ ?\d+ )?(?:schaden|damage))|\b\d*[dw]\d+ (?:statt|anstatt|instead|system)"
    r"|\b(?:statt|instead of) \w* ?[dw]20",
    "points": r"\bmana|\b(?:spell ?slots?|stamina|sanity|mp)\b|(?:zauber|magie|ausdauer|aktions|energie)punkt|cooldown",
    "death": rf"\b(?:0|null|zero) ?{_HP}\b[^.!?]*\b(?:tot|tod|stirb\w*|sterben|dead|die|dies|death)\b"
    rf"|\b(?:tot|stirb\w*|sterben|dead|dies?)\b[^.!?]*\b(?:0|null|zero) ?{_HP}\b|perma ?(?:death|tod)|death saves?",
    "bonus": r"(?<![\d)])\+ ?\d|\bplus \d|\b(?:doppelte[nr]?|double|dreifache[nr]?|triple) (?:schaden|damage)",
    "levels": r"\b(?:xp|ep|erfahrungspunkte?|experience points?)\b|\b(?:level|lvl|stufe) ?\d|level ?up",
    "order": r"\binitiative\b|\b(?:zwei|drei|two|three|[2-9]) (?:aktionen|angriffe|actions|attacks)\b",
}


def note(say: Texts, kind: str, text: str) -> Markdown:
    """`kind` is "lore" or "ruling"."""
    touched = [matter for matter, pattern in _MATTERS.items() if re.search(pattern, bare(text))]
    return lines(say(f"{kind}_is_story"), *(say(f"enforced_{matter}") for matter in touched))
