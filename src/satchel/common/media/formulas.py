"""Formulas as one line of text, so that ½ does not become 12."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

OMML = {
    "f": "({num})/({den})",
    "sSup": "{e}^({sup})",
    "sSub": "{e}_({sub})",
    "sSubSup": "{e}_({sub})^({sup})",
    "sPre": "_({sub})^({sup}){e}",
    "func": "{fName} {e}",
    "limLow": "{e}_({lim})",
    "limUpp": "{e}^({lim})",
    "bar": "overline({e})",
}
MATHML = {
    "mfrac": "({})/({})",
    "msup": "{}^({})",
    "msub": "{}_({})",
    "msubsup": "{}_({})^({})",
    "mroot": "root({1}, {0})",
    "munder": "{}_({})",
    "mover": "{}^({})",
    "munderover": "{}_({})^({})",
}


def from_omml(node: Element) -> str:
    """As Word and PowerPoint write them."""

    def option(name: str, default: str) -> str:
        found = node.find(f"{node.tag}Pr/{name}")
        return default if found is None else found.get("val", default)

    children = [(child.tag, from_omml(child)) for child in node if not child.tag.endswith("Pr") and child.tag != "del"]
    parts, texts = defaultdict(str, children), [text for _, text in children]
    if node.tag in ("sSup", "sSubSup"):
        parts["e"] = _as_base(parts["e"])
    match node.tag:
        case "t":
            return node.text or ""
        case "f" if option("type", "bar") == "noBar":
            return f"{parts['num']} choose {parts['den']}"
        case "rad":
            return f"root({parts['deg']}, {parts['e']})" if parts["deg"] else f"sqrt({parts['e']})"
        case "d":
            return option("begChr", "(") + option("sepChr", "|").join(texts) + option("endChr", ")")
        case "nary":
            limits = "".join(f"{sign}({parts[name]})" for sign, name in (("_", "sub"), ("^", "sup")) if parts[name])
            return f"{option('chr', '∫')}{limits} {parts['e']}"
        case "acc":
            return parts["e"] + option("chr", "\N{COMBINING CIRCUMFLEX ACCENT}")
        case "m" | "eqArr":
            return "; ".join(texts)
        case "mr":
            return ", ".join(texts)
    return OMML[node.tag].format_map(parts) if node.tag in OMML else _in_a_row(texts)


def from_mathml(node: Element) -> str:
    """As LibreOffice writes them."""
    texts = [from_mathml(child) for child in node if not child.tag.startswith("annotation")]
    match node.tag:
        case "msqrt":
            return f"sqrt({_in_a_row(texts)})"
        case "mfenced":
            return node.get("open", "(") + ", ".join(texts) + node.get("close", ")")
        case "mtable":
            return "; ".join(texts)
        case "mtr":
            return ", ".join(texts)
        case "msup" | "msubsup" if texts:
            texts[0] = _as_base(texts[0])
    if node.tag in MATHML:
        return MATHML[node.tag].format(*texts, "", "", "")
    return (node.text or "").strip() + _in_a_row(texts)


def _in_a_row(texts: list[str]) -> str:
    """6 : (1)/(12) would be a half."""
    row = ""
    for text in texts:
        row += f"({text})" if ")/(" in text and re.search(r"[:/÷∶][ +−-]*\Z", row[-10:]) else text
    return row


def _as_base(text: str) -> str:
    """Or the power would be that of the denominator alone."""
    return f"({text})" if ")/(" in text or "^" in text else text
