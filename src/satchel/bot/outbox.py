"""The one road out: every lasting message waits here, on disk and under a key, until its fate is known."""

import asyncio
import secrets
from dataclasses import dataclass

from satchel.bot.channel import Outgoing, is_group
from satchel.bot.history import History, Role
from satchel.common.cards import Button, Card
from satchel.common.post import State
from satchel.common.rendering import Part, plain_text, render
from satchel.common.runtime import Runtime

MIGRATIONS = [
    """
    CREATE TABLE outbox (
        id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL, part INTEGER NOT NULL, chat INTEGER NOT NULL,
        at REAL NOT NULL, message TEXT NOT NULL, state TEXT NOT NULL DEFAULT 'queued', message_id INTEGER,
        offered INTEGER NOT NULL DEFAULT 0, expires REAL, UNIQUE (key, part)
    );
    CREATE INDEX undelivered ON outbox (state, chat) WHERE state != 'delivered';
    CREATE TABLE buttons (
        id TEXT PRIMARY KEY, chat INTEGER NOT NULL, at REAL NOT NULL, button TEXT NOT NULL, used INTEGER NOT NULL
    );
    """,
    # Such cards are kept for good. With their text in the index, a quotation is looked up without reading each one.
    """
    CREATE INDEX hidden_from_model ON outbox (chat, id, json_extract(message, '$.part.text'))
    WHERE json_extract(message, '$.for_model') NOT NULL;
    """,
]
MAX_CAPTION = 1024
UNDELIVERED = "state != 'delivered'"  # spelt out in queries so that SQLite uses the small index


@dataclass(frozen=True)
class Parcel:
    """One part of a message."""

    id: int
    at: float
    message: Outgoing


class Outbox:
    def __init__(self, runtime: Runtime, history: History) -> None:
        runtime.db.migrate("outbox", MIGRATIONS)
        self._db, self._clock, self._history = runtime.db, runtime.clock, history
        self._redact = runtime.settings.redact
        self.filled = asyncio.Event()
        self._settled = asyncio.Event()

    def queue(
        self,
        key: str,
        chat: int,
        card: Card,
        *,
        role: Role = "card",
        replaces: int | None = None,
        expires: float | None = None,
    ) -> None:
        """Queue the card and enter it into the chat's history. A key that was queued before does nothing."""
        with self._db.transaction():
            if self.state(key):
                return
            now, markdown = self._clock.timestamp(), self._redact(card.text)
            for_model = card.for_model and plain_text(self._redact(card.for_model))
            parts = [Outgoing(part=part, for_model=for_model) for part in render(markdown)]
            parts[-1].buttons = [
                [(each.label, each.url or self._keep(chat, each)) for each in row] for row in card.buttons
            ]
            if card.file and card.file.kind != "file" and len(parts) == 1 and parts[0].part.length <= MAX_CAPTION:
                parts[0].file = card.file
            elif card.file:  # first, so that words about it cannot arrive without it
                parts.insert(0, Outgoing(part=Part(text=""), file=card.file))
            parts[0].replaces = replaces if len(parts) == 1 else None
            self._insert(key, chat, parts, expires)
            if card.slot:
                self._db.put(f"slot:{card.slot}", (key, markdown.rpartition("\n\n")[0]))
            if not is_group(chat):  # a game has its chronicle
                line = for_model or (plain_text(markdown) if role == "card" else markdown)
                self._history.add(f"out:{key}", chat, now, role, line)

    def edit(self, key: str, chat: int, card: Card) -> None:
        """Progress, into the delivered message that holds the card's slot. It stays out of the history."""
        holder, above = self._db.get(f"slot:{card.slot}", ("", ""))
        if (message := self.message_id(holder)) and not self.state(key):
            part = render(f"{above}\n\n{self._redact(card.text)}".strip())[0]
            self._insert(key, chat, [Outgoing(part=part, replaces=message)], None)

    def for_model(self, chat: int, quoted: str) -> str:
        """What he has quoted or forwarded, unless it is from a card that no model may read."""
        instead: str | None = quoted and self._db.value(
            "SELECT json_extract(message, '$.for_model') AS instead FROM outbox WHERE chat = ? AND instead NOT NULL "
            "AND instr(json_extract(message, '$.part.text'), ?) AND NOT instr(instead, ?) ORDER BY id DESC LIMIT 1",
            *(chat, quoted.removesuffix("…"), quoted),
        )
        return instead or quoted

    def button(self, chat: int, button_id: str) -> Button | None:
        stored = self._db.value("SELECT button FROM buttons WHERE id = ? AND chat = ?", button_id, chat)
        return Button.model_validate_json(stored) if stored else None

    def use_up(self, button_id: str) -> None:
        self._db.run("UPDATE buttons SET used = 1 WHERE id = ?", button_id)

    def is_used_up(self, button_id: str) -> bool:
        return bool(self._db.value("SELECT used FROM buttons WHERE id = ?", button_id))

    def state(self, key: str) -> State | None:
        """Of the whole message: it is delivered only when every part is."""
        states = {row["state"] for row in self._db.rows("SELECT state FROM outbox WHERE key = ?", key)}
        order: list[State] = ["sending", "queued", "failed", "expired", "unconfirmed", "delivered"]
        return next((state for state in order if state in states), None)

    def message_id(self, key: str) -> int | None:
        first: int | None = self._db.value("SELECT message_id FROM outbox WHERE key = ? AND part = 0", key)
        return first

    async def settled(self, key: str) -> State | None:
        """Wait until the message's fate is known."""
        while (state := self.state(key)) in ("queued", "sending"):
            self._settled.clear()
            await self._settled.wait()
        return state

    def chats_waiting(self) -> list[int]:
        return [
            row[0]
            for row in self._db.rows(f"SELECT DISTINCT chat FROM outbox WHERE {UNDELIVERED} AND state = 'queued'")
        ]

    def waiting(self, chat: int, limit: int) -> list[Parcel]:
        self._drop_expired()
        return self._parcels("state = 'queued' AND chat = ? ORDER BY id LIMIT ?", chat, limit)

    def mark(self, parcels: list[Parcel], state: State, message_id: int | None = None) -> None:
        with self._db.transaction():
            for parcel in parcels:
                self._db.run("UPDATE outbox SET state = ?, message_id = ? WHERE id = ?", state, message_id, parcel.id)
        self._settled.set()

    def move(self, old_chat: int, new_chat: int) -> None:
        self._db.run(f"UPDATE outbox SET chat = ? WHERE {UNDELIVERED} AND chat = ?", new_chat, old_chat)
        self._db.run("UPDATE buttons SET chat = ? WHERE chat = ?", new_chat, old_chat)
        self.filled.set()

    def recover(self) -> None:
        """A send that a crash cut off may have arrived."""
        self._db.run(f"UPDATE outbox SET state = 'unconfirmed' WHERE {UNDELIVERED} AND state = 'sending'")

    def take_doubtful(self, chat: int) -> list[Parcel]:
        """What may not have reached him, and has not been offered again yet."""
        parcels = self._parcels("state IN ('unconfirmed', 'failed') AND chat = ? AND NOT offered ORDER BY id", chat)
        for parcel in parcels:
            self._db.run("UPDATE outbox SET offered = 1 WHERE id = ?", parcel.id)
        return parcels

    def send_again(self, key: str, chat: int, ids: list[int]) -> None:
        with self._db.transaction():
            parcels = [parcel for number in ids for parcel in self._parcels("id = ? AND chat = ?", number, chat)]
            if not self.state(key):
                self._insert(key, chat, [parcel.message.model_copy(update={"replaces": None}) for parcel in parcels])

    def _drop_expired(self) -> None:
        """This morning's briefing is no use at night. It leaves the history too, since he has not seen it."""
        stale = f"{UNDELIVERED} AND state = 'queued' AND expires < ?"
        for row in self._db.rows(f"SELECT id, key FROM outbox WHERE {stale}", self._clock.timestamp()):
            with self._db.transaction():
                self._db.run("UPDATE outbox SET state = 'expired' WHERE id = ?", row["id"])
                self._history.remove(f"out:{row['key']}")
            self._settled.set()

    def _insert(self, key: str, chat: int, parts: list[Outgoing], expires: float | None = None) -> None:
        for number, part in enumerate(parts):
            self._db.run(
                "INSERT INTO outbox (key, part, chat, at, message, expires) VALUES (?, ?, ?, ?, ?, ?)",
                *(key, number, chat, self._clock.timestamp(), part.model_dump_json(exclude_defaults=True), expires),
            )
        self.filled.set()

    def _keep(self, chat: int, button: Button) -> str:
        """Telegram carries only 64 bytes per button, and they can be forged. So it gets a random id."""
        button_id = secrets.token_urlsafe(12)
        now = self._clock.timestamp()
        self._db.run("INSERT INTO buttons VALUES (?, ?, ?, ?, 0)", button_id, chat, now, button.model_dump_json())
        return button_id

    def _parcels(self, condition: str, *values: object) -> list[Parcel]:
        rows = self._db.rows(f"SELECT id, at, message FROM outbox WHERE {UNDELIVERED} AND {condition}", *values)
        return [Parcel(row["id"], row["at"], Outgoing.model_validate_json(row["message"])) for row in rows]
