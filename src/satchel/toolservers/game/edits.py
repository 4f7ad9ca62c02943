"""What a write has changed in a document, field by field, and how to take some of that back and leave the rest."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

ABSENT = ...
NAMING = ("id", "number", "name", "title")  # the fields that can tell a list's items apart

Step = str | dict[str, Any]  # a key, or the item of a list that has this field
Standing = Literal[
    "played",  # it belongs to a scene
    "lasting",  # to none, so no skip takes it back
    "skipped",  # its scene is skipped, but later play rests on it
    "gone",
]


@dataclass
class Edit:
    document: str
    path: list[Step]
    old: Any  # as JSON data, or ABSENT
    new: Any
    id: int = 0
    entry: int = 0  # the id of the chronicle's latest entry at that time
    cause: str = ""  # the key of the call
    standing: Standing = "played"

    @property
    def stands(self) -> bool:
        return self.standing in ("played", "lasting")

    @property
    def difference(self) -> int:
        """Of an amount."""
        return _amount(self.new) - _amount(self.old)


def between(document: str, old: Any, new: Any, path: Sequence[Step] = ()) -> Iterator[Edit]:
    """What is made or removed is one edit, however many fields it has."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from between(document, old.get(key, ABSENT), new.get(key, ABSENT), [*path, key])
    elif isinstance(old, list) and isinstance(new, list) and (field := _naming(old, new)):
        before, after = ({item[field]: item for item in items} for items in (old, new))
        for name in before | after:
            yield from between(document, before.get(name, ABSENT), after.get(name, ABSENT), [*path, {field: name}])
    else:
        yield Edit(document, list(path), old, new)


def take_back(
    data: dict[str, Any],
    edits: Sequence[Edit],
    *,
    amounts: Mapping[str, str | None],
    drawings: Collection[str],
    in_one_piece: bool,
) -> None:
    """Takes the skipped edits out of `data`, and marks them as gone. Where later play has built on one, it stays."""
    for edit in reversed([each for each in edits if each.standing == "skipped"]):
        holder, step = find(data, edit.path[:-1]), edit.path[-1]
        related = _since_it_was_made(edit, edits)
        if holder is ABSENT or edit not in related:
            continue
        now = find(holder, [step])
        if field := next((each for each in edit.path[-2:] if isinstance(each, str) and each in amounts), None):
            value: Any = _replayed(related, holder.get(amounts[field]))
            value = value if value or field == step else ABSENT
        elif in_one_piece and any(each.stands and each.id > edit.id for each in edits):
            continue
        elif now == edit.new:
            value = edit.old
        elif isinstance(step, str) and step in drawings:
            value = _redrawn(edit.old, edit.new, now)
        elif _are_collections(edit.old, edit.new, now):
            value = [each for each in now if each in edit.old or each not in edit.new]
            value += [each for each in edit.old if each not in edit.new and each not in now]
        elif now == edit.old:
            value = now
        else:
            continue
        _put(holder, step, value)
        edit.standing = "gone"


def find(data: Any, path: Sequence[Step]) -> Any:
    for step in path:
        if isinstance(step, str):
            data = data.get(step, ABSENT) if isinstance(data, dict) else ABSENT
        else:
            items = data if isinstance(data, list) else []
            data = next((item for item in items if step.items() <= item.items()), ABSENT)
    return data


def _put(holder: Any, step: Step, value: Any) -> None:
    if isinstance(step, dict):
        now = find(holder, [step])
        place = len(holder) if now is ABSENT else holder.index(now)
        holder[place : place + 1] = [] if value is ABSENT else [value]
    elif value is ABSENT:
        holder.pop(step, None)
    else:
        holder[step] = value


def _naming(*lists: list[Any]) -> str | None:
    def tells_apart(field: str, items: list[Any]) -> bool:
        names = [item.get(field) if isinstance(item, dict) else None for item in items]
        return all(isinstance(name, str | int) for name in names) and len(set(names)) == len(names)

    return next((field for field in NAMING if all(tells_apart(field, items) for items in lists)), None)


def _since_it_was_made(edit: Edit, edits: Sequence[Edit]) -> list[Edit]:
    """The edits of the same field. The next fight's goblin is another goblin."""
    found: list[Edit] = []
    for each in edits:
        if each.path == edit.path:
            found.append(each)
        elif each.standing != "gone" and each.path == edit.path[: len(each.path)]:
            found = []
    return found


def _replayed(edits: Sequence[Edit], most: int | None) -> int:
    """Step by step, so that a wound that a rest has healed is not healed again."""
    value = _amount(edits[0].old)
    for edit in edits:
        if edit.stands:
            value = max(0, value + edit.difference)
            value = value if most is None else min(value, most)
    return value


def _amount(value: Any) -> int:
    return 0 if value is ABSENT else int(value)


def _redrawn(old: list[str], new: list[str], now: list[str]) -> list[str]:
    if not [len(row) for row in old] == [len(row) for row in new] == [len(row) for row in now]:
        return now
    return [
        "".join(was if sign == became else sign for was, became, sign in zip(*rows, strict=True))
        for rows in zip(old, new, now, strict=True)
    ]


def _are_collections(*values: Any) -> bool:
    """A list of numbers may be a square, which is one value."""
    return all(isinstance(value, list) and not any(isinstance(each, int) for each in value) for value in values)
