"""After a restore, the pictures and recordings that were on order have most likely been sent already."""

from satchel.common.runtime import Runtime
from satchel.common.storage.records import Records, Restored


async def _drop_jobs(runtime: Runtime, restored: Restored) -> None:
    restored.dropped += runtime.db.run("DELETE FROM audiobook_orders").rowcount
    runtime.db.run("UPDATE stage_jobs SET done = 1, job = '' WHERE NOT done")


RECORDS = Records(after_restore=_drop_jobs)
