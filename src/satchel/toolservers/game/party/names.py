"""Names of heroes, foes and items: short, on one line, and with nothing invisible in them."""

import itertools
import unicodedata
from collections.abc import Iterable

from satchel.common.language.words import bare

MAX_NAME = 24
MAX_ITEM_NAME = 40
RESERVED = ("game master", "spielleitung")  # who rolls for the foes, in the dice protocol


def tidy(name: str) -> str:
    """Empty, unless it has a letter or a digit."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    visible = "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf"))
    return " ".join(visible.split()) if any(char.isalnum() for char in visible) else ""


def unique(name: str, taken: Iterable[str]) -> str:
    """Cut to length, and numbered if need be: the second Eva is "Eva 2"."""
    used = {*RESERVED, *map(bare, taken)}
    endings = itertools.chain([""], (f" {number}" for number in itertools.count(2)))
    choices = (name[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(choice for choice in choices if bare(choice) not in used)
