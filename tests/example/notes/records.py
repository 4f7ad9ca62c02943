"""His notes, for forgetting."""

from satchel.common.storage.records import Entry, InDatabase, Records


def _notes(db):
    return (Entry(str(number), text, stamp=at) for number, at, text in db.rows("SELECT id, at, text FROM notes"))


def _delete(runtime, number):
    runtime.db.run("DELETE FROM notes WHERE id = ?", number)


RECORDS = Records(kinds=[InDatabase(name="note", texts=__file__, entries=_notes, delete=_delete)])
