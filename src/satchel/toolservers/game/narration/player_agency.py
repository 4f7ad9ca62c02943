"""A hero's words, thoughts and decisions are his player's. This finds those that the model made up."""

import re
from collections.abc import Iterator, Sequence

from satchel.common.language.spelling import words_of
from satchel.common.language.stems import terms
from satchel.toolservers.game.narration.claims import stated
from satchel.toolservers.game.narration.clauses import Clause

OWN_SHARE = 0.5  # of a quotation's words that say something: with so many from the player, it is his


def spoken_for_heroes(clauses: Sequence[Clause], said: str) -> Iterator[Clause]:
    """The clauses that say who speaks or feels. What the players have `said` may be quoted back."""
    for place, clause in enumerate(clauses):
        if clause.quote and (speaker := _speaker(clauses, place)) and speaker.doers and not _is_theirs(clause, said):
            yield speaker
    for clause in stated(clauses):
        if clause.doers and clause.has("inner") and not Clause(said, clause.language, said).has("inner"):
            yield clause


def _speaker(clauses: Sequence[Clause], place: int) -> Clause | None:
    """The clause after the quotation, as in "…, says Mira", or else the one that leads to it."""
    quote = clauses[place]
    before, after = (
        [each for each in near if each.sentence == quote.sentence and not each.quote]
        for near in (clauses[max(place - 1, 0) : place], clauses[place + 1 : place + 2])
    )
    lead = quote.sentence.partition(quote.quote)[0].rstrip()
    for clause in before:
        if clause.has("says") and lead.endswith((":", ",")):
            return _if_sure(clause)
        if lead.endswith(":"):
            return None if clause.has("reads_or_hears", "goods") else _if_sure(clause)
    return next((_if_sure(clause) for clause in after if clause.has("says")), None)


def _if_sure(clause: Clause) -> Clause | None:
    return clause if clause.has("hero_does", "you_do") or not clause.guessed or clause.has("same_does") else None


def _is_theirs(clause: Clause, said: str) -> bool:
    if set(words_of(clause.quote)) <= {*words_of(said), "."}:
        return True
    quoted, typed = terms(clause.quote), [term for term in terms(said) if re.search(r"\w{3}", term)]
    shared = [term for term in quoted if any(term.startswith(each) or each.startswith(term) for each in typed)]
    return bool(quoted) and len(shared) >= OWN_SHARE * len(quoted)
