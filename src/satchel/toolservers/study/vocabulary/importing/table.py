"""Words from the rows of one sheet. Each row becomes a word, a heading, a remark or a refusal."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from satchel.common.text.markdown import shorten
from satchel.toolservers.study.vocabulary.importing import cells
from satchel.toolservers.study.vocabulary.importing.export import unguarded
from satchel.toolservers.study.vocabulary.importing.headers import (
    Columns,
    is_language,
    is_section,
    is_unit,
    read_header,
    unit_in,
)
from satchel.toolservers.study.vocabulary.importing.sheets import Refusal, Remark, Row, Sheet
from satchel.toolservers.study.vocabulary.pool import MAX_SIDE, MAX_UNIT, Word

MAX_TITLE_ROWS = 4  # any more are words, though a header may have further single cells above it

_TITLE = re.compile(r"(?i)\b(?:(?:klasse|class|jahrgang|year) \d|vokabelliste|vokabeln \w|word ?list)")
# With a dash or the like in it, a line is more likely a word whose separator was botched.
_HEADING = re.compile(r"[#*= ]*[A-ZÄÖÜÉ0-9][^-–—=;:|]*[:*= ]*")
_ERROR = re.compile(r"#(?:NAME\?|(?:REF|BEZUG|VALUE|WERT|DIV/0|NUM|ZAHL|NULL)!|N/A|NV)")
# Control characters, lost letters, and UTF-8 that was once opened as Windows-1252.
_GARBLED = re.compile("[\x00-\x1f\x7f-\x9f\ufffd\ud800-\udfff]|Ã[\xa1-\xbfŸ„–œ]|â€")


@dataclass
class Table:
    sheet: Sheet
    own_language: str
    unit: str  # of the next word, unless its row names one
    unit_is_chosen: bool  # so that a title does not change it
    words: list[Word] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    _header: Row | None = None
    _main_unit: str = ""  # the last heading like "Unit 3", below which the others stand
    _unused: set[int] = field(default_factory=set)

    def read(self) -> None:
        rows = self._without_languages(self._without_comments())
        start, columns = self._find_header(rows)
        titles, rows = rows[:start], rows[start + bool(columns) :]
        headings = self._free_headings(rows) if not columns or columns.unit is None else set()
        for row in titles:
            self._take_title(row, is_heading=bool(headings) and row is titles[-1] and not columns)
        is_guessed, columns = not columns, columns or self._guess_columns(rows)
        for index, row in enumerate(rows):
            if header := self._later_header(row, rows[index - 1] if index else None):
                is_guessed, columns = False, self._adopt(row, header)
            elif self._is_heading(row, columns):
                self._take_heading(row)
            elif index in headings:
                self._take_title(row, is_heading=True)
            elif not self._leaves_out_note(row, columns):
                self.words.append(self._word(row, columns))
        if is_guessed:
            self._put_german_last()

    def _without_comments(self) -> list[Row]:
        """Within the table, a row of several cells is a word, whatever it begins with."""
        rows: list[Row] = []
        for row in self.sheet.rows:
            marked = row.cell(0).startswith("# ") and not (is_unit(row.cell(0)) or read_header(row))
            if marked and (len(row.filled) == 1 or not rows):
                self._remark("left_out_line", row, text=" ".join(row.filled))
            else:
                rows.append(row)
        return rows

    def _without_languages(self, rows: list[Row]) -> list[Row]:
        """Translators and some apps name both languages in each row, in either direction, and may have a header."""
        named = [column for column, cell in enumerate(rows[-1].cells if rows[1:] else []) if is_language(cell)][:2]
        if len(named) < 2:
            return rows
        above, pairs = list[Row](), list[tuple[Row, int, int]]()
        for row in rows:
            sides = read_header(Row(row.line, [row.cell(column) for column in named]), self.own_language)
            others = [column for column, cell in enumerate(row.cells) if cell and column not in named]
            words = [column for column in others if not cells.are_codes([row.cell(column)])]
            others = words if len(words) >= 2 else others
            if sides and len(others) >= 2:
                pairs.append((row, others[sides.term], others[sides.meaning]))
            elif pairs or len(above) > MAX_TITLE_ROWS:
                return rows
            else:
                above.append(row)
        headers = filter(None, (read_header(row, self.own_language) for row in above))
        if not pairs or any((each.unit, each.note) != (None, None) for each in headers):  # such a header says more
            return rows
        for row in above:
            self._remark("taken_as_header", row, text=", ".join(row.filled))
        for row, *used in pairs:
            self._note_unused(row, {*named, *used})
        return [Row(row.line, [row.cell(term), row.cell(meaning)]) for row, term, meaning in pairs]

    def _find_header(self, rows: list[Row]) -> tuple[int, Columns | None]:
        """Where the table begins, and its columns if it begins with a header."""
        wide = [index for index, row in enumerate(rows) if len(row.filled) > 1]
        for index in wide[: 1 if self.sheet.anki else MAX_TITLE_ROWS + 1]:
            if columns := read_header(rows[index], self.own_language):
                return index, self._adopt(rows[index], columns)
        if wide[1:] and rows[wide[1]].line > rows[wide[0]].line + 1 and _TITLE.search(" ".join(rows[wide[0]].filled)):
            wide.pop(0)
        first = wide[0] if wide else 0
        if wide and not self.sheet.anki and (columns := read_header(rows[first], self.own_language, lenient=True)):
            self._remark("taken_as_header", rows[first], text=", ".join(rows[first].filled))
            return first, self._adopt(rows[first], columns)
        return 0 if self.sheet.anki or first > MAX_TITLE_ROWS else first, None

    def _later_header(self, row: Row, above: Row | None) -> Columns | None:
        """The same one on a new page, or another over a new block."""
        apart = above and (row.line > above.line + 1 or len(above.filled) == 1)
        again = self._header and row.filled == self._header.filled
        return read_header(row, self.own_language) if again or (apart and not self.sheet.anki) else None

    def _adopt(self, row: Row, columns: Columns) -> Columns:
        if columns.doubled:
            raise self._refusal("third_side", row, text=columns.doubled)
        self._header = row
        return columns

    def _free_headings(self, rows: list[Row]) -> set[int]:
        """The places of lines such as "At school", alone above a word. That is a guess, so they are named."""
        return {
            index
            for index, (row, below) in enumerate(pairwise(rows))
            if row.filled == row.cells[:1] and len(below.filled) > 1 and _HEADING.fullmatch(row.cell(0))
            if not (self.sheet.anki or is_unit(row.cell(0)) or is_section(row.cell(0)))
        }

    def _take_heading(self, row: Row) -> None:
        heading = " – ".join(row.filled).strip("#*=-: ")
        if is_unit(heading):
            self._main_unit = heading
        elif self._main_unit:
            heading = f"{self._main_unit} – {heading}"
        self.unit = shorten(heading, MAX_UNIT)

    def _take_title(self, row: Row, *, is_heading: bool) -> None:
        title = " ".join(row.filled)
        if (is_unit(title) or is_section(title)) and len(row.filled) == 1:
            self._take_heading(row)
        elif is_heading and not self.unit_is_chosen:
            self._take_heading(row)
            self._remark("taken_as_heading", row, text=title)
        else:
            self.unit = self.unit if self.unit_is_chosen else unit_in(title) or self.unit
            self._remark("left_out_line", row, text=title)

    def _guess_columns(self, rows: list[Row]) -> Columns:
        """With no header there must be just two with words. Of Anki's fields, the first two with words count."""
        anki, note = self.sheet.anki, None
        rows = [row for row in rows if len(row.filled) > 1 and not (read_header(row) or cells.cloze_text(row.cells))]
        filled = {column for row in rows for column, cell in enumerate(row.cells) if cell}
        used, unit = sorted(filled - anki.own_columns if anki else filled), anki.deck_column if anki else None
        for column in list(used):
            values = [row.cell(column) for row in rows]
            if len(used) <= 2:
                break
            if unit is None and all(map(is_unit, filter(None, values))):
                used.remove(unit := column)
            elif column == used[0] and _counts_up(values):
                self._unused.add(used.pop(0))
            elif note is None and cells.are_pronunciations(values):
                used.remove(note := column)
            elif cells.are_codes(values) and (anki or all(values)):  # in a single row, it may be a split-off piece
                used.remove(column)
        if len(used) > 2 and not anki:
            row = next(row for row in rows if any(map(row.cell, used[2:])))
            raise self._refusal("no_header", row, text=" | ".join(row.filled))
        if len(used) < 2:
            used = [column for column in range(6) if not anki or column not in anki.own_columns]
        return Columns(used[0], used[1], unit, note)

    def _leaves_out_note(self, row: Row, columns: Columns) -> bool:
        """A deck mixes kinds of notes, and he cannot mend those that are no word pairs."""
        if sentence := cells.cloze_text(row.cells):
            self._remark("left_out_cloze", row, text=sentence)
            return True
        sides = [row.cell(columns.term), row.cell(columns.meaning)]
        if lacks_side := bool(self.sheet.anki) and not all(sides):
            self._remark("left_out_note", row, text="".join(sides) or "…")
        return lacks_side

    def _put_german_last(self) -> None:
        if self.own_language == "de" and cells.is_german_first([(word.term, word.meaning) for word in self.words]):
            self.words = [word.swapped() for word in self.words]
            self._remark("german_first", None)

    def _is_heading(self, row: Row, columns: Columns) -> bool:
        """Such as "Unit 3", or "Unit 3 - Animals", which the dash has split."""
        alone = len(row.filled) == 1 or (columns.unit is None and self.sheet.separator in ("-", ":"))
        is_part = len(row.filled) == 1 and is_section(row.filled[0])  # "page 3 - Seite 3" is a word
        return alone and bool(is_unit(row.filled[0]) or is_part or row.cell(columns.unit)) and not self.sheet.anki

    def _word(self, row: Row, columns: Columns) -> Word:
        if self._header and self.sheet.separator in (",", ";") and any(row.cells[len(self._header.cells) :]):
            raise self._refusal("too_many_cells", row, separator=self.sheet.separator)
        wanted = (columns.term, columns.meaning, columns.unit, columns.note)
        for column in wanted:
            if column in row.converted:
                raise self._refusal("converted", row, text=row.cell(column))
        term, meaning, unit, note = (unguarded(row.cell(column)) for column in wanted)
        if self.sheet.anki:
            unit = unit.replace("::", " / ")
        self.unit = unit or self.unit  # merged cells name it once
        (term, spoken), (meaning, also_spoken) = map(cells.without_pronunciation, (term, meaning))
        note = " ".join(filter(None, [spoken, also_spoken, note]))
        word = Word(term=term, meaning=meaning, unit=self.unit, note=note)
        if not (term and meaning):
            raise self._refusal("one_side", row, text=term or meaning or row.filled[0])
        check(word, row.line, self.sheet.name)
        for line in row.continued:
            self._remark("taken_as_meaning", line, text=line.cell(0), term=term)
        self._note_unused(row, {*wanted, *(self.sheet.anki.own_columns if self.sheet.anki else ())})
        return word

    def _note_unused(self, row: Row, used: set[int | None]) -> None:
        for column, cell in enumerate(row.cells):
            if cell and column not in used and column not in self._unused:
                self._unused.add(column)
                name = self._header.cell(column) if self._header else ""
                self._remark("left_out_column", None, number=column + 1, text=name or cell)

    def _remark(self, key: str, row: Row | None, **values: object) -> None:
        self.remarks.append(Remark(key, values, row.line if row else 0, self.sheet.name))

    def _refusal(self, key: str, row: Row, **values: str) -> Refusal:
        return Refusal(key, row.line, self.sheet.name, **values)


def check(word: Word, line: int = 0, sheet: str = "") -> None:
    for text, limit in ((word.term, MAX_SIDE), (word.meaning, MAX_SIDE), (word.unit, MAX_UNIT), (word.note, MAX_SIDE)):
        if len(text) > limit:
            raise Refusal("too_long", line, sheet, text=text, limit=limit)
        if _ERROR.fullmatch(text):
            raise Refusal("converted", line, sheet, text=text)
        if _GARBLED.search(text):
            raise Refusal("garbled", line, sheet, text=text)


def _counts_up(cells: list[str]) -> bool:
    numbers = [int(match[1]) for cell in cells if (match := re.fullmatch(r"([0-9]{1,6})\.?", cell))]
    return len(numbers) == len(cells) and numbers == sorted(set(numbers))
