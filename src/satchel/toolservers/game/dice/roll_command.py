"""What a player types after /roll: dice, a trait, advantage and a purpose, each of which may be missing."""

import re
from dataclasses import dataclass

from satchel.toolservers.game.dice.notation import BadDice, Dice, Edge, parse, tidy
from satchel.toolservers.game.party.rules import Trait

# Wider than the notation, so that mistyped dice are refused and do not end up in the purpose.
_DICE = re.compile(
    r"(?:^[+-]? ?(?=\d)|(?<!\S)(?=\d*[dw][\d%]))[^\s,:;]+"
    r"(?:(?:(?<=[+*/-]) | (?=\+|[*/-] ?[dw]?[\d%]))[^\s,:;]+|(?<=\d)[,:;]\d\S*)*",
    re.IGNORECASE,
)
_EDGE_WORD = r"(?:disadvantage|disadv|dis|nachteil|advantage|adv|vorteil)"
_EDGE = re.compile(
    rf"(?:^(?:with |mit )?|\b(?:with|mit) ){_EDGE_WORD}\b(?![-'])"
    rf"|(?<!take|gain|heir)(?<! an| my|our|his|her|the|zum|nen) {_EDGE_WORD}$",
    re.IGNORECASE,
)
_TRAIT_WORDS: dict[Trait, str] = {
    "might": "might|strength|kraft|st(?:ä|ae?)rke",
    "agility": "agility|geschick(?:lichkeit)?",
    "wits": "wits|verstand",
    "heart": "heart|herz",
}
# Only at the start or after the d20, since "stab the heart" names none.
_BEFORE_TRAIT = r"(?:(?:on|for|with|auf|mit) )?(?:1?[dw]20(?: ?\+ ?| (?!(?:might|heart|starke) \w)))?(?:(?:on|auf) )?"
_PUNCTUATION = " ,:;#-"


@dataclass(frozen=True)
class RollRequest:
    dice: Dice | None
    edge: Edge | None
    purpose: str
    trait: Trait | None
    adds_trait: bool  # not if he has added its bonus himself, as in "might 1d20+3"


def read(words: str) -> RollRequest:
    trait, rest = _take_trait(re.sub(r"\((\d*[dDwW][\d%][^()]*)\)", r"\1", tidy(words)))
    dice, edge, adds_trait = None, None, bool(trait)
    if written := _DICE.search(rest):
        adds_trait = adds_trait and not re.search(r"[dDwW]\d+ ?[+-] ?\d+$", written[0])
        dice = parse(f"d20{written[0]}" if re.fullmatch(r"[+-] ?\d+", written[0]) else written[0])
        rest = _without(written, rest)
        if re.search(r"(?<!\S)\d*[dw][\d%]", rest, re.IGNORECASE):
            raise BadDice("not_dice")
    if named := _EDGE.search(rest):
        edge, rest = _edge(named[0]), _without(named, rest)
    return RollRequest(dice, edge, rest, trait, adds_trait)


def _take_trait(text: str) -> tuple[Trait | None, str]:
    for trait, words in _TRAIT_WORDS.items():
        if named := re.match(rf"{_BEFORE_TRAIT}(?:{words})(?![^\W\d])[ ,:]*", text, re.IGNORECASE):
            return trait, text[named.end() :]
    return None, text


def _edge(words: str) -> Edge:
    return "disadvantage" if re.search("dis|nachteil", words, re.IGNORECASE) else "advantage"


def _without(found: re.Match[str], text: str) -> str:
    return " ".join(f"{text[: found.start()]} {text[found.end() :]}".split()).strip(_PUNCTUATION)
