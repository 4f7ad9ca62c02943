"""An attack, which is the same for heroes and foes: a d20 against the guard, and then the damage."""

from collections.abc import Sequence
from dataclasses import dataclass

from satchel.common.text.markdown import Markdown, join
from satchel.toolservers.game.dice.notation import D20, Edge, parse
from satchel.toolservers.game.dice.protocol import Roll
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.party.fight import Fighter, Foe
from satchel.toolservers.game.party.rules import Hindrance
from satchel.toolservers.game.party.sheets import Sheet


@dataclass(frozen=True)
class Attack:
    name: str
    bonus: int
    damage: str
    trait: str = ""
    edge: Edge | None = None
    inflicts: Hindrance | None = None


def edge(*, helped: bool, hindered: bool) -> Edge | None:
    return None if helped == hindered else "advantage" if helped else "disadvantage"


def strike(battle: Battle, attacker: Fighter, targets: Sequence[Sheet | Foe], attack: Attack) -> None:
    """One roll counts for all targets. A 20 adds the most that the damage dice can show, and a 1 leaves one exposed."""
    say, names = battle.say, ", ".join(target.name for target in targets)
    dice, guard = D20.plus(attack.bonus).with_edge(attack.edge), min(target.guard for target in targets)
    roll = battle.roll(attacker, say.plain("for_attack", attack=attack.name, target=names), dice, attack.trait, guard)
    face = roll.total - attack.bonus
    for target in targets:
        target.exposed = False
    sign = "🗡️" if isinstance(attacker, Sheet) else "👹"
    head = join(
        " ", [say("strikes", name=attacker.name, attack=attack.name, target=names), outcome(battle, roll, attack.edge)]
    )
    if not roll.success:
        attacker.exposed |= face == 1
        battle.tell("💫" if face == 1 else sign, head, say("fumble", name=attacker.name) if face == 1 else say("miss"))
        return
    damage = parse(attack.damage)
    if face == 20:
        damage = damage.plus(sum(pool.keep * pool.sides for pool in damage.pools if pool.sign > 0))
    lost = max(battle.roll(attacker, say.plain("for_damage", target=names), damage).total, 1)
    wounds = []
    for target in (target for target in targets if roll.total >= target.guard):
        wounds += [battle.shift_hp(target, -lost), battle.put_on(target, attack.inflicts, fades=True)]
        if isinstance(target, Foe) and isinstance(attacker, Sheet):
            target.hit_by = attacker.user
    battle.tell("💥" if face == 20 else sign, head, say("critical" if face == 20 else "hit"), *wounds)


def outcome(battle: Battle, roll: Roll, given: Edge | None) -> Markdown:
    return battle.say(f"rolled_with_{given}" if given else "rolled", total=roll.total, target=roll.target)
