"""The order of the app's chat. It holds no words: each row points into the inbox or the outbox.

A message keeps its `id` for good, and gets a new `change` whenever it is edited or taken away. So a device that knows
the last change that it has seen can be told the rest. Triggers note what other parts do to the inbox and the outbox.
"""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice, takewhile
from sqlite3 import Row

from satchel.bot.channels.channel import Incoming, Outgoing
from satchel.bot.chat.erasing import INBOX_SHELL, SHELL
from satchel.common.storage.database import Database

PAGE = 50
MAX_MORE = 450  # an edit can make a message new that lies a year back
NEXT_CHANGE = "(SELECT coalesce(max(change), 0) + 1 FROM app_messages)"
# What pruning has taken from the inbox and the outbox is still in the history.
SELECT = f"""
    SELECT own.*, history.text AS line,
        iif(own.outbox_id, (SELECT message FROM outbox WHERE id = own.outbox_id),
            (SELECT nullif(message, {INBOX_SHELL}) FROM inbox WHERE key = own.key)) AS message
    FROM app_messages AS own LEFT JOIN history ON history.key = iif(own.outbox_id, 'out:', '') || own.key
"""


@dataclass(frozen=True)
class Entry:
    id: int
    change: int
    at: float
    key: str
    is_his: bool
    content: Incoming | Outgoing | str | None  # a string is a line of the history, and None is nothing any more
    reaction: str | None


class Timeline:
    def __init__(self, db: Database) -> None:
        self._db = db

    @property
    def cursor(self) -> int:
        return int(self._db.value(f"SELECT {NEXT_CHANGE} - 1"))

    def add_his(self, key: str, at: float, upload: str | None) -> int:
        """Before the inbox has the message. Until it does, the row shows nothing."""
        with self._db.transaction():
            change = self.cursor + 1
            self._db.run("DELETE FROM app_messages WHERE key = ? AND outbox_id IS NULL", key)
            add = "INSERT INTO app_messages (change, at, key, upload) VALUES (?, ?, ?, ?) RETURNING id"
            return int(self._db.value(add, change, at, key, upload))

    def post(self, message: Outgoing) -> int:
        """Returns the id of the message that shows it. The same row of the outbox again changes nothing."""
        row = message.row
        edit = (
            f"UPDATE app_messages SET change = {NEXT_CHANGE}, outbox_id = ?2, "
            "key = iif(EXISTS (SELECT 1 FROM history WHERE key = 'out:' || ?1), ?1, key) "  # progress has no line there
            "WHERE id = ?3 AND outbox_id NOT NULL AND NOT removed RETURNING id"
        )
        add = (
            "INSERT INTO app_messages (change, at, key, outbox_id) "
            f"SELECT {NEXT_CHANGE}, at, key, id FROM outbox WHERE id = ? RETURNING id"
        )
        posted = "SELECT id FROM app_messages WHERE outbox_id = ? AND NOT removed"
        with self._db.transaction():
            shown = self._db.value(posted, row) or self._db.value(edit, message.key, row, message.replaces)
            return int(shown or self._db.value(add, row))

    def react(self, message: int, emoji: str) -> bool:
        update = f"UPDATE app_messages SET change = {NEXT_CHANGE}, reaction = ? WHERE id = ?"
        return bool(self._db.run(update, emoji, message).rowcount)

    def get(self, message: int) -> Entry | None:
        return next(map(_entry, self._db.rows(f"{SELECT} WHERE own.id = ?", message)), None)

    def before(self, message: int | None = None, *, including: Collection[int] = ()) -> list[Entry]:
        """A page of those that show something, oldest first. It is longer if it must include older ones."""
        entries, oldest = self._back_from(message or 2**62), min(including, default=2**62)
        page = list(islice(entries, PAGE))
        return [*page, *takewhile(lambda entry: entry.id >= oldest, islice(entries, MAX_MORE))][::-1]

    def changed_since(self, cursor: int) -> list[Entry]:
        """A page of them, in the order of their last change."""
        return list(map(_entry, self._db.rows(f"{SELECT} WHERE change > ? ORDER BY change LIMIT ?", cursor, PAGE)))

    def seen_by(self, cursor: int, messages: list[int]) -> list[int]:
        """Those of them that a device has shown as they are now, if it has come as far as the cursor."""
        seen = "SELECT id FROM app_messages WHERE id IN (SELECT value FROM json_each(?)) AND +change <= ?"
        return [message for (message,) in self._db.rows(seen, json.dumps(messages), cursor)]

    def _back_from(self, message: int) -> Iterator[Entry]:
        while rows := self._db.rows(f"{SELECT} WHERE own.id < ? ORDER BY own.id DESC LIMIT ?", message, PAGE):
            yield from (entry for entry in map(_entry, rows) if entry.content is not None)
            message = rows[-1]["id"]


def _entry(row: Row) -> Entry:
    is_his, stored = row["outbox_id"] is None, row["message"]
    if row["removed"] or stored == SHELL:
        content = None
    else:
        content = (Incoming if is_his else Outgoing).model_validate_json(stored) if stored else row["line"]
    return Entry(row["id"], row["change"], row["at"], row["key"], is_his, content, row["reaction"])
