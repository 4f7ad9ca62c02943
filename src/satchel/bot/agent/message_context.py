"""Turning what he sent into what a model can take: a line of text, and his location in the caller."""

from datetime import datetime, timedelta
from typing import Any

from satchel.bot.agent.photos import photo_ids
from satchel.bot.agent.prompt import data, stamp
from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.access import is_owner
from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import RECEIVED
from satchel.common.tools.calls import OWNER, Caller, Location

LOCATION_SECONDS = 1800  # after that he has probably moved on
CORRECT_IT = "If that has saved something, change that entry where needed, and do not save it a second time."
ONLY_TYPO = "It may only mend a typo, and need no answer."


def describe(message: Incoming) -> str:
    """The message as it stands in the history. Coordinates stay out: the tools get them from code."""
    notes = [
        _edit(message),
        _source(message),
        data("shown", message.quoted) if message.quoted else "",
        "[shared his location]" if message.location else "",
        f"[a place] {data('shown', message.pin)}" if message.pin else "",
        *("[photo]" for _ in photo_ids([message])),
        f"[file: {RECEIVED}/{message.file_name}]" if message.file else "",
        "[voice note]" if message.voice else "",
        data("shown", message.text) if message.forwarded and message.text else message.text,
        "[The card above was not what he wanted. Answer in words, or ask.]" if message.card_missed else "",
        f"[hidden links] {data('shown', message.links)}" if message.links else "",
    ]
    return " ".join(filter(None, notes))


def _source(message: Incoming) -> str:
    """Of what he has forwarded or quotes."""
    if not (message.forwarded or message.quoted or message.author):
        return ""
    note = "forwarded" if message.forwarded else "quoting"
    if message.author:
        note += f" from {data('shown', message.author)}"
    if message.written:
        note += f", {_written(message.written, message.at)}"
    return f"[{note}]"


def _edit(message: Incoming) -> str:
    if not (earlier := message.earlier):
        return ""
    advice = f"{CORRECT_IT} {ONLY_TYPO}" if earlier.only_typo else CORRECT_IT
    was = data("shown", earlier.text)
    return f"[He has edited a message, {_written(earlier.sent, message.at)}. It said {was}. {advice} It now says:]"


def _written(then: datetime, now: float) -> str:
    """Its days are worked out here, since the tools count from today."""
    if then.date() == datetime.fromtimestamp(now, then.tzinfo).date():
        return f"written {stamp(then)}"
    tomorrow = then + timedelta(days=1)
    return f'written {stamp(then)}; days in it count from then, so its "tomorrow" is {tomorrow:%a %Y-%m-%d}'


class MessageContext:
    """What a message brings besides its words: who sent it, and from where."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._db, self._clock = runtime, runtime.db, runtime.clock

    def note_location(self, message: Incoming) -> None:
        if message.location:
            self._db.put(self._location_key(message), (message.at, message.location.model_dump()))

    def caller(self, message: Incoming, **fields: Any) -> Caller:
        """`fields` take the place of what the message gives."""
        caller = Caller(chat=message.chat, user=message.user, via="model", key=message.key, asked_at=message.at)
        if message.audience == OWNER:
            at, place = self._db.get(self._location_key(message), (0, None))
            is_fresh = place and self._clock.is_recent(at, LOCATION_SECONDS)
            caller.location = message.location or (Location.model_validate(place) if is_fresh else None)
        else:
            caller.audience, caller.name = message.audience, message.name
            caller.is_owner = is_owner(self._runtime, message.user)
        return caller.model_copy(update=fields)

    def _location_key(self, message: Incoming) -> str:
        return f"location:{self._runtime.chats.conversation(message.chat)}"
