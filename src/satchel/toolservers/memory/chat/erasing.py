"""Removing a forgotten memory's traces from the chat's records, down to the bytes of the file.

What a running turn or a queued message still needs is noted by key, and removed as soon as that is over.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import TypeVar

from satchel.bot.chat import queries
from satchel.bot.chat.erasing import blank, remove_traces
from satchel.bot.chat.traces import Traces, copies, find, questions_about
from satchel.bot.maintenance.file_rewrite import scrub
from satchel.common.language.stems import terms
from satchel.common.process.errors import SetupError
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.common.storage.records import all_records
from satchel.common.text.wording import Wording, is_telling, mostly_alike
from satchel.common.tools.calls import Failure
from satchel.toolservers.memory.chat.origins import bar_hints, sources
from satchel.toolservers.memory.chat.recall import digest
from satchel.toolservers.memory.forgotten import Forgotten

Result = TypeVar("Result")

UNFINISHED = "chat.erasing"
WAIT_SECONDS = 3  # for a turn to end, or a message to go out
FOLLOW_UP = 3  # turns


async def traces_of(runtime: Runtime, lines: Sequence[str], texts: Sequence[str]) -> Traces:
    """All that goes with a memory that has these texts and came from these lines. It changes nothing."""
    traces = Traces(lines=sources(runtime.db, lines, texts))
    for key in list(traces.lines):
        traces |= await in_thread(runtime, copies, key)
    for text in filter(is_telling, set(texts)):
        found = await in_thread(runtime, find, Wording(text))
        # His "forget that about Mia" names it too.
        showing = filter(None, map(queries.turn_of, found.messages))
        asking = {turn for turn in showing if queries.has_called(runtime.db, turn, "memory_forget")}
        traces |= found | await _paraphrases(runtime.db, text, found.turns | asking)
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
        searches = await in_thread(runtime, partial(copies, tool="chat_search"), key)
        questions = await in_thread(runtime, questions_about, "chat_erase_line", key)
    await remove(runtime, Traces(lines={key, *also}, turns=searches.turns) | questions)


async def remove(runtime: Runtime, traces: Traces, texts: Sequence[str] = ()) -> None:
    """Returns only when a fresh search finds nothing, and the write-ahead log is empty."""
    forgetters = [records.forget for records in await load(all_records) if records.forget]
    deadline, wordings = time.monotonic() + WAIT_SECONDS, [Wording(text) for text in set(texts) if is_telling(text)]
    with _as_failure(runtime):
        turns = traces.turns | queries.turns_answering(runtime.db, traces.lines)
        derived = {text for forget in forgetters for text in forget(runtime, wordings, traces.lines, turns)}
        for text in filter(is_telling, derived):  # the cards that showed them go too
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


async def _paraphrases(db: Database, text: str, turns: set[int]) -> Traces:
    """Other words for it: in `turns`, which dealt with it, in those into which it was recalled, and in the next."""
    traces, words = Traces(), set(terms(text))
    names = set(terms(" ".join(word for word in text.split()[1:] if word.istitle())))
    knowing = turns | {row[0] for row in db.rows("SELECT turn FROM recalled WHERE digest = ?", digest(text))}
    for turn in knowing | queries.turns_after(db, turns, FOLLOW_UP):
        his: set[str] = set()
        for key, line in queries.his_lines_in(db, turn):
            his |= (shared := words & set(terms(line)))
            if shared and (turn in turns or mostly_alike(line, text)):
                traces.lines.add(key)
        taken_up = (words - his) & set(terms(queries.reply_of(db, turn)))
        if (taken_up or queries.is_open(db, turn)) if turn in knowing else (len(taken_up) > 1 or taken_up & names):
            traces.turns.add(turn)
        await asyncio.sleep(0)
    return traces


def _sweep(db: Database, traces: Traces, wordings: Sequence[Wording]) -> Traces:
    """Returns what is left."""
    with db.transaction():
        earlier = Traces.model_validate(db.get(UNFINISHED) or {})
        left = remove_traces(db, traces | earlier, partial(Forgotten(db).add, "line"))
        for wording in wordings:
            blank(db, wording)
        db.put(UNFINISHED, left.model_dump(mode="json"))  # also when empty: the file is yet to be scrubbed
    for wording in wordings:
        left |= find(db, wording)
    return left


def _finish(db: Database) -> None:
    scrub(db)
    with db.transaction():
        if db.get(UNFINISHED) == Traces().model_dump(mode="json"):  # or another erasing has begun meanwhile
            db.drop(UNFINISHED)
