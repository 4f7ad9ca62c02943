"""His marks, for pruning and forgetting. Also the deleted ones, which are kept for the undo button."""

import json
from collections.abc import Iterator

from satchel.bot.chat.erasing import blank_cards
from satchel.common.language.subjects import names_of
from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.common.storage.records import Entry, InDatabase, Records
from satchel.toolservers.grades.averages import Mark
from satchel.toolservers.grades.cards import FOR_MODEL


def _entries(db: Database) -> Iterator[Entry]:
    for id, at, stored, lines in db.rows("SELECT id, at, mark, lines FROM grade_marks ORDER BY id DESC"):
        mark = Mark.model_validate_json(stored)
        title = " ".join(filter(None, [mark.subject, mark.text, mark.kind, mark.note]))
        more = [f"{name} {word}" for name in names_of(mark.subject) for word in ("Noten", "Note", "grades", "marks")]
        yield Entry(str(id), title, at, mark.day, more, json.loads(lines))


def _delete(runtime: Runtime, id: str) -> None:
    """Any card of the book may show it, or an average that gives it away."""
    runtime.db.run("DELETE FROM grade_marks WHERE id = ?", id)
    blank_cards(runtime.db, FOR_MODEL)


MARK = InDatabase(name="mark", texts=__file__, entries=_entries, delete=_delete)
RECORDS = Records(old={"grade_marks": "removed_at < ?1"}, kinds=[MARK])
