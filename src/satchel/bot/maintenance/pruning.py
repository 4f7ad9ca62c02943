"""Deleting old bookkeeping, the chat's and that which features name. His chat's history is never touched."""

import asyncio
import json
import time
from contextlib import closing
from pathlib import Path

from satchel.bot.channels.web import uploads
from satchel.bot.chat.erasing import INBOX_SHELL
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.common.storage.records import all_records

NIGHTS = "pruning.nights"  # in the database's state: for each, its time and how far the inbox and the turns had got
KEEP_NIGHTS = 90  # counted, and not read off a clock that may jump
BUTTON_DAYS = 365
BATCH = 200

IN_HISTORY = "key IN (SELECT key FROM history)"
OLD_MESSAGE = (  # the very last stays, or its id would be given out again
    "id <= ?2 AND id < (SELECT max(id) FROM inbox) AND state = 'done' "
    "AND NOT EXISTS (SELECT 1 FROM turns WHERE turns.id = turn AND state = 'open')"
)
# What is old, given a night's time (?1), last message (?2) and last turn (?3).
OLD = {
    "inbox": f"{OLD_MESSAGE} AND NOT {IN_HISTORY}",
    "turns": "id <= ?3 AND state != 'open'",
    # A card that no model may read is still recognised when he quotes it.
    "outbox": "at < ?1 AND state NOT IN ('queued', 'sending') AND json_extract(message, '$.for_model') IS NULL",
    "buttons": f"at < ?1 - {(BUTTON_DAYS - KEEP_NIGHTS) * 86_400}",
    "writes": "seen < ?1",
    "model_calls": "at < ?1",
    "tool_calls": "at < ?1",
    "state": "key LIKE 'slot:%' AND json_extract(value, '$[0]') NOT IN (SELECT key FROM outbox)",
}


async def prune(runtime: Runtime, night: float) -> None:
    """Does nothing when it has been done for this night."""
    nights = runtime.db.get(NIGHTS, [])
    if not nights or nights[-1][0] != night:
        old = OLD | {table: rows for records in await load(all_records) for table, rows in records.old.items()}
        await asyncio.to_thread(_prune, runtime.db.path, old, nights, night)
        await asyncio.to_thread(uploads.drop_old, runtime.home)


def _prune(path: Path, old: dict[str, str], nights: list[list[float]], night: float) -> None:
    with closing(Database(path)) as db:
        if len(nights) >= KEEP_NIGHTS:
            then, message, turn = nights[-KEEP_NIGHTS]
            limits = (min(then, night - KEEP_NIGHTS * 86_400), message, turn)
            # Forgetting goes from a line of the history to the turn that answered it, so that link stays.
            emptied = f"{OLD_MESSAGE} AND message != {INBOX_SHELL} AND {IN_HISTORY}"
            _change(db, f"UPDATE inbox SET message = {INBOX_SHELL}", "inbox", emptied, limits)
            for table, condition in old.items():
                _change(db, f"DELETE FROM {table}", table, condition, limits)
        db.run("UPDATE writes SET seen = ? WHERE seen IS NULL", night)
        reached = [db.value(f"SELECT coalesce(max(id), 0) FROM {table}") for table in ("inbox", "turns")]
        db.put(NIGHTS, [*nights, [night, *reached]][-KEEP_NIGHTS:])


def _change(db: Database, change: str, table: str, condition: str, limits: tuple[float, ...]) -> None:
    """In small steps, between which the chat gets the write lock."""
    found = [row[0] for row in db.rows(f"SELECT rowid FROM {table} WHERE ?3 NOT NULL AND ({condition})", *limits)]
    for start in range(0, len(found), BATCH):
        batch = json.dumps(found[start : start + BATCH])
        db.run(f"{change} WHERE rowid IN (SELECT value FROM json_each(?4)) AND ({condition})", *limits, batch)
        time.sleep(0.01 if start else 0)
