"""How words are set, since tasks say "the underlined word" and 10³ is not 103.

A reader marks each piece of text by itself. `written` joins the pieces, for programs split even a word into several."""

import colorsys
import re
from collections.abc import Collection

HUES = {15: "red", 45: "orange", 70: "yellow", 170: "green", 260: "blue", 335: "purple", 360: "red"}  # up to degrees
STYLES = ["^", "_", "i", "b", *dict.fromkeys(HUES.values()), "mark", "s", "u"]  # from the innermost
GAP = "____"

# Control characters, so that a lesson on HTML keeps its own tags.
_SEAM = re.compile("\2([^\3]+)\3\1\\1\3")
_BLANK = re.compile("\1([^\3]+)\3(\\s*)\2\\1\3")
_MARK = re.compile("([\1\2])([^\3]+)\3")


def marked(text: str, styles: Collection[str]) -> str:
    for style in STYLES:
        if text and style in styles:
            text = f"\1{style}\3{text}\2{style}\3"
    return text


def colour(rgb: str) -> str:
    """The name for "#c00000" or "C00000". Black, white, grey and what is close to them have none."""
    if not re.fullmatch(r"#?[0-9a-fA-F]{6}", rgb):
        return ""
    hue, saturation, brightness = colorsys.rgb_to_hsv(*(part / 255 for part in bytes.fromhex(rgb.lstrip("#"))))
    return next(name for end, name in HUES.items() if hue * 360 <= end) if min(saturation, brightness) > 0.4 else ""


def written(text: str) -> str:
    """As <u>book</u>, <red>Rome</red> and 10^(3). An underlined space is a gap to fill in."""
    for _ in STYLES:
        text = _SEAM.sub("", text)
    for _ in STYLES:
        text = _BLANK.sub(lambda blank: GAP if blank[1] == "u" else blank[2], text)
    return _MARK.sub(_tag, text)


def _tag(mark: re.Match[str]) -> str:
    opens, style = mark[1] == "\1", mark[2]
    if style in ("^", "_"):
        return f"{style}(" if opens else ")"
    return f"<{style}>" if opens else f"</{style}>"
