"""The looks that a figure may have. CSS is turned into plain attributes, so that none of it is kept."""

import re
from xml.etree.ElementTree import Element

MAX_SELECTORS = 100
LOOKS = re.compile(
    r"color|display|visibility|opacity|fill(-opacity|-rule)?|paint-order|clip-(path|rule)|stop-(color|opacity)"
    r"|stroke(-width|-opacity|-dasharray|-dashoffset|-linecap|-linejoin)?|marker-(start|mid|end)"
    r"|font-(size|style|weight)|text-(anchor|decoration)|(dominant|alignment)-baseline|baseline-shift|letter-spacing"
)
_SELECTOR = re.compile(r"(?P<tag>\w+|\*)?(?:\.(?P<group>[\w-]+)|#(?P<id>[\w-]+))?")
_SIZE_IN_FONT = re.compile(r"(?<![\w.])[\d.]+(?:px|pt|em)")


def inline(root: Element) -> None:
    sheet = "".join(style.text or "" for style in root.iter("style"))
    sheet = re.sub(r"(?s)/\*.*?(?:\*/|\Z)|@import[^;]*;?", "", sheet)
    rules = []
    for block in sheet.split("}"):
        selectors, _, body = block.partition("{")
        if looks := _looks(body):
            rules += [(_selector(each.strip()), looks) for each in selectors.split(",")]
    if len(rules) > MAX_SELECTORS:
        raise ValueError(f"the figure has more than {MAX_SELECTORS} CSS rules")
    rules.sort(key=lambda rule: [bool(rule[0][part]) for part in ("id", "group", "tag")])
    for element in root.iter():
        groups = [None, *element.get("class", "").split()[:10]]
        for wanted, looks in rules:
            is_kind = wanted["tag"] in (None, "*", element.tag)
            if is_kind and wanted["group"] in groups and wanted["id"] in (None, element.get("id")):
                element.attrib |= looks
        element.attrib |= _looks(element.get("style", ""))


def _selector(text: str) -> re.Match[str]:
    if not (selector := _SELECTOR.fullmatch(text)):
        raise ValueError(f"the figure's CSS selector {text[:40]!r} is not supported; use attributes")
    return selector


def _looks(declarations: str) -> dict[str, str]:
    looks = {}
    for declaration in declarations.split(";"):
        name, _, value = (part.strip() for part in declaration.removesuffix("!important").partition(":"))
        if name == "font" and (size := _SIZE_IN_FONT.search(value)):
            looks["font-size"] = size[0]
        elif LOOKS.fullmatch(name):
            looks[name] = value
    return looks
