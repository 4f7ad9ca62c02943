"""A foe's turn, by rules that the players can learn."""

from satchel.toolservers.game.fight.attacks import Attack, edge, strike
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.party.fight import WAIT, Foe
from satchel.toolservers.game.party.sheets import Sheet

HELPFUL = {"hidden", "inspired"}


def play(battle: Battle, foe: Foe) -> None:
    if foe.told_to == WAIT:
        battle.tell(battle.say("foe_waits", name=foe.name))
    elif not (target := _target(battle, foe)):
        battle.tell(battle.say("foe_searches", name=foe.name))
    elif battle.field and not battle.field.close_in(foe, target, ranged=foe.ranged):
        battle.tell(battle.say("foe_stuck" if "stuck" in foe.conditions else "foe_nears", name=foe.name))
    else:
        conditions = set(foe.conditions)
        given = edge(helped=target.exposed or bool(conditions & HELPFUL), hindered=bool(conditions - HELPFUL))
        foe.conditions = [each for each in foe.conditions if each not in HELPFUL]
        attack = Attack(battle.say.plain("attack"), foe.attack, foe.damage, edge=given, inflicts=foe.inflicts)
        strike(battle, foe, [target], attack)


def _target(battle: Battle, foe: Foe) -> Sheet | None:
    """Among equals it is the one who has last hurt it. Failing that, the foes spread out and take turns."""
    if not (seen := [each for each in battle.heroes if each.can_act and "hidden" not in each.conditions]):
        return None
    if named := next((each for each in seen if each.is_called(foe.told_to)), None):
        return named
    field = battle.field if battle.field and battle.field.sees_a_hero(foe) else None

    def rank(sheet: Sheet) -> tuple[int, bool]:
        far = field.distance(foe, sheet) if field else 0
        return {"nearest": far, "weakest": sheet.hp, "strongest": -sheet.hp}[foe.tactic], sheet.user != foe.hit_by

    first = (battle.fight.round + battle.fight.foes.index(foe)) % len(seen)
    return min(seen[first:] + seen[:first], key=rank)
