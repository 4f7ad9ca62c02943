"""What code knows of a scene, and whether a claim agrees with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from satchel.common.language.phrases import Words
from satchel.common.language.stems import terms
from satchel.toolservers.game.dice.records import Line
from satchel.toolservers.game.narration.claims import Claim, Goods
from satchel.toolservers.game.narration.shifts import Shift


@dataclass(frozen=True)
class Facts:
    hp: Mapping[str, int]  # of each hero, now
    items: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # likewise
    foes: Mapping[str, int] = field(default_factory=dict)  # the hit points of those in the fight
    shifts: Sequence[Shift] = ()  # since the last narration
    rolls: Sequence[Line] = ()  # likewise
    said: str = ""  # by the players

    def bear_out(self, claim: Claim, story: str) -> bool:
        who = set(claim.who)
        if claim.guessed:  # any figure will do, and any hero whom the story names
            who |= {*self.foes, *(each.who for each in self.shifts if each.who not in self.hp)}
            named = {hero for hero in self.hp if hero in claim.sentence} or {hero for hero in self.hp if hero in story}
            who |= named or set(self.hp)
        if claim.of_all and not claim.is_level and len({each.who for each in self.shifts}) < min(len(self.hp), 2):
            return False
        shifts = [shift for shift in self.shifts if shift.who in who]
        match claim.about:
            case "success":
                return bool(self.foes) or not self.failed(claim.who)  # in a fight, one side's miss is a success
            case "down":
                return any(shift.down for shift in shifts) or any(self._hp_of(name) == 0 for name in who)
            case "hp":
                return self._bear_out_hp(claim, who, [shift for shift in shifts if not shift.item])
        held = [(item, count) for name in who for item, count in self.items.get(name, {}).items()]
        if claim.is_level and claim.amount in [count for item, count in held if kind_of(item) == "money"]:
            return True
        if claim.about == "thing" and claim.sign > 0 and any(_is_named(item, claim.sentence) for item, _ in held):
            return True  # he takes it out, or puts it away
        return _add_up(claim, [shift for shift in shifts if shift.item and _is_meant(shift.item, claim, story)])

    def failed(self, heroes: Sequence[str]) -> list[Line]:
        """Their rolls against a target, or anybody's if none is named, provided that not one has succeeded."""
        checks = [roll for roll in self.rolls if roll.success is not None and roll.who in (heroes or self.hp)]
        return [] if any(roll.success for roll in checks) else checks

    def _bear_out_hp(self, claim: Claim, who: set[str], shifts: list[Shift]) -> bool:
        if claim.of_foe and not self.foes and all(shift.who in self.hp for shift in self.shifts):
            return True  # outside a fight, only heroes have hit points that code keeps
        if claim.is_level and (claim.amount is None or claim.amount in map(self._hp_of, who)):
            return True
        hits = [shift for shift in shifts if shift.by * claim.sign >= 0]
        # A blow can be worth more than he had left, and two blows can be booked as one.
        if claim.amount and any(shift.down and claim.amount > -shift.by for shift in hits):
            return True
        if any(roll.total == claim.amount and roll.success is None for roll in self.rolls) and hits:
            return True
        return _add_up(claim, shifts)

    def _hp_of(self, name: str) -> int | None:
        return self.hp.get(name, self.foes.get(name))


def kind_of(item: str) -> Goods:
    words = Words(item)
    if words.has("narration.potion"):
        return "potion"
    return "money" if words.has("narration.money") and not words.has("narration.thing") else "thing"


def _is_named(item: str, sentence: str) -> bool:
    return kind_of(item) == "thing" and not set(terms(item)).isdisjoint(terms(sentence))


def _is_meant(item: str, claim: Claim, story: str) -> bool:
    """A story has many words for one thing: the potion is a flask there, and the gold a purse."""
    if claim.about != "thing":
        return kind_of(item) == claim.about
    if kind_of(item) == "money":
        return Words(claim.sentence).has("narration.purse")
    told = terms(story)  # the Silberschlüssel is a Schlüssel there
    is_told = any(own in term or (len(term) > 3 and term in own) for own in terms(item) for term in told)
    return is_told or kind_of(item) == "potion"


def _add_up(claim: Claim, shifts: Sequence[Shift]) -> bool:
    """Whether one of them is the claimed amount, or all those of one hero, or all together."""
    amounts = [shift for shift in shifts if shift.by * claim.sign >= 0]
    if claim.amount is None or not amounts:
        return bool(amounts)
    each = [sum(shift.by for shift in amounts if shift.who == name) for name in {shift.who for shift in amounts}]
    return claim.amount in map(abs, [*(shift.by for shift in amounts), *each, sum(each)])
