"""How a call in a fight is answered: the card for the chat, and once a round the game master's cue."""

import secrets
from collections.abc import Sequence

from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.common.text.rendering import plain_text
from satchel.common.tools.cards import Button
from satchel.toolservers.game.fight import cards
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.fight.panel import OpenMenu
from satchel.toolservers.game.party.experience import choice_buttons
from satchel.toolservers.game.table.types import TableCard

MAX_SHOWN = 1500  # characters, after which the next press begins a new message
MAX_UNTOLD = 20  # lines

ROUND = (
    "A round of the fight is over. Code has played and shown it: {events}\n"
    "Narrate it in two to four sentences, without numbers, and make much of a critical hit."
)
END = "The fight is over. Code has played and shown this: {events}\nNarrate its end without numbers, and what is next."
RULING = "It is {name}'s turn, and the player has declared the action above. Rule on it."


def answer(battle: Battle, happened: Sequence[str], note: str = "", menu: Sequence[list[Button]] = ()) -> TableCard:
    """A round's presses are edited into one message. Anything else is answered below the talk that it follows."""
    panel, via = battle.panel, battle.caller.via
    if via != "button" or not panel.message or sum(map(len, panel.shown)) > MAX_SHOWN:
        # The game master's card waits for its scene, and must not take a later press's place.
        panel.message, panel.shown, panel.menus = "" if via == "model" else secrets.token_hex(8), [], {}
    panel.shown += happened
    events = happened[:-1] if battle.ruling_for else happened  # a player's words reach the model only as his
    panel.untold = [*panel.untold, *(plain_text(Markdown(line)) for line in events)][-MAX_UNTOLD:]
    _keep_menu(battle, note, menu)
    if battle.fight.running:
        notes = [*(Markdown(each.note) for each in panel.menus.values()), not menu and note]
        now = lines(cards.turn_text(battle), *notes)
        buttons = [*cards.menu_buttons(list(panel.menus.values())), *cards.turn_buttons(battle)]
    else:
        now, buttons = Markdown(), choice_buttons(battle.games, battle.party)
    card = TableCard(text=paragraphs(lines(*map(Markdown, panel.shown)), now), buttons=buttons, standing=panel.message)
    if battle.can_cue and happened:
        _cue(battle, card)
    battle.games.state.write(battle.campaign, panel)
    return card


def _keep_menu(battle: Battle, note: str, menu: Sequence[list[Button]]) -> None:
    """A player's menu stays open until his next press, or until he can no longer act."""
    panel, sheets, user = battle.panel, battle.party.sheets, battle.caller.user
    panel.menus = {
        other: each for other, each in panel.menus.items() if other != user and battle.is_able(sheets.get(other))
    }
    if menu and user in sheets:
        panel.menus[user] = OpenMenu(hero=sheets[user].name, note=note, buttons=list(menu))


def _cue(battle: Battle, card: TableCard) -> None:
    """Presses go on meanwhile. The narration comes below this message, so the next press begins a new one."""
    panel, fight, cues = battle.panel, battle.fight, []
    if not fight.running or fight.round > panel.to_tell:
        cues.append((ROUND if fight.running else END).format(events=" ".join(panel.untold)))
        panel.untold, panel.to_tell, card.optional = [], fight.round, True
    if sheet := battle.ruling_for:
        cues.append(RULING.format(name=sheet.name))
        card.is_move, card.speaker, card.optional = True, sheet.user, False
    if cues:
        card.cue, panel.message = "\n".join(cues), ""
