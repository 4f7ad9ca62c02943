"""A lesson's figures as pictures. They are drawn when it is opened, so that no step waits for one."""

import hashlib
from pathlib import Path

from satchel.common.attachments import OUTGOING
from satchel.common.cards import Attachment


def picture(home: Path, svg: str) -> Attachment | None:
    """None until it has been drawn, or once it has made room for newer files."""
    path = _path(svg)
    return Attachment(name="figure.png", path=path, kind="picture") if (home / path).exists() else None


def _path(svg: str) -> str:
    return f"{OUTGOING}/figure-{hashlib.sha256(svg.encode()).hexdigest()[:16]}.png"
