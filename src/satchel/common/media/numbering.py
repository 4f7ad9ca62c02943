"""Word's automatic numbers. "Task 2 b)" is often nowhere in a worksheet's text."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from satchel.common.media.flow import numeral

STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}


def value(node: Element | None, path: str, default: str = "") -> str:
    found = None if node is None else node.find(path)
    return default if found is None else found.get("val", default)


class Numbering:
    def __init__(self, definitions: Element) -> None:
        self._lists = {node.get("numId"): node for node in definitions.iterfind("num")}
        self._kinds = {node.get("abstractNumId"): node for node in definitions.iterfind("abstractNum")}
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)  # lists of one kind count on together
        self._begun: set[tuple[str, int]] = set()

    def next_label(self, list_id: str, depth: int) -> str:
        if (own := self._lists.get(list_id)) is None or (kind := value(own, "abstractNumId")) not in self._kinds:
            return ""
        levels = {int(level.get("ilvl", 0)): level for level in (*self._kinds[kind].iter("lvl"), *own.iter("lvl"))}
        if value(levels.get(depth), "numFmt", "bullet") == "bullet":
            return "- "
        counts = self._counts[kind] = {level: count for level, count in self._counts[kind].items() if level <= depth}
        restart = value(own, f"lvlOverride[@ilvl='{depth}']/startOverride")
        if restart and (list_id, depth) not in self._begun:
            counts[depth] = int(restart)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else int(value(levels[depth], "start", "1"))
        self._begun.add((list_id, depth))

        def number(match: re.Match[str]) -> str:
            level = int(match[1]) - 1
            return numeral(counts.get(level, 1), STYLES.get(value(levels.get(level), "numFmt"), "1"))

        label = re.sub(r"%(\d)", number, value(levels[depth], "lvlText"))
        return label and f"{label} "
