"""The sentences of a narration that may not be true to the game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from satchel.toolservers.game.narration.claims import claims
from satchel.toolservers.game.narration.clauses import clauses, whole
from satchel.toolservers.game.narration.facts import Facts
from satchel.toolservers.game.narration.player_agency import spoken_for_heroes
from satchel.toolservers.game.narration.rolls import made_up_rolls

Kind = Literal["hp", "items", "success", "roll", "speaks", "frame", "secret", "door"]


@dataclass(frozen=True)
class Doubt:
    kind: Kind
    words: str  # the sentence, or the name or tag that gave cause
    heroes: Sequence[str] = ()  # whom it may be about


def doubts(text: str, facts: Facts) -> Iterator[Doubt]:
    parts = clauses(text, list(facts.hp))
    for claim in claims(parts):
        if facts.bear_out(claim, text):
            continue
        if claim.about != "success":
            yield Doubt("hp" if claim.about in ("hp", "down") else "items", claim.sentence, claim.who)
        elif not whole(text).has("fails"):  # a failure may well end in a smaller success
            yield Doubt("success", claim.sentence, claim.who)
    yield from (Doubt("roll", sentence) for sentence in made_up_rolls(text, facts.rolls, facts.said))
    yield from (Doubt("speaks", each.sentence, each.doers) for each in spoken_for_heroes(parts, facts.said))
