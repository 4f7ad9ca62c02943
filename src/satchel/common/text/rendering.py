"""From Markdown to what a chat shows: plain text, and the ranges that are formatted.

A line stays a line and keeps its number. CommonMark's own blocks would count "3. Mai, 17. Juni" through as a list.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from pydantic import BaseModel

from satchel.common.text.inline import Span, Style, spans
from satchel.common.text.markdown import NUMBER_FIRST, unescape

MAX_PART = 4096  # UTF-16 units, which is safe whichever unit Telegram counts
SPLIT_AT = 4000  # leaves room for a line above it, should it be late
FOLDED_QUOTE = 200
MAX_TABLE_WIDTH = 100  # a wider one is not padded
MAX_SIGNS = 10_000  # each costs the parser time on the event loop. A dozen full messages of prose have fewer.

_BLOCK = re.compile(
    r"^(?P<indent> *)(?P<fence>```+(?=[^`\n]*$)|~~~+(?=[A-Za-z]*$))(?P<language>[A-Za-z][\w+#-]*$)?\n?"
    r"(?P<code>(?s:.*?))(?:\n? *(?P=fence)[`~]*$|\Z)"
    r"|^(?P<table>[^|\n]*\|.*\n *\|? *:?-+:? *(?:\| *:?-+:? *)*\|?$(?:\n[^|\n]*\|.*)*)"
    r"|^(?P<quote> {0,3}>(?: .*)?$(?:\n {0,3}>(?: .*)?$)*)"
    r"|^(?:#(?! \d)|#{2,6}) +(?P<heading>.+)"
    r"|^(?P<rule>---|\*\*\*)$",
    re.MULTILINE,
)
_ITEMS = re.compile(r"(?m)^ *[-+*] .*(?:\n+ *[-+*] .*)*")
_BULLET = re.compile(r"(?m)^( *)[-*] +(?:\[([ x])\] )?")
# What a sign at the start of a line may belong to: a number, a bracket, or a letter that is no word.
_TERM = re.compile(r"[-−+~$€*]*(?:[\d(√π\\]|[^\W\d](?:$|[\d²³^_]| ?[+*·/=<>^]| - |\$))")


class Part(BaseModel):
    """As much as fits in one message."""

    text: str
    entities: list[dict[str, Any]] = []

    @property
    def length(self) -> int:
        return _units(self.text)

    @property
    def spelt_out(self) -> str:
        """For where nothing is formatted. A cancelled train or a dropped die must not look like any other."""
        struck = [each for each in self.entities if each["type"] == "strikethrough"]
        units = _encode(self.text)
        for edge in sorted((each["offset"] + end for each in struck for end in (0, each["length"])), reverse=True):
            units = units[: 2 * edge] + _encode("~~") + units[2 * edge :]
        return units.decode("utf-16-le", "surrogatepass")

    @property
    def needs_typesetting(self) -> bool:
        return any(map(needs_typesetting, self.entities))

    def spans(self) -> Iterator[Span]:
        """Its text, cut wherever a style begins or ends. The outer style comes first."""
        units, ranges = _encode(self.text), [_range(entity) for entity in self.entities]
        for start, end in pairwise(sorted({0, self.length}.union(*ranges))):
            styles = (each for each, (low, high) in zip(self.entities, ranges, strict=True) if low <= start < high)
            yield units[2 * start : 2 * end].decode("utf-16-le", "surrogatepass"), tuple(styles)

    def followed_by(self, other: "Part") -> "Part":
        moved = [entity | {"offset": entity["offset"] + self.length + 2} for entity in other.entities]
        return Part(text=f"{self.text}\n\n{other.text}", entities=[*self.entities, *moved])


def needs_typesetting(style: Style) -> bool:
    """A table, or a formula that a line of text does not show well."""
    return "rows" in style or ("latex" in style and not style["simple"])


def without_typesetting(entity: Style) -> Style:
    return {name: value for name, value in entity.items() if name not in ("latex", "simple", "alone", "rows")}


def plain_text(markdown: str) -> str:
    return convert(markdown).text


def render(markdown: str) -> list[Part]:
    return split(convert(markdown))


def split(whole: Part, room: int = SPLIT_AT) -> list[Part]:
    return [part for part in _pieces(whole, room) if part.text.strip()]


def convert(markdown: str) -> Part:
    """All of it as one part, however long. With too many signs, it is shown as it was written."""
    if len(re.findall(r"[^\w ]|_", markdown)) > MAX_SIGNS:
        return Part(text=unescape(markdown.strip()))
    source = re.sub(r"\A\n+", "", "\n".join(line.rstrip() for line in markdown.rstrip().split("\n")))
    whole = _assemble(_blocks(source))
    return whole if whole.text.strip() else Part(text=markdown.strip())  # such as an empty code block


def _blocks(source: str) -> Iterator[Span]:
    done = 0
    for block in _BLOCK.finditer(source):
        yield from _paragraphs(source[done : block.start()])
        yield from _block(block)
        done = block.end()
    yield from _paragraphs(source[done:])


def _block(block: re.Match[str]) -> Iterable[Span]:
    if block["fence"]:
        language = {"language": block["language"]} if block["language"] else {}
        return [(re.sub(f"(?m)^{block['indent']}", "", block["code"]), ({"type": "pre"} | language,))]
    if block["table"]:
        return _table(block["table"])
    if block["heading"]:
        return _styled(spans(block["heading"]), {"type": "bold"})
    if block["rule"]:
        return [("————————", ())]
    lines = [line.lstrip()[2:] for line in block["quote"].split("\n")]
    if all(NUMBER_FIRST.match(line) for line in lines if line):  # "> 90 %" is no quotation
        return _paragraphs(block["quote"])
    quote = list(_paragraphs("\n".join(lines)))
    folded = sum(_units(text) for text, _ in quote) > FOLDED_QUOTE
    return _styled(quote, {"type": "expandable_blockquote" if folded else "blockquote"})


def _paragraphs(source: str) -> Iterator[Span]:
    for number, paragraph in enumerate(re.split(r"\n\n+", _ITEMS.sub(_with_bullets, source))):
        yield "\n\n" if number else "", ()
        yield from spans(paragraph)


def _with_bullets(items: re.Match[str]) -> str:
    """Not where they may be signs: "- 5" below a 12, or pros and cons."""
    lines = [line.lstrip() for line in items[0].split("\n") if line]
    if any(line[0] == "+" for line in lines) or all(_TERM.match(line[2:].lstrip()) for line in lines):
        return items[0]
    return _BULLET.sub(lambda item: item[1] + {None: "• ", " ": "☐ ", "x": "✅ "}[item[2]], items[0])


def _table(source: str) -> Iterable[Span]:
    head, line, *body = (re.split(r"(?<!\\)\|", re.sub(r"^ *\||(?<!\\)\|$", "", row)) for row in source.split("\n"))
    if any(len(row) != len(line) for row in (head, *body)):  # some of its bars are those of |x|
        return _paragraphs(source)
    cells = [[_assemble(spans(cell.strip())) for cell in row] for row in (head, *body)]
    if any("url" in entity for row in cells for cell in row for entity in cell.entities):  # a code block has no links
        return _paragraphs(source)
    rows = [[cell.spelt_out for cell in row] for row in cells]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    if sum(widths) > MAX_TABLE_WIDTH:
        widths = [1] * len(widths)
    lines = [" | ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    lines.insert(1, "─┼─".join("─" * width for width in widths))
    return [("\n".join(lines), ({"type": "pre", "rows": [[cell.model_dump() for cell in row] for row in cells]},))]


def _styled(inner: Iterable[Span], style: Style) -> list[Span]:
    return [(text, (style, *styles)) for text, styles in inner]


def _assemble(pieces: Iterable[Span]) -> Part:
    """A style that goes on from one piece to the next is one entity, but two formulas are never one."""
    texts, entities, offset = [], [], 0
    running: dict[str, dict[str, Any]] = {}
    for text, styles in pieces:
        if not text:
            continue
        before, running = {name: each for name, each in running.items() if "latex" not in each}, {}
        for name, style in {str(style): style for style in styles}.items():
            running[name] = before.get(name) or style | {"offset": offset}
            running[name]["length"] = offset + _units(text) - running[name]["offset"]
            if name not in before:
                entities.append(running[name])
        texts.append(text)
        offset += _units(text)
    return Part(text="".join(texts), entities=entities)


def _pieces(whole: Part, room: int) -> Iterator[Part]:
    """At a line's end, or else at a space, and only then within a word. A formula or a table that fits stays whole."""
    rest, start = whole.text, 0
    uncut = [_range(each) for each in whole.entities if each != without_typesetting(each) and each["length"] <= room]
    while rest:
        text = _first(rest, room)
        if len(text) < len(rest):
            cut = text.rfind("\n", room // 8) + 1 or text.rfind(" ", room // 8) + 1 or len(text)
            text = rest[: max(cut, 1)]
        end = start + _units(text)
        end = next((low for low, high in uncut if start < low < end < high), end)
        text = _first(text, end - start) or text
        clipped = (_clipped(entity, start, end) for entity in whole.entities)
        yield Part(text=text, entities=[entity for entity in clipped if entity["length"] > 0])
        rest, start = rest[len(text) :], end


def _clipped(entity: Style, start: int, end: int) -> Style:
    """Half a formula or table is mere text, or each half would show the whole."""
    low, high = _range(entity)
    kept = entity if start <= low and high <= end else without_typesetting(entity)
    return kept | {"offset": max(low, start) - start, "length": min(high, end) - max(low, start)}


def _range(entity: Style) -> tuple[int, int]:
    return entity["offset"], entity["offset"] + entity["length"]


def _first(text: str, units: int) -> str:
    fits = _units(text[: units + 1]) <= units
    return text if fits else text[: len(_encode(text[:units])[: 2 * units].decode("utf-16-le", "ignore"))]


def _encode(text: str) -> bytes:
    return text.encode("utf-16-le", "surrogatepass")


def _units(text: str) -> int:
    return len(_encode(text)) // 2
