"""The chats that Satchel knows: which channel carries each, and who reads it."""

from typing import Literal

from satchel.common.storage.database import Database

# A guest is anyone else in a private chat: a friend who plays, his trusted adult, or a stranger.
Audience = Literal["owner", "group", "guest"]

# For a query on a table with a column `chat`. The plus keeps SQLite off the index by chat.
HIS_CHATS = "+chat IN (SELECT id FROM chats WHERE audience = 'owner')"
FIRST_OWN_ID = 2**52  # a channel may use its service's numbers below this as ids


class Chats:
    """A chat's id says nothing about it, so ask here. A chat that is not listed is neither his nor a group."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def audience(self, chat: int | None) -> Audience | None:
        audience: Audience | None = self._db.value("SELECT audience FROM chats WHERE id = ?", chat)
        return audience

    def is_his(self, chat: int | None) -> bool:
        return self.audience(chat) == "owner"

    def is_group(self, chat: int | None) -> bool:
        return self.audience(chat) == "group"

    def is_others(self, chat: int | None) -> bool:
        """Somebody else reads it: a group, or a guest."""
        return self.audience(chat) in ("group", "guest")

    def channel(self, chat: int | None) -> str | None:
        name: str | None = self._db.value("SELECT channel FROM chats WHERE id = ?", chat)
        return name

    def add(self, chat: int, channel: str, audience: Audience) -> None:
        """A guest may turn out to be him. No other audience ever changes, since what was said there stays."""
        if (known := self.audience(chat)) is None or (known, audience) == ("guest", "owner"):
            self._db.run("INSERT OR REPLACE INTO chats VALUES (?, ?, ?)", chat, channel, audience)

    def his_in(self, channel: str) -> int:
        """For a channel that only he can reach, and that has no numbers of its own. The first call makes the chat."""
        chat: int | None = self._db.value("SELECT id FROM chats WHERE channel = ? AND audience = 'owner'", channel)
        return self.create(channel, "owner") if chat is None else chat

    def create(self, channel: str, audience: Audience) -> int:
        """With an id that no service gives."""
        self.add(chat := self._db.value("SELECT max(max(id) + 1, ?) FROM chats", FIRST_OWN_ID), channel, audience)
        return int(chat)
