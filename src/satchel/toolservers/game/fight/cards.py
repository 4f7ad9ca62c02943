"""A fight in the chat: whose turn it is with the buttons, and the pinned order."""

from collections.abc import Sequence

from satchel.common.text.markdown import Markdown, bold, join, lines, struck
from satchel.common.tools.cards import Button, in_rows
from satchel.toolservers.game.fight import heroes
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.fight.panel import Action, OpenMenu
from satchel.toolservers.game.maps.letters import token_letters
from satchel.toolservers.game.party.fight import Fighter
from satchel.toolservers.game.party.sheets import Sheet

MENUS = ("abilities", "moves", "items", "else")
BAR = 5  # squares


def turn_text(battle: Battle) -> Markdown:
    fight, say = battle.fight, battle.say
    held = (
        say("holds", name=sheet.name, action=heroes.label(battle, action))
        for user, action in battle.panel.held.items()
        if (sheet := battle.party.sheets.get(user))
    )
    return lines(*held, say("turn", round=fight.round, name=fight.whose_turn))


def turn_buttons(battle: Battle) -> list[list[Button]]:
    """They are the same for everybody, and each acts for the hero of whoever presses it."""
    fight, say = battle.fight, battle.say.plain
    if not isinstance(hero := battle.on_turn, Sheet):
        return []
    attacks = [
        action_button(battle, Action(do="attack", target=foe.name), f"⚔️ {foe.name} ({foe.hp})")
        for foe in fight.standing
    ]
    menus = [button(battle, say(f"menu_{menu}"), "game_fight_menu", menu=menu) for menu in MENUS]
    turn = {"fight": fight.number, "round": fight.round, "user": hero.user}
    skip = Button(label=say("skip", name=hero.name), tool="game_skip_turn", arguments=turn, reusable=True)
    held = battle.panel.held.get(hero.user)
    due = for_one(hero, [action_button(battle, held, f"▶️ {heroes.label(battle, held)}")] if held else [])
    return [*due, *in_rows(attacks, 2), *in_rows(menus, 2), [skip]]


def menu_buttons(menus: Sequence[OpenMenu]) -> list[list[Button]]:
    """With several open, each button says whose it is."""
    return [
        [each.model_copy(update={"label": f"{menu.hero}: {each.label}"}) if menus[1:] else each for each in row]
        for menu in menus
        for row in menu.buttons
    ]


def action_button(battle: Battle, action: Action, label: str = "") -> Button:
    chosen = action.model_dump(exclude_defaults=True)
    return button(battle, label or heroes.label(battle, action), "game_fight_action", action=chosen)


def button(battle: Battle, label: str, tool: str, **arguments: object) -> Button:
    seen = {"fight": battle.fight.number, "seen": battle.fight.turns}
    return Button(label=label, tool=tool, arguments=seen | arguments, reusable=True)


def for_one(sheet: Sheet, buttons: Sequence[Button]) -> list[list[Button]]:
    return in_rows([each.model_copy(update={"only_for": sheet.user}) for each in buttons], 1 if len(buttons) < 7 else 2)


def board(battle: Battle) -> Markdown:
    """Its first line is all that shows at the top of the chat."""
    fight = battle.fight
    letters = token_letters(each.name for each in (*battle.party.sheets.values(), *fight.foes))
    fighters = filter(None, map(battle.fighter, fight.order))
    rows = (_row(battle, each, letters[each.name]) for each in fighters)
    return lines(join(" ", ["⚔️", battle.say("turn", round=fight.round, name=fight.whose_turn)]), *rows)


def _row(battle: Battle, fighter: Fighter, letters: str) -> Markdown:
    full, is_hero = -(-BAR * fighter.hp // fighter.max_hp), isinstance(fighter, Sheet)
    bar = ("🟩" if is_hero else "🟥") * full + "⬜" * (BAR - full)
    states = (
        fighter.states
        if isinstance(fighter, Sheet)
        else ["knocked_out"] * fighter.knocked_out + list(fighter.conditions)
    )
    notes = [*map(battle.party_says, states), fighter.exposed and fighter.can_act and battle.say("exposed")]
    if fighter.can_act and not battle.is_able(fighter):
        notes.append(battle.say("fled"))
    on_turn = fighter is battle.on_turn
    name = bold(fighter.name) if on_turn else fighter.name if battle.is_able(fighter) else struck(fighter.name)
    head = join(" ", [bar, name, f"({letters})", f"{fighter.hp}/{fighter.max_hp}", on_turn and "◀️"])
    return join(" · ", [head, *notes])
