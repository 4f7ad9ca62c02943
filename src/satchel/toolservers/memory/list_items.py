"""The memories in a Markdown or text list. Each must stand alone, so it takes along what it stands under.

No Markdown parser reads it, since that would make one paragraph of a plain list with one memory a line.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from satchel.common.process.errors import SetupError
from satchel.common.text.markdown import shorten

MAX_DEPTH = 10
MAX_PARENT_CHARS = 100
STEP = 2  # columns by which a line is indented under another; a single space is a slip
FULL_LINE = 60  # characters, after which an editor may have wrapped a line

_LAYOUT = re.compile(r"#{1,6}(\s.*)?|([-*_=]\s*)+|<!--.*-->|\|[-:| ]+")  # headings, rules, empty bullets, comments
_HEADING = re.compile(r"(#{1,6})(?:\s+(.*))?")
_SUBJECT = re.compile(r"\w.{0,40}")
_ABOUT_HIM = re.compile(r"(i|ich|my|mein(e[mnrs]?)?|we|wir)\b", re.IGNORECASE)
_MARGIN = re.compile(r"[\s>]*")
_BULLET = re.compile(r"([-*+–]\s+|[•◦▪]\s*)?(\[[ xX]\]\s+)?")
_NUMBER = re.compile(r"(\d{1,6})[.)]\s+")
_LABEL = re.compile(r".*:[*_]*|\*\*[^*]+\*\*")  # "Lena:" or "**Lena**"


@dataclass
class Item:
    number: int  # of its first line
    indent: int
    bulleted: bool
    lines: list[str]
    headings: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    def goes_on_in(self, line: "Item") -> bool:
        """Whether that is the rest of a wrapped list item."""
        if not self.bulleted or line.bulleted or line.number != self.number + len(self.lines):
            return False
        if line.indent > self.indent:
            return True
        last = self.lines[-1]
        unfinished = last[-1] not in ".!?" and (line.text[0].islower() or len(last) >= FULL_LINE)
        return unfinished and not _LABEL.fullmatch(line.text)

    def holds(self, other: "Item") -> bool:
        if other.headings != self.headings:
            return False
        introduces = not self.bulleted and other.bulleted and _LABEL.fullmatch(self.lines[0])
        return other.indent >= self.indent + (0 if introduces else STEP)


def list_items(lines: dict[int, str], path: Path) -> Iterator[tuple[int, str]]:
    """Each memory with the number of its line: "is allergic" under "Lena" becomes "Lena: is allergic"."""
    items = _unwrapped(_items(lines))
    parents: list[tuple[Item, str]] = []
    for item, following in zip(items, [*items[1:], None], strict=False):
        while parents and not parents[-1][0].holds(item):
            parents.pop()
        if len(parents) >= MAX_DEPTH:
            raise SetupError(f"{path}, line {item.number}: nested more than {MAX_DEPTH} deep. Nothing was imported.")
        headings = _headings_for(parents[0][0] if parents else item)
        is_parent = following and item.holds(following)
        if not (is_parent and _LABEL.fullmatch(item.text)):  # a label says nothing by itself
            yield item.number, ": ".join([*headings, *(name for _, name in parents), item.text])
        if is_parent:
            parents.append((item, shorten(item.text.replace("**", "").rstrip(":. "), MAX_PARENT_CHARS)))


def _headings_for(item: Item) -> list[str]:
    """A fragment cannot be told from a sentence, and a heading too many does less harm than one too few."""
    if _ABOUT_HIM.match(item.text):
        return []
    return [name for name in item.headings if not re.match(rf"\W*{re.escape(name)}(?!\w)", item.text)]


def _unwrapped(lines: Iterator[Item]) -> list[Item]:
    items: list[Item] = []
    for line in lines:
        if items and items[-1].goes_on_in(line):
            items[-1].lines += line.lines
        else:
            items.append(line)
    return items


def _items(indented: dict[int, str]) -> Iterator[Item]:
    """One for each line that says something."""
    lines = {number: line.lstrip() for number, line in indented.items()}
    rules = [number for number, line in lines.items() if line == "---"]
    front_matter_end = rules[1] if rules[1:] and rules[0] == 1 and re.match(r"\w+:", lines.get(2, "")) else 0
    # "3. Mai hat Lena Geburtstag" is no list item: a numbered list starts with 1 and has a second item.
    numbers = [int(match[1]) for line in lines.values() if (match := _NUMBER.match(line))]
    numbered = numbers[:2] in ([1, 2], [1, 1])
    has_title = sum(line.startswith("# ") for line in lines.values()) == 1
    headings: dict[int, str] = {}  # by level
    for number, line in lines.items():
        if heading := _HEADING.fullmatch(line):
            level, title = len(heading[1]), (heading[2] or "").strip("#*: ")
            headings = {above: name for above, name in headings.items() if above < level}
            if (level > 1 or not has_title) and _SUBJECT.fullmatch(title):
                headings[level] = title
        if _LAYOUT.fullmatch(line) or number < front_matter_end or lines.get(number + 1, "")[:3] == "===":
            continue
        content = _MARGIN.sub("", line, count=1)
        marker = (numbered and _NUMBER.match(content)) or _BULLET.match(content)
        start = marker.end() if marker else 0
        if text := " ".join(content[start:].split()):
            indent = len(indented[number].removesuffix(content).expandtabs(4))
            yield Item(number, indent, start > 0, [text], tuple(headings.values()))
