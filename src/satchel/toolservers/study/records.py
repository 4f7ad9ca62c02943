"""His own homework, for forgetting. Also what is ticked off, since its words are still there."""

from satchel.common.storage.records import Entry, InDatabase, Records
from satchel.toolservers.study.homework import store

HOMEWORK = InDatabase(
    name="homework",
    texts=store.__file__,
    entries=lambda db: [Entry(item.id, item.text, stamp, item.due) for item, stamp in store.Store(db).ever_own()],
    delete=lambda runtime, id: store.Store(runtime.db).remove(id),
)
RECORDS = Records(kinds=[HOMEWORK])
