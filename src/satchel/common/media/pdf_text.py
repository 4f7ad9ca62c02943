"""The text of a PDF page. The file knows no powers, only small digits that stand a little higher."""

import ctypes
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

import pypdfium2 as pdfium
from pypdfium2 import raw

from satchel.common.media import emphasis, symbols

FACES = {
    "b": re.compile("bold|^CMBX|^SFBX", re.IGNORECASE),
    "i": re.compile("italic|oblique|^CMTI|^SFTI", re.IGNORECASE),
}
MATHS_FONT = re.compile("math|symbol|^(CMMI|CMSY|CMEX|MSBM|MT-?Extra)", re.IGNORECASE)
SYMBOL_SUBSTITUTES = ("OpenSymbol", "StandardSymbolsPS", "StandardSymL")  # where Symbol is not installed
BULLETS = "•·▪●○◦–➢"  # lists take them from the same fonts
LOOK_AHEAD = 6  # for the letter that a leading index belongs to, as in ¹⁴C


@dataclass
class Glyph:
    text: str
    font: str
    size: float
    along: float  # in the direction of writing
    up: float
    styles: set[str] = field(default_factory=set)
    before: str = ""  # the space or line break


def read(page: pdfium.PdfPage) -> tuple[str, bool]:
    """The text, and whether it has formulas or signs that it may render badly."""
    glyphs = list(_glyphs(page))
    _find_indices(glyphs)
    pieces = []
    for styles, run in groupby(glyphs, lambda glyph: glyph.styles):
        text = "".join(glyph.before + glyph.text for glyph in run)
        pieces += [text.removesuffix(text.lstrip()), emphasis.marked(text.lstrip(), styles)]
    # pdfium gives a character beyond U+FFFF in two halves.
    text = emphasis.written("".join(pieces)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.strip(), any(map(_is_doubtful, glyphs))


def _is_doubtful(glyph: Glyph) -> bool:
    in_formula = glyph.styles & {"^", "_"} or (MATHS_FONT.search(glyph.font) and glyph.text not in BULLETS)
    return bool(in_formula) or glyph.text == symbols.UNKNOWN


def _glyphs(page: pdfium.PdfPage) -> Iterator[Glyph]:
    text, (left, bottom, right, top), before = page.get_textpage(), page.get_bbox(), ""
    x, y, matrix, name = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX(), ctypes.create_string_buffer(256)
    rgba = [ctypes.c_uint() for _ in range(4)]
    for index in range(text.count_chars()):
        char = chr(raw.FPDFText_GetUnicode(text, index))
        if char.isspace():
            before = "\n" if char in "\r\n" or before == "\n" else " "
            continue
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        if not (left - 1 <= x.value <= right and bottom - 1 <= y.value <= top):  # cropped away
            continue
        ends_line = raw.FPDFText_IsHyphen(text, index) == 1  # pdfium hides it, though it may be that of "E-Mail"
        name.value = b""
        raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
        raw.FPDFText_GetMatrix(text, index, matrix)
        raw.FPDFText_GetFillColor(text, index, *rgba)
        font, angle = name.value.decode(errors="replace").rpartition("+")[2], math.atan2(matrix.b, matrix.a)
        styles = {style for style, face in FACES.items() if face.search(font)}
        yield Glyph(
            text="-" if ends_line else _readable(char, font),
            font=font,
            size=raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d),
            along=x.value * math.cos(angle) + y.value * math.sin(angle),
            up=y.value * math.cos(angle) - x.value * math.sin(angle),
            styles=styles | {emphasis.colour(bytes(part.value for part in rgba[:3]).hex())},
            before=before,
        )
        before = "\n" if ends_line else ""


def _readable(char: str, font: str) -> str:
    is_letter = char.isascii() and char.isalpha()
    if is_letter and font in SYMBOL_SUBSTITUTES:
        font = "Symbol"
    if is_letter or symbols.PRIVATE.match(char):  # any other sign has been translated already
        char = symbols.shown(char, font)
    return symbols.UNKNOWN if char < " " or char == "\ufffd" or symbols.PRIVATE.match(char) else char


def _find_indices(glyphs: list[Glyph]) -> None:
    """Marks what is raised or lowered, and takes back the line breaks that pdfium sees there."""
    base = None  # the last glyph on the line itself
    for place, glyph in enumerate(glyphs):
        last = glyphs[place - 1]
        if base and abs(glyph.along - last.along) < 2 * base.size and (sign := _shift(glyph, base)):
            glyph.styles.add(sign)
            glyph.before = glyph.before and _space(last, glyph)
            continue
        following = (other for other in glyphs[place + 1 : place + LOOK_AHEAD] if other.size > glyph.size)
        if (owner := next(following, None)) and abs(owner.along - glyph.along) < 2 * owner.size:
            glyph.styles.add(_shift(glyph, owner) or "")
        if glyph.styles & {"^", "_"}:
            base = owner
            continue
        if base and glyph.before == "\n" and last.styles & {"^", "_"} and abs(glyph.up - base.up) < 0.1 * base.size:
            glyph.before = _space(last, glyph)
        base = glyph


def _shift(glyph: Glyph, base: Glyph) -> str | None:
    rise = glyph.up - base.up
    if glyph.size < 0.9 * base.size and -0.5 * base.size < rise < 0.7 * base.size and abs(rise) > 0.05 * base.size:
        return "^" if rise > 0 else "_"
    return None


def _space(last: Glyph, glyph: Glyph) -> str:
    return " " if glyph.along - last.along > 0.85 * last.size else ""
