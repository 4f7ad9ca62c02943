"""What a hero carries."""

import re

from satchel.common.language.stems import terms
from satchel.common.language.words import bare
from satchel.common.text.markdown import shorten
from satchel.common.text.texts import Texts
from satchel.common.tools.calls import Failure
from satchel.toolservers.game.party.callings import Calling
from satchel.toolservers.game.party.names import MAX_ITEM_NAME
from satchel.toolservers.game.party.rules import word
from satchel.toolservers.game.party.sheets import Bonus, Sheet

MAX_KINDS = 12
MAX_COUNT = 9999
MAX_BONUS = 2
SHORTEST_ENDING = 4
BONUS_IN_NAME = re.compile(r"\s*(?:\([^()]*\+ ?\d[^()]*\)|\+ ?\d.*)")
POTION = re.compile(r"\b(?:heal(?:ing|th) potions?|potions? of (?:\w+ )?healing|heiltranke?)$")


def is_potion(item: str) -> bool:
    return bool(POTION.search(bare(item)))


def at_the_start(say: Texts, calling: Calling) -> dict[str, int]:
    return {word(say, item): 1 for item in ("potion", *calling.items)}


def promises_bonus(item: str) -> bool:
    return bool(BONUS_IN_NAME.search(item))


def without_bonus(item: str) -> str:
    return BONUS_IN_NAME.sub("", item).strip()


def held(say: Texts, sheet: Sheet, item: str) -> str:
    """The item as the sheet spells it. A word of it, or a part ("Trank", "Gold"), will do if no other item has that."""
    part = bare(item)
    alike = [each for each in sheet.items if part in bare(without_bonus(each)).split()] or [
        each for each in sheet.items if len(part) >= SHORTEST_ENDING and part in bare(each)
    ]
    if found := _spelling(sheet, item) or (alike[0] if len(alike) == 1 else None):
        return found
    if is_potion(item):
        raise Failure(say("no_potion", name=sheet.name))
    raise Failure(say("no_item", name=sheet.name, item=shorten(item, MAX_ITEM_NAME)))


def gain(say: Texts, sheet: Sheet, item: str, count: int, bonus: Bonus | None = None) -> str:
    """A bonus becomes part of the name, so that it shows everywhere, and a magic sword is never one of two swords."""
    if bonus:
        item = f"{without_bonus(item)} (+{bonus.by} {say.plain(bonus.on)})"
    item = _spelling(sheet, item) or (say.plain("potion") if is_potion(item) else item)
    if bonus:
        sheet.bonuses[item] = bonus
    sheet.items[item] = sheet.items.get(item, 0) + count
    if len(sheet.items) > MAX_KINDS or sheet.items[item] > MAX_COUNT:
        raise Failure(say("bag_full", name=sheet.name))
    return item


def lose(say: Texts, sheet: Sheet, item: str, count: int) -> str:
    item = held(say, sheet, item)
    if count > sheet.items[item]:
        raise Failure(say("too_few", name=sheet.name, item=counted(item, sheet.items[item], always=True)))
    sheet.items[item] -= count
    if not sheet.items[item]:
        del sheet.items[item]
        sheet.bonuses.pop(item, None)
    return item


def counted(item: str, count: int, *, always: bool = False) -> str:
    return f"{count} × {item}" if count > 1 or always else item


def _spelling(sheet: Sheet, item: str) -> str | None:
    same = (each for each in sheet.items if _stems(each) == _stems(item) or (is_potion(each) and is_potion(item)))
    return next(same, None)


def _stems(item: str) -> list[list[str]]:
    """So that a coin is one of the coins."""
    return [[part] if "+" in part else terms(part) or [part] for part in bare(item).split()]
