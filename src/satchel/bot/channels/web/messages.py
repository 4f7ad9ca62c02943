"""A message as the page gets it."""

from typing import Any

from satchel.bot.channels.channel import Incoming, Outgoing, is_link
from satchel.bot.channels.web import uploads
from satchel.bot.channels.web.timeline import Entry
from satchel.bot.chat.outbox import Outbox
from satchel.bot.web import view
from satchel.common.text.rendering import Part, convert

KEY = "app:"  # in the inbox, before the id that his device has given a message


def shown(entry: Entry, outbox: Outbox) -> dict[str, Any]:
    content = entry.content
    message: dict[str, Any] = {"id": entry.id, "at": entry.at, "buttons": [], "file": None, "reaction": entry.reaction}
    message |= {"from": "him", "sent_id": entry.key.removeprefix(KEY)} if entry.is_his else {"from": "satchel"}
    if isinstance(content, Outgoing):
        message["buttons"] = [[_button(*each) for each in row] for row in content.buttons]
        if file := content.file:
            kind = "photo" if file.kind == "picture" else file.kind
            message["file"] = {"id": entry.id, "name": file.name, "kind": kind}
    elif isinstance(content, Incoming) and (upload := upload_in(content)):
        kind = "photo" if content.photo else "voice" if content.voice else "file"
        message["file"] = {"id": entry.id, "name": uploads.name_of(upload), "kind": kind}
    words = outbox.revealed(content).shown if isinstance(content, Outgoing) else words_of(entry)
    return message | {"blocks": view.blocks(words, has_helplines=isinstance(content, Outgoing) and content.urgent)}


def words_of(entry: Entry) -> Part:
    """His own are never read as Markdown."""
    content = entry.content
    if isinstance(content, Incoming):
        command = f"/{content.command}" if content.command else ""
        return Part(text=" ".join(filter(None, ["📍" if content.location else "", command, content.text])))
    if isinstance(content, Outgoing):
        return content.shown
    return Part(text=content or "") if entry.is_his else convert(content or "")


def upload_in(message: Incoming) -> str | None:
    return message.voice or message.file or (None if message.photo_is_quoted else message.photo)


def _button(label: str, target: str) -> dict[str, str]:
    return {"label": label, "url" if is_link(target) else "id": target}
