"""Finding what the chat's records hold of a memory."""

import asyncio
import json
from collections.abc import Collection
from typing import Any

from pydantic import BaseModel

from satchel.bot.agent.journal import Turn
from satchel.common.language.stems import terms
from satchel.common.storage.database import Database
from satchel.common.text.wording import Wording, mostly_alike
from satchel.toolservers.memory.chat.origins import words_of
from satchel.toolservers.memory.chat.recall import digest
from satchel.toolservers.memory.chat.tables import NO_GROUP
from satchel.toolservers.review.marks import turn_of

FOLLOW_UP = 3  # turns


class Traces(BaseModel):
    """Keys and no words, so that it can be stored until a running turn has ended."""

    lines: set[str] = set()  # his messages; the turns that answered them go too
    turns: set[int] = set()  # their journals, cards and replies
    messages: set[str] = set()  # in the outbox

    def __bool__(self) -> bool:
        return bool(self.lines or self.turns or self.messages)

    def __or__(self, other: "Traces") -> "Traces":
        return Traces(
            lines=self.lines | other.lines, turns=self.turns | other.turns, messages=self.messages | other.messages
        )


def find(db: Database, wording: Wording) -> Traces:
    rows = db.rows(f"SELECT key, text FROM history WHERE {NO_GROUP} AND text LIKE ?", wording.like)
    said = {key for key, text in rows if wording.is_in(text)}
    traces = Traces(
        lines={key for key in said if not key.startswith("out:")} | holding(db, wording, "inbox", "message").keys(),
        turns=set(holding(db, wording, "turns", "journal", key="id")),
        messages={key.removeprefix("out:") for key in said if key.startswith("out:")},
    )
    traces.messages |= holding(db, wording, "outbox", "message").keys()
    return traces


def copies(db: Database, key: str, *, searches_only: bool = False) -> Traces:
    """What has copied one of his lines since: his replies to it, and turns. To say it again is no copy."""
    text, row = words_of(db, key), db.row("SELECT id, turn FROM inbox WHERE key = ?", key)
    if not row or len(terms(text)) < 2:  # a bare "yes, do that" is no trace of anything
        return Traces()
    wording, traces = Wording(text), Traces()
    sql = f"SELECT key, json_extract(message, '$.quoted') AS quoted FROM inbox WHERE id > ? AND {NO_GROUP}"
    for later, quoted in db.rows(f"{sql} AND quoted LIKE ?", row["id"], wording.like):
        if len(quoted) <= len(text) + 1 and wording.is_in(quoted):
            traces.lines.add(later)
    if row["turn"]:
        since = f"{NO_GROUP} AND id > {row['turn']}" + " AND instr(journal, 'chat_search')" * searches_only
        traces.turns = set(holding(db, wording, "turns", "journal", key="id", where=since))
    return traces


def questions_about(db: Database, key: str) -> Traces:
    """The cards that asked whether to delete this line, and so quote it, with their turns."""
    sent = db.rows(
        "SELECT outbox.key FROM buttons CROSS JOIN outbox USING (chat) WHERE json_extract(button, '$.tool') = "
        "'chat_erase_line' AND json_extract(button, '$.arguments.key') = ? AND instr(message, buttons.id)",
        key,
    )
    cards = {card for (card,) in sent}
    return Traces(messages=cards, turns={*filter(None, map(turn_of, cards))})


def asked_to_forget(db: Database, found: Traces) -> set[int]:
    """The turns in which one of these cards asked whether to forget. His "forget that about Mia" names it too."""
    sql = "SELECT 1 FROM turns WHERE id = ? AND instr(journal, '\"memory_forget\"')"
    return {turn for turn in map(turn_of, found.messages) if turn and db.value(sql, turn)}


def requests_for(db: Database, title: Wording) -> set[str]:
    """His messages that had a record entered under this very title: commands, and lines whose turn wrote it."""
    commands = (
        f"SELECT key FROM writes JOIN inbox USING (key) WHERE {NO_GROUP} "
        "AND json_extract(message, '$.command') NOT NULL AND ? IN (SELECT atom FROM json_tree(result))"
    )
    found = {key for (key,) in db.rows(commands, title.text)}
    for (stored,) in db.rows(f"SELECT journal FROM turns WHERE {NO_GROUP} AND journal LIKE ?", title.like):
        turn = Turn.model_validate_json(stored)
        written = [step.reply.calls[n] for step in turn.steps for n, result in step.results.items() if result.wrote]
        if any(title.text in (call.arguments or {}).values() for call in written):
            his = db.rows("SELECT key FROM inbox WHERE turn = ?", turn.id)
            found |= {key for (key,) in his if set(terms(title.text)) & set(terms(words_of(db, key)))}
    return found


def said_at(db: Database, key: str) -> float | None:
    """Of a line of the history, or of a command, which is only in the inbox."""
    command = "SELECT json_extract(message, '$.at') FROM inbox WHERE key = ?1"
    at: float | None = db.value(f"SELECT coalesce((SELECT at FROM history WHERE key = ?1), ({command}))", key)
    return at


def his_words(db: Database, keys: Collection[str]) -> list[str]:
    """Of those that are in the history, oldest first."""
    sql = "SELECT key FROM history WHERE key IN (SELECT value FROM json_each(?)) ORDER BY id"
    return [text for (key,) in db.rows(sql, json.dumps(list(keys))) if (text := words_of(db, key))]


def count_holding(db: Database, wording: Wording) -> int:
    rows = db.rows(f"SELECT text FROM history WHERE {NO_GROUP} AND text LIKE ?", wording.like)
    return sum(wording.is_in(text) for (text,) in rows)


async def paraphrases(db: Database, text: str, turns: set[int]) -> Traces:
    """Other words for it: in `turns`, which dealt with it, in those into which it was recalled, and in the next."""
    traces, words = Traces(), set(terms(text))
    names = set(terms(" ".join(word for word in text.split()[1:] if word.istitle())))
    knowing = turns | {row[0] for row in db.rows("SELECT turn FROM recalled WHERE digest = ?", digest(text))}
    for turn in knowing | _following(db, turns):
        his: set[str] = set()
        for key, line in db.rows("SELECT key, text FROM inbox JOIN history USING (key) WHERE turn = ?", turn):
            his |= (shared := words & set(terms(line)))
            if shared and (turn in turns or mostly_alike(line, text)):
                traces.lines.add(key)
        reply = db.value("SELECT text FROM history WHERE key = ?", f"out:turn:{turn}:reply") or ""
        taken_up = (words - his) & set(terms(reply))
        if (taken_up or is_open(db, turn)) if turn in knowing else (len(taken_up) > 1 or taken_up & names):
            traces.turns.add(turn)
        await asyncio.sleep(0)
    return traces


def _following(db: Database, turns: set[int]) -> set[int]:
    sql = "SELECT id FROM turns WHERE chat = (SELECT chat FROM turns WHERE id = ?1) AND id > ?1 ORDER BY id LIMIT ?2"
    return {row[0] for turn in turns for row in db.rows(sql, turn, FOLLOW_UP)}


def is_open(db: Database, turn: int | None) -> bool:
    return bool(db.value("SELECT 1 FROM turns WHERE id = ? AND state = 'open'", turn))


def holding(
    db: Database, wording: Wording, table: str, column: str, *, key: str = "key", where: str = NO_GROUP
) -> dict[Any, Any]:
    """By key, the JSON values that hold it, as they would be without it."""
    rows = db.rows(f"SELECT {key}, {column} FROM {table} WHERE {where} AND {column} LIKE ?", wording.like)
    values = ((name, json.loads(stored)) for name, stored in rows)
    return {name: blanked for name, value in values if (blanked := wording.blanked(value)) != value}
