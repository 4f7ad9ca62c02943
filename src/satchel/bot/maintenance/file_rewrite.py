"""Getting what was deleted out of the file's bytes, without holding up the chat.

SQLite overwrites what it deletes, but leaves copies in a search index's old segments, in the write-ahead log, and now
and then in the unused part of a page that was once split. Only rewriting the file is sure to remove the last kind. That
takes the write lock for as long as it runs, so a large file is rewritten at night.
"""

import asyncio
import logging
import shutil
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.common.storage.database_file import empty_log

log = logging.getLogger(__name__)

UNSCRUBBED = "chat.unscrubbed"  # in the database's state: how many erasures wait for the file to be rewritten
FAILED = "chat.scrub_failed"
SMALL_BYTES = 10_000_000  # rewritten at once
MERGE_PAGES = 50
PAUSE_SECONDS = 0.02  # in which the chat gets the write lock
LOG_SECONDS = 3
LAST_PART_SECONDS = 60  # of a rewriting, which cannot be interrupted: a write waits for it, and does not fail
QUIET_SECONDS = 600
RETRY_SECONDS = 6 * 3600


def scrub(db: Database, *, alone: bool = False) -> None:
    """Blocks. `alone` says that no chat is running on this file."""
    for (index,) in db.rows("SELECT name FROM sqlite_schema WHERE sql LIKE 'CREATE VIRTUAL TABLE % USING fts5%'"):
        _merge_index(db, index)
    if alone or _size(db) <= SMALL_BYTES:
        db.run("VACUUM")
        db.drop(UNSCRUBBED)
    else:
        with db.transaction():
            db.put(UNSCRUBBED, db.get(UNSCRUBBED, 0) + 1)
    deadline = time.monotonic() + LOG_SECONDS
    while not empty_log(db.path):
        if time.monotonic() > deadline:
            raise sqlite3.OperationalError("another program is reading the database")
        time.sleep(PAUSE_SECONDS)


async def rewrite_when_quiet(runtime: Runtime) -> None:
    """It gives way to the first write of the chat, and starts again at the next call."""
    db, clock, stop = runtime.db, runtime.clock, threading.Event()
    if not (waiting := db.get(UNSCRUBBED)) or clock.is_recent(db.get(FAILED, 0), RETRY_SECONDS):
        return
    last_sent = db.value("SELECT at FROM outbox ORDER BY id DESC LIMIT 1") or 0
    if clock.is_recent(last_sent, QUIET_SECONDS) or db.value("SELECT 1 FROM turns WHERE state = 'open'"):
        return
    patience = db.value("PRAGMA busy_timeout")
    db.run(f"PRAGMA busy_timeout = {LAST_PART_SECONDS * 1000}")
    db.before_write = stop.set
    try:
        await asyncio.to_thread(_rewrite, db.path, stop)
    except sqlite3.Error as error:
        if not stop.is_set():
            log.warning("The database was not rewritten: %s", error)
            db.put(FAILED, clock.timestamp())
    else:
        db.run("DELETE FROM state WHERE key = ? AND value = ?", UNSCRUBBED, str(waiting))
    finally:
        db.before_write = None
        stop.set()
        db.run(f"PRAGMA busy_timeout = {patience}")


def _rewrite(path: Path, stop: threading.Event) -> None:
    if shutil.disk_usage(path.parent).free < 3 * path.stat().st_size:
        raise sqlite3.OperationalError("it would fill the disk")
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = ON")
        db.set_progress_handler(stop.is_set, 10_000)
        db.execute("VACUUM")
    empty_log(path)


def _merge_index(db: Database, index: str) -> None:
    """What 'optimize' does, in short steps. A negative number of pages begins it."""
    pages = -MERGE_PAGES
    while True:
        before = db.value("SELECT total_changes()")
        db.run(f"INSERT INTO {index} ({index}, rank) VALUES ('merge', ?)", pages)
        if db.value("SELECT total_changes()") - before < 2:
            return
        pages = MERGE_PAGES
        time.sleep(PAUSE_SECONDS)


def _size(db: Database) -> int:
    return int(db.value("PRAGMA page_count") * db.value("PRAGMA page_size"))
