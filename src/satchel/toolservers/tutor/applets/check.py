"""What an applet must be before it is stored. This spares him a broken one; what keeps him safe is the sandbox."""

import re
from pathlib import Path

from satchel.common.storage.files import read_text

MAX_CHARS = 40_000

_SCRIPT = re.compile(r"(?i)<(/?)script\b")
_UNAVAILABLE = re.compile(
    r"""(?i:<(?:i?frame|object|embed|link|base)[\s/>]|srcdoc|http-equiv\s*=\s*["']?refresh|@import)"""
    r"""|(?i:\b(?:src|href|action)\s*=\s*["']?(?:https?:)?//|url\(\s*["']?(?:https?:)?//|<script[^<>]*\bsrc\s*=)"""
    r"""|(?i:<img[^<>]*\ssrc\s*=\s*["']?[\w./-]+\.\w+["'\s>]|\btype\s*=\s*["']?(?:text/(?:babel|typescript)|importmap))"""
    r"""|(?i:\bhref\s*=\s*["']?javascript:(?!void|;))"""
    r"""|\bimport\s*(?:\(\s*|[\w\s{},*$]{1,200}\bfrom\s*)?["'](?:https?:|\.{0,2}/|[\w@/-]+["']\s*[;)\n])"""
    r"|(?:(?<![\w.])|\b(?:window|self|globalThis)\.)(?:fetch|alert|confirm|prompt|eval|Function)\("
    r"""|\bset(?:Timeout|Interval)\(\s*["'`]|\bwindow\.open\(|\bdocument\.(?:cookie|write)"""
    r"|\blocation\.(?:reload|assign|replace)\(|\b(?:parent|top)\.satchel\b"
    r"|\b(?:XMLHttpRequest|WebSocket|EventSource|RTCPeerConnection|sendBeacon|localStorage|sessionStorage|indexedDB)\b"
    r"|\bnew Worker\b|\bcustomElements\b"
)
# What works with a mouse and raises no error, but is dead under a finger: the sign, what would mend it, and the cause.
_NOT_FOR_A_FINGER = [
    ("mousemove", "pointermove|touchmove", "drags with mouse events, which a finger does not send; use pointer events"),
    (
        r"dataTransfer|dragover",
        "pointermove|touchmove|pointerup|touchend",
        "uses HTML drag and drop, which fails on phones; use pointer events, or let him tap",
    ),
    ("pointermove", "touch-?action|touchmove|touchstart", "needs `touch-action: none` on what is dragged"),
]


def instructions() -> str:
    """For the setter's prompt."""
    return read_text(Path(__file__).with_name("applet.md"))


def check(html: str) -> str:
    """Returns it as it is to be stored, or raises a ValueError that tells the model the cause."""
    if len(html) > MAX_CHARS:
        raise ValueError(f"the applet is longer than {MAX_CHARS} characters")
    html = re.sub(r"\A```\w*|```\Z", "", html.strip()).strip()
    if not (tags := _SCRIPT.findall(html)) or not tags[-1]:
        raise ValueError("the applet needs a complete <script>…</script>")
    if not re.search(r"\bsatchel\??\.done(?:\?\.)?\s*\(", html):
        raise ValueError("the applet never calls satchel.done(score)")
    if found := _UNAVAILABLE.search(html):
        raise ValueError(f"the applet uses {found[0][:40]!r}, which does not work in its sandbox")
    for sign, remedy, cause in _NOT_FOR_A_FINGER:
        if re.search(sign, html) and not re.search(remedy, html, re.IGNORECASE):
            raise ValueError(f"the applet {cause}")
    return html
