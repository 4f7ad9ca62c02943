"""Rows from text: CSV, TSV, the exports of Anki and Quizlet, and lists as people type them."""

import csv
import io
import itertools
import re
import warnings

from bs4 import BeautifulSoup, UnicodeDammit, UnusualUsageWarning

from satchel.toolservers.study.vocabulary.importing.headers import is_section, is_unit, read_header
from satchel.toolservers.study.vocabulary.importing.sheets import MAX_COLUMNS, MAX_ROWS, Anki, Refusal, Row, Sheet, tidy
from satchel.toolservers.study.vocabulary.pool import MAX_SIDE

SAMPLE_ROWS = 200
HEADER_ROWS = 10
MAX_CELL = 20_000  # with its HTML
# By rank: of two that split as many lines, the later is punctuation within the words.
SEPARATORS = ["\t", "|", "=", "-", ";", ",", ":", " "]
TYPED = {"=": r"=>?|->|→", "-": r"(?<=\S)\s+-{1,2}\s+|[–—]", ":": r":\s", " ": r"(?<=\S)\s{2,}"}  # with no quoting
NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}

_DIRECTIVE = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):(.*)|\"?sep=(.)\"?\W*",
    re.IGNORECASE,
)
_TAG = re.compile(r"</?(?:b|i|u|br|div|span|font|img|p)\b[^<>]*>|&nbsp;")
_SOUND = re.compile(r"\[(?:sound|anki):[^\[\]]*\]")
_BULLET = re.compile(r"(?:[-*•–·]|\d{1,4}[.)]) ")
_RULE = re.compile(r":?[-=_]{3,}:?|```\w*")  # what Markdown puts around and within a table


def decode(data: bytes) -> str:
    """By its byte order mark, else as UTF-8, else as Excel on Windows saves it."""
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def read_text(text: str) -> Sheet:
    if "\0" in text:
        raise Refusal("not_a_list")
    if text.count("\n") > 3 * MAX_ROWS or text.count("\r") > 3 * MAX_ROWS:
        raise Refusal("too_many_rows", limit=MAX_ROWS)
    lines = io.StringIO(text.rstrip("\x1a"), newline=None).readlines()
    said = _take_directives(lines)
    if stated := said.get("separator"):
        separator = NAMED.get(stated.strip().lower(), stated[0] if len(stated.strip()) < 2 else "")
        if not separator or separator == '"':
            raise Refusal("odd_directive", text=f"#separator:{stated}")
        rows = _quoted(lines, separator)
    else:
        rows, separator = _cards_on_one_line(lines), ""
        rows = rows or _split(lines, separator := _choose_separator(lines))
    anki = _anki(said) if said.keys() - {"separator"} else None
    html = said["html"].strip().lower() == "true" if "html" in said else separator == "\t" and bool(_TAG.search(text))
    for row in rows:
        if any(row.cells[MAX_COLUMNS:]):
            raise Refusal("too_many_columns", row.line, limit=MAX_COLUMNS)
        if max(map(len, row.cells), default=0) > MAX_CELL:
            raise Refusal("too_long", row.line, text=max(row.cells, key=len), limit=MAX_SIDE)
        cells = (_SOUND.sub("", cell) if anki or separator == "\t" else cell for cell in row.cells[:MAX_COLUMNS])
        row.cells = [tidy(_without_html(cell) if html else cell) for cell in cells]
    rows = [row for row in rows if not all(map(_RULE.fullmatch, row.filled))]
    if separator == "\t" and not anki:
        rows = _with_further_lines(rows)
    if separator in TYPED and not stated:
        _drop_bullets([row for row in rows if len(row.filled) > 1])
    names = Row(0, [tidy(name) for name in said.get("columns", "").split(separator or "\t")])
    return Sheet([names, *rows] if read_header(names) else rows, separator=separator, anki=anki)


def _take_directives(lines: list[str]) -> dict[str, str]:
    """Anki's `#key:value` and Excel's `sep=;`. They are blanked, so that the other lines keep their numbers."""
    said = {}
    for index, line in enumerate(lines):
        if match := _DIRECTIVE.fullmatch(line.rstrip("\n")):
            said[(match[1] or "separator").lower()] = match[2] or match[3] or ""
            lines[index] = "\n"
        elif line.strip() and not line.startswith("#"):
            break
    return said


def _anki(said: dict[str, str]) -> Anki:
    columns = {}
    for key, value in said.items():
        if key.endswith(" column"):
            if not re.fullmatch(r"[1-9][0-9]?", value.strip()):
                raise Refusal("odd_directive", text=f"#{key}:{value}")
            columns[key] = int(value) - 1
    return Anki(tidy(said.get("deck", "")), columns.get("deck column"), set(columns.values()))


def _choose_separator(lines: list[str]) -> str:
    """The one that shows a header, or else the one that splits the most lines."""
    sample = list(itertools.islice((line for line in lines if line.strip()), SAMPLE_ROWS))
    split = dict.fromkeys(SEPARATORS, 0)
    for (number, line), separator in itertools.product(enumerate(sample), SEPARATORS):
        row = Row(number, [cell.strip() for cell in _cells(line[:2000], separator)])
        if number < HEADER_ROWS and read_header(row):
            return separator
        split[separator] += len(row.filled) > 1
    best = [separator for separator in SEPARATORS if split[separator] == max(split.values())]
    if split["\t"] * 2 > split[best[0]]:  # nobody types a tab within a word
        return "\t"
    # Within a word, a comma or semicolon is followed by a space.
    tight = [mark for mark in ";," if all(re.search(rf"{mark}\S", line) for line in sample if mark in line)]
    typed = max("=-", key=split.__getitem__)
    if best[0] == "," and "," not in tight and split[typed] * 2 > split[","]:
        return typed  # a line that lacks it is then named
    if best[:2] != [";", ","]:
        return best[0]
    if len(tight) != 1:
        raise Refusal("two_separators")
    return tight[0]


def _cells(line: str, separator: str) -> list[str]:
    if separator in TYPED:
        return re.split(TYPED[separator], line.strip())
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _split(lines: list[str], separator: str) -> list[Row]:
    if separator in TYPED:
        return [Row(number, _cells(line, separator)) for number, line in enumerate(lines, 1)]
    try:
        return _quoted(lines, separator)
    except Refusal:
        if separator != "\t":
            raise
        # Quizlet quotes nothing, so there a quotation mark belongs to the word.
        return [Row(number, line.split("\t")) for number, line in enumerate(lines, 1)]


def _quoted(lines: list[str], separator: str) -> list[Row]:
    trimmed = (line.rstrip(" \n") + "\n" for line in lines)
    reader = csv.reader(trimmed, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal("open_quote" if '"' in lines[line - 1] else "not_a_list", line) from None
    return rows


def _cards_on_one_line(lines: list[str]) -> list[Row]:
    """Quizlet can put a semicolon between cards, in place of a line break."""
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if len(filled) == 1:
        [(number, line)] = filled
        cards = line.strip().rstrip(";").split(";")
        for mark, least in (("\t", 2), (" - ", 2), (",", 3)):
            if len(cards) >= least and all(card.count(mark) == 1 for card in cards):
                return [Row(number, card.split(mark)) for card in cards]
    return []


def _with_further_lines(rows: list[Row]) -> list[Row]:
    """Quizlet quotes no line break, so a line with no tab right below a card goes on with its meaning.

    One with a capital may be a heading, unless an empty line or the list's end follows.
    """
    joined: list[Row] = []
    for above, row, below in zip([None, *rows], rows, [*rows[1:], None], strict=False):
        follows_card = above and row.line == above.line + 1 and len(joined[-1].cells) == len(joined[-1].filled) == 2
        ends_card = not below or below.line > row.line + 1 or len(below.cells) == 1
        is_text = len(row.cells) == 1 and not (is_unit(text := row.cell(0)) or is_section(text) or text[0] == "#")
        if follows_card and is_text and (ends_card or not row.cell(0)[0].isupper()):
            joined[-1].cells[1] = tidy(f"{joined[-1].cell(1)}\n{row.cell(0)}")
            joined[-1].continued.append(row)
        else:
            joined.append(row)
    return joined


def _without_html(cell: str) -> str:
    if not re.search("[<&]", cell):
        return cell
    with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
        return BeautifulSoup(re.sub(r"(?i)(?=</?(?:br|div|p|li)\b)", "\n", cell), "html.parser").get_text()


def _drop_bullets(rows: list[Row]) -> None:
    """Only where the whole list has them, since "1. Mai" is a word."""
    marked = [(row, match) for row in rows if (match := _BULLET.match(row.cells[0]))]
    if len(marked) == sum(not read_header(row) for row in rows) > 1:
        for row, match in marked:
            row.cells[0] = row.cells[0][match.end() :]
