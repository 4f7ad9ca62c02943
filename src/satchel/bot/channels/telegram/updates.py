"""From Telegram's updates to our messages."""

import re
from binascii import crc_hqx
from datetime import datetime, tzinfo
from typing import Any, NamedTuple

from telegram import Message, MessageOrigin, MessageReactionUpdated, ReactionTypeEmoji, Update

from satchel.bot.channels.channel import MAX_QUOTE_CHARS, Incoming, split_command
from satchel.bot.channels.telegram.content import Content, is_list, read_content
from satchel.common.storage.attachments import safe_name
from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import Location

ALLOWED = ["message", "edited_message", "callback_query", "message_reaction"]
MAX_FILE_BYTES = 20_000_000  # Telegram's limit for a bot
MAX_LINK_CHARS = 8000  # of all hidden links in a message

# What Telegram notes in a private chat of its own accord. Anything else there is from him, and gets an answer.
NOTICES = {
    "chat_background_set",
    "checklist_tasks_done",
    "connected_website",
    "forum_topic_closed",
    "forum_topic_created",
    "forum_topic_edited",
    "forum_topic_reopened",
    "message_auto_delete_timer_changed",
    "pinned_message",
    "poll_option_added",
    "poll_option_deleted",
    "proximity_alert_triggered",
    "write_access_allowed",
}
ESSENTIALS = ("message_id", "date", "edit_date", "chat", "from", "message_thread_id", "is_topic_message")


class Me(NamedTuple):
    id: int
    name: str


def read_update(raw: dict[str, Any], me: Me, now: datetime) -> Incoming | None:
    """None for what calls for no answer, such as a pinned message. `now` is in his zone."""
    fields = raw.get("message") or raw.get("edited_message") or {}
    if NOTICES & fields.keys():
        return None
    try:
        return _read(raw, me, now)
    except (TypeError, KeyError, ValueError, AttributeError, RecursionError):
        if not fields:
            raise
    # A field has a shape that the library does not know. His own words are still read, or else he is told.
    kept = ESSENTIALS if "forward_origin" in fields else (*ESSENTIALS, "text")
    kind = "message" if "message" in raw else "edited_message"
    return _read(raw | {kind: {name: fields[name] for name in kept if name in fields}}, me, now)


def _read(raw: dict[str, Any], me: Me, now: datetime) -> Incoming | None:
    update = Update.de_json(raw, None)
    key = f"telegram:{me.id}:{update.update_id}"
    if (press := update.callback_query) and press.message:
        return Incoming(
            key=key,
            chat=press.message.chat.id,
            user=press.from_user.id,
            name=press.from_user.first_name,
            private=press.message.chat.type == "private",
            at=now.timestamp(),  # presses carry no date, and Telegram keeps them for minutes only
            button=press.data or "?",
            message_id=press.message.message_id,
            topic=_topic(press.message) if isinstance(press.message, Message) else None,
        )
    if update.message_reaction:
        return _read_reaction(update.message_reaction, key)
    message = update.message or update.edited_message
    if not message or not message.from_user or _is_for_another_bot(message, me):
        return None
    content, private = read_content(message), message.chat.type == "private"
    incoming = Incoming(
        key=key,
        chat=message.chat.id,
        user=message.from_user.id,
        name=message.from_user.first_name,
        private=private,
        at=(message.edit_date or message.date).timestamp(),
        message_id=message.message_id,
        checksum=_checksum(message, content),
        album=message.media_group_id,
        forwarded=bool(message.forward_origin),
        edited=bool(update.edited_message),
        anonymous=bool(message.sender_chat),
        aside=_replied_user(message) not in (None, me.id) or is_list(message),
        addressed=not private and _is_addressed(message, content.words, me),
        topic=_topic(message),
    )
    if message.migrate_to_chat_id or message.migrate_from_chat_id:  # one comes in the old group, one in the new
        incoming.chat = message.migrate_from_chat_id or message.chat.id
        incoming.moved_to = message.migrate_to_chat_id or message.chat.id
    elif message.group_chat_created or any(member.id == me.id for member in message.new_chat_members):
        incoming.command = "start"
    elif private or content.words or message.effective_attachment:
        _read_words(message, content, incoming, me, now.tzinfo)
        _read_attachment(message, content, incoming)
    else:
        return None
    return incoming


def _read_reaction(reaction: MessageReactionUpdated, key: str) -> Incoming | None:
    """A 👎 in a private chat is /wrong in one tap."""
    before, now = (ReactionTypeEmoji("👎") in each for each in (reaction.old_reaction, reaction.new_reaction))
    if before == now or reaction.chat.type != "private" or not reaction.user:
        return None
    return Incoming(
        key=key,
        chat=reaction.chat.id,
        user=reaction.user.id,
        name=reaction.user.first_name,
        at=reaction.date.timestamp(),
        command="wrong",
        about=reaction.message_id,
        withdrawn=before,
    )


def _is_for_another_bot(message: Message, me: Me) -> bool:
    addressed = re.match(r"/\w+@(\w+)", message.text or "")
    return bool(message.chat.type != "private" and addressed and addressed[1].lower() != me.name.lower())


def _replied_user(message: Message) -> int | None:
    replied = message.reply_to_message
    # In a topic, every message counts as a reply to the topic's first.
    return replied.from_user.id if replied and replied.from_user and not replied.forum_topic_created else None


def _is_addressed(message: Message, words: str, me: Me) -> bool:
    by_id = any(entity.user and entity.user.id == me.id for entity in (*message.entities, *message.caption_entities))
    return bool(by_id or re.search(rf"(?i)@{me.name}\b", words) or _replied_user(message) == me.id)


def _topic(message: Message) -> int | None:
    """A chain of replies has a thread id too."""
    return message.message_thread_id if message.is_topic_message else None


def _checksum(message: Message, content: Content) -> int:
    """Formatting, a preview and a tick in a list do not count. It is too short to give away a password in the words."""
    words = re.sub(r"\[[ x]\] ", "", content.words) if not message.text else content.words
    files = [each.file_unique_id for each in (*content.photos, message.document, message.voice) if each]
    targets = [entity.url for entity in (*message.entities, *message.caption_entities) if entity.url]
    return crc_hqx(repr((words, files, targets)).encode(), 0)


def _read_words(message: Message, content: Content, incoming: Incoming, me: Me, zone: tzinfo | None) -> None:
    links, origin, replied = content.links, message.forward_origin, message.reply_to_message
    if origin:  # somebody else's words: never a command, and not his own voice
        incoming.quoted, links = content.words, [] if _is_mine(message, me) else links
    else:
        incoming.command, incoming.text = split_command(message.text) if message.text else (None, content.words)
        quoted = message.quote.text if message.quote else ""
        if replied and not replied.forum_topic_created:
            earlier, origin = read_content(replied), replied.forward_origin
            quoted, links = quoted or earlier.words, links if _is_mine(replied, me) else links + earlier.links
            incoming.about, incoming.written = replied.message_id, replied.date.astimezone(zone)
            incoming.photo_is_quoted = bool(earlier.photos and not content.photos)
            _set_photos(incoming, earlier)
        elif message.external_reply:  # a quotation from another chat
            origin = message.external_reply.origin
        incoming.quoted = shorten(quoted, MAX_QUOTE_CHARS)
    if origin:
        incoming.author, incoming.written = _author(origin), origin.date.astimezone(zone)
    incoming.links = shorten("\n".join(links), MAX_LINK_CHARS)


def _is_mine(message: Message, me: Me) -> bool:
    """The links in our own cards are not for a model: some sign him in."""
    author = getattr(message.forward_origin, "sender_user", None) if message.forward_origin else message.from_user
    return bool(author and author.id == me.id)


def _author(origin: MessageOrigin) -> str:
    """A person, one who hides their account, a group or a channel."""
    fields = origin.to_dict()
    sender = fields.get("sender_user") or fields.get("sender_chat") or fields.get("chat") or {}
    names = [sender.get(part) for part in ("first_name", "last_name", "title")]
    return " ".join(filter(None, [*names, fields.get("sender_user_name"), fields.get("author_signature")]))


def _read_attachment(message: Message, content: Content, incoming: Incoming) -> None:
    if (place := message.location) and (message.venue or message.forward_origin):
        name = message.venue.title if message.venue else "📍"
        incoming.pin = f"{name} @{place.latitude:.5f},{place.longitude:.5f}"
    elif place:
        incoming.location = Location(latitude=place.latitude, longitude=place.longitude)
    elif content.photos:
        _set_photos(incoming, content)
    elif (file := message.voice or message.document) and (file.file_size or 0) > MAX_FILE_BYTES:
        incoming.unreadable = "size"
    elif message.document and not message.animation:
        incoming.file, incoming.file_name = message.document.file_id, safe_name(message.document.file_name or "")
    elif message.voice:
        incoming.voice = message.voice.file_id
    elif message.sticker and message.sticker.emoji:
        incoming.text = message.sticker.emoji
    elif message.caption or not content.words:
        incoming.unreadable = "kind"


def _set_photos(incoming: Incoming, content: Content) -> None:
    if content.photos:
        incoming.photo, *incoming.more_photos = (photo.file_id for photo in content.photos)
