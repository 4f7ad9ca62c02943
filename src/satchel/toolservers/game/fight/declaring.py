"""What becomes of an action that a player has chosen, however he did: it is played, or held until his turn."""

from satchel.common.text.markdown import Markdown
from satchel.common.tools.calls import Answer, Failure
from satchel.toolservers.game.dice import checks
from satchel.toolservers.game.dice.notation import D20
from satchel.toolservers.game.fight import heroes, rounds
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.fight.panel import Action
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
    if action.do != "free" and _has_acted(battle, sheet):
        rounds.finish(battle, sheet)
        return draft.save(battle.say("had_his_go", name=sheet.name))
    rounds.act(battle, sheet, action)
    return draft.save(Markdown())


def take_part(battle: Battle, sheet: Sheet) -> None:
    """Refuses one who cannot. Whoever does is no longer taken for absent."""
    if not battle.is_able(sheet):
        key = "is_away" if sheet.away else "is_knocked_out"
        raise Failure(battle.say("has_fled", name=sheet.name) if sheet.can_act else battle.party_says(key, name=sheet.name))
    panel = battle.panel
    panel.missed, panel.unanswered = [user for user in panel.missed if user != sheet.user], 0
    if sheet is battle.on_turn:
        panel.since = battle.games.runtime.clock.timestamp()


def _has_acted(battle: Battle, sheet: Sheet) -> bool:
    """By an item or a check, after which the game master has not ended his turn."""
    like = battle.announce(sheet, "", D20)
    return battle.fight.item_used or bool(battle.night and checks.earlier_check(battle.games, battle.night, like))
