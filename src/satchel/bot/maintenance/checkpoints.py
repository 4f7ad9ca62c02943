"""Emptying the write-ahead log as soon as nothing is going on.

After a crash SQLite reads the log only up to its first bad frame, and drops all later changes without a word. In the
database itself, a bad bit costs no more than the record that it is in, or is found as damage.
"""

import asyncio
import contextlib
import logging
import sqlite3
import time
from pathlib import Path

from satchel.common.process.tasks import at_most
from satchel.common.storage.database import Database
from satchel.common.storage.database_file import empty_log

log = logging.getLogger(__name__)

IDLE_SECONDS = 0.5
BUSY_SECONDS = 10  # a chat that never pauses does not put it off for longer
LOOK_SECONDS = 30  # for what other connections have written, and for another try


async def checkpoint_when_idle(db: Database) -> None:
    while True:
        await at_most(LOOK_SECONDS, db.changed.wait())
        latest = time.monotonic() + BUSY_SECONDS
        while db.changed.is_set() and time.monotonic() < latest:
            db.changed.clear()
            await asyncio.sleep(IDLE_SECONDS)
        try:
            if _has_log(db.path):
                await asyncio.to_thread(empty_log, db.path)
        except sqlite3.Error as error:  # the log still holds it all
            log.warning("The write-ahead log was not emptied: %s", error)


def _has_log(path: Path) -> bool:
    with contextlib.suppress(OSError):
        return path.with_name(f"{path.name}-wal").stat().st_size > 0
    return False
