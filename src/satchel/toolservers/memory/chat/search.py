"""Searching what he and the model have said in private, by stems. The index is filled between turns."""

import asyncio
from collections.abc import Sequence
from datetime import date, datetime, time
from typing import Literal

from pydantic import BaseModel

from satchel.bot.agent.prompt import stamp
from satchel.bot.chat.queries import SPOKEN
from satchel.common.language.stems import terms
from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import BadArgument
from satchel.toolservers.memory.chat.erasing import in_thread

BATCH = 50  # lines stemmed before the event loop has its turn again
MAX_FOUND = 8
MAX_LINE_CHARS = 600
MAX_LOOKED_AT = 300  # so that some are left beside those of a crisis
ASKED_FOR_SECONDS = 3 * 86_400  # he who names so few days means what was said on them
MAX_TERMS = 12
HIS_WEIGHT = 2  # he mostly looks for what he said himself

_IN_SPAN = "at BETWEEN ? AND ?"
_BY_WORDS = (
    f"SELECT key, at, role, text FROM history_index JOIN {SPOKEN} ON id = history_index.rowid WHERE {_IN_SPAN} "
    f"AND history_index MATCH ? ORDER BY rank * iif(role = 'user', {HIS_WEIGHT}, 1), id DESC LIMIT ?"
)
_BY_DATE = f"SELECT key, at, role, text FROM {SPOKEN} WHERE {_IN_SPAN} AND role = 'user' ORDER BY id DESC LIMIT ?"


class Spoken(BaseModel):
    at: str
    by: Literal["him", "you"]
    text: str


class Found(BaseModel):
    lines: list[Spoken]  # oldest first
    more: bool = False


async def update_index(db: Database) -> None:
    newest = "coalesce((SELECT rowid FROM history_index ORDER BY rowid DESC LIMIT 1), 0)"
    sql = f"SELECT id, text FROM {SPOKEN} WHERE id > {newest} ORDER BY id LIMIT {BATCH}"
    while db.row(sql):
        with db.transaction():
            for number, text in db.rows(sql):
                db.run("INSERT INTO history_index (rowid, terms) VALUES (?, ?)", number, " ".join(terms(text)))
        await asyncio.sleep(0)


async def search_chat(
    runtime: Runtime, query: str, since: date | None, until: date | None, skip: Sequence[str]
) -> Found:
    """`skip` holds the keys of the lines that ask, which would be their own best match."""
    words = list(dict.fromkeys(terms(query)))[:MAX_TERMS]
    if not words and not since and not until:
        raise BadArgument("Give words to look for, or dates.")
    if since and until and since > until:
        raise BadArgument("`since` is after `until`.")
    await update_index(runtime.db)
    clock = runtime.clock
    start = datetime.combine(since or date.min, time.min, clock.zone).timestamp()
    end = datetime.combine(until or date.max, time.max, clock.zone).timestamp()
    match = " OR ".join(f'"{word}"*' if len(word) > 4 else f'"{word}"' for word in words)  # finds compounds
    values = [start, end, *([match] if words else []), MAX_LOOKED_AT]
    rows = await in_thread(runtime, Database.rows, _BY_WORDS if words else _BY_DATE, *values)
    best = [(at, role, text) for key, at, role, text in rows if key not in skip]
    if not runtime.crises.ongoing and min(end, clock.timestamp()) - start > ASKED_FOR_SECONDS:
        best = [line for line in best if not runtime.crises.cover(line[0])]
    lines = [
        Spoken(at=stamp(clock.at(at)), by="him" if role == "user" else "you", text=shorten(text, MAX_LINE_CHARS))
        for at, role, text in sorted(best[:MAX_FOUND])
    ]
    return Found(lines=lines, more=len(best) > MAX_FOUND)
