"""The markup within a paragraph. A sign that may as well belong to a sum, a price or a gap stays a sign."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from satchel.common.text.formulas import formula_at

# A Telegram entity without its range. A formula's also has `latex`, `simple` and `alone`, and a table's `rows`.
Style = dict[str, Any]
Span = tuple[str, tuple[Style, ...]]

_STYLES = {"strong": "bold", "em": "italic", "s": "strikethrough"}
_TERM = r"(?:[-−+]?[\d(√π]|[-−]?[^\W\d](?![^\W²³]))"
_WORDLESS = r"(?:[^*\n\w]|[\d²³]|[^\W\d²³](?![^\W²³])|[a-z]{2,4}\(){1,80}+"
_SIGNS = re.compile(
    "|".join(
        [
            r"(?<=[\w)\]|^%°'!€])\*(?=[\w(\[√]|[-−]\w)",  # 2*3, |*(-1), Schüler*innen
            r"(?<=[\w)\]|!%€])\*\*(?=-?[\d(])|(?:(?<=[\d)])|(?<=\b\w))\*\*(?=\w\b)",  # x**2
            rf"(?<=[\d)²³π%€|] )\*(?={_TERM})|(?<=\b[b-zB-HJ-Z] )\*(?=[\d(])",  # 2 *3
            rf"(?<=[^\s:=,.] )\*(?=(?! ){_WORDLESS}\* \(?(?!\(){_TERM})",  # n! *-4* b
            r"(?<=\()\*+(?=\))|(?<=\^)\*|(?<=([\"'/]))\*(?=\1)",  # (*), z^*, "*"
            r"\*{4,}|_{2,}",  # a password, a gap, __init__
            r"(?<=[^\s*(\"„“])_(?=[^\s*.,;:!?)\"“”])|_(?=[\d{])",  # an index
        ]
    )
)
_ESCAPE = re.compile(r"\\([*_`~|$#<>&%.!+-])")  # not the backslash of R\{0}
_SPOILER = re.compile(  # not ||v||
    r"(?<![^\s(:])\|\|(?=[^|\n]*?(?:[^\W\d]{3}|[=\0]))(?![\s|])([^|\n]+)(?<!\s)\|\|(?![\w|])"
)


def spans(markdown: str) -> Iterator[Span]:
    pieces = list(_pieces(markdown))
    parts = _SPOILER.split("".join(outline for _, _, outline in pieces))
    marks = "".join(f"||{'h' * len(part)}||" if number % 2 else " " * len(part) for number, part in enumerate(parts))
    done = 0
    for text, styles, _ in pieces:
        for run in re.finditer("h+| +", marks[done : done + len(text)]):
            yield text[run.start() : run.end()], _hidden(styles) if run[0][0] == "h" else styles
        done += len(text)


def before_open_spoiler(draft: str) -> str:
    """What can be shown of a text that is still being written."""
    bars = [found.start() for found in re.finditer(r"(?<! )\|\||\|\|(?! )", draft)]  # not those of g || h
    return draft[: bars[-1]] if len(bars) % 2 else draft


def _hidden(styles: tuple[Style, ...]) -> tuple[Style, ...]:
    """Telegram does not cover code, so a formula in a spoiler is a line of text."""
    return (*(style for style in styles if style["type"] != "code"), {"type": "spoiler"})


def _pieces(markdown: str) -> Iterator[tuple[str, tuple[Style, ...], str]]:
    """Each with an outline of the same length, in which only the bars that may be a spoiler's are left."""
    styles: tuple[Style, ...] = ()
    for token in _PARSER.parseInline(markdown)[0].children or []:
        text = token.content
        if token.type == "link_open":
            styles += ({"type": "text_link", "url": token.attrs["href"]},)
        elif token.nesting == 1:
            styles += ({"type": _STYLES[token.tag]},)
        elif token.nesting == -1:
            styles = styles[:-1]
        elif token.type == "code_inline":
            yield text, (*styles, {"type": "code"} | token.meta), "\0" * len(text)
        else:
            yield text, styles, text if token.type == "text" else text.replace("|", "¦")


def _sign(state: StateInline, silent: bool) -> bool:
    escaped = _ESCAPE.match(state.src, state.pos, state.posMax)
    if not (match := escaped or _SIGNS.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("text_special", "", 0).content = match[1] if escaped else match[0]
    state.pos = match.end()
    return True


def _formula(state: StateInline, silent: bool) -> bool:
    if not (formula := formula_at(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("code_inline", "", 0)
        token.content = formula.text
        if latex := formula.latex:
            token.meta = {"latex": latex, "simple": formula.is_simple, "alone": formula.alone}
    state.pos = formula.end
    return True


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Anything else stays as it was written, such as a[i](3)."""
        return url.startswith(("https://", "http://"))

    def normalizeLink(self, url: str) -> str:
        return url


_PARSER = _Parser("zero").enable(["backticks", "strikethrough", "emphasis", "link", "autolink", "entity"])
_PARSER.disable("text_join")  # or escaped bars could make a spoiler
_PARSER.inline.ruler.before("backticks", "formula", _formula)
_PARSER.inline.ruler.before("backticks", "sign", _sign)
