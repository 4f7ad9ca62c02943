"""From Markdown to what a chat shows: plain text, and the ranges that are formatted."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel
from telegramify_markdown import MessageEntity, convert, split_entities, utf16_len

MAX_PART = 4096  # UTF-16 units, which is safe whichever unit Telegram counts

_CODE = r"```.*?(?:```|\Z)|~~~.*?~~~|`[^`\n]+`"
# Markdown would swallow `<x>` as a tag, and the stars of 2*3*4 as italics.
_SWALLOWED = re.compile(rf"({_CODE})|<(?!https?://)|(?<=[\w)])\*(?=[\w(])|(?<=\d)\*\*(?=\d)", re.DOTALL)


class Part(BaseModel):
    """As much as fits in one message."""

    text: str
    entities: list[dict[str, Any]] = []

    @property
    def length(self) -> int:
        return utf16_len(self.text)

    def followed_by(self, other: "Part") -> "Part":
        moved = [entity | {"offset": entity["offset"] + self.length + 2} for entity in other.entities]
        return Part(text=f"{self.text}\n\n{other.text}", entities=[*self.entities, *moved])


def plain_text(markdown: str) -> str:
    return _convert(markdown)[0]


def render(markdown: str) -> list[Part]:
    return [
        Part(text=text, entities=[entity.to_dict() for entity in entities])
        for text, entities in _split(*_convert(markdown))
    ]


def _convert(markdown: str) -> tuple[str, list[MessageEntity]]:
    guarded = _SWALLOWED.sub(lambda match: match[1] or "".join(f"&#{ord(char)};" for char in match[0]), markdown)
    text, entities = convert(guarded)
    if not text.strip():  # such as a lone "#", which is all markup
        return markdown.strip(), []
    return text, [entity for entity in entities if (entity.url or "https://").startswith(("https://", "http://"))]


def _split(text: str, entities: list[MessageEntity]) -> Iterator[tuple[str, list[MessageEntity]]]:
    """The library cuts at line ends, or else in mid-word. So lend it a line end where a long line has a space."""
    if utf16_len(text) > MAX_PART:
        text = re.sub(r"(?m)^.{2000,}$", lambda line: _break_long_line(line[0]), text)
    yield from split_entities(text, entities, MAX_PART)


def _break_long_line(line: str) -> str:
    pieces: list[str] = []
    while utf16_len(line) >= MAX_PART:
        fits = line.encode("utf-16-le")[: 2 * (MAX_PART - 1)].decode("utf-16-le", "ignore")
        head, space, _ = fits.rpartition(" ")
        pieces.append(f"{head}\n" if space else fits)
        line = line[len(pieces[-1]) :]
    return "".join(pieces) + line
