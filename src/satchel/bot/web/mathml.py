"""A formula as a tree of MathML, which the browser typesets."""

import html
import logging
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

log = logging.getLogger(__name__)

# Those that are passed on, which only say how it looks. files/blocks.js has the list of tags.
ATTRIBUTES = {
    "accent",
    "columnalign",
    "form",
    "linethickness",
    "mathvariant",
    "maxsize",
    "minsize",
    "stretchy",
    "width",
}
_SIGNS = set("+−±∓")
_OPERATORS = _SIGNS | set("·⋅×÷:=<>≤≥≠≈→⇒⇔∈∪∩∖")
_BEFORE_A_SIGN = _OPERATORS | set("([{,;")
_ENVIRONMENTS = {"aligned": "{array}{rl}", "gathered": "{array}{c}"}  # the converter knows neither


@lru_cache(maxsize=256)  # a draft is drawn again and again
def mathml(latex: str) -> list[Any] | None:
    """`[tag, attributes, *children]`, or None if it cannot be typeset. The formula's line of text stands in then."""
    from latex2mathml.converter import convert_to_element

    for name, known in _ENVIRONMENTS.items():
        latex = latex.replace(rf"\begin{{{name}}}", rf"\begin{known}").replace(rf"\end{{{name}}}", r"\end{array}")
    try:
        return _tree(convert_to_element(latex.replace("{,}", r"\text{,}"))[0])
    except Exception as error:  # its errors have no common base
        log.info("A formula stays a line of text: %r", error)
        return None


def _tree(element: Element, before: Element | None = None) -> list[Any]:
    """The converter leaves spacing to the browser, which knows less of it than TeX."""
    tag, text = element.tag, _text(element)
    if tag != "mtext" and text.startswith("\\") and len(text) > 1:
        raise ValueError(f"{text} is not known")
    attributes = {name: value for name, value in element.attrib.items() if name in ATTRIBUTES}
    if tag == "mi" and text in _OPERATORS:
        tag = "mo"
    elif tag == "mi" and len(text) > 1:  # such as sin
        tag, attributes = "mo", {"lspace": "0.1em", "rspace": "0.15em"}
    elif text == "|":
        attributes |= {"lspace": "0", "rspace": "0"}
    if text in _SIGNS and before is not None and _text(before) in _BEFORE_A_SIGN:
        attributes["form"] = "prefix"
    return [tag, attributes, *([text] if text else map(_tree, element, [None, *element]))]


def _text(element: Element) -> str:
    return html.unescape(element.text or "")
