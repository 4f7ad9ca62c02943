"""A part as the HTML of a rich message. Every tag is written here, and all text is escaped, so none can load media."""

import re
from collections.abc import Iterable
from html import escape
from itertools import groupby

from satchel.common.text.inline import Span, Style
from satchel.common.text.rendering import Part

_TAGS = {"bold": "b", "italic": "i", "strikethrough": "s", "spoiler": "tg-spoiler", "code": "code"}


def rich_html(part: Part) -> str:
    return "".join(_block(style, list(spans)) for style, spans in groupby(part.spans(), _block_style))


def _block_style(span: Span) -> Style | None:
    """A formula is a block only if it has no other style."""
    _, styles = span
    blocks = (style for style in styles if style["type"].endswith(("pre", "blockquote")))
    return styles[0] if len(styles) == 1 and styles[0].get("alone") else next(blocks, None)


def _block(style: Style | None, spans: list[Span]) -> str:
    match style:
        case None:
            paragraphs = (each.strip("\n") for each in _inline(spans).split("\n\n"))
            return "".join(f"<p>{_with_breaks(each)}</p>" for each in paragraphs if each.strip())
        case {"latex": latex}:
            return f"<tg-math-block>{escape(latex, quote=False)}</tg-math-block>"
        case {"rows": [head, *body]}:
            return f"<table bordered>{_row('th', head)}{''.join(_row('td', row) for row in body)}</table>"
        case {"type": "pre"}:
            return f"<pre>{escape(''.join(text for text, _ in spans))}</pre>"
    return f"<blockquote>{_with_breaks(_inline(spans))}</blockquote>"


def _row(tag: str, cells: list[object]) -> str:
    contents = (_inline(Part.model_validate(cell).spans()) for cell in cells)
    return f"<tr>{''.join(f'<{tag}>{content}</{tag}>' for content in contents)}</tr>"


def _inline(spans: Iterable[Span]) -> str:
    return "".join(_styled(text, styles) for text, styles in spans)


def _styled(text: str, styles: tuple[Style, ...]) -> str:
    html = escape(text)
    for style in reversed(styles):
        if "latex" in style:
            html = f"<tg-math>{escape(style['latex'], quote=False)}</tg-math>"
        elif "url" in style:
            html = f'<a href="{escape(style["url"])}">{_with_breaks(html)}</a>'
        elif tag := _TAGS.get(style["type"]):
            html = f"<{tag}>{_with_breaks(html)}</{tag}>"
    return html


def _with_breaks(html: str) -> str:
    """HTML would run lines together, and drop the spaces that indent a list or line up a sum."""
    return re.sub(r"(?<=\n) | (?= )", "&nbsp;", html).replace("\n", "<br>")
