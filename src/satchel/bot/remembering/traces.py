"""Finding what the chat's records hold of a memory."""

import asyncio
import json
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from satchel.bot.remembering.recall import digest
from satchel.bot.remembering.tables import NO_GROUP
from satchel.bot.remembering.wording import Wording, mostly_alike
from satchel.common.database import Database
from satchel.common.stems import terms

LEAD_UP = 3  # of his lines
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


def sources(db: Database, lines: Sequence[str], texts: Sequence[str]) -> set[str]:
    """The private ones of these lines, and those that a "remember that" among them points back to."""
    found = {key for key in lines if not db.value(f"SELECT 1 FROM inbox WHERE key = ? AND NOT {NO_GROUP}", key)}
    before = (
        "SELECT earlier.key, earlier.text FROM history JOIN history AS earlier USING (chat) "
        "WHERE history.key = ? AND earlier.id < history.id AND earlier.role = 'user' ORDER BY earlier.id DESC LIMIT ?"
    )
    earlier = [row for key in found for row in db.rows(before, key, LEAD_UP)]
    return found | {key for key, line in earlier if any(mostly_alike(line, text) for text in texts)}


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
