"""Which photos the model sees in a turn. An earlier one goes along only while the talk is about it.

That is a guess, so a photo that is left out is offered as a skill, which the model can load.
"""

from collections import Counter
from collections.abc import Sequence

from pydantic import BaseModel

from satchel.bot.agent.skills import Skill
from satchel.bot.agent.triggers import Triggers
from satchel.bot.channels.channel import Channel, Incoming
from satchel.bot.chat import queries
from satchel.bot.chat.inbox import Inbox
from satchel.bot.chat.journal import Turn
from satchel.common.language.pictures import goes_on, points_at_picture
from satchel.common.runtime import Runtime

MAX_PHOTOS = 20  # in one prompt
FULL_ALBUM = 10  # Telegram sends any more as a further album
NEXT_ALBUM_SECONDS = 300  # for that one's upload
PAUSE_SECONDS = 600  # after that, only words that name the photo or a task are about it
AT_HAND_SECONDS = 3 * 3600  # since it was last seen. His reply to it brings it back at any time.

LOOK_AGAIN = Skill(
    name="earlier-photo",
    description="His last photo, which you cannot see now. Load this before you say anything about what is on it.",
    body="His last photo is attached to his newest message again.",
    tools=(),
    triggers=Triggers(),
    live_times=False,
    on_sent=frozenset(),
)


class Seen(BaseModel):
    photos: list[str]
    line: str  # the key of the message that brought them
    at: float
    skills: set[str]  # of the talk about them
    in_last_turn: bool = True
    asked_back: bool = False  # the model has asked him something, with them in view


class PhotosInView:
    """Those of one turn. Make it once the turn knows the skills that its messages call for."""

    def __init__(self, runtime: Runtime, channel: Channel, turn: Turn, messages: Sequence[Incoming]) -> None:
        self._db, self._clock, self._channel, self._turn = runtime.db, runtime.clock, channel, turn
        self._crises = runtime.crises
        series = _series(Inbox(runtime.db), messages)
        self._seen, self._fetched = self._at_hand(), list[bytes]()
        self._is_wanted = bool(series) or self._is_about_it("\n".join(each.text for each in messages))
        if series:
            self._seen = Seen(photos=photo_ids(series)[-MAX_PHOTOS:], line=series[-1].key, at=0, skills=set())

    @property
    def skills(self) -> dict[str, Skill]:
        return {LOOK_AGAIN.name: LOOK_AGAIN} if self._seen and not self._is_wanted else {}

    async def fetch(self) -> list[bytes]:
        """For the next call to the model."""
        if self._seen and self._are_shown and not self._fetched:
            self._fetched = [await self._channel.fetch_file(self._turn.chat, each) for each in self._seen.photos]
        return self._fetched

    def note_end(self, *, asked_back: bool) -> None:
        if seen := self._seen:
            seen.in_last_turn, seen.asked_back = self._are_shown, asked_back
            if self._are_shown:
                seen.at, seen.skills = self._clock.timestamp(), seen.skills | self._turn.skills
            self._db.put(_key(self._turn.chat), seen.model_dump(mode="json"))

    @property
    def _are_shown(self) -> bool:
        return self._is_wanted or LOOK_AGAIN.name in self._turn.skills

    def _at_hand(self) -> Seen | None:
        """Not if he has had that message deleted, nor from a crisis that is over."""
        if not (stored := self._db.get(_key(self._turn.chat))):
            return None
        seen = Seen.model_validate(stored)
        if not (sent_at := queries.said_at(self._db, seen.line)) or self._crises.covered(sent_at):
            return None
        return seen if self._clock.is_recent(seen.at, AT_HAND_SECONDS) else None

    def _is_about_it(self, text: str) -> bool:
        if not (seen := self._seen):
            return False
        if points_at_picture(text):
            return True
        is_fresh = seen.in_last_turn and self._clock.is_recent(seen.at, PAUSE_SECONDS)
        return is_fresh and goes_on(text, was_asked=seen.asked_back, names_other=bool(self._turn.skills - seen.skills))


def forget_photos(runtime: Runtime, chat: int) -> None:
    runtime.db.put(_key(chat), None)


def overflow(inbox: Inbox, messages: Sequence[Incoming]) -> Incoming | None:
    """The message with the first of these photos, if they are more than a prompt takes."""
    series = _series(inbox, messages)
    return series[0] if len(photo_ids(series)) > MAX_PHOTOS else None


def photo_ids(messages: Sequence[Incoming]) -> list[str]:
    return list(dict.fromkeys(photo for each in messages if each.photo for photo in (each.photo, *each.more_photos)))


def _series(inbox: Inbox, messages: Sequence[Incoming]) -> list[Incoming]:
    """Those with photos, after the pages that were sent with them and have had an earlier turn."""
    series = [message for message in messages if message.photo]
    if not series or series[0].photo_is_quoted:
        return series
    earlier = inbox.albums_before(series[0])
    sizes = Counter(each.album for each in earlier)
    for piece in reversed(earlier):
        runs_over = sizes[piece.album] >= FULL_ALBUM and series[0].at - piece.at <= NEXT_ALBUM_SECONDS
        if piece.album != series[0].album and not runs_over:
            break
        series.insert(0, piece)
    return series


def _key(chat: int) -> str:
    return f"photos.seen:{chat}"
