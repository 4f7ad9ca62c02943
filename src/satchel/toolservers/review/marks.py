"""Replies that he has marked as wrong, with a 👎 or /wrong."""

import re

from satchel.bot.channels.channel import Incoming
from satchel.common.runtime import Runtime
from satchel.common.tools.cards import Card


def turn_of(key: str) -> int | None:
    """The turn that sent this message, or made this call."""
    return int(match[1]) if (match := re.match(r"turn:(\d+):", key)) else None


class Marks:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._say = runtime.db, runtime.texts(__file__)

    async def take(self, message: Incoming) -> Card | None:
        key = self._meant(message)
        if message.withdrawn:
            self._db.run("DELETE FROM marks WHERE message = ?", key)
            return None
        if not key:
            return Card(text=self._say("nothing_to_mark"))
        self._db.run(
            "INSERT INTO marks VALUES (?, ?, ?, NULL) "
            "ON CONFLICT (message) DO UPDATE SET remark = excluded.remark WHERE ?",
            *(key, message.at, message.key, bool(message.text)),
        )
        return Card(text=self._say("marked" if message.text else "marked_bare"))

    def _meant(self, message: Incoming) -> str | None:
        """The outbox key of the message that he points at, or else of the last answer or timer's message."""
        if message.about:
            which = "message_id = ?"
        else:  # code's own remarks, such as the thanks for a mark, are no answer
            which = (
                "(key LIKE 'turn:%' OR key LIKE 'timer:%' OR EXISTS (SELECT 1 FROM inbox WHERE inbox.key = outbox.key "
                "AND json_extract(inbox.message, '$.command') IS NOT ?))"
            )
        sql = f"SELECT key FROM outbox WHERE chat = ? AND state = 'delivered' AND {which} ORDER BY id DESC LIMIT 1"
        key: str | None = self._db.value(sql, message.chat, message.about or message.command)
        return key
