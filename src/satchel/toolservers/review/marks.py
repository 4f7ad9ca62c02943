"""Replies that he has marked as wrong, with a 👎 or /wrong."""

from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.queries import message_meant
from satchel.common.runtime import Runtime
from satchel.common.tools.cards import Card


class Marks:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._say = runtime.db, runtime.texts(__file__)

    async def take(self, message: Incoming) -> Card | None:
        key = message_meant(self._db, message)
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
