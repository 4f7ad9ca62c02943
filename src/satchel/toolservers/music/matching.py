"""Which artist he means, and whether two titles are the same record."""

import re

from satchel.common.language.words import bare, fold
from satchel.toolservers.music.types import Artist

# A part in brackets or after a dash that only names an edition. "Live" and "Remix" are other recordings, and stay.
_EDITION = re.compile(
    r"\b(re-?master\w*|deluxe|edition|anniversary|expanded|extended|re-?issue|bonus|explicit|clean|radio edit"
    r"|(album|single) version|feat|ft|featuring)\b|^\W*(with .*|ep|single)\W*$"
)
_ADDITION = re.compile(r"\([^()]*\)|\[[^\[\]]*\]| [-–—] [^(\[]*$| (?:feat|ft)\. .*$| deluxe(?: edition)?$")
MAX_TITLE_CHARS = 300
FAR_BETTER_KNOWN = 20  # times the fans


def title_key(title: str) -> str:
    text = bare(title[:MAX_TITLE_CHARS])
    return _letters(_ADDITION.sub(lambda part: "" if _EDITION.search(part[0]) else part[0], text)) or text


def name_key(name: str) -> str:
    """Makes one name of "AC/DC" and "acdc", or of "Die Ärzte" and "die aerzte"."""
    return _letters(fold(name).removeprefix("the ")) or bare(name)


def namesakes(name: str, hits: list[Artist]) -> list[Artist]:
    """Those with exactly this name, the best known first."""
    return sorted((hit for hit in hits if name_key(hit.name) == name_key(name)), key=lambda hit: -hit.fans)


def the_one(name: str, hits: list[Artist]) -> Artist | None:
    """Nobody if two have the name, or if it may well be short for someone far better known."""
    if len(exact := namesakes(name, hits)) != 1:
        return None
    longer = (hit for hit in hits if name_key(name) in name_key(hit.name))
    return None if any(hit.fans > FAR_BETTER_KNOWN * exact[0].fans for hit in longer) else exact[0]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.replace("&", "and")))
