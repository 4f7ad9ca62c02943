"""Who gets into the private chat: only the owner. He and his trusted adult introduce themselves by a one-time link."""

import logging
import secrets
from typing import Literal

from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.outbox import Outbox
from satchel.common.runtime import BOT_NAME, Runtime
from satchel.common.tools.cards import Card

log = logging.getLogger(__name__)

INVITATION_SECONDS = 86_400
TELEGRAM = "telegram"
PAIRED_OWNER = "telegram.owner"
TRUSTED_ADULT = "telegram.trusted"  # chat id and first name

Role = Literal["owner", "trusted"]


def owner(runtime: Runtime) -> int | None:
    paired: int | None = runtime.db.get(PAIRED_OWNER)
    return runtime.settings.telegram.owner_id or paired


def invitation(runtime: Runtime, role: Role) -> str:
    """A t.me link that works once, for a day. Until then it is the same link each time."""
    code = _code(runtime, role)
    if not code:
        code = secrets.token_urlsafe(16)
        runtime.db.put(f"invitation:{role}", (code, runtime.clock.timestamp() + INVITATION_SECONDS))
    return f"https://t.me/{runtime.db.get(BOT_NAME)}?start={code}"


def _code(runtime: Runtime, role: Role) -> str | None:
    code, until = runtime.db.get(f"invitation:{role}", (None, 0))
    return str(code) if 0 < until - runtime.clock.timestamp() <= INVITATION_SECONDS else None


class Access:
    """Pairs him and his trusted adult in Telegram. Another channel says itself which of its chats are his."""

    def __init__(self, runtime: Runtime, outbox: Outbox) -> None:
        self._runtime, self._outbox, self._say = runtime, outbox, runtime.texts(__file__)

    def admits(self, message: Incoming) -> bool:
        """Nothing of a message that is turned away is stored."""
        chats = self._runtime.chats
        if chats.channel(message.chat) not in (None, TELEGRAM):
            return chats.is_his(message.chat)
        if self._redeems(message, "owner"):
            self._runtime.db.put(PAIRED_OWNER, message.user)
        if message.user == owner(self._runtime):
            chats.add(message.chat, TELEGRAM, "owner")
            return True
        if message.command:  # /start and /sos get an answer
            chats.add(message.chat, TELEGRAM, "guest")
        if (teenager := owner(self._runtime)) and self._redeems(message, "trusted"):
            self._runtime.db.put(TRUSTED_ADULT, (message.chat, message.name))
            self._outbox.queue(f"{message.key}:adult", message.chat, Card(text=self._say("trusted_hello")))
            self._outbox.queue(message.key, teenager, Card(text=self._say("trusted_added", name=message.name)))
        elif message.command == "start":
            log.info("Turned away Telegram user %s", message.user)
            once_a_day = f"stranger:{message.chat}:{self._runtime.clock.now().date()}"
            self._outbox.queue(once_a_day, message.chat, Card(text=self._say("stranger")))
        return False

    def _redeems(self, message: Incoming, role: Role) -> bool:
        code = _code(self._runtime, role) if message.command == "start" else None
        if not code or not secrets.compare_digest(code.encode(), message.text.encode()):
            return False
        self._runtime.db.put(f"invitation:{role}", (None, 0))
        return True
