"""The markup within a paragraph. A sign that may as well belong to a sum, a price or a gap stays a sign."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from satchel.common.text import latex

Style = dict[str, Any]  # a Telegram entity without its range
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
_FORMULA = re.compile(
    r"\\\((?P<round>(?:[^\\]|\\[^()]){1,2000})\\\)|\\\[(?P<square>(?:[^\\]|\\[^\[\]]){1,2000})\\\]"
    r"|(?<!\$)\$\$(?P<display>(?=[^$]{0,2000}?[\d\\=^+])(?:\\.|[^$\\]){1,2000})\$\$(?![$\d])"
    r"|(?:(?<![\d$])|(?=.[\\^_]))\$(?P<inline>(?:\\.|[^$\\\n]){1,2000})\$(?![\d$])",
    re.DOTALL,
)
_SPOILER = re.compile(r"(?<![^\s(])\|\|(?=[^|\n]*?[^\W\d]{3})(?![\s|])([^|\n]+)(?<!\s)\|\|(?![\w|])")  # not ||v||


def spans(markdown: str) -> Iterator[Span]:
    styles: tuple[Style, ...] = ()
    for token in _PARSER.parseInline(markdown)[0].children or []:
        if token.type == "link_open":
            styles += ({"type": "text_link", "url": token.attrs["href"]},)
        elif token.nesting == 1:
            styles += ({"type": _STYLES[token.tag]},)
        elif token.nesting == -1:
            styles = styles[:-1]
        elif token.type == "code_inline":
            yield token.content, (*styles, {"type": "code"})
        else:
            for number, text in enumerate(_SPOILER.split(token.content)):
                yield text, (*styles, {"type": "spoiler"}) if number % 2 else styles


def _sign(state: StateInline, silent: bool) -> bool:
    escaped = _ESCAPE.match(state.src, state.pos, state.posMax)
    if not (match := escaped or _SIGNS.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("text_special", "", 0).content = match[1] if escaped else match[0]
    state.pos = match.end()
    return True


def _formula(state: StateInline, silent: bool) -> bool:
    if not (match := _FORMULA.match(state.src, state.pos, state.posMax)):
        return False
    source = match[match.lastgroup or 0]
    before, after = state.src[max(0, state.pos - 20) : state.pos], state.src[match.end() : match.end() + 20]
    if not source.strip() or (match["inline"] and _are_dollars(source, after)):
        return False
    if not silent:
        text = latex.as_text(source.strip(), before.rstrip("*$"), after.lstrip("*").replace("$", "x"))
        state.push("code_inline", "", 0).content = text
    state.pos = match.end()
    return True


def _are_dollars(between: str, after: str) -> bool:
    """As in "$5 or 6$", "$ 5 and $ 6" and "$HOME/$USER"."""
    if re.search(r"\\[A-Za-z]", between):
        return False
    if between != between.strip():
        return not (between[0] == between[-1] == " " and re.search("[=^<>]", between) and not re.match(r" \d", after))
    has_words = re.search(r"[^\W\d]{3}|[A-Z]{2}| [^\W\d]{2} ", between)
    return bool(has_words and (between[0].isdigit() or after[:1].isalpha())) or between[-1] in "-–/(~,"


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
