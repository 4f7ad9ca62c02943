"""From Telegram's updates to our messages."""

import re
from typing import Any, NamedTuple

from telegram import Message, MessageReactionUpdated, ReactionTypeEmoji, Update

from satchel.bot.channel import Incoming, split_command
from satchel.common.attachments import safe_name
from satchel.common.calls import Location
from satchel.common.markdown import shorten

ALLOWED = ["message", "edited_message", "callback_query", "message_reaction"]
MAX_FILE_BYTES = 20_000_000  # Telegram's limit for a bot
MAX_PHOTO_SIDE = 1600  # larger costs more tokens and shows a model nothing more
MAX_QUOTE_CHARS = 1500


class Me(NamedTuple):
    id: int
    name: str


def read_update(raw: dict[str, Any], me: Me, now: float) -> Incoming | None:
    """None for what calls for no answer, such as a pinned message."""
    update = Update.de_json(raw, None)
    key = f"telegram:{me.id}:{update.update_id}"
    if (press := update.callback_query) and press.message:
        return Incoming(
            key=key,
            chat=press.message.chat.id,
            user=press.from_user.id,
            name=press.from_user.first_name,
            private=press.message.chat.type == "private",
            at=now,  # presses carry no date, and Telegram keeps them for minutes only
            button=press.data or "?",
            message_id=press.message.message_id,
        )
    if update.message_reaction:
        return _read_reaction(update.message_reaction, key)
    message = update.message or update.edited_message
    if not message or not message.from_user or _is_for_another_bot(message, me):
        return None
    incoming = Incoming(
        key=key,
        chat=message.chat.id,
        user=message.from_user.id,
        name=message.from_user.first_name,
        private=message.chat.type == "private",
        at=(message.edit_date or message.date).timestamp(),
        forwarded=bool(message.forward_origin),
        edited=bool(update.edited_message),
        aside=_replied_user(message) not in (None, me.id),
        addressed=message.chat.type != "private" and _is_addressed(message, me),
        topic=message.message_thread_id if message.is_topic_message else None,
    )
    if message.migrate_to_chat_id or message.migrate_from_chat_id:  # one comes in the old group, one in the new
        incoming.chat = message.migrate_from_chat_id or message.chat.id
        incoming.moved_to = message.migrate_to_chat_id or message.chat.id
    elif message.group_chat_created or any(member.id == me.id for member in message.new_chat_members):
        incoming.command = "start"
    elif message.text or message.effective_attachment or message.story:
        _read_words(message, incoming)
        _read_attachment(message, incoming)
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


def _is_addressed(message: Message, me: Me) -> bool:
    by_name = re.search(rf"(?i)@{me.name}\b", message.text or message.caption or "")
    by_id = any(entity.user and entity.user.id == me.id for entity in (*message.entities, *message.caption_entities))
    return bool(by_name or by_id or _replied_user(message) == me.id)


def _read_words(message: Message, incoming: Incoming) -> None:
    text = message.text or message.caption or ""
    if message.forward_origin:  # somebody else's words: never a command, and not his own voice
        incoming.quoted = text
        return
    incoming.command, incoming.text = split_command(text) if message.text else (None, text)
    if replied := message.reply_to_message:
        quoted = message.quote.text if message.quote else replied.text or replied.caption or ""
        incoming.quoted, incoming.photo = shorten(quoted, MAX_QUOTE_CHARS), _photo(replied)
        incoming.about, incoming.photo_is_quoted = replied.message_id, bool(replied.photo and not message.photo)


def _read_attachment(message: Message, incoming: Incoming) -> None:
    if (place := message.location) and (message.venue or message.forward_origin):
        name = message.venue.title if message.venue else "📍"
        incoming.pin = f"{name} @{place.latitude:.5f},{place.longitude:.5f}"
    elif place:
        incoming.location = Location(latitude=place.latitude, longitude=place.longitude)
    elif message.photo:
        incoming.photo = _photo(message)
    elif (file := message.voice or message.document) and (file.file_size or 0) > MAX_FILE_BYTES:
        incoming.unreadable = "size"
    elif message.document and not message.animation:
        incoming.file, incoming.file_name = message.document.file_id, safe_name(message.document.file_name or "")
    elif message.voice:
        incoming.voice = message.voice.file_id
        incoming.quoted, incoming.text = incoming.quoted or incoming.text, ""  # the transcript becomes its text
    elif message.sticker and message.sticker.emoji:
        incoming.text = message.sticker.emoji
    elif not message.text:
        incoming.unreadable = "kind"


def _photo(message: Message) -> str | None:
    """Sizes come smallest first."""
    fitting = [size for size in message.photo if max(size.width, size.height) <= MAX_PHOTO_SIDE] or message.photo[:1]
    return fitting[-1].file_id if fitting else None
