"""What the model writes that would pass for code's voice or a player's, or is a signal and no story."""

import re

from satchel.common.text.leaks import without_quiet

_BARE_QUIET = re.compile(r"(?i)\A\W*quiet\W*\Z")
_FRAMES = re.compile(r"(?is)<(table|event|player)>.*?(?:</\1>|\Z)")  # of its prompt; the table's holds the lore
_QUOTE_MARK = re.compile(r"(?m)^[ \t]*(?:>[ \t]*)+")  # in the group, a quote block is code's voice
_LINK = re.compile(r"!?\[([^\[\]\n]*)\]\((?:[^()\n]|\([^()\n]*\))*\)")  # whose label would hide where it leads


def is_quiet(text: str) -> bool:
    return _without_signal(text) != text


def frames(text: str) -> list[str]:
    """The tags of those that it has written."""
    return [f"<{tag}>" for tag in _FRAMES.findall(text)]


def without_impersonation(text: str) -> str:
    """No guess is involved: a frame is known by its tag, and of the rest only markup goes."""
    return _QUOTE_MARK.sub("", _LINK.sub(r"\1", _without_signal(_FRAMES.sub("", text))))


def _without_signal(text: str) -> str:
    return without_quiet(_BARE_QUIET.sub("", text))
