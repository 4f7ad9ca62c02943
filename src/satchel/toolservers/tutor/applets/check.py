"""What an applet must be before it is stored. This spares him a broken one; what keeps him safe is the sandbox."""

import re
from pathlib import Path

from satchel.common.storage.files import read_text

MAX_CHARS = 40_000

_SCRIPT = re.compile(r"(?i)<(/?)script\b")
_UNAVAILABLE = re.compile(
    r"""(?i:<(?:i?frame|object|embed|link|base)[\s/>]|srcdoc|http-equiv\s*=\s*["']?refresh|@import|\btype=["']?module)"""
    r"""|(?i:\b(?:src|href|action)\s*=\s*["']?(?:https?:)?//|url\(\s*["']?(?:https?:)?//|<script[^<>]*\bsrc\s*=)"""
    r"|(?<![\w.])(?:fetch|alert|confirm|prompt|eval)\(|\bwindow\.(?:open|alert|fetch)\(|\bdocument\.(?:cookie|write)"
    r"|\b(?:XMLHttpRequest|WebSocket|EventSource|RTCPeerConnection|sendBeacon|localStorage|sessionStorage|indexedDB)\b"
)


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
    if not re.search(r"\bsatchel\.done\s*\(", html):
        raise ValueError("the applet never calls satchel.done(score)")
    if found := _UNAVAILABLE.search(html):
        raise ValueError(f"the applet uses {found[0][:40]!r}, which does not work in its sandbox")
    return html
