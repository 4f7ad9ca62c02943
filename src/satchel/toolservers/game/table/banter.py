"""Talk that is plainly not meant for the game master. What is less plain, it passes over itself."""

import re

from satchel.common.language.words import bare

_OUT_OF_CHARACTER = re.compile(r"\s*(?://|\(\(|ooc\b|\([^()]*\)\s*$|@(?!\w*bot\b)\w)", re.IGNORECASE)
_NOISE = re.compile(
    r"a?(?:h[aei]){2,}h?|lo+l+|lmf?ao+|rofl|xd+|omg+|wtf|bru+h+|bro+|gg|rip|oof|nice|wo+w|brb|afk|re|kek|sheesh"
    r"|digg(?:a+h?|er)|alte+r+|krass|geil|oha+|wild|cringe"
)
_SMILEY = re.compile(r"[:;]-?[dp3]+\b")


def is_banter(text: str) -> bool:
    """ "Yes", "no", a letter and a number are not: they may answer the game master's question."""
    words = re.findall(r"\w+", _SMILEY.sub("", bare(text)))
    return bool(_OUT_OF_CHARACTER.match(text)) or all(len(word) < 40 and _NOISE.fullmatch(word) for word in words)
