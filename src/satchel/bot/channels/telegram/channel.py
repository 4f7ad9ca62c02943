"""Sending to Telegram, and sorting its errors by what may be done about them."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from telegram import (
    BotCommandScopeAllGroupChats,
    BotCommandScopeChat,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    MenuButtonDefault,
    MenuButtonWebApp,
    Message,
    WebAppInfo,
)
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from satchel.bot.channels.channel import Channel, Incoming, Outgoing, Receive, Refused, TryLater, Unconfirmed, is_link
from satchel.bot.channels.telegram import limits
from satchel.bot.channels.telegram.api import make_bot, seconds_to_wait, was_cut_off
from satchel.bot.channels.telegram.mini_app import mini_app_address
from satchel.bot.channels.telegram.poller import Poller
from satchel.bot.channels.telegram.typeset import TypesetSender, entities
from satchel.bot.channels.telegram.updates import MAX_FILE_BYTES
from satchel.bot.chat import access
from satchel.bot.chat.inbox import Inbox
from satchel.common.process.http import NoAnswer
from satchel.common.runtime import Runtime
from satchel.common.text.rendering import Part, render
from satchel.common.tools.calls import GROUP, GUEST, OWNER
from satchel.common.tools.cards import Attachment

log = logging.getLogger(__name__)

DOWNLOAD_SECONDS = 60
UPLOAD_SECONDS = 300
SIGN_SECONDS = 5
APP_BUTTON = "telegram.app_button"  # in the database's state: the chat that has it


class TelegramChannel(Channel):
    """A Telegram bot. Its chats have Telegram's numbers as their ids."""

    name = access.TELEGRAM

    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self._bot = make_bot(runtime.http, runtime.settings.telegram)
        self._flood, self._is_group = limits.FloodLimit(runtime.clock), runtime.chats.is_group
        self._typeset = TypesetSender(runtime, self._bot)
        self._hold_signs_until, self._received = 0.0, asyncio.Event()
        if user := access.owner(runtime):  # a private chat has its user's number
            runtime.chats.add(user, self.name, "owner")

    async def listen(self, receive: Receive) -> None:
        def hand_over(messages: Sequence[Incoming]) -> None:
            receive(messages)
            self._received.set()

        await Poller(self._runtime, self._bot).run(hand_over)

    def owner_chat(self) -> int | None:
        return access.owner(self._runtime)

    def split(self, chat: int, message: Outgoing) -> list[Outgoing]:
        return limits.pieces(message, pictures=self._typeset.needs_pictures(chat, message))

    def bundle(self, chat: int, waiting: Sequence[Outgoing]) -> tuple[int, Outgoing]:
        return limits.bundle(waiting if self._is_group(chat) else waiting[:1])

    async def pace(self, chat: int, sent: int) -> None:
        if sent >= limits.BURST:
            await asyncio.sleep(1)
        await self._flood.wait(chat)

    async def send(self, chat: int, message: Outgoing) -> int:
        if group := self._is_group(chat):
            self._flood.count(chat)
        elif message.topic is None:
            message = message.model_copy(update={"topic": self._topic(chat, message.key) or 0})
        try:
            try:
                return await self._pin(chat, message, await self._send(chat, message))
            except BadRequest as error:
                if message.topic and "thread not found" in error.message:  # he has deleted the topic
                    return await self.send(chat, message.model_copy(update={"topic": None if group else 0}))
                if (spelt_out := _without_link_buttons(message)) == message:
                    raise
                return await self._send(chat, spelt_out)
        except RetryAfter as error:
            self._hold_signs(error)
            raise TryLater(seconds_to_wait(error)) from None
        except (BadRequest, Forbidden, ChatMigrated) as error:
            raise Refused(error.message) from None
        except TelegramError as error:
            garbled_success = type(error) is TelegramError  # status 200, and a body that is no JSON
            raise (Unconfirmed if was_cut_off(error) or garbled_success else TryLater) from None

    async def _send(self, chat: int, message: Outgoing) -> int:
        part = limits.fitting(message)
        rows = [[_button(label, target) for label, target in row] for row in message.buttons]
        frame: dict[str, Any] = {"chat_id": chat, "reply_markup": InlineKeyboardMarkup(rows) if rows else None}
        placement = self._placement(chat, message)
        if message.file:
            return await self._send_file(message.file, part, frame | placement)
        if limits.is_typeset(message) and (sent := await self._typeset.send(chat, message, frame, placement)):
            return sent
        content: dict[str, Any] = frame | {
            "text": part.text,
            # With a preview, Telegram would fetch any address that the model was talked into writing.
            "link_preview_options": LinkPreviewOptions(is_disabled=True),
        }
        if message.replaces:
            try:
                await self._bot.edit_message_text(message_id=message.replaces, entities=entities(part), **content)
                return message.replaces
            except BadRequest as error:
                if "not modified" in error.message:
                    return message.replaces
        content |= placement
        try:
            return (await self._bot.send_message(entities=entities(part), **content)).message_id
        except BadRequest:
            if not part.entities:
                raise
            return (await self._bot.send_message(**content)).message_id

    async def _pin(self, chat: int, message: Outgoing, sent: int) -> int:
        """Without the right to pin, it stays an ordinary message."""
        with self._best_effort():
            if message.pinned and sent != message.replaces:
                await self._bot.pin_chat_message(chat, sent, disable_notification=True, read_timeout=SIGN_SECONDS)
            elif message.pinned is False and message.replaces:
                await self._bot.unpin_chat_message(chat, message.replaces, read_timeout=SIGN_SECONDS)
        return sent

    async def _send_file(self, file: Attachment, caption: Part, frame: dict[str, Any]) -> int:
        try:
            data = await asyncio.to_thread((self._runtime.home / file.path).read_bytes)
        except OSError as error:
            raise Refused(f"{file.name}: {error.strerror}") from None
        frame |= {"filename": file.name, "read_timeout": UPLOAD_SECONDS}
        if caption.text:
            frame |= {"caption": caption.text, "caption_entities": entities(caption)}
        if file.kind != "file":
            field = "photo" if file.kind == "picture" else file.kind
            with contextlib.suppress(BadRequest):  # such as a picture of an odd shape, or voice messages switched off
                sent: Message = await getattr(self._bot, f"send_{field}")(**{field: data}, **frame)
                return sent.message_id
        return (await self._bot.send_document(document=data, **frame)).message_id

    def _placement(self, chat: int, message: Outgoing) -> dict[str, Any]:
        """A group is written to in its game's topic unless another is named, and at night without a sound."""
        topic = self._topic(chat) if message.topic is None else message.topic
        silent = self._is_group(chat) and self._runtime.in_quiet_hours
        return {"message_thread_id": topic or None, "disable_notification": silent or None}

    def _topic(self, chat: int, key: str = "") -> int | None:
        """In a private chat, what is sent under this key of the outbox follows the message that it answers."""
        return Inbox(self._runtime.db).topic_for(chat, "" if self._is_group(chat) else key)

    async def show_typing(self, chat: int) -> None:
        if time.monotonic() >= self._hold_signs_until:
            topic = self._topic(chat)
            with self._best_effort():
                await self._bot.send_chat_action(chat, "typing", message_thread_id=topic, read_timeout=SIGN_SECONDS)

    async def show_draft(self, chat: int, draft_id: int, markdown: str) -> None:
        if time.monotonic() >= self._hold_signs_until:
            part, topic = render(markdown)[-1], self._topic(chat, f"turn:{draft_id}")
            with self._best_effort():
                await self._bot.send_message_draft(
                    chat,
                    draft_id,
                    part.text,
                    message_thread_id=topic,
                    entities=entities(part),
                    read_timeout=SIGN_SECONDS,
                )

    async def react(self, chat: int, message_id: int, emoji: str) -> bool:
        with self._best_effort():
            return await self._bot.set_message_reaction(chat, message_id, emoji, read_timeout=SIGN_SECONDS)
        return False

    async def show_menus(self, menus: Mapping[str, dict[str, str]]) -> None:
        """His own is for his chat alone, which Telegram knows only once he has written."""
        with self._best_effort():
            await self._bot.set_my_commands(list(menus[GUEST].items()))
            await self._bot.set_my_commands(list(menus[GROUP].items()), BotCommandScopeAllGroupChats())
        while True:
            self._received.clear()
            if chat := self.owner_chat():
                with self._best_effort():
                    await self._bot.set_my_commands(list(menus[OWNER].items()), BotCommandScopeChat(chat))
                    await self._show_app_button(chat)
                    return
            await self._received.wait()

    async def _show_app_button(self, chat: int) -> None:
        """Telegram keeps it, so one that leads nowhere, or stands in a former owner's chat, is taken away."""
        db, address = self._runtime.db, mini_app_address(self._runtime.settings)
        if (before := db.get(APP_BUTTON)) and (before != chat or not address):
            with contextlib.suppress(BadRequest, Forbidden):
                await self._bot.set_chat_menu_button(before, MenuButtonDefault())
            db.drop(APP_BUTTON)
        if address:
            db.put(APP_BUTTON, chat)
            with contextlib.suppress(BadRequest):  # an address that it dislikes
                await self._bot.set_chat_menu_button(chat, MenuButtonWebApp("App", WebAppInfo(address)))

    async def is_deaf_in(self, group: int) -> bool:
        """Privacy mode, which is on by default, keeps them from a bot that is no admin."""
        with self._best_effort():
            me = await self._bot.get_me(read_timeout=SIGN_SECONDS)
            if me.can_read_all_group_messages:
                return False
            return (await self._bot.get_chat_member(group, me.id, read_timeout=SIGN_SECONDS)).status != "administrator"
        return False

    async def fetch_file(self, chat: int, file_id: str) -> bytes:
        try:
            url = (await self._bot.get_file(file_id)).file_path or ""
            response = await self._runtime.http.fetch("GET", url, seconds=DOWNLOAD_SECONDS, max_bytes=MAX_FILE_BYTES)
        except (TelegramError, NoAnswer) as error:
            raise Refused(str(error)) from None
        if response.status != 200:
            raise Refused(f"status {response.status}")
        return response.body

    @contextlib.contextmanager
    def _best_effort(self) -> Iterator[None]:
        try:
            yield
        except RetryAfter as error:
            self._hold_signs(error)
        except TelegramError as error:
            log.debug("Not shown: %s", error)

    def _hold_signs(self, error: RetryAfter) -> None:
        self._hold_signs_until = time.monotonic() + seconds_to_wait(error)


def _button(label: str, target: str) -> InlineKeyboardButton:
    if is_link(target):
        return InlineKeyboardButton(label, url=target)
    return InlineKeyboardButton(label, callback_data=target)


def _without_link_buttons(message: Outgoing) -> Outgoing:
    """Telegram refuses a whole message over an address that it dislikes, such as one in a home network."""
    links = "".join(f"\n\n{label}: {target}" for row in message.buttons for label, target in row if is_link(target))
    rows = [[button for button in row if not is_link(button[1])] for row in message.buttons]
    part = limits.fitting(message)
    changes = {"part": part.model_copy(update={"text": part.text + links}), "late": ""}
    return message.model_copy(update=changes | {"buttons": list(filter(None, rows))}) if links else message
