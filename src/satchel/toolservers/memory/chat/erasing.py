"""Removing a forgotten memory's traces from the chat's records, down to the bytes of the file.

A row of the inbox or outbox stays as an empty shell, since its key is what stops a second handling. What a running
turn or a queued message still needs is noted by key, and removed as soon as that is over.
"""

import asyncio
import json
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import TypeVar

from pydantic import ValidationError

from satchel.bot.agent.journal import Turn
from satchel.bot.channels.channel import Outgoing
from satchel.bot.chat.history import ERASURES
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.common.text.rendering import Part
from satchel.common.text.wording import GONE, Wording, is_telling
from satchel.common.tools.calls import Failure
from satchel.toolservers.memory.chat.file_rewrite import scrub
from satchel.toolservers.memory.chat.origins import bar_hints, sources
from satchel.toolservers.memory.chat.recall import digest
from satchel.toolservers.memory.chat.tables import NO_GROUP
from satchel.toolservers.memory.chat.traces import (
    Traces,
    asked_to_forget,
    copies,
    find,
    holding,
    is_open,
    paraphrases,
    questions_about,
    requests_for,
    said_at,
)
from satchel.toolservers.memory.forgotten import Forgotten
from satchel.toolservers.review.edits import Edits

Result = TypeVar("Result")

UNFINISHED = "chat.erasing"
WAIT_SECONDS = 3  # for a turn to end, or a message to go out
SHELL = Outgoing(part=Part(text=GONE)).model_dump_json(exclude_defaults=True)


async def traces_of(runtime: Runtime, lines: Sequence[str], texts: Sequence[str]) -> Traces:
    """All that goes with a memory that has these texts and came from these lines. It changes nothing."""
    traces = Traces(lines=sources(runtime.db, lines, texts))
    for key in list(traces.lines):
        traces |= await in_thread(runtime, copies, key)
    for text in filter(is_telling, set(texts)):
        found = await in_thread(runtime, find, Wording(text))
        traces |= found | await paraphrases(runtime.db, text, found.turns | asked_to_forget(runtime.db, found))
    return traces


async def erase(runtime: Runtime, lines: Sequence[str], texts: Sequence[str]) -> None:
    with _as_failure(runtime):
        traces = await traces_of(runtime, lines, texts)
        if texts:
            await in_thread(runtime, bar_hints, lines, texts)
    await remove(runtime, traces, texts)


async def erase_lines(runtime: Runtime, key: str, also: Sequence[str]) -> None:
    """By their keys alone. Beside them goes only what the program itself has copied from the first."""
    with _as_failure(runtime):
        searches = await in_thread(runtime, partial(copies, searches_only=True), key)
        questions = await in_thread(runtime, questions_about, key)
    await remove(runtime, Traces(lines={key, *also}, turns=searches.turns) | questions)


async def remove(runtime: Runtime, traces: Traces, texts: Sequence[str] = ()) -> None:
    """Returns only when a fresh search finds nothing, and the write-ahead log is empty."""
    deadline, wordings = time.monotonic() + WAIT_SECONDS, [Wording(text) for text in set(texts) if is_telling(text)]
    with _as_failure(runtime):
        for text in filter(is_telling, Edits(runtime).forget(wordings, traces)):  # the cards that showed them go too
            wordings.append(Wording(text))
            traces |= await in_thread(runtime, find, wordings[-1])
        while traces := await in_thread(runtime, _sweep, traces, wordings):
            if time.monotonic() > deadline:
                raise Failure(runtime.texts(__file__)("still_in_use"), retry=True)
            await asyncio.sleep(0.1)
        for text in texts:
            runtime.db.run("DELETE FROM recalled WHERE digest = ?", digest(text))
        await in_thread(runtime, _finish)


async def finish_erasing(runtime: Runtime) -> None:
    if runtime.db.get(UNFINISHED) and not await in_thread(runtime, _sweep, Traces(), []):
        await in_thread(runtime, _finish)


@contextmanager
def _as_failure(runtime: Runtime) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, SetupError, OSError) as error:
        raise Failure(runtime.texts(__file__)("not_erased"), retry=True) from error


async def in_thread(runtime: Runtime, work: Callable[..., Result], *arguments: object) -> Result:
    """With a connection of its own, just as when the command line erases beside the running bot."""

    def run() -> Result:
        with closing(Database(runtime.db.path)) as db:
            return work(db, *arguments)

    return await asyncio.to_thread(run)


def blank_copies(db: Database, titles: Sequence[str]) -> Traces:
    """For records that he deletes: takes their titles out of what tools left.

    Returns what else has to go: the cards that show them, and the messages that had them entered.
    """
    traces = Traces()
    for wording in map(Wording, filter(is_telling, titles)):
        traces.lines |= requests_for(db, wording)
        for turn, blanked in holding(db, wording, "turns", "journal", key="id").items():
            with suppress(ValidationError):  # a title such as "failed" is also a word of the journal's own
                journal = Turn.model_validate(blanked).model_dump_json()
                db.run("UPDATE turns SET journal = ? WHERE id = ? AND state = 'done'", journal, turn)
        for key, blanked in holding(db, wording, "writes", "result", where="true").items():
            db.run("UPDATE writes SET result = ? WHERE key = ?", json.dumps(blanked), key)
        sql = f"SELECT key, text FROM history WHERE role = 'card' AND {NO_GROUP} AND text LIKE ?"
        traces.messages |= {key.removeprefix("out:") for key, text in db.rows(sql, wording.like) if wording.is_in(text)}
    return traces


def _sweep(db: Database, traces: Traces, wordings: Sequence[Wording]) -> Traces:
    """Returns what is left."""
    with db.transaction():
        left = _remove(db, traces | Traces.model_validate(db.get(UNFINISHED) or {}))
        for wording in wordings:
            _blank(db, wording)
        db.put(UNFINISHED, left.model_dump(mode="json"))  # also when empty: the file is yet to be scrubbed
    for wording in wordings:
        left |= find(db, wording)
    return left


def _remove(db: Database, traces: Traces) -> Traces:
    """Returns what is still in use."""
    in_use, turns, messages = Traces(), set(traces.turns), set(traces.messages)
    for key in traces.lines:
        state, turn = db.row("SELECT state, turn FROM inbox WHERE key = ?", key) or ("done", None)
        if state != "done" or is_open(db, turn):
            in_use.lines.add(key)
            continue
        _remove_line(db, key)
        db.run(
            "UPDATE inbox SET message = json_object('key', key, 'chat', chat, 'user', 0, 'at', 0) WHERE key = ?", key
        )
        turns |= {turn} if turn else set()
        messages |= _sent_under(db, key)
    for turn in turns:
        if is_open(db, turn):
            in_use.turns.add(turn)
            continue
        if (chat := db.value("SELECT chat FROM turns WHERE id = ?", turn)) is not None:  # unless it was pruned
            empty = Turn(id=turn, chat=chat).model_dump_json()
            db.run("UPDATE turns SET state = 'done', journal = ? WHERE id = ?", empty, turn)
        messages |= _sent_under(db, f"turn:{turn}")
    for key in messages:
        if db.value("SELECT 1 FROM outbox WHERE key = ? AND state IN ('queued', 'sending')", key):
            in_use.messages.add(key)
            continue
        db.run("UPDATE outbox SET message = ?, offered = 1 WHERE key = ?", SHELL, key)
        _remove_line(db, f"out:{key}")
    db.put(ERASURES, db.get(ERASURES, 0) + 1)
    return in_use


def _remove_line(db: Database, key: str) -> None:
    """A summary that covers it may hold it in other words. A trigger takes it out of the search index."""
    if at := said_at(db, key):
        Forgotten(db).add("line", key, at)
    if line := db.row("DELETE FROM history WHERE key = ? RETURNING chat, id", key):
        db.run("UPDATE summaries SET text = '' WHERE chat = ? AND up_to >= ?", *line)


def _blank(db: Database, wording: Wording) -> None:
    """The records that no turn or message waits for."""
    for button in holding(db, wording, "buttons", "button", key="id"):
        db.run("DELETE FROM buttons WHERE id = ?", button)
    for table, column in (("writes", "result"), ("state", "value")):
        for key, blanked in holding(db, wording, table, column, where="true").items():
            if not key.startswith("telegram."):  # his trusted adult stays, even if a memory was only her name
                db.run(f"UPDATE {table} SET {column} = ? WHERE key = ?", json.dumps(blanked), key)
    for chat, summary in db.rows(f"SELECT chat, text FROM summaries WHERE {NO_GROUP}"):
        if wording.is_in(summary):
            db.run("UPDATE summaries SET text = '' WHERE chat = ?", chat)


def _finish(db: Database) -> None:
    scrub(db)
    db.run("DELETE FROM state WHERE key = ? AND value = ?", UNFINISHED, json.dumps(Traces().model_dump(mode="json")))


def _sent_under(db: Database, key: str) -> set[str]:
    """What has been pruned from the outbox is still in the history."""
    under = "key = ?1 OR key > ?1 || ':' AND key < ?1 || ';'"
    rows = db.rows(f"SELECT key FROM outbox WHERE {under}", key)
    rows += db.rows(f"SELECT substr(key, 5) FROM history WHERE {under}", f"out:{key}")
    return {row[0] for row in rows}
