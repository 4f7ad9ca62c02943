"""What the heroes have achieved in a night, read from what its scenes have changed."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from satchel.toolservers.game.campaigns import Night
from satchel.toolservers.game.chronicle import Entry, undone, without_skipped
from satchel.toolservers.game.edits import ABSENT, Edit
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.rules import LEVELS

Kind = Literal["quest", "fight", "won", "lost", "fled", "parted", "find", "place", "level"]
ENDINGS = ("won", "lost", "fled", "parted")  # of a fight

# The receipts of the release that recorded no edits.
_RECEIPTS: dict[Kind, re.Pattern[str]] = {
    "quest": re.compile(r"^🏆 [^:]+: (.+?)(?: – |$)"),
    "place": re.compile(r"^🧭 [^:]+: (.+)", re.MULTILINE),
    "find": re.compile(r" (?:gets|bekommt): (.+?)\.(?: |$)"),
}
_FIGHT, _DOWN = re.compile(r"^⚔️ \w+! (.+)"), re.compile(r"(?:^|[.!)] )([^.!)]+) −\d+ \w+, (?:knocked out|k\. o\.)!")
_OVER = re.compile(r"The fight is over\.|Der Kampf ist vorbei\.")


@dataclass(frozen=True)
class Deed:
    kind: Kind
    entry: int  # it came after the chronicle's entry with this id
    names: tuple[str, ...]  # the quest, the foes, the item, the place or the level
    count: int = 1


def deeds(games: Games, night: Night) -> list[Deed]:
    """In order, and without what was undone or skipped."""
    entries, first = games.chronicle.of_night(night), games.state.first_entry(night.campaign)
    found = list(_from_receipts([each for each in without_skipped(entries) if first is None or each.id <= first]))
    for _, edits in groupby(games.state.played(night.campaign, night.id), lambda edit: (edit.cause, edit.entry)):
        found += _from_edits(list(edits))
    return [deed for deed in found if not _is_hushed(games, night, deed, entries)]


def _is_hushed(games: Games, night: Night, deed: Deed, entries: list[Entry]) -> bool:
    at = next((each.at for each in entries if each.id > deed.entry), None)
    return at is not None and games.runtime.crises.cover(at, story=night.campaign)


def _from_edits(edits: Sequence[Edit]) -> Iterator[Deed]:
    """Of one call. An item that changes hands is no find."""
    entry, items, levels = edits[0].entry, Counter[str](), set()
    come, gone, outcome = list[str](), list[str](), None
    for edit in edits:
        match edit.document, edit.path:
            case "quests", ["entries", {"title": title}, "status"] if edit.new == "done":
                yield Deed("quest", entry, (title,))
            case "maps", ["here" | "current"] if edit.new:
                yield Deed("place", entry, (edit.new,))
            case "party", ["sheets", _, "items", str(item)]:
                items[item] += edit.difference
            case "party", ["sheets", _, "experience"]:
                levels |= {level for level, start in enumerate(LEVELS, 1) if edit.old < start <= edit.new}
            case "fight", ["foes", {"name": name}]:
                (come if edit.old is ABSENT else gone).append(name)
            case "fight", ["outcome"]:
                outcome = edit.new
    if come:
        yield Deed("fight", entry, tuple(come))
    if outcome:
        yield Deed(outcome, entry, tuple(gone))
    yield from (Deed("find", entry, (item,), count) for item, count in items.items() if count > 0)
    yield from (Deed("level", entry, (str(level),)) for level in sorted(levels))


def _from_receipts(entries: list[Entry]) -> Iterator[Deed]:
    taken_back, heroes = undone(entries), {each.speaker for each in entries if each.kind == "action"}
    fighters: list[str] = []
    down: list[str] = []
    for entry in entries:
        if entry.kind != "change" or entry.id in taken_back:
            continue
        for kind, receipt in _RECEIPTS.items():
            for name in receipt.findall(entry.text):
                count, _, item = name.partition(" × ")
                yield Deed(kind, entry.id - 1, *(((item,), int(count)) if count.isdecimal() else ((name,), 1)))
        if start := _FIGHT.match(entry.text):
            fighters, down = start[1].split(" → "), []
        if fighters:
            down += _DOWN.findall(entry.text)
            if _OVER.search(entry.text) and down and down[-1] not in heroes and _DOWN.search(entry.text):
                yield Deed("won", entry.id - 1, tuple(name for name in down if name not in heroes))
