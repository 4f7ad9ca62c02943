"""Rows from an XLSX file."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from satchel.toolservers.study.vocabulary.importing.sheets import MAX_COLUMNS, MAX_ROWS, Refusal, Row, Sheet, tidy

MAX_UNPACKED_BYTES = 20_000_000
MAX_SHEETS = 200
MAX_CELLS = 2_000_000  # with the empty ones


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise Refusal("not_a_list")
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise Refusal("unpacks_too_large", limit=MAX_UNPACKED_BYTES // 1_000_000)
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # on styles, which we do not read
            return _sheets(data)
    except Refusal:
        raise
    except Exception as error:  # zip, XML and openpyxl each have their own ways to choke
        raise Refusal("damaged") from error


def _sheets(data: bytes) -> list[Sheet]:
    """Opened twice, since a formula that was never calculated looks like an empty cell among the values."""
    with (
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as values,
        closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas,
    ):
        if len(values.worksheets) > MAX_SHEETS:
            raise Refusal("too_many_sheets", limit=MAX_SHEETS)
        sheets, cells, count = [], 0, 0
        for shown, typed in zip(values.worksheets, formulas.worksheets, strict=True):
            sheet = Sheet([], tidy(shown.title), hidden=shown.sheet_state != "visible")
            for line, pair in enumerate(zip(_lines(shown), _lines(typed), strict=True), 1):
                if (cells := cells + 1 + len(pair[0])) > MAX_CELLS or count > MAX_ROWS:
                    raise Refusal("too_many_rows", limit=MAX_ROWS)
                if (row := _row(line, *pair)).filled:
                    if any(row.cells[MAX_COLUMNS:]):
                        raise Refusal("too_many_columns", line, sheet.name, limit=MAX_COLUMNS)
                    sheet.rows.append(row)
                    count += 1
            sheets.append(sheet)
        return sheets


def _lines(sheet: Any) -> Iterator[tuple[object, ...]]:
    sheet.reset_dimensions()  # some programs state too small a range
    yield from sheet.iter_rows(values_only=True)


def _row(line: int, shown: tuple[object, ...], typed: tuple[object, ...]) -> Row:
    cells, converted = [], set()
    for column, (value, formula) in enumerate(zip(shown, typed, strict=True)):
        if value is None and formula is None:
            cells.append("")
            continue
        if type(value) not in (str, int, float):  # a date, or TRUE where somebody typed "true" or "wahr"
            converted.add(column)
        text = f"{value:.15g}" if isinstance(value, float) else str(formula if value is None else value)
        cells.append(tidy(unescape(text)))
    return Row(line, cells, frozenset(converted))
