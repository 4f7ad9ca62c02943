"""Finding the formulas in a text, and making them fit for a typesetter."""

import re
from dataclasses import dataclass

from satchel.common.text import latex
from satchel.common.text.markdown import Markdown, lines, paragraphs

_FORMULA = re.compile(
    r"\\\((?P<round>(?:[^\\]|\\[^()]){1,2000})\\\)|\\\[(?P<square>(?:[^\\]|\\[^\[\]]){1,2000})\\\]"
    r"|(?<!\$)\$\$(?P<display>(?=[^$]{0,2000}?[\d\\=^+])(?:\\.|[^$\\]){1,2000})\$\$(?![$\d])"
    r"|(?:(?<![\d$])|(?=.[\\^_]))\$(?P<inline>(?:\\.|[^$\\\n]){1,2000})\$(?![\d$])",
    re.DOTALL,
)
# Where TeX would show something else than its writer means, and than the line of text does.
_REPAIRS = [
    (r"(?<!\\)([%#])", r"\\\1"),  # the rest would be a comment
    (r"(\\[dtc]?frac) ?(\d) ?(\d)", r"\1{\2}{\3}"),
    (r"([_^]) ?([-+−]?\d+(?:[.,]\d+)*|[-+−][A-Za-z])", r"\1{\2}"),
    (r"(?<=\d) +(?=\d)", r"\\;"),  # 2 1/2 is not 21/2
    (r"(?<=\d),(?=\d|\\overline|\\bar)", "{,}"),
    (r"\\(begin|end)\{align(?:ed)?\*?\}", r"\\\1{aligned}"),
    (r"\\(?:begin|end)\{equation\*?\}", ""),
    (r"\\euro\b", r"\\text{€}"),  # these two are not plain TeX
    (r"\^?\\degree\b", r"^{\\circ}"),
    (r"\A(?=[_^])", "{}"),
]
_WORDS = re.compile(r"(\\(?:text(?:bf|it|rm)?|mbox) ?\{[^{}]*\})")
_TWO_STOREYS = re.compile(r"\\(?:d?binom|overline|bar|vec|overrightarrow|hat|dot|sum|prod|int|begin)(?![a-z])")
_CLUMSY = re.compile(r"[_^\n]|√\w+[²³⁴-⁹ⁿ]")  # in √x², the power may be under the root or not
_PLACE = "\ue000"  # of a formula, while the text around it is escaped


@dataclass(frozen=True)
class Formula:
    source: str  # without its delimiters
    end: int
    text: str  # the same value without typesetting
    alone: bool  # on its line

    @property
    def latex(self) -> str:
        """On one line. Empty unless every command is known to be mere maths, so none can link, load or hide."""
        if not latex.is_understood(self.source):
            return ""
        pieces = _WORDS.split(_in_rows(self.source))
        for place, piece in enumerate(pieces):
            for pattern, repair in _REPAIRS[: 1 if place % 2 else None]:
                piece = re.sub(pattern, repair, piece)
            pieces[place] = piece
        return " ".join("".join(pieces).split())

    @property
    def is_simple(self) -> bool:
        """Whether its text shows it well, as with x², 3/4 and √2."""
        rest = re.sub(r"\\[dt]?frac(?:\{\d+\}\{\d+\}|\d\d)", "", self.source, count=1)
        has_new_brackets = self.text.count("(") > self.source.count("(")
        return not ("frac" in rest or has_new_brackets or _TWO_STOREYS.search(rest) or _CLUMSY.search(self.text))


def formula_at(text: str, start: int, end: int) -> Formula | None:
    if not (match := _FORMULA.match(text, start, end)):
        return None
    source = match[match.lastgroup or 0]
    before, after = text[max(0, start - 20) : start], text[match.end() : match.end() + 20]
    if not source.strip() or (match["inline"] and _are_dollars(source, after)):
        return None
    shown = latex.as_text(source.strip(), before.rstrip("*$"), after.lstrip("*").replace("$", "x"))
    alone = not (before.rpartition("\n")[2] + after.partition("\n")[0]).strip()
    return Formula(source.strip(), match.end(), shown, alone)


def prose(text: str) -> Markdown:
    """A model's plain text, with its lines kept. Its formulas are maths, and all else stays text."""
    text, around, formulas, done = text.replace(_PLACE, ""), [], [], 0
    for opening in re.finditer(r"\$|\\[(\[]", text):
        formula = formula_at(text, opening.start(), len(text)) if opening.start() >= done else None
        if formula and 0 < len(source := formula.latex) <= latex.MAX_CHARS:
            around.append(text[done : opening.start()])
            formulas.append(rf"\({source}\)")  # unlike dollars, these mean a formula whatever stands beside them
            done = formula.end
    escaped = paragraphs(*(lines(*part.splitlines()) for part in _PLACE.join([*around, text[done:]]).split("\n\n")))
    return Markdown(re.sub(_PLACE, lambda _: formulas.pop(0), escaped))


def _in_rows(source: str) -> str:
    """TeX runs lines together, unless they stand in an environment."""
    if r"\begin" in source:
        return source
    rows = [row for row in re.split(r"\\\\(?:\[\w+\])?|\n", source) if row.strip()]
    if not all(_is_closed(row) for row in rows):
        return source
    is_aligned = re.search(r"(?<!\\)&", source)
    if len(rows) < 2 and not is_aligned:
        return source
    return r"\begin{aligned}" + r" \\ ".join(row if is_aligned else f"&{row}" for row in rows) + r"\end{aligned}"


def _is_closed(row: str) -> bool:
    return row.count("{") == row.count("}") and len(re.findall(r"\\left\b", row)) == len(re.findall(r"\\right\b", row))


def _are_dollars(between: str, after: str) -> bool:
    """As in "$5 or 6$", "$ 5 and $ 6" and "$HOME/$USER"."""
    if re.search(r"\\[A-Za-z]", between) or (between == "-" and not after[:1].isalnum()):
        return False
    if between != between.strip():
        return not (between[0] == between[-1] == " " and re.search("[=^<>]", between) and not re.match(r" \d", after))
    has_words = re.search(r"[^\W\d]{3}|[A-Z]{2}| [^\W\d]{2} ", between)
    return bool(has_words and (between[0].isdigit() or after[:1].isalpha())) or between[-1] in "-–/(~,"
