"""What becomes of an action that a player has chosen, however he did: it is played, or held until his turn."""

from satchel.common.text.markdown import Markdown
from satchel.common.tools.calls import Answer, Failure
from satchel.toolservers.game.dice import checks
from satchel.toolservers.game.dice.notation import D20
from satchel.toolservers.game.fight import cards, heroes, rounds
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.fight.panel import Action
from satchel.toolservers.game.party import items
from satchel.toolservers.game.party.draft import Done, Draft
from satchel.toolservers.game.party.sheets import Sheet


def declare(draft: Draft, sheet: Sheet, action: Action) -> Answer[Done]:
    battle = draft.battle
    take_part(battle, sheet)
    if not heroes.is_possible(battle, sheet, action):
        raise Failure(battle.say("impossible", name=sheet.name, action=heroes.label(battle, action)))
    if sheet is not battle.on_turn:
        battle.panel.held[sheet.user] = action
        return draft.show(battle.say("held", name=sheet.name))
    if action.do != "free" and has_acted(battle, sheet):
        rounds.finish(battle, sheet)
        return draft.save(battle.say("had_his_go", name=sheet.name))
    rounds.act(battle, sheet, action)
    return draft.save(Markdown())


def declare_item(draft: Draft, sheet: Sheet, item: str) -> Answer[Done]:
    """One that he has tapped on his sheet."""
    item = items.held(draft.say, sheet, item)
    if not items.is_potion(item):
        return declare(draft, sheet, Action(do="free", words=draft.battle.say.plain("i_use", item=item)))
    if sheet.hp == sheet.max_hp:
        raise Failure(draft.say("unhurt", name=sheet.name))
    return declare(draft, sheet, Action(do="potion", target=sheet.name))


def declare_ability(draft: Draft, sheet: Sheet, ability: str) -> Answer[Done]:
    """One that he has tapped on his sheet. If it has several targets, he picks one."""
    battle = draft.battle
    take_part(battle, sheet)
    possible = [each for each in heroes.choices(battle, sheet) if each.ability == ability]
    if not possible[1:]:
        return declare(draft, sheet, next(iter(possible), Action(do="ability", ability=ability)))
    buttons = [cards.action_button(battle, each) for each in possible]
    return draft.show(battle.say("choose", name=sheet.name), cards.for_one(sheet, buttons))


def take_part(battle: Battle, sheet: Sheet) -> None:
    """Refuses one who cannot. Whoever does is no longer taken for absent."""
    if not battle.is_able(sheet):
        key = "is_away" if sheet.away else "is_knocked_out"
        raise Failure(
            battle.say("has_fled", name=sheet.name) if sheet.can_act else battle.party_says(key, name=sheet.name)
        )
    panel = battle.panel
    panel.missed, panel.unanswered = [user for user in panel.missed if user != sheet.user], 0
    if sheet is battle.on_turn:
        panel.since = battle.games.runtime.clock.timestamp()


def has_acted(battle: Battle, sheet: Sheet) -> bool:
    """By an item or a check, after which the game master has not ended his turn."""
    like = battle.announce(sheet, "", D20)
    return battle.fight.item_used or bool(battle.night and checks.earlier_check(battle.games, battle.night, like))
