"""Every lasting message waits here, on disk and under a key, until its fate is known."""

import asyncio
import json
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from satchel.bot.channels.channel import Outgoing
from satchel.bot.chat.history import History, Role
from satchel.common.runtime import Runtime
from satchel.common.storage.chats import HIS_CHATS
from satchel.common.text.rendering import convert, plain_text
from satchel.common.tools.cards import Button, Card

MAX_PARTS = 5  # at a time. The rest are held, and a button brings the next ones.
LATE_SECONDS = 300
MAX_SECRETS = 20
SCHEDULED = "timer"  # a key that begins with this and a colon is that of a message sent by the clock
UNDELIVERED = "state != 'delivered'"  # spelt out in queries so that SQLite uses the small index
UNSEEN = "state IN ('queued', 'posted')"
URGENT = "json_extract(message, '$.urgent') IS 1"
MUST_REACH_HIM = f"{UNDELIVERED} AND {UNSEEN} AND (json_extract(message, '$.unasked') OR {URGENT})"
STANDING = "json_extract(message, '$.standing')"
STANDING_ROWS = 2000  # so far back a standing message is looked for; an older one is sent anew
# A message's later parts get their rows only when it is split, and must not fall behind what was queued meanwhile.
IN_ORDER = "ORDER BY (SELECT min(id) FROM outbox AS first WHERE first.key = outbox.key), part"

# What is "posted" lies where a device fetches it, and waits for that device's receipt.
State = Literal["queued", "sending", "posted", "delivered", "unconfirmed", "failed", "expired"]


@dataclass(frozen=True)
class QueuedPart:
    """A row of the outbox: a whole message, or one part of a message that its channel has split."""

    id: int
    at: float
    message: Outgoing


class Outbox:
    """The one way to send. It holds Markdown, files and buttons for any chat, and the `Sender` empties it."""

    def __init__(self, runtime: Runtime, history: History) -> None:
        self._db, self._clock, self._history = runtime.db, runtime.clock, history
        self._redact, self._say = runtime.settings.redact_talk, runtime.texts(__file__)
        self._chats = runtime.chats
        self.filled = asyncio.Event()
        self.readers: list[Callable[[int, Card, Outgoing], None]] = []  # get each card for others as it is queued
        self._settled = asyncio.Event()
        self._secrets: deque[tuple[str, str]] = deque(maxlen=MAX_SECRETS)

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
        unasked: bool = False,
    ) -> None:
        """Queue the card and enter it into his history. A key that was queued before does nothing."""
        with self._db.transaction():
            if self.state(key):
                return
            others = self._chats.is_others(chat)
            markdown = self._redact(card.text, group=others)
            for_model = card.for_model and convert(self._redact(card.for_model, group=others)).spelt_out
            message = Outgoing(
                text=markdown,
                buttons=[
                    [(each.label, each.url or self.keep_button(chat, each)) for each in row] for row in card.buttons
                ],
                replaces=replaces,
                standing=card.standing,
                pinned=card.pinned,
                file=card.file,
                for_model=for_model,
                urgent=card.urgent,
                lock_screen=card.lock_screen,
                unasked=unasked,
                topic=topic,
                key=key,
            )
            if card.standing:  # an older version that still waits need not go out
                waits = f"{UNDELIVERED} AND state = 'queued' AND chat = ? AND {STANDING} = ?"
                self._db.run(f"UPDATE outbox SET state = 'expired' WHERE {waits}", chat, card.standing)
            self._insert(key, chat, [message], expires)
            for read in self.readers if others else ():
                read(chat, card, message)
            if card.slot:
                self._db.put(f"slot:{card.slot}", (key, markdown.rpartition("\n\n")[0]))
            if not others:  # the history is his; a game keeps its own
                line = for_model or (convert(markdown).spelt_out if role == "card" else markdown)
                self._history.add(f"out:{key}", chat, self._clock.timestamp(), role, line)

    def stand_in_for(self, secret: str) -> str:
        """For a card's text, where the secret must never be on disk. It is put back on the way out, by this process."""
        self._secrets.append((stand_in := secrets.token_hex(len(secret))[: len(secret)], secret))
        return stand_in

    def revealed(self, message: Outgoing) -> Outgoing:
        for stand_in, secret in self._secrets:
            if stand_in in (stored := message.model_dump_json()):
                message = Outgoing(**json.loads(stored.replace(stand_in, secret)), key=message.key, row=message.row)
        return message

    def edit(self, key: str, card: Card) -> None:
        """Progress, into the delivered message that holds the card's slot. It stays out of the history."""
        holder, above = self._db.get(f"slot:{card.slot}", ("", ""))
        if (message := self.message_id(holder)) and not self.state(key):
            chat = self._db.value("SELECT chat FROM outbox WHERE key = ?", holder)
            text = f"{above}\n\n{self._redact(card.text, group=self._chats.is_others(chat))}".strip()
            self._insert(key, chat, [Outgoing(text=text, replaces=message)])

    def split(self, chat: int, queued: QueuedPart, pieces: Sequence[Outgoing]) -> None:
        """Give each of the pieces that a channel has made of a message a row, and so a state, of its own."""
        whole = queued.message
        shared = {name: getattr(whole, name) for name in ("for_model", "urgent", "unasked", "topic")}
        parts = [piece.model_copy(update=shared) for piece in pieces]
        last = (
            parts[:MAX_PARTS][-1] if self._chats.is_group(chat) else parts[-1]
        )  # a scene's Stop must not wait to be shown
        last.buttons = whole.buttons
        add = (
            "INSERT INTO outbox (key, part, chat, at, expires, message, state) "
            "SELECT key, (SELECT max(part) + 1 FROM outbox WHERE key = ?), chat, at, expires, ?, ? "
            "FROM outbox WHERE id = ? RETURNING id"
        )
        with self._db.transaction():
            ids = [queued.id]
            for number, part in enumerate(parts[1:], 1):
                state = "queued" if number < MAX_PARTS else "held"
                ids.append(self._db.value(add, whole.key, _as_json(part), state, queued.id))
            for row, part in zip(ids, self._offering_more(chat, parts[:MAX_PARTS], ids[MAX_PARTS:]), strict=False):
                self._db.run("UPDATE outbox SET message = ? WHERE id = ?", _as_json(part), row)

    def withdraw(self, key: str) -> bool:
        """Only while all of it waits."""
        with self._db.transaction():
            if self._states(key) not in ({"queued"}, {"posted"}):
                return False
            self._expire(key)
        return True

    def for_model(self, chat: int, quoted: str) -> str:
        """What he has quoted or forwarded, unless it is from a card that no model may read."""
        instead: str | None = quoted and self._db.value(
            "SELECT json_extract(message, '$.for_model') AS instead FROM outbox WHERE chat = ? AND instead NOT NULL "
            "AND instr(json_extract(message, '$.shown'), ?) AND NOT instr(instead, ?) ORDER BY id DESC LIMIT 1",
            *(chat, quoted.removesuffix("…"), quoted),
        )
        return instead or quoted

    def button(self, chat: int, button_id: str) -> Button | None:
        """Of this chat's conversation, since a yes may be typed in his other chat."""
        home, stored = self._db.row("SELECT chat, button FROM buttons WHERE id = ?", button_id) or (None, "")
        return Button.model_validate_json(stored) if home in self._chats.together_with(chat) else None

    def holding(self, chat: int, button_id: str) -> tuple[str, int]:
        """The key of the message with this button, and its id, which is 0 until it has been sent."""
        found = "SELECT key, coalesce(message_id, 0) FROM outbox WHERE chat = ? AND instr(message, ?) ORDER BY id DESC"
        key, message = self._db.row(f"{found} LIMIT 1", chat, json.dumps(button_id)) or ("", 0)
        return key, message

    def key_of(self, chat: int, message_id: int) -> str:
        found = "SELECT key FROM outbox WHERE chat = ? AND message_id = ? ORDER BY id DESC LIMIT 1"
        return str(self._db.value(found, chat, message_id) or "")

    def use_up(self, button_id: str) -> None:
        self._db.run("UPDATE buttons SET used = 1 WHERE id = ?", button_id)

    def use_up_card(self, button_id: str) -> None:
        """Every button in the message that holds this one."""
        self._db.run(
            "UPDATE buttons SET used = 1 WHERE id IN (SELECT atom FROM json_tree((SELECT message FROM outbox "
            "WHERE chat = (SELECT chat FROM buttons WHERE id = ?1) AND instr(message, ?1) ORDER BY id DESC LIMIT 1), "
            "'$.buttons'))",
            button_id,
        )

    def is_used_up(self, button_id: str) -> bool:
        return bool(self._db.value("SELECT used FROM buttons WHERE id = ?", button_id))

    def state(self, key: str) -> State | None:
        """Of the whole message: it is delivered only when every part is."""
        states = self._states(key)
        order: list[State] = ["sending", "queued", "posted", "failed", "expired", "unconfirmed", "delivered"]
        return next((state for state in order if state in states), None)

    def message_id(self, key: str) -> int | None:
        first: int | None = self._db.value("SELECT message_id FROM outbox WHERE key = ? AND part = 0", key)
        return first

    async def settled(self, key: str) -> State | None:
        """Wait until the message's fate is known."""
        while (state := self.state(key)) in ("queued", "sending", "posted"):
            self._settled.clear()
            await self._settled.wait()
        return state

    def chats_waiting(self) -> list[int]:
        rows = self._db.rows(f"SELECT DISTINCT chat FROM outbox WHERE {UNDELIVERED} AND state = 'queued'")
        return [chat for (chat,) in rows]

    def waiting(self, chat: int, limit: int, *, urgent: bool = False) -> list[QueuedPart]:
        """As they would go out now. While an urgent one is on its way, there are no others."""
        self.drop_expired()
        under_way = f"{UNDELIVERED} AND state IN ('queued', 'sending') AND chat = ? AND {URGENT}"
        if not urgent and self._db.value(f"SELECT 1 FROM outbox WHERE {under_way}", chat):
            return []
        queued_parts = self._select(
            f"state = 'queued' AND chat = ? AND ({URGENT}) = ? {IN_ORDER} LIMIT ?", chat, urgent, limit
        )
        for queued in queued_parts[:1]:  # only now, since the first version may just have arrived
            if queued.message.standing:
                queued.message.replaces = self._standing_id(chat, queued.message.standing)
        if not urgent and not self._chats.is_group(chat):
            for queued in queued_parts:
                self._note_if_late(queued)
        return queued_parts

    def mark(self, queued_parts: list[QueuedPart], state: State, message_id: int | None = None) -> None:
        with self._db.transaction():
            for queued in queued_parts:
                self._db.run("UPDATE outbox SET state = ?, message_id = ? WHERE id = ?", state, message_id, queued.id)
                if queued.message.late and state in ("delivered", "unconfirmed"):  # to recognise a quotation of it
                    self._db.run("UPDATE outbox SET message = ? WHERE id = ?", _as_json(queued.message), queued.id)
        self._settled.set()

    def posted(self, chat: int) -> list[int]:
        """The ids of the messages there that wait for a receipt."""
        rows = self._db.rows(
            f"SELECT message_id FROM outbox WHERE {UNDELIVERED} AND state = 'posted' AND chat = ?", chat
        )
        return [message for (message,) in rows]

    def note_receipt(self, chat: int, messages: Sequence[int]) -> None:
        """A device has shown them."""
        if messages:
            self._db.run(
                f"UPDATE outbox SET state = 'delivered' WHERE {UNDELIVERED} AND state = 'posted' AND chat = ? "
                "AND message_id IN (SELECT value FROM json_each(?))",
                *(chat, json.dumps(messages)),
            )
            self._settled.set()

    def drop_expired(self) -> None:
        """This morning's briefing is no use at night."""
        stale = f"{UNDELIVERED} AND {UNSEEN} AND expires < ?"
        for (key,) in self._db.rows(f"SELECT key FROM outbox WHERE {stale}", self._clock.timestamp()):
            self._expire(key)

    def chats_with_unseen(self) -> list[int]:
        """His chats in which a timer, an alert or an urgent card has not been seen yet."""
        unseen = f"SELECT DISTINCT chat FROM outbox WHERE {MUST_REACH_HIM} AND {HIS_CHATS}"
        return [chat for (chat,) in self._db.rows(unseen)]

    def pass_on_unseen(self, old_chat: int, new_chat: int, *, waited: float = 0) -> None:
        """Those that have waited for so many seconds, with their buttons and their lines of the history."""
        move = (
            "UPDATE outbox SET chat = ?, state = 'queued', message_id = NULL, "
            "message = json_remove(message, '$.replaces', '$.topic') "  # both are the old chat's numbers
            f"WHERE {MUST_REACH_HIM} AND chat = ? AND abs(? - at) >= ? RETURNING key, message"
        )
        now, conversation = self._clock.timestamp(), self._chats.conversation(new_chat)
        buttons = "UPDATE buttons SET chat = ? WHERE id IN (SELECT atom FROM json_tree(?, '$.buttons'))"
        with self._db.transaction():
            for key, message in self._db.rows(move, new_chat, old_chat, now, waited):
                self._db.run(buttons, new_chat, message)
                self._db.run("UPDATE history SET chat = ? WHERE key = ?", conversation, f"out:{key}")
        self.filled.set()

    def move(self, old_chat: int, new_chat: int) -> None:
        self._db.run(f"UPDATE outbox SET chat = ? WHERE {UNDELIVERED} AND chat = ?", new_chat, old_chat)
        self._db.run("UPDATE buttons SET chat = ? WHERE chat = ?", new_chat, old_chat)
        self.filled.set()

    def recover(self) -> None:
        """A send that a crash cut off may have arrived. An edit of a standing message can safely be made again."""
        cut_off = f"SELECT id, chat, {STANDING} AS name FROM outbox WHERE {UNDELIVERED} AND state = 'sending'"
        for row, chat, name in self._db.rows(cut_off):
            if name and self._standing_id(chat, name):
                self._db.run("UPDATE outbox SET state = 'queued' WHERE id = ?", row)
        self._db.run(f"UPDATE outbox SET state = 'unconfirmed' WHERE {UNDELIVERED} AND state = 'sending'")

    def take_doubtful(self, chat: int) -> list[QueuedPart]:
        """What may not have reached him, and has not been offered again yet."""
        queued_parts = self._select(f"state IN ('unconfirmed', 'failed') AND chat = ? AND NOT offered {IN_ORDER}", chat)
        for queued in queued_parts:
            self._db.run("UPDATE outbox SET offered = 1 WHERE id = ?", queued.id)
        return queued_parts

    def send_again(self, key: str, chat: int, ids: list[int]) -> None:
        with self._db.transaction():
            queued_parts = [queued for number in ids for queued in self._select("id = ? AND chat = ?", number, chat)]
            if not queued_parts:  # they have been pruned
                self.queue(key, chat, Card(text=self._say("old_button")))
            elif not self.state(key):
                anew = {"replaces": None, "standing": "", "pinned": None}
                parts = [queued.message.model_copy(update=anew) for queued in queued_parts[:MAX_PARTS]]
                rest = [each.id for each in queued_parts[MAX_PARTS:]]
                self._insert(key, chat, self._offering_more(chat, parts, rest))

    def _standing_id(self, chat: int, name: str) -> int | None:
        found: int | None = self._db.value(
            "SELECT message_id FROM outbox WHERE id > (SELECT max(id) FROM outbox) - ? AND +chat = ? "
            f"AND state IN ('posted', 'delivered') AND {STANDING} = ? ORDER BY id DESC LIMIT 1",
            *(STANDING_ROWS, chat, name),
        )
        return found

    def _states(self, key: str) -> set[str]:
        return {row[0] for row in self._db.rows("SELECT state FROM outbox WHERE key = ? AND state != 'held'", key)}

    def _offering_more(self, chat: int, parts: Sequence[Outgoing], ids: list[int]) -> Sequence[Outgoing]:
        if ids:
            more = Button(label=self._say.plain("show_more"), tool="resend", arguments={"ids": ids})
            parts[-1].buttons = [*parts[-1].buttons, [(more.label, self.keep_button(chat, more))]]
        return parts

    def _note_if_late(self, queued: QueuedPart) -> None:
        """After an outage, "leave now" must not read as if it were new."""
        message = queued.message
        if self._clock.timestamp() - queued.at <= LATE_SECONDS or message.replaces:
            return
        note = self._say("held_up", time=self._clock.when(self._clock.at(queued.at)))
        said = message.shown.text.startswith(plain_text(note).partition(".")[0])  # as a timer does that ran late
        if not said and self._db.value("SELECT part = 0 FROM outbox WHERE id = ?", queued.id):
            message.late = note

    def _expire(self, key: str) -> None:
        """It leaves the history too, since he has not seen it."""
        with self._db.transaction():
            self._db.run(f"UPDATE outbox SET state = 'expired' WHERE key = ? AND {UNSEEN}", key)
            self._history.remove(f"out:{key}")
        self._settled.set()

    def _insert(self, key: str, chat: int, parts: Sequence[Outgoing], expires: float | None = None) -> None:
        self.filled.set()
        for number, part in enumerate(parts):
            self._db.run(
                "INSERT INTO outbox (key, part, chat, at, message, expires) VALUES (?, ?, ?, ?, ?, ?)",
                *(key, number, chat, self._clock.timestamp(), _as_json(part), expires),
            )

    def keep_button(self, chat: int, button: Button) -> str:
        """What a button sends back can be forged, so a channel gets only a random id."""
        button_id = secrets.token_urlsafe(12)
        now = self._clock.timestamp()
        self._db.run("INSERT INTO buttons VALUES (?, ?, ?, ?, 0)", button_id, chat, now, button.model_dump_json())
        return button_id

    def _select(self, condition: str, *values: object) -> list[QueuedPart]:
        rows = self._db.rows(f"SELECT id, at, key, message FROM outbox WHERE {UNDELIVERED} AND {condition}", *values)
        return [QueuedPart(row, at, Outgoing(**json.loads(sent), key=key, row=row)) for row, at, key, sent in rows]


def _as_json(message: Outgoing) -> str:
    """A card that no model may read also keeps its words as he could quote them; see `for_model`."""
    quotable = {"shown": message.shown.text} if message.for_model else {}
    return json.dumps(message.model_dump(mode="json", exclude_defaults=True) | quotable, ensure_ascii=False)
