"""Taking out of an unpacked backup what he has had forgotten since it was made."""

import contextlib
import sqlite3
from pathlib import Path
from typing import Any

from satchel.bot.maintenance.contents import REPLACED
from satchel.bot.tools.servers import running
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.common.storage.database_file import DAMAGED, DATABASE, RESTORING
from satchel.common.tools.calls import Failure
from satchel.toolservers.calendar.settings import CalendarSettings
from satchel.toolservers.memory.chat import erasing
from satchel.toolservers.memory.chat.file_rewrite import scrub
from satchel.toolservers.memory.chat.other_records import Leftovers, Record
from satchel.toolservers.memory.chat.tables import DRAWN
from satchel.toolservers.memory.chat.traces import Traces, said_at
from satchel.toolservers.memory.forgotten import Forgotten
from satchel.toolservers.memory.memories import commit
from satchel.toolservers.memory.recall.entries import Entries
from satchel.toolservers.memory.stores.sqlite import SqliteStore, every_domain
from satchel.toolservers.memory.stores.store import StoreError
from satchel.toolservers.memory.types import Memory
from satchel.toolservers.review.marks import turn_of

Entry = tuple[Any, str, float]
ENTRIES = "SELECT kind, id, stamp FROM forgotten"


def read_forgotten(home: Path) -> set[Entry] | None:
    """From the database that is about to be replaced, also a damaged one. None if that part cannot be read."""
    files = [*home.glob(DATABASE), *home.glob(f"{DAMAGED}/*/{DATABASE}")]
    if (home / RESTORING).exists():  # a restore that was cut off may have moved it
        files += [*home.glob(f"{REPLACED}/*/{DATABASE}"), *home.glob(f"{REPLACED}/*/{DAMAGED}/*/{DATABASE}")]
    read = [entries for file in files if (entries := _read(file)) is not None]
    return set().union(*read) if read or not files else None


async def forget_again(runtime: Runtime, entries: set[Entry], from_neo4j: list[Memory]) -> None:
    """The backup also inherits the entries, for the next restore."""
    db, forgotten = runtime.db, Forgotten(runtime.db)
    if not (new := entries - {tuple(row) for row in db.rows(ENTRIES)}):
        return
    with db.transaction():
        for entry in new:
            forgotten.add(*entry)
        # A line that waits to be drawn from may tell a forgotten fact in other words.
        db.put(DRAWN, {"up_to": db.value("SELECT coalesce(max(id), 0) FROM history")})
    try:
        await _memories(runtime, from_neo4j)
        await _lines(runtime, {(id, stamp) for kind, id, stamp in new if kind == "line"})
        await _records(runtime, [entry for entry in new if entry[0] not in ("memory", "line", "hint")])
    except (Failure, StoreError) as error:
        raise SetupError(f"Not restored: what he has had forgotten could not be taken out. {error}") from error
    scrub(db, alone=True)


def _read(file: Path) -> set[Entry] | None:
    """Without a write-ahead log it is opened as immutable, which leaves no new file beside it."""
    mode = "mode=ro" if file.with_name(f"{file.name}-wal").exists() else "immutable=1"
    try:
        with contextlib.closing(sqlite3.connect(f"{file.absolute().as_uri()}?{mode}", uri=True)) as db:
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_schema")}
            if "forgotten" in tables:
                return set(db.execute(ENTRIES))
            return set() if tables else None
    except sqlite3.Error:
        return None


async def _memories(runtime: Runtime, from_neo4j: list[Memory]) -> None:
    forgotten, local = Forgotten(runtime.db), SqliteStore(runtime.db, every_domain(runtime.db))
    stored = await local.get({id for id, _ in forgotten.of("memory")})
    if gone := forgotten.among([*stored, *from_neo4j]):
        await erasing.erase(runtime, [line for memory in gone for line in memory.lines], [m.text for m in gone])
        Entries(runtime.db).remove(memory.id for memory in gone)
        await commit(local, remove=[memory.id for memory in gone])


async def _lines(runtime: Runtime, lines: set[tuple[str, float]]) -> None:
    keys = {key for key, at in lines if said_at(runtime.db, key) == at}
    sent = {key.removeprefix("out:") for key in keys if key.startswith("out:")}
    his = {key for key in keys if not key.startswith("out:")}
    await erasing.remove(runtime, Traces(lines=his, messages=sent, turns={*filter(None, map(turn_of, sent))}))


async def _records(runtime: Runtime, entries: list[Entry]) -> None:
    """A calendar on a server is in no backup."""
    kept = [entry for entry in entries if entry[0] != "appointment" or not runtime.settings.of(CalendarSettings).url]
    if records := [Record(kind=kind, id=id, stamp=stamp) for kind, id, stamp in kept]:
        async with running(runtime, "calendar") as tools:
            await Leftovers(runtime, tools).delete(records)
