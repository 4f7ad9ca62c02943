"""A message as a tree of plain data, from which files/blocks.js builds elements. Text stays text all the way."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from satchel.bot.web.mathml import mathml
from satchel.common.text.addresses import located_addresses
from satchel.common.text.inline import Span, Style
from satchel.common.text.rendering import Part, convert

# Text, or a `type` with the `content` that it holds.
Node = str | dict[str, Any]

_COMMAND = re.compile(r"(?<![^\s(„“\"])(/[a-z][a-z_]{1,31})(?![\w/])")
_PHONE = re.compile(r"\b(\d{3,4}(?: \d+)*)\b")  # five or six digits in a row are for texting, not for a call


def blocks(words: str | Part, *, has_helplines: bool = False) -> list[Node]:
    """Of Markdown, or of a part that has been made of it."""
    part = convert(words) if isinstance(words, str) else words
    spans = _with_calls(part.spans()) if has_helplines else part.spans()
    return [block for style, run in groupby(spans, _block_style) for block in _block(style, list(run))]


def _with_calls(spans: Iterable[Span]) -> Iterator[Span]:
    """A tap on a bold number calls it."""
    for text, styles in spans:
        is_bold = any(style["type"] == "bold" for style in styles)
        for place, piece in enumerate(_PHONE.split(text) if is_bold else [text]):
            call: Style = {"type": "text_link", "url": f"tel:{piece.replace(' ', '')}"}
            yield piece, (*styles, call) if place % 2 else styles


def _block_style(span: Span) -> Style | None:
    return next((style for style in span[1] if style["type"].endswith(("pre", "blockquote"))), None)


def _block(style: Style | None, spans: list[Span]) -> list[Node]:
    match style:
        case None:
            return _paragraphs(spans)
        case {"rows": rows}:
            return [{"type": "table", "rows": [list(map(_cell, row)) for row in rows]}]
        case {"type": "pre"}:
            return [{"type": "pre", "content": ["".join(text for text, _ in spans)]}]
    inner = [(text, tuple(each for each in styles if each != style)) for text, styles in spans]
    return [{"type": "quote", "content": _paragraphs(inner)}]


def _cell(part: object) -> list[Node]:
    spans = Part.model_validate(part).spans()
    return _inline((text, tuple(style | {"alone": False} for style in styles)) for text, styles in spans)


def _paragraphs(spans: list[Span]) -> list[Node]:
    """A formula that is alone on its line gets a paragraph of its own."""
    found: list[list[Span]] = [[]]
    for text, styles in spans:
        if any(style.get("alone") for style in styles):
            found += [[(text, styles)], []]
            continue
        first, *others = [text] if styles else text.split("\n\n")
        found[-1].append((first, styles))
        found += [[(other, styles)] for other in others]
    return [{"type": "paragraph", "content": content} for each in found if (content := _inline(_trimmed(each)))]


def _trimmed(spans: list[Span]) -> list[Span]:
    if not any(text.strip() for text, _ in spans):
        return []
    spans[0] = spans[0][0].lstrip("\n"), spans[0][1]
    spans[-1] = spans[-1][0].rstrip("\n"), spans[-1][1]
    return spans


def _inline(spans: Iterable[Span]) -> list[Node]:
    """A spoiler goes outside, so that one tap opens all of it."""
    return list(_nested((text, tuple(sorted(styles, key=_is_inner))) for text, styles in spans if text))


def _is_inner(style: Style) -> bool:
    return bool(style["type"] != "spoiler")


def _nested(spans: Iterable[Span], *, tappable: bool = True) -> Iterator[Node]:
    for outer, group in groupby(spans, lambda span: span[1][:1]):
        inner = [(text, styles[1:]) for text, styles in group]
        text = "".join(text for text, _ in inner)
        match outer:
            case []:
                yield from _with_links(text) if tappable else [text]
            case [{"latex": latex, "alone": alone}] if math := mathml(latex):
                yield {"type": "formula", "text": text, "alone": alone, "math": math}
            case [{"url": url}]:
                yield {"type": "link", "url": url, "content": list(_nested(inner, tappable=False))}
            case [{"type": kind}]:
                yield {"type": kind, "content": list(_nested(inner, tappable=tappable and kind != "code"))}


def _with_links(text: str) -> Iterator[Node]:
    done = 0
    for start, end, url in located_addresses(text):
        yield from _with_commands(text[done:start])
        yield {"type": "link", "url": url, "content": [text[start:end]]}
        done = end
    yield from _with_commands(text[done:])


def _with_commands(text: str) -> Iterator[Node]:
    for place, piece in enumerate(_COMMAND.split(text)):
        if piece:
            yield {"type": "command", "content": [piece]} if place % 2 else piece
