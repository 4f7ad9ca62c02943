"""A figure is built anew from the elements, attributes and values on a positive list."""

import html
import re
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml.ElementTree import fromstring

from satchel.toolservers.tutor.figures import legibility, styles

MAX_CHARS = 40_000
MAX_DEPTH = 20
MAX_SHAPES = 5000  # with every reference to a shape counted as a copy of it

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "use"}
HOLDERS = {"g", "defs", "symbol", "marker", "pattern", "clipPath", "linearGradient", "radialGradient"}
ELEMENTS = SHAPES | HOLDERS | {"tspan", "stop"}
UNDRAWABLE = {"image", "foreignObject", "svg", "textPath", "switch"}  # without them the figure would say something else
GEOMETRY = re.compile(
    r"id|d|points|[cdfr]?[xy]|[xy][12]|r|width|height|rotate|offset|orient|ref[XY]|viewBox|preserveAspectRatio|overflow"
    r"|transform|(gradient|pattern)Transform|(gradient|pattern|patternContent|marker|clipPath)Units|marker(Width|Height)"
)
_VALUE = re.compile(r"(?:(?:rgba?|hsla?|matrix|translate|scale|rotate|skew[XY])\s*\(|[\w\s#%.,+/)-])*", re.ASCII)
_REFERENCE = re.compile(r"""url\(\s*['"]?#([\w.-]+)['"]?\s*\)""")
_UNESCAPED = re.compile(r"&(?:\w+;|(?!#))|<(?=[\s\d=])")


def clean(svg: str) -> str:
    if len(svg) > MAX_CHARS:
        raise ValueError(f"the figure is longer than {MAX_CHARS} characters")
    source = _parse(svg)
    styles.inline(source)
    figure = _copy(source, 0)
    named = {element.get("id", ""): element for element in reversed(list(figure.iter()))}
    _count(figure, named, 0, MAX_SHAPES)
    if not any(element.tag in SHAPES for element in figure.iter()):
        raise ValueError("the figure draws nothing")
    legibility.frame(figure)
    figure.set("xmlns", "http://www.w3.org/2000/svg")
    return tostring(figure, "unicode")


def _parse(svg: str) -> Element:
    """Fences, prose and a DOCTYPE around it are left out, and `&deg;` and `a < b` are understood."""
    if "<!ENTITY" in svg:
        raise ValueError("the figure declares entities")
    start, end = svg.find("<svg"), svg.rfind("</svg>")
    if not 0 <= start < end:
        raise ValueError("the figure is not a complete <svg>…</svg>")
    text = _UNESCAPED.sub(lambda match: html.escape(html.unescape(match[0])), svg[start:end] + "</svg>")
    try:
        root: Element = fromstring(text.replace("xlink:href", "href"), forbid_dtd=True)
    except (ParseError, UnicodeError) as error:
        raise ValueError(f"the figure is not well-formed XML: {error}") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def _copy(source: Element, depth: int) -> Element:
    if depth > MAX_DEPTH:
        raise ValueError(f"the figure is nested more than {MAX_DEPTH} deep")
    copy = Element("g" if source.tag == "a" else source.tag)
    for name, value in source.attrib.items():
        if name == "href" and re.fullmatch(r"#[\w.-]+", value):
            copy.set(name, value)
        elif styles.LOOKS.fullmatch(name) and (reference := _REFERENCE.fullmatch(value)):
            copy.set(name, f"url(#{reference[1]})")
        elif (GEOMETRY.fullmatch(name) or styles.LOOKS.fullmatch(name)) and _VALUE.fullmatch(value):
            copy.set(name, value)
    holds_text = source.tag in ("text", "tspan")
    copy.text = source.text if holds_text else None
    for child in source:
        if child.tag in UNDRAWABLE or (holds_text and child.tag not in ("tspan", "title")):
            raise ValueError(f"the figure may not hold <{child.tag}> there; draw with plain shapes and <text>")
        if child.tag in ELEMENTS or child.tag == "a":
            copy.append(_copy(child, depth + 1))
        elif holds_text:
            copy.append(Element("tspan"))
        if holds_text:
            copy[-1].tail = child.tail
    return copy


def _count(element: Element, named: dict[str, Element], depth: int, room: int) -> int:
    """What is left of `room` once the element is drawn. A few references to references can stand for billions."""
    if room <= 0 or depth > 2 * MAX_DEPTH:
        raise ValueError(f"the figure refers to itself, or comes to more than {MAX_SHAPES} shapes")
    names = [value[5:-1] for value in element.attrib.values() if value.startswith("url(")]
    names += [element.attrib["href"][1:]] if "href" in element.attrib else []
    room -= 1
    for part in (*element, *(named[name] for name in names if name in named)):
        room = _count(part, named, depth + 1, room)
    return room
