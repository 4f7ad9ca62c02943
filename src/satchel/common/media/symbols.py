"""Fonts that draw signs in place of letters. In Symbol, "50 W" is 50 Ω."""

import re

UNKNOWN = "[symbol]"
PRIVATE = re.compile("[\ue000-\uf8ff]")  # code points that mean nothing without their font


def _from(first: int, signs: str) -> dict[int, str]:
    return dict(enumerate(signs, first))


SYMBOL = (
    _from(0x20, " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼")
    | _from(0xA1, "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪")
    | _from(0xF1, "⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭")
)
WINGDINGS = (  # the faces, boxes, arrows and ticks of worksheets
    {0x20: " ", 0x21: "✏", 0x22: "✂", 0x6C: "●", 0x6E: "■", 0x9F: "•", 0xA1: "○", 0xA7: "▪", 0xA8: "☐", 0xD8: "➢"}
    | _from(0x4A, "☺😐☹")
    | _from(0x6F, "☐☐☐☐")
    | _from(0xDF, "←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳")
    | _from(0xFB, "✗✓☒☑")
)
FONTS = {"symbol": SYMBOL, "symbolmt": SYMBOL, "wingdings": WINGDINGS, "wingdings-regular": WINGDINGS}
FONTS |= {name: {0x20: " "} for name in ("wingdings 2", "wingdings 3", "webdings")}


def shown(text: str, font: str) -> str:
    """What he sees. A sign is stored by its place in the font, as it is or added to U+F000."""
    if (signs := FONTS.get(font.strip("'\"").lower())) is None:
        return text
    return re.sub("[!-\xff\uf020-\uf0ff]", lambda char: signs.get(ord(char[0]) & 0xFF, UNKNOWN), text)
