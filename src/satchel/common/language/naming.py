"""Whether his words name an entry: "den zahnarzttermin" names "Zahnarzt Dr. Öz"."""

import re
from collections.abc import Collection

from satchel.common.language.stems import terms
from satchel.common.language.words import fold

SHORTEST_PART = 4  # letters; "arzt" is in "Zahnarzt", but "bus" is not in "Business"


def names(words: str, title: str, kind: Collection[str] = ()) -> bool:
    """Each word that says something must be in the title. Those for its `kind`, such as "termin", fit any entry."""
    own = re.sub(rf"s?(?:{'|'.join(kind)})(?:e|en|s)?\b", " ", fold(words)) if kind else fold(words)
    if wanted := terms(own):
        held, joined = terms(title), "".join(fold(title).split())
        return all(term in held or (len(term) >= SHORTEST_PART and term in joined) for term in wanted)
    return own != fold(words) or f" {own} " in f" {fold(title)} "  # a title such as "Do it" has no terms
