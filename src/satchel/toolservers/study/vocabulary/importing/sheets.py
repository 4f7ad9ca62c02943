"""What every kind of file is turned into, before anything is made of its columns."""

import re
import unicodedata
from dataclasses import dataclass, field

MAX_FILE_BYTES = 5_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 100

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


@dataclass(frozen=True)
class Remark:
    """A key in importing.texts.yaml, with its values and the place that it is about."""

    key: str
    values: dict[str, object] = field(default_factory=dict)
    line: int = 0
    sheet: str = ""


class Refusal(Exception):
    def __init__(self, key: str, line: int = 0, sheet: str = "", **values: object) -> None:
        super().__init__(key)
        self.remark = Remark(key, values, line, sheet)


@dataclass
class Row:
    line: int
    cells: list[str]
    converted: frozenset[int] = frozenset()  # columns in which the spreadsheet has replaced what was typed
    continued: list["Row"] = field(default_factory=list)  # the lines below that were joined to its last cell

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass
class Anki:
    """What an export says about itself. Columns count from 0."""

    deck: str = ""
    deck_column: int | None = None
    own_columns: set[int] = field(default_factory=set)  # note id, note type, deck and tags


@dataclass
class Sheet:
    rows: list[Row]  # none is empty
    name: str = ""
    hidden: bool = False
    separator: str = ""
    anki: Anki | None = None


def tidy(text: str) -> str:
    """One line, with single spaces. The lines of a cell become alternatives."""
    visible = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    lines = [line for raw in visible.splitlines() if (line := " ".join(raw.split()))]
    return " ".join([line if line[-1] in ",;/" else f"{line};" for line in lines[:-1]] + lines[-1:])
