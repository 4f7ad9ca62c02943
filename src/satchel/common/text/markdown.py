"""Markdown that code puts together, in which text from outside stays text."""

import re
from collections.abc import Iterable

_MARKUP = re.compile(r"[\\`*_~|$&<>\[\]]|^[#+=-]")
NUMBER_FIRST = re.compile(r"(?m)^(?=[-−+]?\d).")  # before which ">" means "more than"


class Markdown(str):
    """Text whose markup is meant. Any other string is escaped on its way into a card."""

    __slots__ = ()


def escape(value: object) -> Markdown:
    """The value as one line that renders exactly as it reads."""
    if isinstance(value, Markdown):
        return value
    return Markdown(_MARKUP.sub(_as_reference, " ".join(str(value).split())))


def _as_reference(sign: re.Match[str]) -> str:
    """And no backslash, which the renderer reads as LaTeX before a bracket."""
    return f"&#{ord(sign[0])};"


def unescape(text: str) -> str:
    """The signs that `escape` has hidden, for where the text is not rendered."""
    return re.sub(r"&#(3[3-9]|[4-9]\d|1[01]\d|12[0-6]);", lambda reference: chr(int(reference[1])), text)


def join(separator: str, parts: Iterable[object]) -> Markdown:
    """The parts that are not empty, each escaped unless it is `Markdown`."""
    return Markdown(separator.join(escape(part) for part in parts if part))


def lines(*parts: object) -> Markdown:
    return join("\n", parts)


def paragraphs(*parts: object) -> Markdown:
    return join("\n\n", parts)


def quoted(*parts: object) -> Markdown:
    """The parts that are not empty, as one quote block."""
    text = NUMBER_FIRST.sub(_as_reference, lines(*parts))
    return Markdown("\n".join(f"> {line}" for line in text.splitlines()))


def bold(value: object) -> Markdown:
    return Markdown(f"**{escape(value)}**")


def struck(value: object) -> Markdown:
    return Markdown(f"~~{escape(value)}~~")


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
