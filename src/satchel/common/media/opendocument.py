"""ODT and ODP."""

import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from satchel.common.media import emphasis, flow, symbols
from satchel.common.media.archive import Archive
from satchel.common.media.formulas import from_mathml
from satchel.common.media.pages import Unreadable

SIGNS = {"s": " ", "tab": "\t", "line-break": "\n", "soft-page-break": flow.TOP}
SKIPPED = {"tracked-changes", "note-citation", "number", "page-number", "title", "desc", "binary-data"}
SHAPES = {"line", "connector", "custom-shape", "polygon", "polyline", "path", "rect", "ellipse", "circle"}
SWITCHES = {
    "font-weight": "b",
    "font-style": "i",
    "text-underline-style": "u",
    "text-line-through-style": "s",
    "background-color": "mark",
}
MAX_COLUMNS = 64
OFF = ("none", "normal", "transparent", "#ffffff")


def pages(archive: Archive) -> list[str]:
    if archive.xml_if_there("META-INF/manifest.xml").find(".//encryption-data") is not None:
        raise Unreadable("encrypted")
    content = archive.xml("content.xml")
    reader = _Reader(archive, content)
    if (body := content.find("body/text")) is not None:
        headers = archive.xml_if_there("styles.xml").iterfind("master-styles/master-page/*")
        pages = flow.paginate(reader.text(body))
        return flow.headed(pages, (reader.text(part) for part in headers if part.tag.startswith("header")))
    if (body := content.find("body/presentation")) is not None:
        return [reader.text(slide) for slide in body.iterfind("page")]
    raise Unreadable("unknown_format")


class _Reader:
    def __init__(self, archive: Archive, content: Element) -> None:
        roots = (archive.xml_if_there("styles.xml"), content)
        self._archive = archive
        self._styles = {style.get("name"): style for root in roots for style in root.iter("style")}
        self._list_styles = {style.get("name"): style for root in roots for style in root.iter("list-style")}
        self._automatic = {style.get("name") for root in roots for style in root.iterfind("automatic-styles/style")}
        self._fonts = {
            font.get("name"): font.get("font-family", "") for root in roots for font in root.iter("font-face")
        }
        self._look: dict[str, str] = {}  # the text properties that hold at this point
        self._open_lists: list[str] = []  # their styles, outermost first
        self._counts: dict[str, list[int]] = {}  # by style, for each depth

    def text(self, node: Element) -> str:
        match node.tag:
            case "p" | "h":
                return f"{self._break(node, 'before')}{self._styled(node, {})}\n{self._break(node, 'after')}"
            case "span":
                return self._styled(node, self._look)
            case "s" | "tab":
                return self._words(SIGNS[node.tag])
            case "annotation":
                return flow.note("comment", "".join(self.text(part) for part in node if part.tag in ("p", "list")))
            case shape if shape in SHAPES:
                return self._inside(node) if "".join(node.itertext()).strip() else flow.DRAWING
            case "table":
                return self._break(node, "before") + self._inside(node)
            case "table-row":
                return flow.row(self._cells(node))
            case "list":
                return self._list(node)
            case "frame":  # its first child is the thing itself, and the rest are previews
                return next(filter(None, map(self.text, node)), "")
            case "image":
                return flow.picture(node.get("href", ""))
            case "object":
                embedded = self._archive.xml_if_there(posixpath.normpath(f"{node.get('href')}/content.xml"))
                if (values := embedded.find("body/chart/chart/table")) is not None:
                    titles = ("".join(title.itertext()).strip() for title in embedded.iter("title"))
                    return f"[chart: {', '.join(titles)}\n{self._inside(values)}]\n"
                return "".join(map(from_mathml, (*embedded.iter("math"), *node.iter("math")))) or flow.OBJECT
            case "object-ole":
                return flow.OBJECT
            case "note":
                return flow.note(node.get("note-class", "footnote"), self._inside(node))
            case "notes":
                return flow.note("notes", self._inside(node)).lstrip()
        if node.tag in SKIPPED:
            return ""
        return SIGNS.get(node.tag) or self._inline(node)

    def _inside(self, node: Element) -> str:
        return "".join(map(self.text, node))

    def _inline(self, node: Element) -> str:
        text = self._words(_squeezed(node.text))
        for child in node:
            text += self.text(child) + self._words(_squeezed(child.tail))
        return text

    def _cells(self, row: Element) -> Iterator[str]:
        for cell in row:
            if cell.tag in ("table-cell", "covered-table-cell"):
                yield from [self._inside(cell)] * min(int(cell.get("number-columns-repeated", 1)), MAX_COLUMNS)

    def _styled(self, node: Element, inherited: dict[str, str]) -> str:
        outer, self._look = self._look, dict(inherited)
        for style in reversed(list(self._lineage(node))):
            look = {name: value for part in style.iterfind("text-properties") for name, value in part.items()}
            if node.tag != "span" and style.get("name") not in self._automatic:
                # Every heading is bold and coloured by its style, which says nothing.
                look = {name: look[name] for name in look.keys() - {"font-weight", "font-style", "color"}}
            self._look |= look
        text, self._look = self._inline(node), outer
        return text

    def _words(self, text: str) -> str:
        look = self._look
        if look.get("display") == "none":
            return ""
        styles = {mark for name, mark in SWITCHES.items() if look.get(name, "none") not in OFF}
        styles.add(emphasis.colour(look.get("color", "")))
        if not (shift := look.get("text-position", "0")).startswith("0"):
            styles.add("_" if shift.startswith(("sub", "-")) else "^")
        font = self._fonts.get(look.get("font-name")) or look.get("font-family", "")
        return emphasis.marked(symbols.shown(text, font), styles)

    def _lineage(self, node: Element) -> Iterator[Element]:
        style = self._styles.get(node.get("style-name"))
        for _ in range(10):  # styles may inherit in a circle
            if style is None:
                break
            yield style
            style = self._styles.get(style.get("parent-style-name"))

    def _property(self, node: Element, name: str) -> str:
        return next((part.attrib[name] for style in self._lineage(node) for part in style.iterfind(f"*[@{name}]")), "")

    def _break(self, node: Element, side: str) -> str:
        style = self._styles.get(node.get("style-name"), node)
        new_layout = side == "before" and style.get("master-page-name")
        return flow.TOP if new_layout or self._property(node, f"break-{side}") == "page" else ""

    def _list(self, node: Element) -> str:
        depth = len(self._open_lists)
        name = node.get("style-name") or (self._open_lists[-1] if depth else "")
        levels = [level for level in self._list_styles.get(name, ()) if level.get("level")]
        level = levels[depth] if depth < len(levels) else Element("bullet")
        counts = self._counts.setdefault(name, [])
        if not depth and node.get("continue-numbering") != "true" and not node.get("continue-list"):
            counts.clear()
        self._open_lists.append(name)
        text = ""
        for item in node:
            counts += [0] * (depth + 1 - len(counts))
            label = ""
            if item.tag == "list-item" and len(item) and item[0].tag != "list":
                following = counts[depth] + 1 if counts[depth] else level.get("start-value", 1)
                counts[depth:] = [int(item.get("start-value", following))]
                label = _label(levels[: depth + 1], counts) if level.get("num-format") else "- "
            inside = self._inside(item)
            words = inside.lstrip(flow.TOP)  # the number moves to the new page with them
            text += inside.removesuffix(words) + (label if words.strip() else "") + words
        self._open_lists.pop()
        return text


def _label(levels: list[Element], counts: list[int]) -> str:
    numerals = [flow.numeral(count, level.get("num-format", "")) for level, count in zip(levels, counts, strict=True)]
    own = levels[-1]
    shown = ".".join(numerals[-int(own.get("display-levels", 1)) :])
    return f"{own.get('num-prefix', '')}{shown}{own.get('num-suffix', '')} "


def _squeezed(text: str | None) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text or "")
