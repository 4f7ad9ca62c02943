"""PPTX, and what a DOCX shares with it."""

import posixpath
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from satchel.common.media import diagrams, emphasis, flow, symbols
from satchel.common.media.archive import Archive
from satchel.common.media.formulas import from_omml
from satchel.common.media.numbering import value

SIGNS = {"tab": "\t", "cr": "\n", "noBreakHyphen": "-", "lastRenderedPageBreak": flow.TOP}
SKIPPED = {"pPr", "rPr", "del", "moveFrom"}
SWITCHES = {"b": "b", "i": "i", "u": "u", "strike": "s", "dstrike": "s", "highlight": "mark"}
OFF = ("0", "false", "off", "none", "noStrike")
SLIDE_NUMERALS = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}


def slides(archive: Archive, name: str, main: Element) -> list[str]:
    links = Part(archive, name).links  # the slides' file names say nothing about their order
    return [_slide(archive, links[slide.attrib["r:id"]]) for slide in main.iterfind("sldIdLst/sldId")]


def _slide(archive: Archive, name: str) -> str:
    slide = _Slide(archive, name)
    shapes = (shape for notes in slide.linked("notesSlide") for shape in archive.xml(notes).iter("sp"))
    notes = "".join(slide.text(shape) for shape in shapes if shape.find(".//ph[@type='body']") is not None).strip()
    return slide.text(archive.xml(name)) + (notes and f"[notes: {notes}]")


class Part:
    """What Word and PowerPoint write alike."""

    def __init__(self, archive: Archive, name: str) -> None:
        folder, file = posixpath.split(name)
        self._archive = archive
        self._relations = archive.xml_if_there(posixpath.join(folder, "_rels", f"{file}.rels"))
        self.links = {
            link.attrib["Id"]: posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            for link in self._relations
        }

    def linked(self, kind: str) -> list[str]:
        return [self.links[link.attrib["Id"]] for link in self._relations if link.attrib["Type"].endswith(f"/{kind}")]

    def text(self, node: Element) -> str:
        match node.tag:
            case "t" if not len(node):  # in SmartArt it holds paragraphs
                return node.text or ""
            case "br":
                return flow.BREAK if node.get("type") == "page" else "\n"
            case "p":
                return f"{self.inside(node)}\n"
            case "tr":
                return flow.row(self._cells(node))
            case "oMath":
                return from_omml(node)
            case "AlternateContent":  # the same thing twice, for new programs and for old
                return self.text(node[0])
            case "blip" | "imagedata":
                return flow.picture(self.links.get(node.get("r:embed") or node.get("r:id", ""), ""))
            case "chart":
                return diagrams.chart(self._target(node, "r:id"))
            case "relIds":
                return diagrams.smartart(self._target(node, "r:dm"), _Slide(self._archive, "").text)
            case "object" | "oleObj":
                return flow.OBJECT + self.inside(node)
            case "wsp" | "cxnSp" if node.find(".//t") is None:
                return flow.DRAWING + self.inside(node)
        return "" if node.tag in SKIPPED else SIGNS.get(node.tag) or self.inside(node)

    def inside(self, node: Element) -> str:
        return "".join(map(self.text, node))

    def _target(self, node: Element, link: str) -> Element:
        return self._archive.xml_if_there(self.links.get(node.get(link, ""), ""))

    def _cells(self, row: Element) -> Iterator[str]:
        """With an empty one for each column that Word has merged away, so that the others stay below their headings."""
        yield from [""] * int(value(row, "trPr/gridBefore", "0"))
        for cell in row:
            if cell.tag in ("tc", "sdt"):
                yield from [self.text(cell)] + [""] * (int(value(cell, "tcPr/gridSpan", "1")) - 1)


class _Slide(Part):
    def text(self, node: Element) -> str:
        if node.tag == "bg":
            return ""
        if node.tag == "txBody":
            return self._numbered(node)
        if node.tag == "r" and (style := node.find("rPr")) is not None:
            return self._run(node.findtext("t", ""), style)
        return super().text(node)

    def _run(self, text: str, style: Element) -> str:
        fonts = {font.tag: font.get("typeface", "") for font in style}
        latin = fonts.get("latin", "")
        text = "".join(symbols.shown(c, fonts.get("sym", latin) if symbols.PRIVATE.match(c) else latin) for c in text)
        styles = {mark for name, mark in SWITCHES.items() if style.get(name, "0") not in OFF or name in fonts}
        if (shift := style.get("baseline", "0").rstrip("%")) != "0":
            styles.add("_" if shift.startswith("-") else "^")
        styles.add(emphasis.colour(value(style, "solidFill/srgbClr")))
        return emphasis.marked(text, styles)

    def _numbered(self, body: Element) -> str:
        lines, counts = [], dict[str, int]()
        for paragraph in body.iterfind("p"):
            line, style = self.text(paragraph), paragraph.find("pPr")
            depth = "0" if style is None else style.get("lvl", "0")
            if line.strip() and (auto := paragraph.find("pPr/buAutoNum")) is not None:
                counts = {level: count for level, count in counts.items() if level <= depth}
                counts[depth] = counts.get(depth, int(auto.get("startAt", 1)) - 1) + 1
                kind = auto.get("type", "")
                label = flow.numeral(counts[depth], SLIDE_NUMERALS.get(kind[:7], "1"))
                line = f"{label}{')' if 'Paren' in kind else '.'} {line}"
            elif line.strip():
                counts = {level: count for level, count in counts.items() if level < depth}
            lines.append(line)
        return "".join(lines)
