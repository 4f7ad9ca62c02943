"""What a player types after /roll: dice, advantage and a purpose, each of which may be missing."""

import re
from dataclasses import dataclass

from satchel.game.dice.notation import BadDice, Dice, Edge, parse, tidy

# Wider than the notation, so that mistyped dice are refused and do not end up in the purpose.
_DICE = re.compile(
    r"(?:^[+-]? ?(?=\d)|(?<!\S)(?=\d*[dw][\d%]))[^\s,:;]+"
    r"(?:(?:(?<=[+*/-]) | (?=\+|[*/-] ?[dw]?[\d%]))[^\s,:;]+|(?<=\d)[,:;]\d\S*)*",
    re.IGNORECASE,
)
_EDGE_WORD = r"(?:disadvantage|disadv|dis|nachteil|advantage|adv|vorteil)"
_EDGE = re.compile(rf"(?:^(?:with |mit )?|\b(?:with|mit) ){_EDGE_WORD}\b(?![-'])", re.IGNORECASE)
_PUNCTUATION = " ,:;#-"


@dataclass(frozen=True)
class Wish:
    dice: Dice | None
    edge: Edge | None
    purpose: str


def read(words: str) -> Wish:
    rest, dice, edge = tidy(words), None, None
    if written := _DICE.search(rest):
        dice = parse(f"d20{written[0]}" if re.fullmatch(r"[+-] ?\d+", written[0]) else written[0])
        rest = _without(written, rest)
        if re.search(r"(?<!\S)\d*[dw][\d%]", rest, re.IGNORECASE):
            raise BadDice("not_dice")
    if named := _EDGE.search(rest):
        edge, rest = _edge(named[0]), _without(named, rest)
    return Wish(dice, edge, rest)


def _edge(words: str) -> Edge:
    return "disadvantage" if re.search("dis|nachteil", words, re.IGNORECASE) else "advantage"


def _without(found: re.Match[str], text: str) -> str:
    return " ".join(f"{text[: found.start()]} {text[found.end() :]}".split()).strip(_PUNCTUATION)
