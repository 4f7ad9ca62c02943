"""What was said and shown in each conversation. His chats in Telegram and in the app are one.

Tool calls are not part of it. They live in their turn's journal, so no trimming can part a call from its result.
"""

from dataclasses import dataclass
from typing import Literal

from satchel.common.models.messages import estimate_tokens
from satchel.common.process.crises import Crises
from satchel.common.storage.chats import Chats
from satchel.common.storage.database import Database

LINE_TOKENS = 15  # for a line's time stamp and framing
LONGEST_LINE_TOKENS = 2100
MAX_LINES = 500
ERASURES = "history.erasures"
# For a query on the history that is given a chat: leaves out the timers and alerts that went to his other one.
NOT_SENT_ELSEWHERE = (
    "NOT EXISTS (SELECT 1 FROM outbox WHERE outbox.key = substr(history.key, 5) AND outbox.chat != ? "
    "AND json_extract(message, '$.unasked'))"
)

Role = Literal["user", "assistant", "card"]


@dataclass(frozen=True)
class Line:
    id: int
    at: float
    role: Role
    text: str

    @property
    def tokens(self) -> int:
        return estimate_tokens(self.text) + LINE_TOKENS


@dataclass(frozen=True)
class Summary:
    text: str = ""
    up_to: int = 0  # the last line that it covers
    erasures: int = 0  # so far; a summary that was being written during one is dropped


class History:
    """The lines of each conversation, and a summary of those that no longer fit into a prompt."""

    def __init__(self, db: Database, crises: Crises | None = None) -> None:
        """Whoever reads it for a model gives `crises`, so that the talk around a crisis card stays in its hours."""
        self._db, self._crises, self._chats = db, crises, Chats(db)

    def add(self, key: str, chat: int, at: float, role: Role, text: str) -> None:
        """The same key again keeps the line's place and changes its text."""
        self._db.run(
            "INSERT INTO history VALUES (NULL, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET text = excluded.text",
            *(key, self._chats.conversation(chat), at, role, text),
        )
        if self._crises and role == "user" and self._chats.is_his(chat):
            self._crises.prolong(at)

    def remove(self, key: str) -> None:
        self._db.run("DELETE FROM history WHERE key = ?", key)

    def join(self, chat: int, other: int) -> None:
        """From now on the other goes on with the chat's conversation, and brings along what was said in it."""
        if self._chats.conversation(other) != chat:
            with self._db.transaction():
                self._chats.join(chat, other)
                self._db.run("UPDATE history SET chat = ? WHERE chat = ?", chat, other)
                self._db.run("UPDATE OR IGNORE summaries SET chat = ? WHERE chat = ?", chat, other)
                self._db.run("DELETE FROM summaries WHERE chat = ?", other)

    def recent(self, chat: int, tokens: int, *, before: str | None = None, here: bool = False) -> list[Line]:
        """The newest lines that no summary covers and that fit, oldest first. `before` is a line's key.

        With `here`, only those that he can be answering in this chat.
        """
        seen_in, chat = chat if here else None, self._chats.conversation(chat)
        rows = self._db.rows(
            f"SELECT id, at, role, text FROM history WHERE chat = ? AND id > ? AND {NOT_SENT_ELSEWHERE} "
            "AND id < coalesce((SELECT id FROM history WHERE key = ?), 1e18) ORDER BY id DESC LIMIT ?",
            *(chat, self.summary(chat).up_to, seen_in, before, MAX_LINES),
        )
        lines: list[Line] = []
        longest = 2 * tokens  # in characters; one very long line must not push out all the others
        moved_on = self._last_ordinary_line(chat)
        for row in rows:
            if row["id"] < moved_on and self._in_crisis(chat, row["at"]):
                continue
            text = row["text"] if len(row["text"]) <= longest else row["text"][:longest] + "…"
            line = Line(row["id"], row["at"], row["role"], text)
            if (tokens := tokens - line.tokens) < 0:
                break
            lines.append(line)
        return lines[::-1]

    def last(self, chat: int) -> Line | None:
        return next(reversed(self.recent(chat, LONGEST_LINE_TOKENS, here=True)), None)

    def summary(self, chat: int) -> Summary:
        chat = self._chats.conversation(chat)
        row = self._db.row("SELECT text, up_to FROM summaries WHERE chat = ?", chat)
        text, up_to = row or ("", 0)
        last = "SELECT at FROM history WHERE chat = ? AND id <= ? ORDER BY id DESC LIMIT 1"
        if text and self._in_crisis(chat, self._db.value(last, chat, up_to)) and up_to < self._last_ordinary_line(chat):
            text = ""
        return Summary(text, up_to, self._db.get(ERASURES, 0))

    def set_summary(self, chat: int, summary: Summary) -> None:
        chat = self._chats.conversation(chat)
        self._db.run("INSERT OR REPLACE INTO summaries VALUES (?, ?, ?)", chat, summary.text, summary.up_to)

    def start_afresh(self, chat: int) -> None:
        self.set_summary(chat, Summary("", self._db.value("SELECT coalesce(max(id), 0) FROM history")))

    def _last_ordinary_line(self, chat: int) -> int:
        """A crisis before that line is over. Neither its lines nor a summary that reaches into it are given again."""
        if not (self._crises and self._crises.has_any):
            return 0
        rows = self._db.rows("SELECT id, at FROM history WHERE chat = ? ORDER BY id DESC LIMIT ?", chat, MAX_LINES)
        return next((number for number, at in rows if not self._in_crisis(chat, at)), 0)

    def _in_crisis(self, chat: int, at: float | None) -> bool:
        return bool(self._crises and at and self._crises.cover(at) and self._chats.is_his(chat))
