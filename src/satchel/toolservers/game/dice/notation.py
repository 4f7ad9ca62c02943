"""Dice as people write them, such as `2W6+3` or `4d6kh3`, read into data."""

import re
import unicodedata
from dataclasses import dataclass, replace
from typing import Literal, Self

LIMITS = {"dice": 100, "sides": 1000, "terms": 10, "bonus": 1000, "chars": 200}

Edge = Literal["advantage", "disadvantage"]

_POOL = (
    r"(?P<count>[0-9]*)[dw](?P<sides>[0-9]+|%)(?P<exploding>!)?"
    r"(?:(?P<select>kh|kl|k|dh|dl|d)(?P<selected>[0-9]*))?(?P<exploding_too>!)?"
)
_TERM = re.compile(rf"(?P<sign>[+-]?)(?:{_POOL}|(?P<number>[0-9]+))")
_STRAY_SPACE = re.compile(r"[^\s+-]\s+[^\s+-]")
_MINUS = str.maketrans("−–", "--")


class BadDice(ValueError):
    """Its message is the key of a text."""


@dataclass(frozen=True)
class Pool:
    """Dice of one kind. Dropping some is stored as keeping the others."""

    count: int
    sides: int
    keep: int
    lowest: bool = False
    exploding: bool = False
    sign: int = 1

    def __str__(self) -> str:
        kept = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep < self.count else ""
        return f"{'-' if self.sign < 0 else '+'}{self.count}d{self.sides}{'!' * self.exploding}{kept}"


@dataclass(frozen=True)
class Dice:
    pools: tuple[Pool, ...]
    bonus: int = 0

    def __post_init__(self) -> None:
        if sum(pool.count for pool in self.pools) > LIMITS["dice"] or abs(self.bonus) > LIMITS["bonus"]:
            raise BadDice("too_big")

    def __str__(self) -> str:
        """The one spelling that the protocol uses."""
        return "".join(map(str, self.pools)).removeprefix("+") + (f"{self.bonus:+}" if self.bonus else "")

    def plus(self, bonus: int) -> Self:
        return replace(self, bonus=self.bonus + bonus)

    def with_edge(self, edge: Edge | None) -> Self:
        """The first die is thrown twice, and the better or the worse counts."""
        if not edge:
            return self
        first, *others = self.pools
        if first.count != 1:
            raise BadDice("edge_needs_one_die")
        return replace(self, pools=(replace(first, count=2, lowest=edge == "disadvantage"), *others))


D20 = Dice((Pool(count=1, sides=20, keep=1),))


def tidy(text: str) -> str:
    """Undo what phone keyboards do to signs, digits and spaces."""
    if len(text) > LIMITS["chars"]:
        raise BadDice("too_long")
    return " ".join(unicodedata.normalize("NFKC", text).translate(_MINUS).split())


def parse(text: str) -> Dice:
    text = tidy(text).lower()
    terms = [_TERM.fullmatch(term) for term in re.split(r"(?<!^)(?=[+-])", text.replace(" ", ""))]
    known = [term for term in terms if term]
    if len(known) < len(terms) or _STRAY_SPACE.search(text) or not any(term["sides"] for term in known):
        raise BadDice("not_dice")
    pools = tuple(_pool(term) for term in known if term["sides"])
    if len(pools) > LIMITS["terms"]:
        raise BadDice("too_big")
    return Dice(pools, bonus=sum(int(term[0]) for term in known if term["number"]))


def _pool(term: re.Match[str]) -> Pool:
    count, sides = int(term["count"] or 1), 100 if term["sides"] == "%" else int(term["sides"])
    if count > LIMITS["dice"] or sides > LIMITS["sides"]:
        raise BadDice("too_big")
    if count < 1 or sides < 2:
        raise BadDice("too_small")
    keep, select = count, term["select"]
    if select:
        selected = int(term["selected"] or 1)
        keep = selected if select.startswith("k") else count - selected
    if not 1 <= keep <= count:
        raise BadDice("bad_keep")
    lowest, exploding = keep < count and select in ("kl", "dh"), bool(term["exploding"] or term["exploding_too"])
    return Pool(count, sides, keep, lowest, exploding, sign=-1 if term["sign"] == "-" else 1)
