"""A fight's rounds: foes and held actions play themselves, until a player has to choose or a side has won."""

from satchel.common.text.markdown import Markdown, join
from satchel.toolservers.game.dice import withdrawal
from satchel.toolservers.game.fight import foes, heroes
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.fight.panel import Action, Panel
from satchel.toolservers.game.party import experience
from satchel.toolservers.game.party.fight import Fight, Fighter, Foe, Outcome
from satchel.toolservers.game.party.sheets import Sheet


def begin(battle: Battle) -> None:
    """With the foes that have been added."""
    agility = {sheet.name: sheet.bonus("agility") for sheet in battle.party.present}
    agility |= {foe.name: foe.agility for foe in battle.fight.foes}
    order = sorted(agility, key=lambda name: -agility[name])  # stable, so heroes win a tie
    battle.fight = Fight(number=battle.fight.number + 1, foes=battle.fight.foes, order=order, round=1)
    battle.panel = Panel()
    for sheet in battle.party.sheets.values():
        sheet.refresh("fight")
    begin_turn(battle, 0)


def go_on(battle: Battle) -> None:
    while fighter := battle.on_turn:
        able = [sheet for sheet in battle.party.present if battle.is_able(sheet)]
        if not battle.fight.standing or (battle.party.present and not able):
            battle.tell(battle.changed(end(battle, won=not battle.fight.standing)))
        elif not able:
            return  # everybody sits out, and the fight waits for them
        elif not battle.is_able(fighter):
            begin_turn(battle, battle.fight.turn + 1)
        elif not battle.can_roll:
            return
        elif isinstance(fighter, Foe):
            foes.play(battle, fighter)
            end_turn(battle)
        elif not (isinstance(fighter, Sheet) and _play_held(battle, fighter)):
            return


def act(battle: Battle, sheet: Sheet, action: Action) -> None:
    """On his turn. A free action leaves the turn with him, until the game master has ruled."""
    battle.panel.held.pop(sheet.user, None)
    if action.words and battle.night:
        key = f"{battle.caller.key}:words:{sheet.user}"
        battle.games.chronicle.add(battle.night, key, "action", action.words, speaker=sheet.name)
    if action.do == "free":
        battle.tell(battle.say("goes_for_it", name=sheet.name, action=heroes.label(battle, action)))
        battle.ruling_for = sheet
        battle.fight.acted[sheet.user] = battle.fight.turns  # against a double tap. His next buttons are good.
        battle.fight.turns += 1
    else:
        if battle.night and (lapsed := withdrawal.lapse(battle.games, battle.night, sheet.user)):
            battle.tell(lapsed)  # or the roll that was called for would be a second action
        heroes.perform(battle, sheet, action)
        finish(battle, sheet)


def finish(battle: Battle, sheet: Sheet) -> None:
    """He has had his turn, so the buttons that he has seen until now are stale for him."""
    sheet.played, battle.fight.acted[sheet.user] = True, battle.fight.turns
    battle.panel.menus.pop(sheet.user, None)
    end_turn(battle)


def finish_ruled(battle: Battle, sheet: Sheet) -> None:
    """The game master's ruling on his free action has been this round's narration."""
    battle.panel.untold, battle.panel.to_tell = [], battle.fight.round + 1
    finish(battle, sheet)


def end_turn(battle: Battle) -> None:
    if fighter := battle.on_turn:
        if faded := _fade(battle, fighter):
            battle.tell(faded)
        begin_turn(battle, battle.fight.turn + 1)


def begin_turn(battle: Battle, place: int) -> None:
    fight = battle.fight
    laps, fight.turn = divmod(place, len(fight.order))
    fight.round, fight.turns = fight.round + laps, fight.turns + 1
    fight.item_used, fight.moved, fight.walked = False, False, 0
    if fighter := battle.on_turn:
        fighter.exposed = False
    battle.panel.since = battle.games.runtime.clock.timestamp()


def remove(battle: Battle, foe: Foe) -> None:
    """It has fled, or given up."""
    fight, place = battle.fight, battle.fight.order.index(foe.name)
    if battle.field:
        battle.field.remove(foe)
    fight.foes.remove(foe)
    del fight.order[place]
    if place < fight.turn:
        fight.turn -= 1
    elif place == fight.turn:
        begin_turn(battle, place)


def end(battle: Battle, *, won: bool) -> Markdown:
    """Experience goes to every hero, also to one whose player was not there."""
    say, fight = battle.say, battle.fight
    is_down = all(sheet.knocked_out for sheet in battle.party.present)
    woken = [sheet for sheet in battle.party.sheets.values() if sheet.knocked_out]
    for sheet in battle.party.sheets.values():
        sheet.hp, sheet.exposed = max(sheet.hp, 1), False
        sheet.refresh("fight")
        _fade(battle, sheet)
    for foe in fight.foes:
        if foe.knocked_out and battle.field:  # nothing would tell its token from that of a foe on its feet
            battle.field.remove(foe)
    earned = won and experience.award(battle.games, battle.party, "fight", fight.number)
    verdict = say("victory") if not fight.standing else not won and say("defeat" if is_down else "escaped")
    outcome: Outcome = ("parted" if fight.standing else "won") if won else "lost" if is_down else "fled"
    battle.fight, battle.panel.held = Fight(number=fight.number, outcome=outcome), {}
    return join(" ", [verdict, say("fight_over"), *(say("wakes", name=sheet.name) for sheet in woken), earned])


def _play_held(battle: Battle, sheet: Sheet) -> bool:
    """A free action that cannot be put to the game master now stays, and gets a button."""
    if not (action := battle.panel.held.get(sheet.user)) or (action.do == "free" and not battle.can_cue):
        return False
    del battle.panel.held[sheet.user]
    if heroes.is_possible(battle, sheet, action):
        act(battle, sheet, action)
    else:
        battle.tell(battle.say("dropped", name=sheet.name, action=heroes.label(battle, action)))
    return True


def _fade(battle: Battle, fighter: Fighter) -> Markdown:
    fading, fighter.fading = fighter.fading, []
    return join(" ", [battle.take_off(fighter, condition) for condition in fading])
