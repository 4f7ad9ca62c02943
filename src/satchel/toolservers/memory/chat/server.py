"""The chat server: searching earlier private conversation, and erasing from it."""

from datetime import date

from satchel.bot.chat.queries import his_words
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, Caller, Tools
from satchel.common.tools.cards import Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.memory.chat import erasing
from satchel.toolservers.memory.chat.deleting import Deleting, Erased
from satchel.toolservers.memory.chat.origins import origins
from satchel.toolservers.memory.chat.other_records import Leftovers, Record
from satchel.toolservers.memory.chat.search import Found, search_chat
from satchel.toolservers.memory.types import Lines, Receipt


def build(runtime: Runtime, tools: Tools) -> ToolServer:
    say, others = runtime.texts(__file__), Leftovers(runtime, tools)
    deleting = Deleting(runtime, tools, others)

    async def search(caller: Caller, query: str, since: date | None = None, until: date | None = None) -> Answer[Found]:
        """Search earlier conversation with him by keywords. Both days are included."""
        return Answer(await search_chat(runtime, query, since, until, skip=caller.lines))

    async def origin(lines: list[str], text: str) -> Answer[Lines]:
        """The keys of the lines that a fact came from, given those that asked for it to be kept."""
        return Answer(Lines(lines=origins(runtime.db, lines, text)))

    async def would_erase(lines: list[str], texts: list[str], skip: list[str]) -> Answer[Lines]:
        """The words of those of his messages that `erase` would remove."""
        traces = await erasing.traces_of(runtime, lines, texts)
        return Answer(Lines(lines=his_words(runtime.db, traces.lines - {*skip})))

    async def erase(lines: list[str], texts: list[str]) -> Answer[Erased]:
        """Remove these chat lines with their turns, and every record of the chat that holds one of the texts."""
        await erasing.erase(runtime, lines, texts)
        return Answer(Erased(verified=True), Card(text=say("erased")))

    async def leftovers(texts: list[str]) -> Answer[Receipt]:
        """A card that offers to delete his other records with these words, if there are any."""
        return Answer(Receipt(status="checked"), await others.offer(texts))

    async def erase_records(records: list[Record]) -> Answer[Erased]:
        """Delete what such a card has offered."""
        await others.delete(records)
        return Answer(Erased(verified=True), Card(text=say("records_erased")))

    server = ToolServer("chat")
    server.offer(search)
    server.offer(deleting.forget_line)
    for look_up in (origin, would_erase, leftovers):
        server.offer(look_up, only_by=["code"])
    server.offer(erase, writes=True, only_by=["code"])
    for pressed in (deleting.erase_line, erase_records):
        server.offer(pressed, writes=True, only_by=["button"])
    return server
