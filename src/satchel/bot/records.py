"""What becomes of the chat's unfinished work when a backup is restored, and the web app's records."""

from satchel.bot.channels.web import records as app
from satchel.bot.channels.web import uploads
from satchel.common.runtime import Runtime
from satchel.common.storage.records import Records, Restored

OWED_TO_HIM = (
    "UPDATE inbox SET state = 'done' WHERE state != 'done'",
    "UPDATE turns SET state = 'failed' WHERE state = 'open'",
    "UPDATE outbox SET state = 'unconfirmed' WHERE state IN ('queued', 'sending', 'posted')",
)


async def _after_restore(runtime: Runtime, restored: Restored) -> None:
    db, now = runtime.db, runtime.clock.timestamp()
    restored.dropped += sum(db.run(sql).rowcount for sql in OWED_TO_HIM)
    db.run("UPDATE outbox SET offered = 1 WHERE state != 'delivered'")
    # A turn's number is in the keys of its writes, and outside services have seen those of the turns that are lost.
    db.run("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'turns'", int(now // 10))
    app.sign_all_out(runtime, restored)


RECORDS = Records(old=app.OLD, forget=app.forget_uploads, caches=[uploads.FOLDER], after_restore=_after_restore)
