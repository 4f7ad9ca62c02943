"""The one road out: every lasting message waits here, on disk and under a key, until its fate is known."""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from satchel.bot.channels.channel import Outgoing, is_group
from satchel.bot.chat.history import History, Role
from satchel.bot.chat.topics import topic_for
from satchel.common.runtime import Runtime
from satchel.common.text.rendering import MAX_PART, Part, convert, render, split
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.owner_outbox import State

MAX_CAPTION = 1024
MAX_PARTS = 5  # at a time. The rest are held, and a button brings the next ones.
LATE_SECONDS = 300
UNDELIVERED = "state != 'delivered'"  # spelt out in queries so that SQLite uses the small index
URGENT = "json_extract(message, '$.urgent') IS 1"


class Stored(Outgoing):
    urgent: bool = False


@dataclass(frozen=True)
class QueuedPart:
    """One part of a message."""

    id: int
    at: float
    message: Outgoing
    late: bool = False  # its text says so, which the stored one does not yet


class Outbox:
    def __init__(self, runtime: Runtime, history: History) -> None:
        self._db, self._clock, self._history = runtime.db, runtime.clock, history
        self._redact, self._say = runtime.settings.redact_talk, runtime.texts(__file__)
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
        topic: int | None = None,
    ) -> None:
        """Queue the card and enter it into the chat's history. A key that was queued before does nothing."""
        with self._db.transaction():
            if self.state(key):
                return
            now, markdown = self._clock.timestamp(), self._redact(card.text, group=is_group(chat))
            for_model = card.for_model and convert(self._redact(card.for_model, group=is_group(chat))).spelt_out
            whole = convert(markdown)
            parts = [Stored(part=part, for_model=for_model, urgent=card.urgent, topic=topic) for part in split(whole)]
            last = parts[:MAX_PARTS][-1] if is_group(chat) else parts[-1]  # a scene's Stop must not wait to be shown
            last.buttons = [[(each.label, each.url or self._keep(chat, each)) for each in row] for row in card.buttons]
            if card.file and card.file.kind != "file" and len(parts) == 1 and parts[0].part.length <= MAX_CAPTION:
                parts[0].file = card.file
            elif card.file:  # first, so that words about it cannot arrive without it
                parts.insert(0, Stored(part=Part(text=""), file=card.file, urgent=card.urgent, topic=topic))
            parts[0].replaces = replaces if len(parts) == 1 else None
            held = self._insert(f"{key}:rest", chat, parts[MAX_PARTS:], state="held")
            self._insert(key, chat, self._offering_more(chat, parts[:MAX_PARTS], held), expires)
            if card.slot:
                self._db.put(f"slot:{card.slot}", (key, markdown.rpartition("\n\n")[0]))
            if not is_group(chat):  # a game has its chronicle
                line = for_model or (whole.spelt_out if role == "card" else markdown)
                self._history.add(f"out:{key}", chat, now, role, line)

    def edit(self, key: str, chat: int, card: Card) -> None:
        """Progress, into the delivered message that holds the card's slot. It stays out of the history."""
        holder, above = self._db.get(f"slot:{card.slot}", ("", ""))
        if (message := self.message_id(holder)) and not self.state(key):
            part = render(f"{above}\n\n{self._redact(card.text, group=is_group(chat))}".strip())[0]
            self._insert(key, chat, [Stored(part=part, replaces=message)])

    def withdraw(self, key: str) -> bool:
        """Only while all of it waits. It leaves the history too, since he has not seen it."""
        with self._db.transaction():
            if {row["state"] for row in self._db.rows("SELECT state FROM outbox WHERE key = ?", key)} != {"queued"}:
                return False
            self._db.run("UPDATE outbox SET state = 'expired' WHERE key = ?", key)
            self._history.remove(f"out:{key}")
        self._settled.set()
        return True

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

    def waiting(self, chat: int, limit: int, *, urgent: bool = False) -> list[QueuedPart]:
        """As they would go out now. While an urgent one is on its way, there are no others."""
        self._drop_expired()
        under_way = f"{UNDELIVERED} AND state IN ('queued', 'sending') AND chat = ? AND {URGENT}"
        if not urgent and self._db.value(f"SELECT 1 FROM outbox WHERE {under_way}", chat):
            return []
        queued_parts = self._queued_parts(
            f"state = 'queued' AND chat = ? AND ({URGENT}) = ? ORDER BY id LIMIT ?", chat, urgent, limit
        )
        return queued_parts if urgent or is_group(chat) else [self._marked_if_late(queued) for queued in queued_parts]

    def mark(self, queued_parts: list[QueuedPart], state: State, message_id: int | None = None) -> None:
        with self._db.transaction():
            for queued in queued_parts:
                self._db.run("UPDATE outbox SET state = ?, message_id = ? WHERE id = ?", state, message_id, queued.id)
                if queued.late and state in ("delivered", "unconfirmed"):  # so that a quotation of it is recognised
                    self._db.run("UPDATE outbox SET message = ? WHERE id = ?", _as_json(queued.message), queued.id)
        self._settled.set()

    def move(self, old_chat: int, new_chat: int) -> None:
        self._db.run(f"UPDATE outbox SET chat = ? WHERE {UNDELIVERED} AND chat = ?", new_chat, old_chat)
        self._db.run("UPDATE buttons SET chat = ? WHERE chat = ?", new_chat, old_chat)
        self.filled.set()

    def recover(self) -> None:
        """A send that a crash cut off may have arrived."""
        self._db.run(f"UPDATE outbox SET state = 'unconfirmed' WHERE {UNDELIVERED} AND state = 'sending'")

    def take_doubtful(self, chat: int) -> list[QueuedPart]:
        """What may not have reached him, and has not been offered again yet."""
        queued_parts = self._queued_parts(
            "state IN ('unconfirmed', 'failed') AND chat = ? AND NOT offered ORDER BY id", chat
        )
        for queued in queued_parts:
            self._db.run("UPDATE outbox SET offered = 1 WHERE id = ?", queued.id)
        return queued_parts

    def send_again(self, key: str, chat: int, ids: list[int]) -> None:
        with self._db.transaction():
            queued_parts = [
                queued for number in ids for queued in self._queued_parts("id = ? AND chat = ?", number, chat)
            ]
            if not queued_parts:  # they have been pruned
                self.queue(key, chat, Card(text=self._say("old_button")))
            elif not self.state(key):
                parts = [queued.message.model_copy(update={"replaces": None}) for queued in queued_parts[:MAX_PARTS]]
                self._insert(
                    key, chat, self._offering_more(chat, parts, [each.id for each in queued_parts[MAX_PARTS:]])
                )

    def _offering_more(self, chat: int, parts: Sequence[Outgoing], ids: list[int]) -> Sequence[Outgoing]:
        if ids:
            more = Button(label=self._say.plain("show_more"), tool="resend", arguments={"ids": ids})
            parts[-1].buttons = [*parts[-1].buttons, [(more.label, self._keep(chat, more))]]
        return parts

    def _marked_if_late(self, queued: QueuedPart) -> QueuedPart:
        """After an outage, "leave now" must not read as if it were new."""
        message = queued.message
        if self._clock.timestamp() - queued.at <= LATE_SECONDS or message.replaces:
            return queued
        note = convert(self._say("held_up", time=self._clock.when(self._clock.at(queued.at))))
        if message.part.text.startswith(note.text.partition(".")[0]):  # a timer that ran late has said so already
            return queued
        part = note.followed_by(message.part) if message.part.text else note
        is_first = self._db.value("SELECT part = 0 FROM outbox WHERE id = ?", queued.id)
        if not is_first or part.length > (MAX_CAPTION if message.file else MAX_PART):
            return queued
        return QueuedPart(queued.id, queued.at, message.model_copy(update={"part": part}), late=True)

    def _drop_expired(self) -> None:
        """This morning's briefing is no use at night. It leaves the history too, since he has not seen it."""
        stale = f"{UNDELIVERED} AND state = 'queued' AND expires < ?"
        for row in self._db.rows(f"SELECT id, key FROM outbox WHERE {stale}", self._clock.timestamp()):
            with self._db.transaction():
                self._db.run("UPDATE outbox SET state = 'expired' WHERE id = ?", row["id"])
                self._history.remove(f"out:{row['key']}")
            self._settled.set()

    def _insert(
        self, key: str, chat: int, parts: Sequence[Outgoing], expires: float | None = None, *, state: str = "queued"
    ) -> list[int]:
        self.filled.set()
        for part in parts:
            if part.topic is None and not is_group(chat):
                part.topic = topic_for(self._db, chat, key)
        sql = (
            "INSERT INTO outbox (key, part, chat, at, message, expires, state) "
            "VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id"
        )
        return [
            self._db.value(sql, key, number, chat, self._clock.timestamp(), _as_json(part), expires, state)
            for number, part in enumerate(parts)
        ]

    def _keep(self, chat: int, button: Button) -> str:
        """Telegram carries only 64 bytes per button, and they can be forged. So it gets a random id."""
        button_id = secrets.token_urlsafe(12)
        now = self._clock.timestamp()
        self._db.run("INSERT INTO buttons VALUES (?, ?, ?, ?, 0)", button_id, chat, now, button.model_dump_json())
        return button_id

    def _queued_parts(self, condition: str, *values: object) -> list[QueuedPart]:
        rows = self._db.rows(f"SELECT id, at, message FROM outbox WHERE {UNDELIVERED} AND {condition}", *values)
        return [QueuedPart(row["id"], row["at"], Stored.model_validate_json(row["message"])) for row in rows]


def _as_json(message: Outgoing) -> str:
    return message.model_dump_json(exclude_defaults=True)
