"""The typesetting process: turns the lines of pieces on its input, which are JSON, into a PNG."""

import json
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any
from xml.etree import ElementTree

from resvg_py import svg_to_bytes
from ziamath.config import config
from ziamath.tex import tex2mml
from ziamath.zmath import Latex, Math

WIDTH, MARGIN = 1080, 48
ROOM = WIDTH - 2 * MARGIN
MIN_HEIGHT, MAX_HEIGHT = 320, 2560  # a chat crops a flatter picture, and shrinks a taller one
TEXT_SIZE, MATHS_SIZE = 56, 60  # about 16 points on a phone
LINE_GAP, BLOCK_GAP, CELL_PADDING = 16, 40, 22
SMALLEST = 0.5  # of its size, to which something too wide is shrunk
MAX_CPU_SECONDS = 10
MAX_MEMORY_BYTES = 512 * 2**20

_FONT = Latex("x").font  # for the words too, since a second font takes a second to load
_EMOJI = ("So", "Sk", "Mn", "Cf")  # the categories of their parts
_NESTING = r"(?P<opens>\{|\(|\\left\b|\\begin\b)|(?P<closes>\}|\)|\\right\b|\\end\b)"
_RELATION = r"=|\\(?:approx|Rightarrow|Leftrightarrow|implies|iff|q?quad)\b"

Piece = dict[str, Any]


@dataclass(frozen=True)
class Box:
    """Something drawn, from the left end of its baseline."""

    svg: str
    width: float
    above: float = 0.8 * TEXT_SIZE
    below: float = 0.25 * TEXT_SIZE

    def at(self, x: float, y: float) -> str:
        return f'<g transform="translate({x} {y})">{self.svg}</g>'

    def within(self, room: float) -> "Box":
        if self.width <= room:
            return self
        if (scale := room / self.width) < SMALLEST:
            sys.exit("too wide for a phone")
        return Box(f'<g transform="scale({scale})">{self.svg}</g>', room, self.above * scale, self.below * scale)


def _beside(boxes: list[Box]) -> Box:
    svg, x = "", 0.0
    for box in boxes:
        svg, x = svg + box.at(x, 0), x + box.width
    tallest = [Box("", 0), *boxes]
    return Box(svg, x, max(box.above for box in tallest), max(box.below for box in tallest))


def _stacked(boxes: list[Box], gap: float) -> Box:
    svg, y = "", 0.0
    for box in boxes:
        svg, y = svg + box.at(0, y + box.above), y + box.above + box.below + gap
    return Box(svg, max(box.width for box in boxes), 0, y - gap)


def _missing(text: str) -> list[str]:
    return [char for char in text if not (_FONT.glyphindex(char) or char.isspace())]


def _text(text: str) -> Box:
    """An emoji is left to the caption."""
    if any(unicodedata.category(char) not in _EMOJI for char in _missing(text)):
        sys.exit("the font lacks a letter")
    svg, x = "", 0.0
    for char in filter(_FONT.glyphindex, text):
        glyph = _FONT.glyph(char)
        if (path := glyph.svgpath(x, 0, scale_factor=TEXT_SIZE / glyph.DFLT_SIZE_PT)) is not None:
            svg += ElementTree.tostring(path, encoding="unicode")
        x += glyph.advance() * TEXT_SIZE / _FONT.info.layout.unitsperem
    return Box(svg, x)


def _formula(latex: str) -> Box:
    mathml = ElementTree.fromstring(tex2mml(latex.replace(r"\binom", r"\dbinom")))  # it misreads braces in the first
    for table in mathml.iterfind(".//{*}mtable"):
        table.set("rowspacing", "0.5em")  # or a fraction touches the row above
    formula, svg = Math(mathml, size=MATHS_SIZE), ElementTree.Element("g")
    formula.drawon(svg)
    edges = formula.node.bbox
    return Box(ElementTree.tostring(svg, encoding="unicode"), edges.xmax + 4, edges.ymax, -edges.ymin)


def _steps(latex: str) -> Iterator[str]:
    """A long calculation, cut before each of its equals signs."""
    depth = start = 0
    for found in re.finditer(f"{_NESTING}|{_RELATION}", latex):
        depth += bool(found["opens"]) - bool(found["closes"])
        if not (depth or found.lastgroup) and found.start() > start:
            yield latex[start : found.start()]
            start = found.start()
    yield latex[start:]


def _words(pieces: list[Piece]) -> list[Box]:
    """Between which a line may break. A full stop stays with its formula."""
    words: list[list[Box]] = [[]]
    for piece in pieces:
        if "text" in piece:
            first, *others = map(_text, re.split("(?<= )", piece["text"]))
        elif (first := _formula(piece["latex"])).width > ROOM:
            first, *others = (_formula(rf"{step}\;") for step in _steps(piece["latex"]))
        else:
            others = []
        words[-1].append(_styled(first, piece["styles"]))
        words += ([_styled(other, piece["styles"])] for other in others)
    return [_beside(word) for word in words]


def _styled(box: Box, styles: list[str]) -> Box:
    if "bold" in styles:
        box = replace(box, svg=f'<g stroke="black" stroke-width="1.5">{box.svg}</g>')
    if "strikethrough" in styles:
        box = replace(box, svg=f'{box.svg}<path d="M0 -15h{box.width}" stroke="black" stroke-width="4"/>')
    return box


def _wrapped(words: list[Box], room: float) -> Box:
    lines: list[list[Box]] = [[]]
    for word in words:
        if lines[-1] and word.width and sum(box.width for box in lines[-1]) + word.width > room:
            lines.append([])
        lines[-1].append(word.within(room))
    return _stacked([_beside(line) for line in lines], LINE_GAP)


def _table(rows: list[list[list[Piece]]]) -> Box:
    """Cells are wrapped ever narrower until it fits, but never within a word."""
    if _missing(json.dumps(rows, ensure_ascii=False)):  # a tick may be all that a cell says
        sys.exit("the font lacks a sign")
    words = [[_words(cell) for cell in row] for row in rows]
    for room in range(ROOM, 0, -40):
        cells = [[_wrapped(cell, max(room, *(word.width for word in cell))) for cell in row] for row in words]
        widths = [max(cell.width for cell in column) + 2 * CELL_PADDING for column in zip(*cells, strict=True)]
        if sum(widths) <= ROOM * 1.25:
            break
    return _stacked([_row(row, widths, "white" if place else "#e8edf3") for place, row in enumerate(cells)], 0)


def _row(cells: list[Box], widths: list[float], fill: str) -> Box:
    height = max(cell.below for cell in cells) + 2 * CELL_PADDING
    frame = f'height="{height}" fill="{fill}" stroke="#8a94a0" stroke-width="2"'
    framed = [
        Box(f'<rect width="{width}" {frame}/>{cell.at((width - cell.width) / 2, (height - cell.below) / 2)}', width)
        for cell, width in zip(cells, widths, strict=True)
    ]
    return replace(_beside(framed), above=0, below=height)


def draw(lines: list[list[Piece]]) -> bytes:
    blocks = [_table(line[0]["rows"]) if "rows" in line[0] else _wrapped(_words(line), ROOM) for line in lines]
    page = _stacked([block.within(ROOM) for block in blocks], BLOCK_GAP)
    if (height := max(MIN_HEIGHT, round(page.below) + 2 * MARGIN)) > MAX_HEIGHT:
        sys.exit("too long for one picture")
    content = page.at((WIDTH - page.width) / 2, (height - page.below) / 2)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}">{content}</svg>'
    return svg_to_bytes(svg, background="white", skip_system_fonts=True)


def main() -> None:
    with suppress(ImportError, ValueError):  # not every system has these limits
        import resource

        for kind, limit in (("CORE", 0), ("CPU", MAX_CPU_SECONDS), ("AS", MAX_MEMORY_BYTES)):
            resource.setrlimit(getattr(resource, f"RLIMIT_{kind}"), (limit, limit))
    config.svg2 = False  # each glyph is a path of its own, so that boxes can be put together
    sys.stdout.buffer.write(draw(json.load(sys.stdin)))


if __name__ == "__main__":
    main()
