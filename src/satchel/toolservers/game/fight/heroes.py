"""A hero's action: whether it can be done, what it is called, and what comes of it."""

from satchel.common.text.markdown import Markdown, shorten
from satchel.toolservers.game.dice import checks
from satchel.toolservers.game.dice.notation import D20, Edge, parse
from satchel.toolservers.game.fight.attacks import Attack, edge, outcome, strike
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.fight.panel import Action
from satchel.toolservers.game.party import items
from satchel.toolservers.game.party.abilities import BLAST_HITS, Ability
from satchel.toolservers.game.party.fight import Fighter, Foe
from satchel.toolservers.game.party.rules import POTION_HEALS, TARGETS, Trait, name_of
from satchel.toolservers.game.party.sheets import Sheet

FIRST_AID = "1d6"
MAX_QUOTED = 60


def choices(battle: Battle, sheet: Sheet) -> list[Action]:
    """All that he could do now, apart from a free action."""
    foes = [foe.name for foe in battle.fight.standing]
    hurt = [each.name for each in battle.heroes if each.hp < each.max_hp]
    friends = [each.name for each in battle.heroes if each is not sheet and each.can_act]
    found = [Action(do="attack", target=name) for name in foes]
    for ability in (each for each in sheet.abilities if each.left > 0):
        targets = {"blast": [""], "heal": hurt, "help": friends}.get(ability.effect, foes)
        found += (Action(do="ability", ability=ability.name, target=name) for name in targets)
    found += (Action(do="aid", target=name) for name in hurt)
    if any(map(items.is_potion, sheet.items)):
        found += (Action(do="potion", target=name) for name in hurt)
    if "hidden" not in sheet.conditions:
        found.append(Action(do="hide"))
    return [*found, Action(do="flee")]


def is_possible(battle: Battle, sheet: Sheet, action: Action) -> bool:
    return action.do == "free" or action.model_copy(update={"words": ""}) in choices(battle, sheet)


def label(battle: Battle, action: Action) -> str:
    if action.do == "free":
        return battle.say.plain("quoted", words=shorten(action.words, MAX_QUOTED))
    name = name_of(battle.games, action.ability) if action.ability else battle.say.plain(action.do)
    return f"{name} → {action.target}" if action.target else name


def perform(battle: Battle, sheet: Sheet, action: Action) -> None:
    """One that `is_possible`, and is not free."""
    friend, foe = battle.party.hero(action.target), battle.fight.foe(action.target)
    if ability := next((each for each in sheet.abilities if each.name == action.ability and each.left > 0), None):
        ability.spent += 1
        if friend:
            _support(battle, sheet, friend, ability)
        else:
            _attack(battle, sheet, [foe] if foe else _nearest(battle, sheet)[:BLAST_HITS], ability)
    elif foe:
        _attack(battle, sheet, [foe])
    elif friend and action.do == "potion":
        items.lose(battle.party_says, sheet, next(filter(items.is_potion, sheet.items)), 1)
        told = battle.party_says("drinks" if friend is sheet else "pours", name=sheet.name, other=friend.name)
        battle.tell("🧪", battle.changed(told), battle.shift_hp(friend, POTION_HEALS))
    elif friend:
        _first_aid(battle, sheet, friend, action)
    else:
        passed, told = _check(battle, sheet, action, "agility", knack="scout_knack" if action.do == "hide" else "")
        if passed and action.do == "flee":
            battle.fight.fled.append(sheet.user)
            battle.tell("👣", told, battle.changed(battle.say("flees", name=sheet.name)))
        else:
            battle.tell("👣", told, passed and battle.put_on(sheet, "hidden"))


def _attack(battle: Battle, sheet: Sheet, foes: list[Foe], ability: Ability | None = None) -> None:
    """Who fights with Might walks up to the foe. One who cannot get there throws something, so no turn is lost."""
    trait = ability.trait if ability else sheet.attack_trait
    in_reach = not battle.field or battle.field.close_in(sheet, foes[0], ranged=trait != "might")
    helped = "hidden" in sheet.conditions or any(foe.exposed for foe in foes)
    given = _edge(sheet, trait, helped=helped, hindered=not in_reach or "hidden" in foes[0].conditions)
    name = name_of(battle.games, ability.name) if ability else battle.say.plain("attack")
    damage, inflicts = (ability.dice, ability.condition) if ability else (sheet.damage, None)
    strike(battle, sheet, foes, Attack(name, sheet.attack_bonus(trait), damage, trait, given, inflicts))
    if shown := battle.take_off(sheet, "hidden"):
        battle.tell(battle.lines.pop(), shown)


def _support(battle: Battle, sheet: Sheet, friend: Sheet, ability: Ability) -> None:
    name = name_of(battle.games, ability.name)
    roll = battle.roll(sheet, battle.say.plain("for_attack", attack=name, target=friend.name), parse(ability.dice))
    healed = battle.shift_hp(friend, max(roll.total, 1))
    inspired = ability.effect == "help" and battle.put_on(friend, "inspired")
    head = battle.say("strikes", name=sheet.name, attack=name, target=friend.name)
    battle.tell("✨", head, f"🎲 {roll.total}.", healed, inspired)


def _first_aid(battle: Battle, sheet: Sheet, friend: Sheet, action: Action) -> None:
    passed, told = _check(battle, sheet, action, "heart", knack="healer_knack")
    purpose = battle.say.plain("for_healing", target=friend.name)
    battle.tell("🩹", told, passed and battle.shift_hp(friend, battle.roll(sheet, purpose, parse(FIRST_AID)).total))


def _check(battle: Battle, sheet: Sheet, action: Action, trait: Trait, knack: str) -> tuple[bool, Markdown]:
    given, purpose = _edge(sheet, trait, helped=bool(knack) and sheet.knack == knack), label(battle, action)
    roll = battle.roll(sheet, purpose, D20.plus(sheet.bonus(trait)).with_edge(given), trait, TARGETS["tricky"])
    key = "check_passed" if roll.success else "check_failed"
    return bool(roll.success), battle.say(key, name=sheet.name, what=purpose, outcome=outcome(battle, roll, given))


def _edge(sheet: Sheet, trait: Trait, *, helped: bool, hindered: bool = False) -> Edge | None:
    """With what his conditions add. It uses up his inspiration."""
    given = checks.edge_of(sheet, trait, edge(helped=helped, hindered=hindered))
    sheet.conditions = [each for each in sheet.conditions if each != "inspired"]
    return given


def _nearest(battle: Battle, fighter: Fighter) -> list[Foe]:
    return sorted(battle.fight.standing, key=lambda foe: battle.field.distance(fighter, foe) if battle.field else 0)
