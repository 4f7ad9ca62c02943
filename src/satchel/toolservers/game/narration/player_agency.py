"""A hero's words, thoughts and decisions are his player's. This finds those that the model made up."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from satchel.common.language.phrases import Words
from satchel.common.language.spelling import words_of
from satchel.common.language.stems import terms
from satchel.toolservers.game.narration.claims import stated
from satchel.toolservers.game.narration.clauses import QUOTE, Clause

MIN_WORDS = 4  # of a quotation that is speech even without a stop or comma
OWN_SHARE = 0.5  # of a quotation's words that say something: with so many from the player, it is his


def spoken_for_heroes(clauses: Sequence[Clause], said: str) -> Iterator[Clause]:
    """The clauses that say who speaks or feels. What the players have `said` may be quoted back."""
    for place, clause in enumerate(clauses):
        if clause.quote and (speaker := _speaker(clauses, place)) and not _is_theirs(clause, said):
            yield speaker
    typed = Words(said)  # too few to show their language
    for clause in clauses:
        is_reported = clause.has("reports") and not QUOTE.search(clause.sentence) and not clause.has("not_now")
        if is_reported and clause.doers and not clause.guessed and not typed.has("narration.talks"):
            yield clause
    for clause in stated(clauses):
        if clause.doers and clause.has("inner") and not typed.has("narration.inner"):
            yield clause


def _speaker(clauses: Sequence[Clause], place: int) -> Clause | None:
    """The nearest subject, if that is a hero: as in "…, says Mira", or else before the quotation."""
    quote = clauses[place]
    lead, _, rest = quote.sentence.partition(quote.quote)
    if len(quote.quote.split()) < MIN_WORDS and not re.search(r"[.,!?]", quote.quote + rest[:1]):
        return None  # the name of an inn
    after = next((each for each in clauses[place + 1 : place + 2] if each.sentence == quote.sentence), None)
    if after and not after.quote and not lead.rstrip().endswith(":"):
        if after.has("reads_or_hears"):
            return None
        if after.has("hero_speaks"):
            return replace(after, doers=after.named[:1])
        if not after.has("pronoun_does"):
            return after if after.has("you_do") and after.has("says") else None
    return _subject_before(clauses[:place])


def _subject_before(clauses: Sequence[Clause]) -> Clause | None:
    """A hero, unless he has just met somebody or something else with words. Speech that goes on was judged before."""
    told = [each for each in clauses if each.sentence == clauses[-1].sentence]
    if not told or any(each.quote for each in told) or not told[-1].doers:
        return None
    last = told[-1]
    if last.guessed and not (last.has("you_do") or last.has("same_does")):
        return None
    return last if last.has("says") or not any(each.has("reads_or_hears", "meets", "goods") for each in told) else None


def _is_theirs(clause: Clause, said: str) -> bool:
    if set(words_of(clause.quote)) <= {*words_of(said), "."}:
        return True
    quoted, typed = terms(clause.quote), [term for term in terms(said) if re.search(r"\w{3}", term)]
    shared = [term for term in quoted if any(term.startswith(each) or each.startswith(term) for each in typed)]
    return bool(quoted) and len(shared) >= OWN_SHARE * len(quoted)
