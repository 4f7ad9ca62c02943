"""Text from a chat or a model, on its way to a terminal."""

import re


def printable(text: str) -> str:
    """Without escape codes."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)
