"""Deleting one of his messages: the card that asks, and what his press does."""

from collections.abc import Sequence

from pydantic import BaseModel

from satchel.bot.chat.queries import his_latest, his_words, words_of
from satchel.bot.chat.traces import copies, count_holding
from satchel.common.language.stems import terms
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, paragraphs, shorten
from satchel.common.text.wording import Wording, is_telling
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure, Tools, fetch
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.memory.cards import bullets
from satchel.toolservers.memory.chat import erasing
from satchel.toolservers.memory.chat.other_records import Leftovers, press
from satchel.toolservers.memory.types import FromLine, Memory

RECENT = 30  # of his messages
MAX_QUOTE_CHARS = 300


class Asked(BaseModel):
    waits_for_his_press: bool


class Erased(BaseModel):
    verified: bool


class Deleting:
    """The two tools that delete a message: one asks him, and his press calls the other."""

    def __init__(self, runtime: Runtime, tools: Tools, leftovers: Leftovers) -> None:
        self._runtime, self._db, self._tools, self._leftovers = runtime, runtime.db, tools, leftovers
        self._say = runtime.texts(__file__)

    async def forget_line(self, caller: Caller, words: str = "") -> Answer[Asked]:
        """Ask him whether to delete a recent message that is no memory: the latest with these words, or the last."""
        wanted = set(terms(words))
        for key, text in his_latest(self._db, caller.chat, RECENT):
            if key not in caller.lines and wanted <= set(terms(text)):
                return Answer(Asked(waits_for_his_press=True), await self._question(key, text, caller.lines))
        raise BadArgument("None of his recent messages has these words.")

    async def erase_line(self, key: str, also: Sequence[str] = (), memories: Sequence[str] = ()) -> Answer[Erased]:
        """Remove one of his messages with its reply, and the other messages and the memories that its card showed."""
        text = words_of(self._db, key)
        facts = [memory.text for memory in await self._drawn_from(key) if memory.id in memories] if memories else []
        await erasing.erase_lines(self._runtime, key, also)
        for id in memories:
            await press(self._tools, "memory_erase", id=id)
        others = await erasing.in_thread(self._runtime, count_holding, Wording(text)) if is_telling(text) else 0
        offer = await self._leftovers.offer([text, *facts]) or Card(text="")
        receipt = paragraphs(
            self._say("line_erased", days=self._runtime.settings.backups.keep_days),
            memories and self._say("facts_erased"),
            others and self._say("said_elsewhere" if others > 1 else "said_once_more", count=others),
            Markdown(offer.text),
        )
        return Answer(Erased(verified=True), Card(text=receipt, buttons=offer.buttons))

    async def _question(self, key: str, text: str, asking: Sequence[str]) -> Card:
        say, db, unchecked = self._say, self._db, ""
        quoting = (await erasing.in_thread(self._runtime, copies, key)).lines - {*asking}
        repeating = [line for line in asking if set(terms(text)) & set(terms(words_of(db, line)))]
        try:
            memories = await self._drawn_from(key)
        except Failure:
            memories, unchecked = [], say("memories_unchecked")
        facts, theirs = [memory.text for memory in memories], set()
        if memories:
            traces = await erasing.traces_of(self._runtime, [line for m in memories for line in m.lines], facts)
            theirs = traces.lines - {key, *asking, *quoting}
        question = paragraphs(
            say("ask_to_delete", text=shorten(text, MAX_QUOTE_CHARS)),
            bullets(say("replies_go_too"), his_words(db, quoting)),
            bullets(say("drawn_from_it"), facts),
            bullets(say("go_with_facts"), his_words(db, theirs)),
            unchecked,
        )

        def button(label: str, **more: object) -> list[Button]:
            arguments = {"key": key, "also": [*sorted(quoting), *repeating], **more}
            return [Button(label=say.plain(label), tool="chat_erase_line", arguments=arguments, in_place=True)]

        if not memories:
            return Card(text=question, buttons=[button("delete")])
        both = button("delete_both", memories=[memory.id for memory in memories])
        return Card(text=question, buttons=[both, button("delete_line_only")])

    async def _drawn_from(self, key: str) -> list[Memory]:
        if not await self._tools.offers("memory_from_line"):
            return []
        return (await fetch(self._tools, "memory_from_line", FromLine, key=key)).memories
