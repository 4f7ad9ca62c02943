"""A hero's sheet and a fight's turn, as the players see them."""

from collections.abc import Sequence

from satchel.common.text.markdown import Markdown, join, lines, paragraphs
from satchel.common.text.texts import Texts
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game.party.callings import CALLINGS
from satchel.toolservers.game.party.fight import Fight
from satchel.toolservers.game.party.items import counted, is_potion
from satchel.toolservers.game.party.rules import TRAITS
from satchel.toolservers.game.party.sheets import Party, Sheet


def sheet_text(say: Texts, sheet: Sheet) -> Markdown:
    carried = join(", ", (counted(item, count) for item, count in sheet.items.items()))
    return lines(
        say("sheet_head", name=sheet.name, calling=say(sheet.calling)),
        join(" · ", [say("sheet_hp", hp=sheet.hp, max=sheet.max_hp), *map(say, sheet.states)]),
        join(" · ", (f"{say.plain(trait)} {sheet.traits[trait]:+}" for trait in TRAITS)),
        say("sheet_knack", knack=say(f"{sheet.calling}_knack")),
        say("sheet_items", items=carried or say("nothing")),
    )


def choices(say: Texts, sheet: Sheet, headline: Markdown) -> Card:
    """A new hero, with the buttons that shape it."""

    def button(term: str, chosen: bool, **arguments: str) -> Button:
        label = "✓ " * chosen + say.plain(term)
        return Button(
            label=label, tool="game_shape_hero", arguments=arguments, only_for=sheet.user, in_place=True, reusable=True
        )

    best = max(sheet.traits.values())
    callings = [button(each, each == sheet.calling, calling=each) for each in CALLINGS]
    traits = [button(each, sheet.traits[each] == best, best=each) for each in TRAITS]
    text = paragraphs(headline, sheet_text(say, sheet), say("choose"))
    return Card(text=text, buttons=_rows(callings, 3) + _rows(traits, 2))


def item_buttons(say: Texts, sheet: Sheet) -> list[list[Button]]:
    buttons = [
        Button(
            label=say.plain("drink" if is_potion(item) else "use", item=item),
            tool="game_tap_item",
            arguments={"item": item},
            only_for=sheet.user,
            in_place=True,
        )
        for item in sheet.items
    ]
    return _rows(buttons, 2) if sheet.can_act else []


def turn_text(say: Texts, fight: Fight) -> Markdown:
    return say("turn", round=fight.round, name=fight.whose_turn)


def turn_buttons(say: Texts, party: Party, fight: Fight) -> list[list[Button]]:
    if not (hero := party.hero(fight.whose_turn or "")):
        return []
    turn = {"fight": fight.number, "round": fight.round, "user": hero.user}
    return [[Button(label=say.plain("skip", name=hero.name), tool="game_skip_turn", arguments=turn, reusable=True)]]


def _rows(buttons: Sequence[Button], width: int) -> list[list[Button]]:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]
