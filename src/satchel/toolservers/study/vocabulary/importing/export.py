"""The pool as CSV, in which no cell is a formula."""

import csv
import io
import re
from collections.abc import Iterable

from satchel.toolservers.study.vocabulary.pool import Word

HEADER = ("term", "meaning", "unit", "note")

# After a semicolon too, since a German Excel begins a new cell there.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=['\"]*[=+@-])")
_GUARD = re.compile(r"(?:^|(?<=;))'(?=['\"]*[=+@-])")


def as_csv(words: Iterable[Word]) -> str:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(HEADER)
    writer.writerows([_FORMULA.sub("'", getattr(word, name)) for name in HEADER] for word in words)
    return text.getvalue()


def unguarded(cell: str) -> str:
    """Without the apostrophe that keeps "-ly" from being run."""
    return _GUARD.sub("", cell)
