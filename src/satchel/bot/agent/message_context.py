"""Turning what he sent into what a model can take: a line of text, photos as bytes, his location in the caller."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from satchel.bot.agent.prompt import data, stamp
from satchel.bot.channels.channel import Channel, Incoming
from satchel.bot.chat.access import owner
from satchel.bot.chat.inbox import Inbox
from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import RECEIVED
from satchel.common.tools.calls import GROUP, Caller, Location

LOCATION_SECONDS = 1800  # after that he has probably moved on
PHOTO_SECONDS = 600  # so that "and task 2?" still has the worksheet
MAX_PHOTOS = 20  # in one prompt
FULL_ALBUM = 10  # Telegram sends any more as a further album
NEXT_ALBUM_SECONDS = 300  # for that one's upload


def describe(message: Incoming) -> str:
    """The message as it stands in the history. Coordinates stay out: the tools get them from code."""
    notes = [
        _source(message),
        data("shown", message.quoted) if message.quoted else "",
        "[shared his location]" if message.location else "",
        f"[a place] {data('shown', message.pin)}" if message.pin else "",
        *("[photo]" for _ in _photos([message])),
        f"[file: {RECEIVED}/{message.file_name}]" if message.file else "",
        "[voice note]" if message.voice else "",
        data("shown", message.text) if message.forwarded and message.text else message.text,
        "[The card above was not what he wanted. Answer in words, or ask.]" if message.card_missed else "",
        f"[hidden links] {data('shown', message.links)}" if message.links else "",
    ]
    return " ".join(filter(None, notes))


def _source(message: Incoming) -> str:
    """Of what he has forwarded or quotes. Its days are worked out here, since the tools count from today."""
    if not (message.forwarded or message.quoted or message.author):
        return ""
    note = "forwarded" if message.forwarded else "quoting"
    if message.author:
        note += f" from {data('shown', message.author)}"
    if written := message.written:
        note += f", written {stamp(written)}"
        if written.date() != datetime.fromtimestamp(message.at, written.tzinfo).date():
            note += f'; days in it count from then, so its "tomorrow" is {written + timedelta(days=1):%a %Y-%m-%d}'
    return f"[{note}]"


class MessageContext:
    """What a message brings besides its words: who sent it, from where, and which photos are in view."""

    def __init__(self, runtime: Runtime, channel: Channel) -> None:
        self._db, self._clock, self._channel = runtime.db, runtime.clock, channel
        self._runtime, self._inbox = runtime, Inbox(runtime.db)

    async def see(self, chat: int, messages: Sequence[Incoming]) -> list[bytes]:
        """The photos in these messages, or else those that the model has only just looked at."""
        photos = self._in_view(messages) or self._fresh(f"photos:{chat}", PHOTO_SECONDS) or []
        return [await self._channel.fetch_file(chat, file_id) for file_id in photos]

    def overflow(self, messages: Sequence[Incoming]) -> Incoming | None:
        """The message with the first of these photos, if they are more than a prompt takes."""
        series = self._series(messages)
        return series[0] if len(_photos(series)) > MAX_PHOTOS else None

    def note_seen(self, chat: int, messages: Sequence[Incoming]) -> None:
        if photos := self._in_view(messages):
            self._db.put(f"photos:{chat}", (self._clock.timestamp(), photos))

    def forget_photos(self, chat: int) -> None:
        self._db.put(f"photos:{chat}", (0, []))

    def note_location(self, message: Incoming) -> None:
        if message.location:
            self._db.put(f"location:{message.chat}", (message.at, message.location.model_dump()))

    def caller(self, message: Incoming, **fields: Any) -> Caller:
        """`fields` take the place of what the message gives."""
        caller = Caller(chat=message.chat, user=message.user, via="model", key=message.key, asked_at=message.at)
        if message.private:
            place = self._fresh(f"location:{message.chat}", LOCATION_SECONDS)
            caller.location = message.location or (Location.model_validate(place) if place else None)
        else:
            caller.audience, caller.name, caller.is_owner = GROUP, message.name, message.user == owner(self._runtime)
        return caller.model_copy(update=fields)

    def _in_view(self, messages: Sequence[Incoming]) -> list[str]:
        return _photos(self._series(messages))[-MAX_PHOTOS:]

    def _series(self, messages: Sequence[Incoming]) -> list[Incoming]:
        """Those with photos, after the pages that were sent with them and have had an earlier turn."""
        series = [message for message in messages if message.photo]
        if not series or series[0].photo_is_quoted:
            return series
        earlier = self._inbox.albums_before(series[0])
        sizes = Counter(each.album for each in earlier)
        for piece in reversed(earlier):
            runs_over = sizes[piece.album] >= FULL_ALBUM and series[0].at - piece.at <= NEXT_ALBUM_SECONDS
            if piece.album != series[0].album and not runs_over:
                break
            series.insert(0, piece)
        return series

    def _fresh(self, key: str, seconds: float) -> Any:
        at, value = self._db.get(key, (0, None))
        return value if self._clock.is_recent(at, seconds) else None


def _photos(messages: Sequence[Incoming]) -> list[str]:
    return list(dict.fromkeys(photo for each in messages if each.photo for photo in (each.photo, *each.more_photos)))
