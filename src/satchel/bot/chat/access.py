"""Who is heard in private: the owner, and a guest whom a feature knows. He and his trusted adult pair by a link."""

import logging
import re
import secrets
from collections.abc import Callable
from typing import Literal

from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.history import History
from satchel.bot.chat.outbox import Outbox
from satchel.common.runtime import BOT_NAME, Runtime
from satchel.common.storage.chats import Audience
from satchel.common.tools.cards import Card

log = logging.getLogger(__name__)

INVITATION_SECONDS = 86_400
TELEGRAM = "telegram"
APP = "app"
PAGE = "page"
PAIRED_OWNER = "telegram.owner"
OWNERS_NAME = "telegram.owner_name"
TRUSTED_ADULT = "telegram.trusted"  # chat id and first name
SIGN_IN_SECRET = re.compile(r"(?<=/#)[0-9a-f]{40}")  # of the app, or of a seat at the table

Role = Literal["owner", "trusted"]


def owner(runtime: Runtime) -> int | None:
    paired: int | None = runtime.db.get(PAIRED_OWNER)
    return runtime.settings.telegram.owner_id or paired


def is_owner(runtime: Runtime, user: int | None) -> bool:
    """Until Telegram knows him, he goes by the id of his chat in the app."""
    return user is not None and (user == owner(runtime) or runtime.chats.channel(user) == APP)


def owners_name(runtime: Runtime) -> str:
    """As Telegram last gave it, for a channel that knows none."""
    return str(runtime.db.get(OWNERS_NAME, ""))


def can_reach_adults(runtime: Runtime, chat: int | None) -> bool:
    """Whether his trusted adult, who is in Telegram, can be named and called from this chat."""
    in_app = runtime.chats.channel(chat) == APP and runtime.settings.telegram.token and owner(runtime)
    return chat == owner(runtime) or bool(in_app)


def without_sign_in_links(text: str) -> str:
    """He may paste, quote or forward one."""
    return SIGN_IN_SECRET.sub("…", text)


def invitation(runtime: Runtime, role: Role) -> str:
    """A t.me link that works once, for a day. Until then it is the same link each time."""
    code = _code(runtime, role)
    if not code:
        code = secrets.token_urlsafe(16)
        runtime.db.put(f"invitation:{role}", (code, runtime.clock.timestamp() + INVITATION_SECONDS))
    return start_link(runtime, code)


def start_link(runtime: Runtime, word: str) -> str:
    """Opens the private chat, and sends `/start WORD` there."""
    return f"https://t.me/{runtime.db.get(BOT_NAME)}?start={word}"


def _code(runtime: Runtime, role: Role) -> str | None:
    code, until = runtime.db.get(f"invitation:{role}", (None, 0))
    return str(code) if 0 < until - runtime.clock.timestamp() <= INVITATION_SECONDS else None


def admit(runtime: Runtime, outbox: Outbox, message: Incoming, is_known: Callable[[int], bool]) -> Audience | None:
    """Pairs him and his trusted adult in Telegram. Another channel says itself which of its chats are his.

    None for a message that is turned away, of which nothing is stored.
    """
    chats, say = runtime.chats, runtime.texts(__file__)
    if chats.channel(message.chat) == PAGE:
        return chats.audience(message.chat)
    if chats.channel(message.chat) not in (None, TELEGRAM):
        _join_his_chats(runtime)
        return "owner" if chats.is_his(message.chat) else None
    if _redeems(runtime, message, "owner"):
        runtime.db.put(PAIRED_OWNER, message.user)
    if message.user == owner(runtime):
        chats.add(message.chat, TELEGRAM, "owner")
        _join_his_chats(runtime)
        if message.name != owners_name(runtime):
            runtime.db.put(OWNERS_NAME, message.name)
        return "owner"
    is_guest = not chats.is_his(message.chat) and is_known(message.user)  # a former owner's chat is still marked his
    if is_guest or message.command:  # a stranger's /start and /sos get an answer
        chats.add(message.chat, TELEGRAM, "guest")
    if (teenager := owner(runtime)) and _redeems(runtime, message, "trusted"):
        runtime.db.put(TRUSTED_ADULT, (message.chat, message.name))
        outbox.queue(f"{message.key}:adult", message.chat, Card(text=say("trusted_hello")))
        outbox.queue(message.key, teenager, Card(text=say("trusted_added", name=message.name)))
    elif is_guest:
        return "guest"
    elif message.command == "start":
        log.info("Turned away Telegram user %s", message.user)
        once_a_day = f"stranger:{message.chat}:{runtime.clock.now().date()}"
        outbox.queue(once_a_day, message.chat, Card(text=say("stranger")))
    return None


def _join_his_chats(runtime: Runtime) -> None:
    """The app goes on with the owner's talk in Telegram, and never with a former owner's."""
    chats = runtime.chats
    if (app := chats.his_if_any(APP)) and (in_telegram := owner(runtime)):
        chats.add(in_telegram, TELEGRAM, "owner")
        History(runtime.db).join(in_telegram, app)


def _redeems(runtime: Runtime, message: Incoming, role: Role) -> bool:
    code = _code(runtime, role) if message.command == "start" else None
    if not code or not secrets.compare_digest(code.encode(), message.text.encode()):
        return False
    runtime.db.put(f"invitation:{role}", (None, 0))
    return True
