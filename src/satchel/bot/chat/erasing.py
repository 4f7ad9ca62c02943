"""Removing lines, turns and words from the chat's tables.

A row of the inbox or outbox stays as an empty shell, since its key is what stops a second handling.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress

from pydantic import ValidationError

from satchel.bot.channels.channel import Outgoing
from satchel.bot.chat.history import ERASURES
from satchel.bot.chat.journal import Turn
from satchel.bot.chat.queries import is_open, said_at
from satchel.bot.chat.traces import Traces, holding, requests_for
from satchel.common.storage.chats import HIS_CHATS
from satchel.common.storage.database import Database
from satchel.common.text.rendering import Part
from satchel.common.text.wording import GONE, Wording, is_telling

SHELL = Outgoing(part=Part(text=GONE)).model_dump_json(exclude_defaults=True)
INBOX_SHELL = "json_object('key', key, 'chat', chat, 'user', 0, 'at', 0)"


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
        sql = f"SELECT key, text FROM history WHERE role = 'card' AND {HIS_CHATS} AND text LIKE ?"
        traces.messages |= {key.removeprefix("out:") for key, text in db.rows(sql, wording.like) if wording.is_in(text)}
    return traces


def blank_cards(db: Database, for_model: str) -> None:
    """The sent cards for which the history holds words that begin like this instead of their own."""
    sql = "UPDATE outbox SET message = ?, offered = 1 WHERE json_extract(message, '$.for_model') LIKE ? || '%'"
    db.run(f"{sql} AND state NOT IN ('queued', 'sending')", SHELL, for_model)


def remove_traces(db: Database, traces: Traces, note: Callable[[str, float], None]) -> Traces:
    """Returns what a running turn or a queued message still needs. `note` gets each removed line's key and time."""
    in_use, turns, messages = Traces(), set(traces.turns), set(traces.messages)
    for key in traces.lines:
        state, turn = db.row("SELECT state, turn FROM inbox WHERE key = ?", key) or ("done", None)
        if state != "done" or is_open(db, turn):
            in_use.lines.add(key)
            continue
        _remove_line(db, key, note)
        db.run(f"UPDATE inbox SET message = {INBOX_SHELL} WHERE key = ?", key)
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
        db.run("UPDATE outbox SET state = 'expired' WHERE key = ? AND state = 'posted'", key)
        _remove_line(db, f"out:{key}", note)
    db.put(ERASURES, db.get(ERASURES, 0) + 1)
    return in_use


def _remove_line(db: Database, key: str, note: Callable[[str, float], None]) -> None:
    """A summary that covers it may hold it in other words. A trigger takes it out of the search index."""
    if at := said_at(db, key):
        note(key, at)
    if line := db.row("DELETE FROM history WHERE key = ? RETURNING chat, id", key):
        db.run("UPDATE summaries SET text = '' WHERE chat = ? AND up_to >= ?", *line)


def blank(db: Database, wording: Wording) -> None:
    """The records that no turn or message waits for."""
    for button in holding(db, wording, "buttons", "button", key="id"):
        db.run("DELETE FROM buttons WHERE id = ?", button)
    for table, column in (("writes", "result"), ("state", "value")):
        for key, blanked in holding(db, wording, table, column, where="true").items():
            if not key.startswith("telegram."):  # his trusted adult stays, even if a memory was only her name
                db.run(f"UPDATE {table} SET {column} = ? WHERE key = ?", json.dumps(blanked), key)
    for chat, summary in db.rows(f"SELECT chat, text FROM summaries WHERE {HIS_CHATS}"):
        if wording.is_in(summary):
            db.run("UPDATE summaries SET text = '' WHERE chat = ?", chat)


def _sent_under(db: Database, key: str) -> set[str]:
    """What has been pruned from the outbox is still in the history."""
    under = "key = ?1 OR key > ?1 || ':' AND key < ?1 || ';'"
    rows = db.rows(f"SELECT key FROM outbox WHERE {under}", key)
    rows += db.rows(f"SELECT substr(key, 5) FROM history WHERE {under}", f"out:{key}")
    return {row[0] for row in rows}
