"""ODT and ODP."""

import posixpath
import re
from xml.etree.ElementTree import Element

from satchel.common.media import flow
from satchel.common.media.archive import Archive
from satchel.common.media.formulas import from_mathml
from satchel.common.media.pages import Unreadable

SIGNS = {"s": " ", "tab": "\t", "line-break": "\n", "soft-page-break": flow.TOP}
SKIPPED = {"annotation", "tracked-changes", "note-citation", "number", "page-number", "title", "desc", "binary-data"}


def pages(archive: Archive) -> list[str]:
    if archive.xml_if_there("META-INF/manifest.xml").find(".//encryption-data") is not None:
        raise Unreadable("encrypted")
    content = archive.xml("content.xml")
    reader = _Reader(archive, content)
    if (body := content.find("body/text")) is not None:
        return flow.paginate(reader.text(body))
    if (body := content.find("body/presentation")) is not None:
        return [reader.text(slide) for slide in body.iterfind("page")]
    raise Unreadable("unknown_format")


class _Reader:
    def __init__(self, archive: Archive, content: Element) -> None:
        roots = (archive.xml_if_there("styles.xml"), content)
        self._archive = archive
        self._styles = {style.get("name"): style for root in roots for style in root.iter("style")}
        self._list_styles = {style.get("name"): style for root in roots for style in root.iter("list-style")}
        self._open_lists: list[str] = []  # their styles, outermost first
        self._counts: dict[str, list[int]] = {}  # by style, for each depth

    def text(self, node: Element) -> str:
        match node.tag:
            case "p" | "h":
                return f"{self._break(node, 'before')}{self._inline(node)}\n{self._break(node, 'after')}"
            case "span" if (shift := self._property(node, "text-position")) and not shift.startswith("0"):
                return flow.raised(self._inline(node), "_" if shift.startswith(("sub", "-")) else "^")
            case "span" if self._property(node, "display") == "none":
                return ""
            case "table":
                return self._break(node, "before") + self._inside(node)
            case "table-row":
                return flow.row(map(self.text, node.iterfind("table-cell")))
            case "list":
                return self._list(node)
            case "frame":  # its first child is the thing itself, and the rest are previews
                return next(filter(None, map(self.text, node)), "")
            case "image":
                return flow.picture(node.get("href", ""))
            case "object":
                embedded = self._archive.xml_if_there(posixpath.normpath(f"{node.get('href')}/content.xml"))
                return "".join(map(from_mathml, (*embedded.iter("math"), *node.iter("math")))) or "[chart]"
            case "note" | "notes":
                words = self._inside(node).strip()
                return words and (f" [footnote: {words}]" if node.tag == "note" else f"[notes: {words}]")
        if node.tag in SKIPPED:
            return ""
        return SIGNS.get(node.tag) or self._inline(node)

    def _inside(self, node: Element) -> str:
        return "".join(map(self.text, node))

    def _inline(self, node: Element) -> str:
        text = _squeezed(node.text)
        for child in node:
            text += self.text(child) + _squeezed(child.tail)
        return text

    def _property(self, node: Element, name: str) -> str:
        style = self._styles.get(node.get("style-name"))
        for _ in range(10):  # styles may inherit in a circle
            if style is None:
                break
            if (found := style.find(f"*[@{name}]")) is not None:
                return found.attrib[name]
            style = self._styles.get(style.get("parent-style-name"))
        return ""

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
