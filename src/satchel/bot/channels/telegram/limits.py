"""Staying within Telegram's limits: the length of a message, and 20 messages a minute in a group."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Sequence

from satchel.bot.channels.channel import Outgoing
from satchel.common.process.clock import Clock
from satchel.common.text.rendering import MAX_PART, SPLIT_AT, Part, split

MAX_CAPTION = 1024
BURST = 4  # messages in a row, before the pace drops to one a second
PER_MINUTE = 20
AT_ONCE = 14  # of those. The rest are spread out, so that a lively scene slows down and never stands still.
MINUTE = 61
MAX_ENTITIES = 100  # Telegram ignores any more


class FloodLimit:
    """Spaces the messages that it has been told to count, chat by chat."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sent: defaultdict[int, deque[float]] = defaultdict(lambda: deque(maxlen=PER_MINUTE))

    async def wait(self, chat: int) -> None:
        """Until one more message may go."""
        while (pause := self._pause(chat)) > 0:  # noqa: ASYNC110  # in steps, since the clock may be set
            await asyncio.sleep(min(pause, 0.25))

    def count(self, chat: int) -> None:
        self._sent[chat].append(self._clock.timestamp())

    def _pause(self, chat: int) -> float:
        now = self._clock.timestamp()
        recent = [at for at in self._sent[chat] if 0 <= now - at < MINUTE]
        if len(recent) < AT_ONCE:
            return 0
        gap = (recent[0] + MINUTE - recent[-1]) / (PER_MINUTE - len(recent) + 1)
        return recent[-1] + gap - now


def is_typeset(message: Outgoing) -> bool:
    """Not a card that no model may read: a quotation of it is recognised by its exact words."""
    return not message.for_model and _words(message).needs_typesetting


def pieces(message: Outgoing, *, pictures: bool = False) -> list[Outgoing]:
    """A file goes first, so that words about it cannot arrive without it. Short words are a picture's caption.

    With `pictures`, words that are typeset will be the captions of theirs.
    """
    words, file = _words(message), message.file
    typeset = is_typeset(message)
    size = MAX_CAPTION if typeset and pictures and not message.replaces else SPLIT_AT
    room = size if not file else 0 if file.kind == "file" or typeset else MAX_CAPTION
    if message.part or words.length <= room:
        return [message]
    return [Outgoing(file=file)] * bool(file) + [Outgoing(part=part) for part in split(words, size)]


def fitting(message: Outgoing, room: int = MAX_PART) -> Part:
    """With the line that says it is late, if there is room."""
    shown = message.shown
    return shown if shown.length <= (MAX_CAPTION if message.file else room) else _words(message)


def bundle(waiting: Sequence[Outgoing]) -> tuple[int, Outgoing]:
    """The first message and, if it is mere text, as many like it as fit in with it."""
    count, message = 1, waiting[0]
    for following in waiting[1:]:
        if not (message.is_mere_text and following.is_mere_text):
            break
        part = message.shown.followed_by(following.shown)
        if part.length > MAX_PART or len(part.entities) > MAX_ENTITIES or part.needs_typesetting:
            break
        count, message = count + 1, Outgoing(part=part)
    return count, message


def _words(message: Outgoing) -> Part:
    return message.model_copy(update={"late": ""}).shown
