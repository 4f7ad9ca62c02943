"""What a narration states about hit points and belongings.

An amount or a potion near a hero is a claim whatever the verb, unless it is an offer, a price, a wish or lies about.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from satchel.toolservers.game.narration.clauses import Clause

Goods = Literal["money", "potion", "thing"]
VALUABLES: tuple[Goods, ...] = ("money", "potion")


@dataclass(frozen=True)
class Claim:
    sentence: str
    about: Literal["hp", "down", "success"] | Goods
    who: Sequence[str]  # it is about one of these heroes
    sign: int = 0  # 1 for a gain, -1 for a loss, 0 if the words leave that open
    amount: int | None = None
    is_level: bool = False  # the amount may be what is left
    guessed: bool = False  # it may be about somebody else
    of_foe: bool = False
    of_all: bool = False  # as in "each of you"


def claims(clauses: Sequence[Clause]) -> Iterator[Claim]:
    for clause in stated(clauses):
        yield from _of_going_down(clause)
        of_all = clause.has("each_of_you")
        yield from (replace(claim, of_all=of_all) for claim in (*_of_hit_points(clause), *_of_goods(clause)))
        if clause.has("succeeds"):
            yield Claim(clause.sentence, "success", clause.latest)


def stated(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """Those that tell of what happens. What follows "she promises" in a sentence is part of the promise."""
    for sentence, group in groupby(clauses, lambda clause: clause.sentence):
        told = [clause for clause in group if not clause.quote]
        is_condition = told and sentence[0].isalpha() and told[0].has("opens_condition")
        if is_condition or sentence.endswith("?") or any(clause.has("supposes") for clause in told):
            continue
        unreal = False
        for clause in told:
            if clause.has("not_now") or (clause.has("not_real") and clause.has("subordinate")):
                continue
            if not (unreal := clause.has("not_real") or (unreal and not clause.has("turns_real"))):
                yield clause


def _of_going_down(clause: Clause) -> Iterator[Claim]:
    if not clause.has("down") or clause.has("comes_round", "only_watches"):
        return
    fallen = clause.doers or _objects(clause)
    if clause.has("fells"):
        fallen = _objects(clause) if clause.has("fells_hero") else ()
    for hero in _each(clause, fallen):
        yield Claim(clause.sentence, "down", hero, guessed=clause.guessed and not clause.named)


def _of_hit_points(clause: Clause) -> Iterator[Claim]:
    sign = 1 if clause.has("healed") else -1 if clause.has("hurt") else 0
    amount = clause.number("hp_amount") if not clause.has("one_point") else 1
    if not clause.has("hit_points") or (amount is None and not sign):
        return
    claim = Claim(clause.sentence, "hp", clause.latest, sign, amount, clause.has("hp_level"), guessed=True)
    if clause.has("weapon_deals"):
        yield replace(claim, who=(), of_foe=True)
    elif _objects(clause):
        yield from (replace(claim, who=[hero], guessed=False) for hero in _objects(clause))
    elif clause.doers and clause.has("suffers"):
        yield from (replace(claim, who=hero, guessed=clause.guessed) for hero in _each(clause, clause.doers))
    elif clause.has("deals") if clause.doers else clause.has("other_does") and clause.has("suffers"):
        yield replace(claim, who=(), of_foe=True)
    elif clause.doers or clause.beside or clause.has("to_someone") or not _is_of_goods(clause):
        yield claim


def _is_of_goods(clause: Clause) -> bool:
    """Then it may only say what a sword or a potion can do."""
    return replace(clause, text=clause.sentence).has("goods")


def _of_goods(clause: Clause) -> Iterator[Claim]:
    naming = clause.before if clause.before and clause.has("refers_back") and not clause.has("goods") else clause
    for goods in _goods(clause, naming):
        amount = naming.number("money_amount") if goods == "money" else None
        claim = Claim(clause.sentence, goods, clause.latest, 0, amount, amount is not None and clause.has("balance"))
        if found := list(_by_verb(clause, naming, claim)):
            yield from found
        elif _needs_no_verb(clause, claim):
            yield replace(claim, who=clause.doers or clause.latest, guessed=not clause.named)


def _by_verb(clause: Clause, naming: Clause, claim: Claim) -> Iterator[Claim]:
    """A verb that is known tells who gains and who loses."""
    if (sign := _doers_sign(clause, naming, claim)) is not None:
        sign = 0 if clause.guessed or (claim.about == "money" and clause.has("price")) else sign
        yield from (replace(claim, who=who, sign=sign, guessed=clause.guessed) for who in _each(clause, clause.doers))
    if clause.has("hands_over", "moves") and not clause.has("only_watches"):
        yield from (replace(claim, who=[hero]) for hero in _objects(clause))
        is_his = clause.has("to_someone") or (clause.has("gone") and clause.beside)
        if is_his and not clause.named and not clause.doers:
            yield replace(claim, guessed=True)


def _needs_no_verb(clause: Clause, claim: Claim) -> bool:
    if clause.has("owns"):
        return bool(clause.latest)
    if claim.about == "thing" or clause.has("lies_about", "only_watches") or not clause.has(claim.about):
        return False
    is_his = clause.latest and clause.has("his", "pronoun_does")
    is_near = clause.doers or clause.named or clause.has("yours") or (clause.beside and not clause.has("other_does"))
    return bool(is_his or is_near) and (claim.about == "potion" or claim.amount is not None or clause.has("his"))


def _goods(clause: Clause, naming: Clause) -> list[Goods]:
    """No list holds every noun, but what is pocketed or given as a present is a thing, whatever it is called."""
    if valuables := [goods for goods in VALUABLES if naming.has(goods)]:
        return [*valuables, "thing"] if naming.has("and_a_thing") else valuables  # not the purse that holds them
    if clause.has("not_a_thing") or naming.has("not_a_thing"):
        return []
    return ["thing"] if naming.has("thing") or clause.has("stows", "presents", "owns") else []


def _doers_sign(clause: Clause, naming: Clause, claim: Claim) -> int | None:
    """None if he only holds it, looks at it, or puts his own away."""
    is_own = naming.has("own_goods") or clause.has("own_goods")
    if claim.about == "potion" and clause.has("drinks"):
        return -1
    if clause.has("gets") and not (is_own and clause.has("stows")):
        return 0 if clause.has("hands_over", "spends") else 1
    if clause.has("spends", "hands_over") or (claim.about == "money" and clause.has("lays_down")):
        return -1
    if not is_own and not clause.has("own_bag"):
        if clause.has("finds") and (claim.about == "potion" or claim.amount is not None):
            return 1
        if clause.has("takes") and (claim.about != "thing" or naming.has("loot")):
            return 1
    return 0 if claim.is_level else None


def _objects(clause: Clause) -> list[str]:
    return [hero for hero in clause.named if clause.guessed or hero not in clause.doers]


def _each(clause: Clause, heroes: Sequence[str]) -> list[Sequence[str]]:
    """Of two who are named it holds for both, and of a "you" for one."""
    return [heroes] if heroes and clause.guessed and not clause.named else [[hero] for hero in heroes]
