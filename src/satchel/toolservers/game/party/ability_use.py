"""An ability outside a fight. One for friends heals as it does in a fight, and any other helps with the next check."""

from satchel.common.language.words import bare
from satchel.common.text.markdown import Markdown, join
from satchel.common.tools.calls import BadArgument, Failure
from satchel.toolservers.game.dice.notation import parse
from satchel.toolservers.game.party.abilities import Ability
from satchel.toolservers.game.party.draft import Draft
from satchel.toolservers.game.party.fight import shift_hp
from satchel.toolservers.game.party.rules import name_of
from satchel.toolservers.game.party.sheets import Sheet


def named(draft: Draft, sheet: Sheet, name: str) -> Ability | None:
    spelt = ((each, {bare(each.name), bare(name_of(draft.games, each.name))}) for each in sheet.abilities)
    return next((ability for ability, spellings in spelt if bare(name) in spellings), None)


def whom_it_helps(draft: Draft, sheet: Sheet, ability: Ability) -> list[Sheet]:
    if ability.effect == "heal":
        return [each for each in draft.party.present if each.hp < each.max_hp]
    if ability.effect == "help":
        return [each for each in draft.party.present if each is not sheet]
    return [sheet]


def check(draft: Draft, sheet: Sheet, ability: Ability) -> None:
    """Raises unless it can be used now."""
    say, name = draft.say, name_of(draft.games, ability.name)
    if draft.fight.running:
        raise Failure(say("ability_in_fight"))
    if not ability.left:
        raise Failure(say(f"spent_until_{ability.per}", ability=name))
    if not whom_it_helps(draft, sheet, ability):
        raise Failure(say("nobody_needs_it", ability=name))
    if not ability.is_for_friends and "inspired" in sheet.conditions:
        raise Failure(say("inspired_already", name=sheet.name, ability=name))


def use(draft: Draft, sheet: Sheet, ability: Ability, to: str) -> Markdown:
    check(draft, sheet, ability)
    say, name, helped = draft.say, name_of(draft.games, ability.name), whom_it_helps(draft, sheet, ability)
    meant = [each for each in helped if not to or not ability.is_for_friends or each.is_called(to)]
    if len(meant) != 1:
        raise BadArgument(f"`to` has to be one of {[each.name for each in helped]}.")
    [target] = meant
    ability.spent += 1
    told = [say("uses_ability", name=sheet.name, ability=name)]
    if ability.effect != "heal" and "inspired" not in target.conditions:
        target.conditions.append("inspired")
        told.append(say("has_advantage", name=target.name))
    if not ability.is_for_friends or target.hp == target.max_hp:
        return join(" ", told)
    roll = draft.battle.roll(sheet, name, parse(ability.dice))
    return join(" ", [*told, Markdown(f"🎲 {roll.total}."), shift_hp(say, target, roll.total)])
