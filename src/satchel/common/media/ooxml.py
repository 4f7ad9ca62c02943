"""DOCX and PPTX."""

import posixpath
from itertools import pairwise
from xml.etree.ElementTree import Element

from satchel.common.media import flow
from satchel.common.media.archive import Archive
from satchel.common.media.formulas import from_omml
from satchel.common.media.numbering import Numbering, value
from satchel.common.media.pages import Unreadable

SIGNS = {"tab": "\t", "cr": "\n", "noBreakHyphen": "-", "lastRenderedPageBreak": flow.TOP, "sym": "[symbol]"}
SKIPPED = {"pPr", "rPr", "del", "moveFrom"}
SLIDE_NUMERALS = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}


def pages(archive: Archive) -> list[str]:
    [name] = _Part(archive, "").linked("officeDocument")
    main = archive.xml(name)
    if main.tag == "document":
        return flow.paginate(_Word(archive, name, main).text(main))
    if main.tag == "presentation":  # the slides' file names say nothing about their order
        links = _Part(archive, name).links
        return [_slide(archive, links[slide.attrib["r:id"]]) for slide in main.iterfind("sldIdLst/sldId")]
    raise Unreadable("unknown_format")


def _slide(archive: Archive, name: str) -> str:
    slide = _Slide(archive, name)
    shapes = (shape for notes in slide.linked("notesSlide") for shape in archive.xml(notes).iter("sp"))
    notes = "".join(slide.text(shape) for shape in shapes if shape.find(".//ph[@type='body']") is not None).strip()
    return slide.text(archive.xml(name)) + (notes and f"[notes: {notes}]")


def _is_on(node: Element, path: str) -> bool:
    return node.find(path) is not None and value(node, path) not in ("0", "false", "off")


class _Part:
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
            case "t":
                return node.text or ""
            case "br":
                return flow.BREAK if node.get("type") == "page" else "\n"
            case "p":
                return f"{self.inside(node)}\n"
            case "tr":
                return flow.row(self.text(cell) for cell in node if cell.tag in ("tc", "sdt"))
            case "oMath":
                return from_omml(node)
            case "AlternateContent":  # the same thing twice, for new programs and for old
                return self.text(node[0])
            case "blip" | "imagedata":
                return flow.picture(self.links.get(node.get("r:embed") or node.get("r:id", ""), ""))
            case "chart":
                return "[chart]"
            case "relIds":  # SmartArt
                return self.text(self._archive.xml_if_there(self.links.get(node.get("r:dm", ""), "")))
        return "" if node.tag in SKIPPED else SIGNS.get(node.tag) or self.inside(node)

    def inside(self, node: Element) -> str:
        return "".join(map(self.text, node))


class _Slide(_Part):
    def text(self, node: Element) -> str:
        if node.tag == "bg":
            return ""
        if node.tag == "txBody":
            return self._numbered(node)
        if (style := node.find("rPr[@baseline]")) is not None and (shift := style.attrib["baseline"]) != "0":
            return flow.raised(self.inside(node), "_" if shift.startswith("-") else "^")
        return super().text(node)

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


class _Word(_Part):
    def __init__(self, archive: Archive, name: str, main: Element) -> None:
        super().__init__(archive, name)
        styles, numbering, footnotes = (
            archive.xml_if_there(next(iter(self.linked(kind)), "")) for kind in ("styles", "numbering", "footnotes")
        )
        self._styles = {style.get("styleId"): style for style in styles}
        self._footnotes = {note.get("id"): note for note in footnotes}
        self._numbering = Numbering(numbering)
        # Whether a section ends its page is said by the one that follows.
        sections = pairwise(main.iterfind(".//sectPr[pgSz]"))
        self._page_ends = {this for this, after in sections if value(after, "type") not in ("continuous", "nextColumn")}

    def text(self, node: Element) -> str:
        match node.tag:
            case "p":
                return self._paragraph(node)
            case "r" if _is_on(node, "rPr/vanish"):
                return ""
            case "r" if sign := {"superscript": "^", "subscript": "_"}.get(value(node, "rPr/vertAlign")):
                return self.inside(node) if node.find("t") is None else flow.raised(self.inside(node), sign)
            case "footnoteReference" if (note := self._footnotes.get(node.get("id"))) is not None:
                return f" [footnote: {self.inside(note).strip()}]"
        return super().text(node)

    def _paragraph(self, node: Element) -> str:
        style = self._styles.get(value(node, "pPr/pStyle"), node)
        list_id, depth = (value(node, path) or value(style, path) for path in ("pPr/numPr/numId", "pPr/numPr/ilvl"))
        label, text = self._numbering.next_label(list_id, int(depth or 0)), self.inside(node)
        words = text.lstrip(flow.TOP + flow.BREAK)  # the number moves to the new page with them
        own = node if node.find("pPr/pageBreakBefore") is not None else style
        before = flow.TOP if _is_on(own, "pPr/pageBreakBefore") else ""
        after = flow.TOP if node.find("pPr/sectPr") in self._page_ends else ""
        return f"{before}{text.removesuffix(words)}{label}{words}\n{after}"
