"""A hero's sheet, as the players see it."""

from collections.abc import Iterable, Sequence

from satchel.common.text.markdown import Markdown, join, lines, paragraphs
from satchel.common.text.texts import Texts
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.toolservers.game.party.abilities import BLAST_HITS, Ability
from satchel.toolservers.game.party.callings import Calling
from satchel.toolservers.game.party.items import at_the_start, counted, is_potion
from satchel.toolservers.game.party.rules import LEVELS, TRAITS, word
from satchel.toolservers.game.party.sheets import Sheet


def sheet_text(say: Texts, sheet: Sheet) -> Markdown:
    carried = join(", ", (counted(item, count) for item, count in sheet.items.items()))
    return lines(
        join(" · ", [say("sheet_head", name=sheet.name, calling=word(say, sheet.calling)), level_text(say, sheet)]),
        sheet.look,
        join(" · ", [say("sheet_hp", hp=sheet.hp, max=sheet.max_hp), *map(say, sheet.states)]),
        join(" · ", (f"{say.plain(trait)} {sheet.bonus(trait):+}" for trait in TRAITS)),
        skills_text(say, sheet),
        say("sheet_items", items=carried or say("nothing")),
        sheet.open_choices and say("sheet_choices", count=sheet.open_choices),
    )


def skills_text(say: Texts, sheet: Sheet) -> Markdown:
    attack = f"{sheet.attack_bonus(sheet.attack_trait):+}"
    return lines(
        say("sheet_fighting", attack=attack, damage=_dice(say, sheet.damage), guard=sheet.guard),
        say("sheet_knack", knack=word(say, sheet.knack)),
        *(ability_line(say, ability) for ability in sheet.abilities),
    )


def level_text(say: Texts, sheet: Sheet) -> Markdown:
    if sheet.level == len(LEVELS):
        return say("top_level", level=sheet.level)
    return say("level", level=sheet.level, points=sheet.experience, next=LEVELS[sheet.level])


def ability_line(say: Texts, ability: Ability) -> Markdown:
    effect = say(
        f"does_{ability.effect}",
        trait=say(ability.trait),
        dice=_dice(say, ability.dice),
        hits=BLAST_HITS,
        condition=say(ability.condition) if ability.condition else "",
    )
    left = ability.spent and say("uses_left", left=ability.left)
    uses = join(", ", [say(f"per_{ability.per}", uses=ability.uses), left])
    return say("sheet_ability", name=word(say, ability.name), effect=effect, uses=uses)


def calling_text(say: Texts, calling: Calling) -> Markdown:
    return lines(
        say("calling_head", calling=word(say, calling.name), hp=calling.hp),
        join(" · ", (f"{say.plain(trait)} {calling.traits[trait]:+}" for trait in TRAITS)),
        say("sheet_knack", knack=word(say, calling.knack)),
        ability_line(say, calling.ability),
        say("sheet_items", items=join(", ", at_the_start(say, calling))),
    )


def choices(say: Texts, sheet: Sheet, offered: Sequence[Calling], headline: Markdown) -> Card:
    """A new hero, with the buttons that shape it."""

    def button(term: str, chosen: bool, **arguments: str) -> Button:
        label = "✓ " * chosen + word(say, term)
        return Button(
            label=label, tool="game_shape_hero", arguments=arguments, only_for=sheet.user, in_place=True, reusable=True
        )

    best = max(sheet.origin.traits.values())
    callings = [button(each.name, each.name == sheet.calling, calling=each.name) for each in offered]
    traits = [button(each, sheet.origin.traits[each] == best, best=each) for each in TRAITS]
    text = paragraphs(headline, sheet_text(say, sheet), join(" ", [say("choose"), say("or_your_own")]))
    return Card(text=text, buttons=in_rows(callings, 3) + in_rows(traits, 2) + level_buttons(say, [sheet]))


def sheet_buttons(say: Texts, sheet: Sheet) -> list[list[Button]]:
    abilities = [
        _own_button(sheet, f"✨ {word(say, each.name)}", "tap_ability", ability=each.name)
        for each in sheet.abilities
        if each.left
    ]
    items = [
        _own_button(sheet, say.plain("drink" if is_potion(item) else "use", item=item), "tap_item", item=item)
        for item in sheet.items
    ]
    return level_buttons(say, [sheet]) + (in_rows(abilities + items, 2) if sheet.can_act else [])


def target_buttons(sheet: Sheet, ability: Ability, names: Sequence[str]) -> list[list[Button]]:
    return in_rows([_own_button(sheet, name, "tap_ability", ability=ability.name, to=name) for name in names], 2)


def level_buttons(say: Texts, sheets: Iterable[Sheet]) -> list[list[Button]]:
    """One for each hero at the table whose player has a choice to make."""
    buttons = [
        Button(label=say.plain("to_choice", name=each.name), tool="game_show_choice", only_for=each.user, reusable=True)
        for each in sheets
        if each.open_choices and not each.away
    ]
    return in_rows(buttons, 2)


def _own_button(sheet: Sheet, label: str, tool: str, **arguments: str) -> Button:
    return Button(label=label, tool=f"game_{tool}", arguments=arguments, only_for=sheet.user, in_place=True)


def _dice(say: Texts, dice: str) -> str:
    return dice.replace("d", say.plain("die"))
