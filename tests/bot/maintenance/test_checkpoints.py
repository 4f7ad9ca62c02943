"""The write-ahead log is emptied when nothing is going on, and a large file is scrubbed without holding up the chat."""

import asyncio
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from satchel.bot.chat.history import History
from satchel.bot.chat.outbox import Outbox
from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.bot.maintenance import checkpoints, file_rewrite
from satchel.bot.maintenance.nightly import SINCE, Nightly
from satchel.common.process.tasks import Tasks
from satchel.common.tools.cards import Card
from satchel.toolservers.memory.chat import erasing
from satchel.toolservers.memory.chat.search import update_index
from satchel.toolservers.memory.memories import Memories
from satchel.toolservers.memory.types import Fact
from tests.support.standins.server import eventually
from tests.support.standins.telegram import OWNER
from tests.toolservers.memory.test_chat import MARKER, files_with, said


def left_after_a_crash_and_a_bad_bit(home, copy):
    copy.mkdir()
    for name in ("satchel.db", "satchel.db-wal"):
        shutil.copy(home / name, copy)
    if log := bytearray((copy / "satchel.db-wal").read_bytes()):
        log[len(log) // 2] ^= 1
        (copy / "satchel.db-wal").write_bytes(log)
    with closing(sqlite3.connect(copy / "satchel.db")) as db:
        return db.execute("SELECT count(*) FROM memories").fetchone()[0]


async def test_after_a_pause_a_bad_bit_in_the_log_loses_no_memory(runtime, tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "IDLE_SECONDS", 0.01)
    memories, tasks = Memories(runtime), Tasks()
    runtime.db.run("PRAGMA wal_checkpoint(TRUNCATE)")
    for number in range(20):
        await memories.remember(str(number), Fact(text=f"Fact {number}"), "told")
    assert left_after_a_crash_and_a_bad_bit(runtime.home, tmp_path / "at once") < 20
    tasks.start(checkpoints.checkpoint_when_idle(runtime.db))
    await asyncio.to_thread(eventually, lambda: not (runtime.home / "satchel.db-wal").stat().st_size)
    await tasks.stop()
    assert left_after_a_crash_and_a_bad_bit(runtime.home, tmp_path / "later") == 20


@pytest.fixture
async def erased_from_a_large_file(runtime, monkeypatch):
    monkeypatch.setattr(file_rewrite, "SMALL_BYTES", 0)
    monkeypatch.setattr(file_rewrite, "MERGE_PAGES", 2)
    history = History(runtime.db)
    key = said(runtime, f"my code is {MARKER}")
    with runtime.db.transaction():
        for number in range(2000):
            history.add(f"old:{number}", OWNER, 0, "user", f"line {number} of many{number}")
    await update_index(runtime.db)
    Outbox(runtime, history).queue("receipt", OWNER, Card(text="Forgotten"))
    await erasing.erase_lines(runtime, key, [])


async def test_a_large_file_is_rewritten_once_he_is_away(runtime, clock, erased_from_a_large_file):
    assert not runtime.db.value("SELECT 1 FROM history_index_data WHERE instr(block, CAST('kobold' AS BLOB))")
    await file_rewrite.rewrite_when_quiet(runtime)
    assert runtime.db.get(file_rewrite.UNSCRUBBED) and runtime.db.value("PRAGMA freelist_count")
    clock.skip(minutes=11)
    await file_rewrite.rewrite_when_quiet(runtime)
    assert not runtime.db.get(file_rewrite.UNSCRUBBED) and not runtime.db.value("PRAGMA freelist_count")
    assert not files_with(runtime.home)


async def test_the_rewriting_waits_for_the_night(runtime, clock, erased_from_a_large_file):
    runtime.db.put(SINCE, clock())
    nightly = Nightly(runtime, OwnerOutbox(runtime, Outbox(runtime, History(runtime.db)), lambda: OWNER))
    clock.skip(hours=8)
    await nightly.look()
    assert runtime.db.get(file_rewrite.UNSCRUBBED)
    clock.skip(hours=12)
    await nightly.look()
    assert not runtime.db.get(file_rewrite.UNSCRUBBED) and not files_with(runtime.home)


async def test_the_rewriting_gives_way_to_a_write(runtime, clock, monkeypatch, erased_from_a_large_file):
    under_way, rewrite = threading.Event(), file_rewrite._rewrite

    def slowly(path, stop):
        def is_set():
            under_way.set()
            return stop.wait(20)

        rewrite(path, type("Stop", (), {"is_set": staticmethod(is_set)}))

    monkeypatch.setattr(file_rewrite, "_rewrite", slowly)
    clock.skip(minutes=11)
    rewriting = asyncio.create_task(file_rewrite.rewrite_when_quiet(runtime))
    assert await asyncio.to_thread(under_way.wait, 20)
    said(runtime, "hello")  # or it fails, with the database locked
    await rewriting
    assert runtime.db.get(file_rewrite.UNSCRUBBED) and not runtime.db.get(file_rewrite.FAILED)
