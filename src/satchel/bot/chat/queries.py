"""Reading the chat's history, inbox and turns, for features that look back at them. A line is known by its key."""

import json
import re
from collections.abc import Collection, Iterator
from sqlite3 import Row

from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.history import NOT_SENT_ELSEWHERE
from satchel.bot.chat.journal import Turn, read_turn
from satchel.bot.chat.outbox import SCHEDULED
from satchel.common.storage.chats import HIS_CHATS, Chats
from satchel.common.storage.database import Database

CLOCKS_DIFFER_SECONDS = 2  # his message is dated by the service, in whole seconds

# For a FROM clause: what he and the model have said in private. Cards are copies of what the tools hold.
SPOKEN = f"(SELECT id, key, at, role, text FROM history WHERE role != 'card' AND {HIS_CHATS})"


def turn_of(key: str) -> int | None:
    """The turn that sent this message, or made this call."""
    return int(match[1]) if (match := re.match(r"turn:(\d+):", key)) else None


def line(db: Database, key: str) -> Row | None:
    """Its id and text."""
    return db.row("SELECT id, text FROM history WHERE key = ?", key)


def last_line(db: Database) -> int:
    return int(db.value("SELECT coalesce(max(id), 0) FROM history"))


def words_of(db: Database, key: str) -> str:
    """What he typed or said. The inbox is pruned, and the history is not."""
    sql = "SELECT coalesce(json_extract(message, '$.text'), history.text) FROM inbox LEFT JOIN history USING (key)"
    return db.value(f"{sql} WHERE key = ?", key) or ""


def his_words(db: Database, keys: Collection[str]) -> list[str]:
    """Of those that are in the history, oldest first."""
    sql = "SELECT key FROM history WHERE key IN (SELECT value FROM json_each(?)) ORDER BY id"
    return [text for (key,) in db.rows(sql, json.dumps(list(keys))) if (text := words_of(db, key))]


def said_at(db: Database, key: str) -> float | None:
    """Of a line of the history, or of a command, which is only in the inbox."""
    command = "SELECT json_extract(message, '$.at') FROM inbox WHERE key = ?1"
    at: float | None = db.value(f"SELECT coalesce((SELECT at FROM history WHERE key = ?1), ({command}))", key)
    return at


def is_from_others(db: Database, key: str) -> bool:
    return bool(db.value(f"SELECT 1 FROM inbox WHERE key = ? AND NOT {HIS_CHATS}", key))


def other_versions(db: Database, key: str) -> set[str]:
    """Of a message that he has edited. Each bot numbers its messages anew, and a key names the bot."""
    sql = (
        "SELECT other.key FROM inbox CROSS JOIN inbox AS other USING (chat) WHERE inbox.key = ?1 AND other.key != ?1 "
        "AND json_extract(other.message, '$.message_id') = json_extract(inbox.message, '$.message_id') "
        "AND json_extract(other.message, '$.checksum') NOT NULL "
        "AND rtrim(other.key, '0123456789') = rtrim(?1, '0123456789')"
    )
    return {other for (other,) in db.rows(sql, key)}


def his_latest(db: Database, chat: int | None, count: int) -> list[Row]:
    """Their keys and texts, the newest first."""
    sql = "SELECT key, text FROM history WHERE chat = ? AND role = 'user' ORDER BY id DESC LIMIT ?"
    return db.rows(sql, chat and Chats(db).conversation(chat), count)


def his_lines_before(db: Database, key: str, count: int) -> list[Row]:
    """Their keys and texts, the nearest first."""
    sql = (
        "SELECT earlier.key, earlier.text FROM history JOIN history AS earlier USING (chat) "
        "WHERE history.key = ? AND earlier.id < history.id AND earlier.role = 'user' ORDER BY earlier.id DESC LIMIT ?"
    )
    return db.rows(sql, key, count)


def his_lines_after(db: Database, id: int) -> list[Row]:
    """Their ids, keys, times and texts."""
    return db.rows(f"SELECT id, key, at, text FROM history WHERE id > ? AND role = 'user' AND {HIS_CHATS}", id)


def last_written(db: Database, after: int) -> float | None:
    """When he last wrote, if that was after this line."""
    at: float | None = db.value(f"SELECT max(at) FROM history WHERE id > ? AND {HIS_CHATS} AND role = 'user'", after)
    return at


def is_being_answered(db: Database) -> bool:
    return bool(db.value(f"SELECT 1 FROM turns WHERE state = 'open' AND {HIS_CHATS}"))


def has_unfinished_work(db: Database) -> bool:
    """In any chat: a message that is not dealt with, or an open turn."""
    return bool(db.value("SELECT 1 FROM inbox WHERE state != 'done' UNION SELECT 1 FROM turns WHERE state = 'open'"))


def answered_after(db: Database, id: int, count: int) -> Iterator[tuple[int, Incoming, Turn]]:
    """His messages after this line, each with its line's id and the turn that answered it."""
    sql = (
        f"SELECT line.id, message, journal FROM (SELECT id, key FROM history WHERE id > ? AND {HIS_CHATS}) AS line "
        "JOIN inbox USING (key) JOIN turns ON turns.id = turn ORDER BY line.id LIMIT ?"
    )
    for number, message, journal in db.rows(sql, id, count):
        yield number, Incoming.model_validate_json(message), Turn.model_validate_json(journal)


def his_lines_in(db: Database, turn: int) -> list[Row]:
    """Their keys and texts."""
    return db.rows("SELECT key, text FROM inbox JOIN history USING (key) WHERE turn = ?", turn)


def typed(db: Database, *, turn: int | None = None, key: str | None = None) -> list[Row]:
    """The time and text of a turn's messages, or of one message, without what he forwarded or quoted."""
    columns = "json_extract(message, '$.at') AS at, json_extract(message, '$.text') AS text"
    return db.rows(f"SELECT {columns} FROM inbox WHERE turn = ? OR key = ? ORDER BY id", turn, key)


def reply_of(db: Database, turn: int) -> str:
    return db.value("SELECT text FROM history WHERE key = ?", f"out:turn:{turn}:reply") or ""


def private_turn(db: Database, id: int) -> Turn | None:
    return read_turn(db, f"id = ? AND {HIS_CHATS}", id)


def turns_answering(db: Database, keys: Collection[str]) -> set[int]:
    return {turn for key in keys if (turn := db.value("SELECT turn FROM inbox WHERE key = ?", key))}


def turns_after(db: Database, turns: Collection[int], count: int) -> set[int]:
    """In the same conversation."""
    sql = "SELECT id FROM turns WHERE chat IN (SELECT value FROM json_each(?)) AND id > ? ORDER BY id LIMIT ?"
    later: set[int] = set()
    for turn in turns:
        chats = Chats(db).together_with(db.value("SELECT chat FROM turns WHERE id = ?", turn))
        later |= {row[0] for row in db.rows(sql, json.dumps(chats), turn, count)}
    return later


def is_open(db: Database, turn: int | None) -> bool:
    return bool(db.value("SELECT 1 FROM turns WHERE id = ? AND state = 'open'", turn))


def turns_in(db: Database, chat: int) -> set[int]:
    return {row[0] for row in db.rows("SELECT id FROM turns WHERE chat = ?", chat)}


def latest_turns(db: Database, count: int) -> list[int]:
    """The newest first."""
    return [row[0] for row in db.rows("SELECT id FROM turns ORDER BY id DESC LIMIT ?", count)]


def state_of(db: Database, turn: int) -> str:
    return db.value("SELECT state FROM turns WHERE id = ?", turn) or ""


def tools_run_in(db: Database, turn: int, step: int) -> list[Row]:
    """Each one's name, and the seconds that it took."""
    return db.rows("SELECT tool, seconds FROM tool_calls WHERE key LIKE ? ORDER BY id", f"turn:{turn}:{step}:%")


def sent_under(db: Database, keys: Collection[str]) -> list[Row]:
    """The outbox's parts whose key begins with one of these, oldest first."""
    sql = "SELECT id, message, state, message_id FROM outbox WHERE key > ?1 || ':' AND key < ?1 || ';'"
    return sorted((row for key in keys for row in db.rows(sql, key)), key=lambda row: row["id"])


def has_called(db: Database, turn: int, tool: str) -> bool:
    return bool(db.value("SELECT 1 FROM turns WHERE id = ? AND instr(journal, ?)", turn, json.dumps(tool)))


def private_turns_between(db: Database, since: float, until: float) -> list[Row]:
    """Their ids and states, and the seconds that the model took."""
    sql = (
        "SELECT turn, state, sum(seconds) FROM model_calls JOIN turns ON turns.id = turn "
        f"WHERE at > ? AND at <= ? AND purpose = 'turn' AND {HIS_CHATS} GROUP BY turn"
    )
    return db.rows(sql, since, until)


def tool_calls_between(db: Database, since: float, until: float) -> list[Row]:
    return db.rows("SELECT key, via, tool, outcome, seconds FROM tool_calls WHERE at > ? AND at <= ?", since, until)


def tokens_between(db: Database, since: float, until: float) -> list[Row]:
    """By purpose and turn: the purpose, the tokens, and two JSON lists of the skills in that turn's prompt."""
    sql = (
        "SELECT purpose, sum(charged), json_extract(journal, '$.skills'), json_extract(journal, '$.carried') "
        "FROM model_calls LEFT JOIN turns ON turns.id = turn WHERE at > ? AND at <= ? AND charged "
        "GROUP BY purpose, turn"
    )
    return db.rows(sql, since, until)


def message_meant(db: Database, command: Incoming) -> str | None:
    """The outbox key of the message that he points at, or else of the last answer or timer's message."""
    if command.about:
        which = "message_id = ?"
    else:  # code's own remarks, such as its answer to this same command, are no answer
        which = (
            f"(key LIKE 'turn:%' OR key LIKE '{SCHEDULED}:%' OR EXISTS (SELECT 1 FROM inbox "
            "WHERE inbox.key = outbox.key AND json_extract(inbox.message, '$.command') IS NOT ?))"
        )
    sql = f"SELECT key FROM outbox WHERE chat = ? AND state = 'delivered' AND {which} ORDER BY id DESC LIMIT 1"
    key: str | None = db.value(sql, command.chat, command.about or command.command)
    return key


def has_written(db: Database, key: str) -> bool:
    """Whether this command has changed something."""
    return bool(db.value("SELECT 1 FROM writes WHERE key = ?1 OR key > ?1 || ':' AND key < ?1 || ';'", key))


def was_heard(db: Database, key: str) -> bool:
    """Of a message that code has answered: whether the last tool to get it was one that listens for an answer."""
    sql = "SELECT key != ?1 FROM tool_calls WHERE key = ?1 OR key = ?1 || ':' || tool ORDER BY id DESC LIMIT 1"
    return bool(db.value(sql, key))


def shown_in(db: Database, chat: int, message_id: int) -> str | None:
    """The outbox key of what this message shows now."""
    sql = "SELECT key FROM outbox WHERE chat = ? AND message_id = ? ORDER BY id DESC LIMIT 1"
    key: str | None = db.value(sql, chat, message_id)
    return key


def last_shown(db: Database, chat: int, *, before: float) -> str | None:
    """The outbox key of the conversation's last message, if that is ours and he can have seen it by then."""
    if db.value("SELECT 1 FROM inbox WHERE state != 'done' AND chat = ?", chat):  # not yet in the history
        return None
    last = f"SELECT key, at FROM history WHERE chat = ? AND {NOT_SENT_ELSEWHERE} ORDER BY id DESC LIMIT 1"
    key, at = db.row(last, Chats(db).conversation(chat), chat) or ("", 0)
    return str(key).removeprefix("out:") if key.startswith("out:") and at < before + CLOCKS_DIFFER_SECONDS else None


def sent_to(db: Database, key: str) -> int | None:
    chat: int | None = db.value("SELECT chat FROM outbox WHERE key = ?", key)
    return chat


def buttons_under(db: Database, key: str) -> list[str]:
    """The ids of those that have reached him."""
    parts = db.rows("SELECT message FROM outbox WHERE key = ? AND state = 'delivered'", key)
    return [target for (part,) in parts for row in json.loads(part).get("buttons", []) for _, target in row]
