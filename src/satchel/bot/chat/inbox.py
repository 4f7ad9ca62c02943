"""What he has sent, on disk until it has been dealt with."""

import json
from itertools import accumulate, takewhile
from typing import Literal, NamedTuple

from satchel.bot.channels.channel import Incoming, topic_key
from satchel.bot.chat.outbox import SCHEDULED
from satchel.common.storage.database import Database

LOOK_BACK = 5000  # messages, for the original of an edit; months of use
MAX_ALBUM_ROWS = 200

# It waits for its attachment, to be tried as an answer, for a turn, to be carried out, or for nothing.
# A group's message is "held" while a command before it may still change what becomes of it.
State = Literal["fetch", "answer", "talk", "action", "held", "done"]


class Version(NamedTuple):
    """Of a message that he has edited since."""

    message: Incoming
    state: State
    turn: int | None


class Inbox:
    """Every message that Satchel has accepted, with what it still waits for."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def has(self, key: str) -> bool:
        return bool(self._db.value("SELECT 1 FROM inbox WHERE key = ?", key))

    def get(self, key: str) -> Incoming | None:
        return next(iter(self._select("key = ?", key)), None)

    def is_unchanged(self, edit: Incoming) -> bool:
        """Whether it says what its last version said. Telegram also reports a reaction or a new preview as an edit."""
        versions = self._versions(edit)
        return bool(versions) and versions[0].message.checksum == edit.checksum

    def last_version(self, edit: Incoming) -> Version | None:
        """The newest that was acted on. None if it has been pruned or forgotten."""
        return next((each for each in self._versions(edit) if each.message.earlier or not each.message.edited), None)

    def albums_before(self, message: Incoming) -> list[Incoming]:
        """The pieces of albums that came shortly before it in its chat, oldest first."""
        last = self._db.value("SELECT id FROM inbox WHERE key = ?", message.key) or 0
        near = self._select("id BETWEEN ? AND ? AND chat = ?", last - MAX_ALBUM_ROWS, last - 1, message.chat)
        return [each for each in near if each.album and not each.edited]

    def add(self, message: Incoming, state: State) -> None:
        """Under a key that is there, it takes that message's place."""
        self._db.run(
            "INSERT INTO inbox (key, chat, message, state) VALUES (?, ?, ?, ?) "
            "ON CONFLICT (key) DO UPDATE SET message = excluded.message, state = excluded.state",
            *(message.key, message.chat, message.model_dump_json(exclude_defaults=True), state),
        )

    def note_topic(self, message: Incoming) -> None:
        """Where he last wrote in his private chat."""
        last = self._db.get(topic_key(message.chat))
        if message.message_id is None:  # a reaction does not say where it was given
            message.topic = last
        elif message.topic != last:
            self._db.put(topic_key(message.chat), message.topic)

    def topic_for(self, chat: int, key: str) -> int | None:
        """That of the message which is answered under this key of the outbox, or else the chat's current one."""
        parts = key.split(":")
        if parts[0] == SCHEDULED:
            return None
        if parts[0] == "turn":
            asked = self._select("turn = ?", parts[1])
        else:
            beginnings = json.dumps(list(accumulate(parts, "{}:{}".format)))
            asked = self._select("key IN (SELECT value FROM json_each(?))", beginnings) if key else []
        return asked[0].topic if asked else self._db.get(topic_key(chat))

    def last_chat_among(self, chats: list[int]) -> int | None:
        last = "SELECT chat FROM inbox WHERE chat IN (SELECT value FROM json_each(?)) ORDER BY id DESC LIMIT 1"
        chat: int | None = self._db.value(last, json.dumps(chats))
        return chat

    def waiting(self, state: State) -> list[Incoming]:
        return self._select("state != 'done' AND state = ?", state)

    def ahead_of(self, message: Incoming) -> list[Incoming]:
        """What came before it in its chat, and is still held or being carried out."""
        waiting = self._select("state != 'done' AND state IN ('action', 'held') AND chat = ?", message.chat)
        return list(takewhile(lambda each: each.key != message.key, waiting))

    def remove(self, message: Incoming) -> None:
        self._db.run("DELETE FROM inbox WHERE key = ?", message.key)

    def finish(self, message: Incoming, turn: int | None = None) -> None:
        """From here on it is answered, or it belongs to `turn`."""
        self._db.run("UPDATE inbox SET state = 'done', turn = ? WHERE key = ?", turn, message.key)

    def of_turn(self, turn: int) -> list[Incoming]:
        return self._select("turn = ?", turn)

    def update(self, message: Incoming, state: State) -> None:
        stored = message.model_dump_json(exclude_defaults=True)
        self._db.run("UPDATE inbox SET message = ?, state = ? WHERE key = ?", stored, state, message.key)

    def reopen(self, key: str, state: State) -> bool:
        """Only a message that no turn has taken."""
        sql = "UPDATE inbox SET state = ? WHERE key = ? AND state = 'done' AND turn IS NULL"
        return bool(self._db.run(sql, state, key).rowcount)

    def _versions(self, edit: Incoming) -> list[Version]:
        """The newest first."""
        rows = self._db.rows(
            "SELECT message, state, turn FROM inbox WHERE id > (SELECT max(id) FROM inbox) - ? AND chat = ? "
            "AND json_extract(message, '$.message_id') = ? AND json_extract(message, '$.checksum') NOT NULL "
            "ORDER BY id DESC",
            *(LOOK_BACK, edit.chat, edit.message_id),
        )
        return [Version(Incoming.model_validate_json(message), state, turn) for message, state, turn in rows]

    def _select(self, condition: str, *values: object) -> list[Incoming]:
        rows = self._db.rows(f"SELECT id, message FROM inbox WHERE {condition}", *values)
        return [Incoming.model_validate_json(message) for _, message in sorted(map(tuple, rows))]
