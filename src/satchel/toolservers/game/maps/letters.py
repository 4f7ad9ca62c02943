"""The letters on a token. Map, sheets, order of a fight and page all take them from here."""

from collections.abc import Iterable, Iterator
from itertools import chain, count


def token_letters(names: Iterable[str]) -> dict[str, str]:
    """By name. Give all heroes in the order of joining, away or not, and then the fight's foes as it lists them.

    A name's letters depend on the names before it alone, so a caller may stop after those that it needs.
    """
    letters: dict[str, str] = {}
    for name in dict.fromkeys(names):
        letters[name] = next(choice for choice in _choices(name) if choice not in letters.values())
    return letters


def _choices(name: str) -> Iterator[str]:
    """Best first: "G2" for Goblin 2, "M" for Mira, and "Mo" for Morra beside her."""
    letters = [char for char in name if char.isalnum()] or ["?"]
    first, number = letters[0].upper()[0], name.rpartition(" ")[2]
    numbered = [first + number] if number.isdecimal() and len(number) < 3 else []
    return chain(numbered, [first], (first + char for char in letters[1:]), (f"{first}{each}" for each in count(2)))
