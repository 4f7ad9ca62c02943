"""What he sees while he waits: the typing sign, and the words so far."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Iterator

from satchel.bot.channels.channel import Channel
from satchel.common.process.tasks import at_most
from satchel.common.text.inline import before_open_spoiler

TYPING_SECONDS = 4  # the sign lasts five
SLOW_SECONDS = 0.2
RECHECK_SECONDS = 0.02  # words that are held back are not checked anew for every token


class TypingAndDrafts:
    def __init__(self, channel: Channel, chat: int, draft_id: int) -> None:
        self._channel, self._chat, self._draft_id = channel, chat, draft_id
        self._text = ""
        self._check: Callable[[str], str] = str
        self._changed = asyncio.Event()
        self._sending = asyncio.Lock()

    def draft(self, text: str, check: Callable[[str], str]) -> None:
        """Called for every token, so the cleaning waits until a draft is due."""
        self._text, self._check = text, check
        self._changed.set()

    @contextlib.asynccontextmanager
    async def shown(self) -> AsyncIterator[None]:
        typing = _keep_typing(self._channel, self._chat)
        tasks = [asyncio.create_task(work) for work in (typing, self._keep_drafting())]
        try:
            yield
            # A draft that overtook the final message would linger below it.
            await at_most(1, self._sending.acquire())
        finally:
            for task in tasks:
                task.cancel()

    async def _keep_drafting(self) -> None:
        shown = ""
        while True:
            await self._changed.wait()
            self._changed.clear()
            text = before_open_spoiler(self._check(self._text))
            if text and text != shown:
                async with self._sending:
                    await self._channel.show_draft(self._chat, self._draft_id, shown := text)
                await asyncio.sleep(self._channel.of(self._chat).draft_seconds)
            else:
                await asyncio.sleep(RECHECK_SECONDS)


@contextlib.contextmanager
def typing_if_slow(channel: Channel, chat: int) -> Iterator[None]:
    """For a tool's card. Most are there sooner, and the sign would only hold them up."""
    typing = asyncio.create_task(_keep_typing(channel, chat, after=SLOW_SECONDS))
    try:
        yield
    finally:
        typing.cancel()


async def _keep_typing(channel: Channel, chat: int, *, after: float = 0) -> None:
    if after:
        await asyncio.sleep(after)
    while True:
        await channel.show_typing(chat)
        await asyncio.sleep(TYPING_SECONDS)
