"""DOCX."""

from itertools import pairwise
from xml.etree.ElementTree import Element

from satchel.common.media import emphasis, flow, symbols
from satchel.common.media.archive import Archive
from satchel.common.media.numbering import Numbering, value
from satchel.common.media.ooxml import OFF, SWITCHES, Part

NOTES = ("footnote", "endnote", "comment")


def _is_on(node: Element, path: str) -> bool:
    return node.find(path) is not None and value(node, path) not in OFF


class Word(Part):
    def __init__(self, archive: Archive, name: str, main: Element) -> None:
        super().__init__(archive, name)
        styles, numbering, *notes = (
            archive.xml_if_there(next(iter(self.linked(f"{kind}s" if kind in NOTES else kind)), ""))
            for kind in ("styles", "numbering", *NOTES)
        )
        self._styles = {style.get("styleId"): style for style in styles}
        self._notes = {(f"{note.tag}Reference", note.get("id")): note for part in notes for note in part}
        self._paragraph_style: Element | None = None
        self._numbering = Numbering(numbering)
        # Whether a section ends its page is said by the one that follows.
        sections = pairwise(main.iterfind(".//sectPr[pgSz]"))
        self._page_ends = {this for this, after in sections if value(after, "type") not in ("continuous", "nextColumn")}

    def pages(self, main: Element) -> list[str]:
        pages = flow.paginate(self.text(main))
        headers = (self.text(self._target(link, "r:id")) for link in main.iter("headerReference"))
        return flow.headed(pages, headers)

    def text(self, node: Element) -> str:
        match node.tag:
            case "p":
                return self._paragraph(node)
            case "r":
                return self._run(node)
            case "sym":
                return symbols.shown(chr(int(node.get("char", "F000"), 16)), node.get("font", ""))
            case "checkBox":
                return "☒" if _is_on(node, "checked" if node.find("checked") is not None else "default") else "☐"
        if (note := self._notes.get((node.tag, node.get("id")))) is not None:
            return flow.note(note.tag, self.inside(note))
        return super().text(node)

    def _run(self, run: Element) -> str:
        own = self._look(self._styles.get(value(run, "rPr/rStyle")), run)
        # Every heading is bold and coloured by its style, which says nothing.
        plain = {"b", "i", "color"}
        look = Element("rPr")
        look.extend([*own, *(part for part in self._look(self._paragraph_style) if part.tag not in plain)])
        if _is_on(look, "vanish"):
            return ""
        styles = {mark for name, mark in SWITCHES.items() if _is_on(look, name)}
        styles.add({"superscript": "^", "subscript": "_"}.get(value(look, "vertAlign"), ""))
        styles.add(emphasis.colour(value(look, "color")))
        if any(shade.get("fill", "auto").lower() not in ("auto", "ffffff") for shade in look.findall("shd")[:1]):
            styles.add("mark")
        font = next((fonts.attrib["ascii"] for fonts in look.iterfind("rFonts[@ascii]")), "")
        pieces = []
        for child in run:
            text = symbols.shown(self.text(child), font) if child.tag == "t" else self.text(child)
            pieces.append(emphasis.marked(text, styles) if child.tag in ("t", "sym", "tab") else text)
        return "".join(pieces)

    def _look(self, style: Element | None, run: Element | None = None) -> list[Element]:
        """The settings of a run, then of its style and of those that it is based on. The first of a kind holds."""
        found = [] if run is None else run.findall("rPr/*")
        for _ in range(10):  # styles may inherit in a circle
            if style is None:
                break
            found += style.findall("rPr/*")
            style = self._styles.get(value(style, "basedOn"))
        return found

    def _paragraph(self, node: Element) -> str:
        style = self._styles.get(value(node, "pPr/pStyle"), node)
        list_id, depth = (value(node, path) or value(style, path) for path in ("pPr/numPr/numId", "pPr/numPr/ilvl"))
        outer, self._paragraph_style = self._paragraph_style, style  # a note or a box stands within a paragraph
        label, text = self._numbering.next_label(list_id, int(depth or 0)), self.inside(node)
        self._paragraph_style = outer
        words = text.lstrip(flow.TOP + flow.BREAK)  # the number moves to the new page with them
        own = node if node.find("pPr/pageBreakBefore") is not None else style
        before = flow.TOP if _is_on(own, "pPr/pageBreakBefore") else ""
        after = flow.TOP if node.find("pPr/sectPr") in self._page_ends else ""
        return f"{before}{text.removesuffix(words)}{label}{words}\n{after}"
