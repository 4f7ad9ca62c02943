"""Sending formulas and tables: as a rich message, or as a picture where Telegram refuses that."""

import logging
from typing import Any

from telegram import Bot, InputMediaPhoto, Message, MessageEntity
from telegram.error import BadRequest, EndPointNotFound, InvalidToken

from satchel.bot.channels.channel import Outgoing, TryLater
from satchel.bot.channels.telegram import limits
from satchel.bot.channels.telegram.rich_html import rich_html
from satchel.common.runtime import Runtime
from satchel.common.text.rendering import Part, without_typesetting
from satchel.common.typesetting.picture import typeset

log = logging.getLogger(__name__)

REFUSED_AT = "telegram:rich_refused_at"  # in the database's state
REMEMBER_SECONDS = 7 * 86400  # a server may learn the method
UPLOAD_SECONDS = 60

Fields = dict[str, Any]


class TypesetSender:
    """The next way is tried only after a refusal. Any other error is the caller's, since the message may be there."""

    def __init__(self, runtime: Runtime, bot: Bot) -> None:
        self._runtime, self._bot = runtime, bot
        self._refused: dict[int, str] = {}  # by chat, the key of the last message that was too long for a caption

    def needs_pictures(self, chat: int, message: Outgoing) -> bool:
        return not self._may_be_rich() or self._refused.get(chat) == message.key

    async def send(self, chat: int, message: Outgoing, frame: Fields, placement: Fields) -> int | None:
        """None if it is left to an ordinary message."""
        part = limits.fitting(message)
        if self._may_be_rich() and (sent := await self._as_rich(part, message.replaces, frame, placement)):
            return sent
        if part.length > limits.MAX_CAPTION and len(limits.pieces(message, pictures=True)) > 1:
            self._refused[chat] = message.key
            raise TryLater  # the outbox has it split first, and keeps a state for each piece
        part = limits.fitting(message, limits.MAX_CAPTION)
        if part.length > limits.MAX_CAPTION or not (picture := await typeset(part)):
            return None
        return await self._as_picture(picture, part, message.replaces, frame, placement)

    def _may_be_rich(self) -> bool:
        since = self._runtime.clock.timestamp() - self._runtime.db.get(REFUSED_AT, 0)
        return self._runtime.settings.telegram.rich_messages and not 0 <= since < REMEMBER_SECONDS

    async def _as_rich(self, part: Part, replaces: int | None, frame: Fields, placement: Fields) -> int | None:
        content = frame | {"rich_message": {"html": rich_html(part)}}
        if replaces:
            try:
                await self._bot.edit_message_text("", message_id=replaces, api_kwargs=content | {"text": None})
                return replaces
            except BadRequest as error:
                if "not modified" in error.message:
                    return replaces
        try:
            sent: Message = await self._bot.do_api_request("sendRichMessage", content | placement, Message)
            return sent.message_id
        except (BadRequest, EndPointNotFound, InvalidToken) as error:
            why = str(error.__cause__ or error).lower()  # the library does not tell an unknown method from a bad token
            if "thread not found" in why or "unauthorized" in why:
                raise
            log.warning("A rich message was refused: %s", why)
            if "method" in why or not isinstance(error, BadRequest):
                self._runtime.db.put(REFUSED_AT, self._runtime.clock.timestamp())
            return None

    async def _as_picture(
        self, picture: bytes, part: Part, replaces: int | None, frame: Fields, placement: Fields
    ) -> int | None:
        """All of its words are the caption, where he can copy them and follow their links."""
        caption: Fields = {"caption": part.text, "caption_entities": entities(part), "filename": "maths.png"}
        frame = frame | {"read_timeout": UPLOAD_SECONDS}
        if replaces:
            try:
                await self._bot.edit_message_media(InputMediaPhoto(picture, **caption), message_id=replaces, **frame)
                return replaces
            except BadRequest as error:
                if "not modified" in error.message:
                    return replaces
        try:
            return (await self._bot.send_photo(photo=picture, **caption, **frame, **placement)).message_id
        except BadRequest:
            return None


def entities(part: Part) -> list[MessageEntity]:
    """For an ordinary message or a caption, where a formula is code and a table a code block."""
    return [MessageEntity(**without_typesetting(entity)) for entity in part.entities]
