"""Turning what he sent into what a model can take: a line of text, photos as bytes, his location in the caller."""

from collections.abc import Sequence
from typing import Any

from satchel.bot.agent.prompt import data
from satchel.bot.channel import Channel, Incoming
from satchel.bot.door import owner
from satchel.common.attachments import RECEIVED
from satchel.common.calls import TABLE, Caller, Location
from satchel.common.runtime import Runtime

LOCATION_SECONDS = 1800  # after that he has probably moved on
PHOTO_SECONDS = 600  # so that "and task 2?" still has the worksheet
MAX_PHOTOS = 10  # an album's worth


def describe(message: Incoming) -> str:
    """The message as it stands in the history. Coordinates stay out: the tools get them from code."""
    notes = [
        f"[quoting] {data('shown', message.quoted)}" if message.quoted else "",
        "[shared his location]" if message.location else "",
        f"[a place] {data('shown', message.pin)}" if message.pin else "",
        "[photo]" if message.photo else "",
        f"[file: {RECEIVED}/{message.file_name}]" if message.file else "",
        "[forwarded]" if message.forwarded else "",
        "[voice note]" if message.voice else "",
    ]
    return " ".join(filter(None, [*notes, message.text]))


class Senses:
    def __init__(self, runtime: Runtime, channel: Channel) -> None:
        self._db, self._clock, self._channel = runtime.db, runtime.clock, channel
        self._runtime = runtime

    async def see(self, chat: int, messages: Sequence[Incoming]) -> list[bytes]:
        """The photos in these messages, or else those that the model has only just looked at."""
        photos = _photos(messages) or self._fresh(f"photos:{chat}", PHOTO_SECONDS) or []
        return [await self._channel.download(file_id) for file_id in photos]

    def note_seen(self, chat: int, messages: Sequence[Incoming]) -> None:
        if photos := _photos(messages):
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
            caller.audience, caller.name, caller.is_owner = TABLE, message.name, message.user == owner(self._runtime)
        return caller.model_copy(update=fields)

    def _fresh(self, key: str, seconds: float) -> Any:
        at, value = self._db.get(key, (0, None))
        return value if self._clock.timestamp() - at < seconds else None


def _photos(messages: Sequence[Incoming]) -> list[str]:
    return [message.photo for message in messages if message.photo][-MAX_PHOTOS:]
