"""What makes a figure readable in a chat on a phone: its frame, and the size and letters of its text."""

import math
import re
from xml.etree.ElementTree import Element

from satchel.common.media import MATHS_FONT

MARGIN = 0.04  # of the longer side: models put labels right at the edge
WIDEST, TALLEST = 3, 1.25  # a chat crops or shrinks a picture of a more extreme shape
SMALLEST_TEXT = 1 / 45  # of the width: about 7 px in a chat's preview
NORMAL_TEXT = 16.0

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_LENGTH = re.compile(r"(\d+\.?\d*|\.\d+)(px|pt|em|%|)")


def frame(figure: Element) -> None:
    """Sets the view, with a margin and in a shape that a chat shows whole. Cleaning twice changes nothing."""
    left, top, width, height = _view(figure)
    if figure.get("id") != "framed":
        margin = 2 * MARGIN * max(width, height)
        wide, high = width + margin, height + margin
        wide, high = max(wide, high / TALLEST), max(high, wide / WIDEST)
        left, top, width, height = left - (wide - width) / 2, top - (high - height) / 2, wide, high
    for name in ("width", "height", "x", "y", "preserveAspectRatio"):
        figure.attrib.pop(name, None)
    figure.attrib |= {"id": "framed", "viewBox": f"{left:g} {top:g} {width:g} {height:g}"}
    _check_text(figure, NORMAL_TEXT, 1, width * SMALLEST_TEXT)


def _view(figure: Element) -> list[float]:
    size = f"0 0 {figure.get('width')} {figure.get('height')}"
    view = [float(number) for number in _NUMBER.findall(figure.get("viewBox") or size * ("%" not in size))]
    if len(view) != 4 or min(view[2:]) < 0.01 or max(map(abs, view)) > 100_000:
        raise ValueError('the figure needs a viewBox such as "0 0 400 300"')
    return view


def _check_text(element: Element, size: float, scale: float, smallest: float) -> None:
    if length := _LENGTH.fullmatch(element.get("font-size", "")[:20]):
        size = float(length[1]) * {"pt": 4 / 3, "em": size, "%": size / 100}.get(length[2], 1)
    for kind, arguments in re.findall(r"(scale|matrix)\s*\(([^()]*)", element.get("transform", "")):
        scale *= math.hypot(*map(float, _NUMBER.findall(arguments)[: 2 if kind == "matrix" else 1]))
    if element.tag == "text" and (text := "".join(element.itertext()).strip()):
        if size * scale < smallest:
            raise ValueError(f"the figure's text {text[:20]!r} is too small for a phone; use 16 in a viewBox 400 wide")
        _check_letters(text)
    for child in element:
        _check_text(child, size, scale, smallest)


def _check_letters(text: str) -> None:
    if unusual := sorted(char for char in set(text) if char > "\u024f"):  # the font has all of Latin
        from PIL import ImageFont

        font = ImageFont.truetype(MATHS_FONT, 20, layout_engine=ImageFont.Layout.BASIC)
        box = bytes(font.getmask("\U0010ffff"))
        if missing := next((char for char in unusual if bytes(font.getmask(char)) == box), None):
            raise ValueError(f"the figure's font has no {missing!r}; draw it with shapes")
