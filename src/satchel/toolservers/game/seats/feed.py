"""The messages at a campaign's table, as its invited players read them.

They are copies, since Telegram's limits split, join and hold up what is in the outbox. An edit or a removal is a new
row for the same `message`, so a page that knows the last row that it has seen can be told the rest.
"""

from dataclasses import dataclass

from pydantic import BaseModel

from satchel.bot.chat.inbox import Inbox
from satchel.common.runtime import Runtime
from satchel.common.tools.cards import Attachment
from satchel.toolservers.game.seats.invitations import Invitation

PAGE_SIZE = 50
READ_BY = "campaign = ? AND current AND coalesce(reader, ?2) = ?2"


class Choice(BaseModel):
    label: str
    target: str  # a button's id, or a link
    tool: str = ""  # by which the page tells the buttons of a fight or a roll
    only_for: int | None = None


class Content(BaseModel):
    text: str  # Markdown, unless a player has written it
    author: int | None = None
    name: str = ""
    sent_id: str = ""  # that his page has given it
    buttons: list[list[Choice]] = []
    file: Attachment | None = None
    urgent: bool = False


@dataclass(frozen=True)
class Entry:
    cursor: int
    message: int
    at: float
    is_private: bool
    content: Content | None  # None once it is removed


class Feed:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock = runtime.db, runtime.clock

    @property
    def cursor(self) -> int:
        return int(self._db.value("SELECT coalesce(max(id), 0) FROM table_messages"))

    def has(self, key: str) -> bool:
        return bool(self._db.value("SELECT 1 FROM table_messages WHERE key = ?", key))

    def add(self, campaign: int, key: str, content: Content, *, reader: int | None = None, replaces: str = "") -> None:
        """Once for each key. With a `reader`, that user alone sees it. It takes the place of the key `replaces`."""
        if self.has(key):
            return
        stored, still_shown = content.model_dump_json(exclude_defaults=True), "current AND content NOT NULL"
        with self._db.transaction():
            old = "SELECT message FROM table_messages WHERE key = ? AND campaign = ?"
            if message := self._db.value(
                f"SELECT message FROM table_messages WHERE message = ({old}) AND {still_shown}", replaces, campaign
            ):
                self._change(message, key, stored)
            else:
                add = "INSERT INTO table_messages (campaign, reader, at, key, content) VALUES (?, ?, ?, ?, ?)"
                row = self._db.run(add, campaign, reader, self._clock.timestamp(), key, stored).lastrowid
                self._db.run("UPDATE table_messages SET message = id WHERE id = ?", row)

    def reword(self, key: str, text: str) -> None:
        """Only in the transaction that has added it, since no page is told."""
        self._db.run("UPDATE table_messages SET content = json_set(content, '$.text', ?) WHERE key = ?", text, key)

    def remove_turn(self, turn: int) -> None:
        """What it has sent, and the words that it has answered."""
        for key in (f"turn:{turn}", *(message.key for message in Inbox(self._db).of_turn(turn))):
            self._remove("key > ?1 || ':' AND key < ?1 || ';'", key)

    def remove_private(self, invitation: Invitation) -> None:
        self._remove("campaign = ? AND reader = ?", invitation.campaign, invitation.user)

    def get(self, reader: Invitation, message: int) -> Entry | None:
        return next(iter(self._select(reader, "message = ?", message)), None)

    def before(self, reader: Invitation, message: int | None = None) -> list[Entry]:
        """A page of them, oldest first."""
        earlier = "message < ? AND content NOT NULL ORDER BY message DESC LIMIT ?"
        return self._select(reader, earlier, message or 2**62, PAGE_SIZE)[::-1]

    def since(self, reader: Invitation, cursor: int) -> list[Entry]:
        """A page of those that are new, edited or removed."""
        return self._select(reader, "id > ? ORDER BY id LIMIT ?", cursor, PAGE_SIZE)

    def _remove(self, condition: str, *values: object) -> None:
        with self._db.transaction():
            shown = f"SELECT message, key FROM table_messages WHERE {condition} AND content NOT NULL"
            for message, key in self._db.rows(shown, *values):
                self._change(message, f"removed:{key}", None)

    def _change(self, message: int, key: str, content: str | None) -> None:
        self._db.run(
            "INSERT INTO table_messages (message, campaign, reader, at, key, content) "
            "SELECT message, campaign, reader, at, ?, ? FROM table_messages WHERE message = ? AND current",
            *(key, content, message),
        )
        self._db.run(
            "UPDATE table_messages SET current = 0, content = NULL WHERE message = ? AND key != ?", message, key
        )

    def _select(self, reader: Invitation, condition: str, *values: object) -> list[Entry]:
        query = f"SELECT id, message, at, reader, content FROM table_messages WHERE {READ_BY} AND {condition}"
        return [
            Entry(cursor, message, at, bool(alone), Content.model_validate_json(content) if content else None)
            for cursor, message, at, alone, content in self._db.rows(query, reader.campaign, reader.user, *values)
        ]
