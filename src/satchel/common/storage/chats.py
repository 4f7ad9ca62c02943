"""The chats that Satchel knows: which channel carries each, and who reads it."""

from typing import Literal

from satchel.common.storage.database import Database

# A guest is anyone else in a private chat: a friend who plays, his trusted adult, or a stranger.
Audience = Literal["owner", "group", "guest"]

# For a query on a table with a column `chat`. The plus keeps SQLite off the index by chat.
HIS_CHATS = "+chat IN (SELECT id FROM chats WHERE audience = 'owner')"
FIRST_OWN_ID = 2**52  # a channel may use its service's numbers below this as ids
JOINED = "chats.joined"  # in the database's state: the chats of his one conversation, the one that names it first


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

    def together_with(self, chat: int) -> list[int]:
        """The chats in which its conversation goes on, itself included."""
        joined: list[int] = self._db.get(JOINED, [])
        return joined if chat in joined else [chat]

    def conversation(self, chat: int) -> int:
        """The id under which the chat's history is kept."""
        return self.together_with(chat)[0]

    def join(self, first: int, second: int) -> None:
        self._db.put(JOINED, [first, second])

    def add(self, chat: int, channel: str, audience: Audience) -> None:
        """A guest may turn out to be him. No other audience ever changes, since what was said there stays."""
        if (known := self.audience(chat)) is None or (known, audience) == ("guest", "owner"):
            self._db.run("INSERT OR REPLACE INTO chats VALUES (?, ?, ?)", chat, channel, audience)

    def his_in(self, channel: str) -> int:
        """For a channel that only he can reach, and that has no numbers of its own. The first call makes the chat."""
        return self.create(channel, "owner") if (chat := self.his_if_any(channel)) is None else chat

    def his_if_any(self, channel: str) -> int | None:
        chat: int | None = self._db.value("SELECT id FROM chats WHERE channel = ? AND audience = 'owner'", channel)
        return chat

    def create(self, channel: str, audience: Audience) -> int:
        """With an id that no service gives."""
        self.add(chat := self._db.value("SELECT max(max(id) + 1, ?) FROM chats", FIRST_OWN_ID), channel, audience)
        return int(chat)
