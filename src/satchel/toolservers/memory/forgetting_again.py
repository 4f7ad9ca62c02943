"""Taking out of an unpacked backup what he has had forgotten since it was made."""

import contextlib
import sqlite3
from pathlib import Path

from satchel.bot.chat.queries import last_line, said_at, turn_of
from satchel.bot.chat.traces import Traces
from satchel.bot.maintenance.file_rewrite import scrub
from satchel.bot.tools.servers import running
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.common.storage.records import BehindTools, Restored
from satchel.common.tools.calls import Failure
from satchel.toolservers.memory import graph_backup
from satchel.toolservers.memory.chat import erasing
from satchel.toolservers.memory.chat.other_records import Leftovers, Record, all_kinds
from satchel.toolservers.memory.forgotten import EXTRACTED, Forgotten
from satchel.toolservers.memory.memories import commit
from satchel.toolservers.memory.recall.entries import Entries
from satchel.toolservers.memory.stores.sqlite import SqliteStore, every_domain
from satchel.toolservers.memory.stores.store import StoreError
from satchel.toolservers.memory.types import Memory

Entry = tuple[str, str, float]
ENTRIES = "SELECT kind, id, stamp FROM forgotten"
UNREADABLE = "The old database could not be read, so what he has had forgotten since this backup is back."


async def forget_again(runtime: Runtime, restored: Restored) -> None:
    read = [entries for file in restored.databases if (entries := _read(file)) is not None]
    if restored.databases and not read:
        restored.remarks.append(UNREADABLE)
    export = restored.exports.get(graph_backup.NEO4J.name)
    from_neo4j = graph_backup.read(export) if export else []
    await _take_out(runtime, set().union(*read), from_neo4j)
    if export and (gone := {memory.id for memory in Forgotten(runtime.db).among(from_neo4j)}):
        graph_backup.write(export, [memory for memory in from_neo4j if memory.id not in gone])


async def _take_out(runtime: Runtime, entries: set[Entry], from_neo4j: list[Memory]) -> None:
    """The backup also inherits the entries, for the next restore."""
    db, forgotten = runtime.db, Forgotten(runtime.db)
    if not (new := entries - {tuple(row) for row in db.rows(ENTRIES)}):
        return
    with db.transaction():
        for entry in new:
            forgotten.add(*entry)
        # A line that waits to be drawn from may tell a forgotten fact in other words.
        db.put(EXTRACTED, {"up_to": last_line(db)})
    try:
        await _memories(runtime, from_neo4j)
        await _lines(runtime, {(id, stamp) for kind, id, stamp in new if kind == "line"})
        await _records(runtime, [Record(kind=kind, id=id, stamp=stamp) for kind, id, stamp in new if kind != "memory"])
    except (Failure, StoreError) as error:
        raise SetupError(f"Not restored: what he has had forgotten could not be taken out. {error}") from error
    scrub(db, alone=True)


def _read(file: Path) -> set[Entry] | None:
    """None if it is too damaged. Without a write-ahead log it opens as immutable, which leaves no file beside it."""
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


async def _records(runtime: Runtime, records: list[Record]) -> None:
    kinds = await all_kinds()
    served = {name: kind for name, kind in kinds.items() if isinstance(kind, BehindTools)}
    backed_up = kinds.keys() - {name for name, kind in served.items() if not kind.in_backups(runtime.settings)}
    if records := [record for record in records if record.kind in backed_up]:
        async with running(runtime, *{served[each.kind].server for each in records if each.kind in served}) as tools:
            await Leftovers(runtime, tools).delete(records)
