"""After a restore, a message that was waiting to be passed on has most likely reached him already."""

from satchel.common.runtime import Runtime
from satchel.common.storage.records import Records, Restored


async def _drop_waiting(runtime: Runtime, restored: Restored) -> None:
    restored.dropped += runtime.db.run("UPDATE letters SET text = NULL WHERE text NOT NULL").rowcount


RECORDS = Records(after_restore=_drop_waiting)
