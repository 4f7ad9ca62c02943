"""From a file or a pasted list to words: all of them, or a `Refusal`. It blocks, so call it in a thread."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from satchel.common.text.markdown import shorten
from satchel.toolservers.study.vocabulary.importing.headers import is_language, read_header, unit_in
from satchel.toolservers.study.vocabulary.importing.sheets import MAX_FILE_BYTES, MAX_ROWS, Refusal, Remark, Sheet, tidy
from satchel.toolservers.study.vocabulary.importing.table import Table
from satchel.toolservers.study.vocabulary.importing.text import decode, read_text
from satchel.toolservers.study.vocabulary.pool import MAX_UNIT, Word

OLE = b"\xd0\xcf\x11\xe0"  # XLS, and XLSX with a password
OTHER_SPREADSHEETS = {".ods", ".numbers", ".xlsb"}
ANKI_PACKAGES = {".apkg", ".colpkg"}

_OTHER_TEXT = re.compile(r"\s*(?:%PDF-|\{\\rtf|<(?:\?xml|!doctype|html|table)|\[?\s*\{\s*\")", re.IGNORECASE)
_UNNAMED_SHEET = re.compile(r"(?:sheet|tabelle|tabellenblatt|blatt|feuille?|hoja) ?\d*", re.IGNORECASE)


@dataclass
class WordList:
    words: list[Word] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)  # all that was left out


def read_file(path: Path, name: str, own_language: str, unit: str = "") -> WordList:
    """`unit` is for the words that stand under no unit in the file. The default comes from its title or name."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal("cannot_open", why=error.strerror) from None
    stem = tidy(re.sub(r" \(\d+\)$", "", PurePath(name).stem).replace("_", " "))  # a second copy has a number
    return _words(_sheets(data, PurePath(name).suffix.lower()), own_language, unit, unit_in(stem) or stem or "1")


def read_pasted(text: str, own_language: str, unit: str) -> WordList:
    """With no unit of its own, it goes under the language that its header names, so that languages stay apart."""
    sheet = read_text(text)
    for row in sheet.rows[:1]:
        if (columns := read_header(row, own_language)) and is_language(row.cell(columns.term)):
            unit = row.cell(columns.term)
    return _words([sheet], own_language, "", unit)


def _sheets(data: bytes, suffix: str) -> list[Sheet]:
    """The content outranks the name, since files get renamed."""
    if suffix in ANKI_PACKAGES:
        raise Refusal("anki_package")
    if len(data) > MAX_FILE_BYTES:
        raise Refusal("too_large", limit=MAX_FILE_BYTES // 1_000_000)
    if data.startswith(OLE) or suffix in OTHER_SPREADSHEETS:
        raise Refusal("other_spreadsheet")
    if data.startswith(b"PK\x03\x04"):
        from satchel.toolservers.study.vocabulary.importing.workbook import read_workbook

        return read_workbook(data)
    if _OTHER_TEXT.match((text := decode(data))[:200]):
        raise Refusal("not_a_list")
    return [read_text(text)]


def _words(sheets: list[Sheet], own_language: str, chosen_unit: str, default_unit: str) -> WordList:
    found, chosen_unit = WordList(), tidy(chosen_unit)
    sheets = [sheet for sheet in sheets if sheet.rows]
    tables = [sheet for sheet in sheets if not sheet.hidden and any(len(row.filled) > 1 for row in sheet.rows)]
    if not tables:
        raise Refusal("no_pairs" if sheets else "empty")
    for sheet in sheets:
        if sheet not in tables:
            found.remarks.append(Remark("hidden_sheet" if sheet.hidden else "sheet_without_pairs", sheet=sheet.name))
            continue
        unit = chosen_unit or shorten(_unit_of(sheet, alone=len(tables) == 1) or default_unit, MAX_UNIT)
        (table := Table(sheet, own_language, unit, bool(chosen_unit))).read()
        found.words += table.words
        found.remarks += table.remarks
    if not found.words:
        raise Refusal("only_cloze" if any(each.key == "left_out_cloze" for each in found.remarks) else "empty")
    if len(found.words) > MAX_ROWS:
        raise Refusal("too_many_rows", limit=MAX_ROWS)
    return found


def _unit_of(sheet: Sheet, *, alone: bool) -> str:
    if sheet.anki:
        return sheet.anki.deck.replace("::", " / ")
    if alone:
        return unit_in(sheet.name)
    return "" if _UNNAMED_SHEET.fullmatch(sheet.name) else sheet.name
