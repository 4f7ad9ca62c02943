"""Finding where the chat's tables hold a text, or a copy of one of his lines."""

import json
from typing import Any

from pydantic import BaseModel

from satchel.bot.chat.journal import Turn
from satchel.bot.chat.queries import other_versions, turn_of, words_of
from satchel.common.language.stems import terms
from satchel.common.storage.chats import HIS_CHATS
from satchel.common.storage.database import Database
from satchel.common.text.wording import Wording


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
    rows = db.rows(f"SELECT key, text FROM history WHERE {HIS_CHATS} AND text LIKE ?", wording.like)
    said = {key for key, text in rows if wording.is_in(text)}
    traces = Traces(
        lines={key for key in said if not key.startswith("out:")} | holding(db, wording, "inbox", "message").keys(),
        turns=set(holding(db, wording, "turns", "journal", key="id")),
        messages={key.removeprefix("out:") for key in said if key.startswith("out:")},
    )
    traces.messages |= holding(db, wording, "outbox", "message").keys()
    return traces


def copies(db: Database, key: str, *, tool: str = "") -> Traces:
    """The copies of one of his lines: its other versions, his replies to it, and turns. To say it again is no copy.

    With `tool`, only the turns that called it count.
    """
    text, row = words_of(db, key), db.row("SELECT id, turn FROM inbox WHERE key = ?", key)
    traces = Traces(lines=other_versions(db, key))
    if not row or len(terms(text)) < 2:  # a bare "yes, do that" is no trace of anything
        return traces
    wording = Wording(text)
    sql = f"SELECT key, json_extract(message, '$.quoted') AS quoted FROM inbox WHERE id > ? AND {HIS_CHATS}"
    for later, quoted in db.rows(f"{sql} AND quoted LIKE ?", row["id"], wording.like):
        if len(quoted) <= len(text) + 1 and wording.is_in(quoted):
            traces.lines.add(later)
    if row["turn"]:
        since = f"{HIS_CHATS} AND id > {row['turn']} AND instr(journal, '{tool}')"
        traces.turns = set(holding(db, wording, "turns", "journal", key="id", where=since))
    return traces


def questions_about(db: Database, tool: str, key: str) -> Traces:
    """The cards with a button that calls this tool for this line, with their turns."""
    sent = db.rows(
        "SELECT outbox.key FROM buttons CROSS JOIN outbox USING (chat) WHERE json_extract(button, '$.tool') = "
        "? AND json_extract(button, '$.arguments.key') = ? AND instr(message, buttons.id)",
        *(tool, key),
    )
    cards = {card for (card,) in sent}
    return Traces(messages=cards, turns={*filter(None, map(turn_of, cards))})


def requests_for(db: Database, title: Wording) -> set[str]:
    """His messages that had a record entered under this very title: commands, and lines whose turn wrote it."""
    commands = (
        f"SELECT key FROM writes JOIN inbox USING (key) WHERE {HIS_CHATS} "
        "AND json_extract(message, '$.command') NOT NULL AND ? IN (SELECT atom FROM json_tree(result))"
    )
    found = {key for (key,) in db.rows(commands, title.text)}
    for (stored,) in db.rows(f"SELECT journal FROM turns WHERE {HIS_CHATS} AND journal LIKE ?", title.like):
        turn = Turn.model_validate_json(stored)
        written = [call for call, result in turn.outcomes if result.wrote]
        if any(title.text in (call.arguments or {}).values() for call in written):
            his = db.rows("SELECT key FROM inbox WHERE turn = ?", turn.id)
            found |= {key for (key,) in his if set(terms(title.text)) & set(terms(words_of(db, key)))}
    return found


def count_holding(db: Database, wording: Wording) -> int:
    rows = db.rows(f"SELECT text FROM history WHERE {HIS_CHATS} AND text LIKE ?", wording.like)
    return sum(wording.is_in(text) for (text,) in rows)


def holding(
    db: Database, wording: Wording, table: str, column: str, *, key: str = "key", where: str = HIS_CHATS
) -> dict[Any, Any]:
    """By key, the JSON values that hold it, as they would be without it."""
    rows = db.rows(f"SELECT {key}, {column} FROM {table} WHERE {where} AND {column} LIKE ?", wording.like)
    values = ((name, json.loads(stored)) for name, stored in rows)
    return {name: blanked for name, value in values if (blanked := wording.blanked(value)) != value}
