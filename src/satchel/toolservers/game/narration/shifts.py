"""The changes to hit points and belongings among a night's edits, to hold a narration against."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from satchel.toolservers.game.edits import ABSENT, Edit


@dataclass(frozen=True)
class Shift:
    who: str
    by: int
    item: str = ""  # without one, it is of hit points
    down: bool = False  # it has knocked him out


def shifts(edits: Sequence[Edit], heroes: Mapping[str, str]) -> Iterator[Shift]:
    """`heroes` are their names by user.

    A fight's last blow is written together with its end, when foes vanish and fallen heroes wake with one hit point.
    """
    for edit in edits:
        match edit.path:
            case ["sheets", str(user), "hp"] if user in heroes:
                is_woken = edit.new == 1 and any(each.cause == edit.cause for each in _foes_gone(edits))
                yield Shift(heroes[user], edit.difference, down=edit.new == 0 or is_woken)
            case ["sheets", str(user), "items", str(item)] if user in heroes:
                yield Shift(heroes[user], edit.difference, item)
            case ["foes", {"name": name}, "hp"]:
                yield Shift(name, edit.difference, down=edit.new == 0)
    for edit in _foes_gone(edits):
        yield Shift(edit.old["name"], -edit.old["hp"], down=True)


def _foes_gone(edits: Sequence[Edit]) -> Iterator[Edit]:
    return (edit for edit in edits if edit.path[0] == "foes" and len(edit.path) == 2 and edit.new is ABSENT)
