"""The chat server: searching earlier private conversation, and erasing from it."""

from datetime import date

from pydantic import BaseModel

from satchel.bot.remembering import erasing, tables
from satchel.bot.remembering.search import Found, search_chat
from satchel.common.calls import Answer, Caller
from satchel.common.cards import Card
from satchel.common.runtime import Runtime
from satchel.common.toolserver import ToolServer


class Erased(BaseModel):
    verified: bool


def build(runtime: Runtime) -> ToolServer:
    tables.migrate(runtime.db)

    async def search(caller: Caller, query: str, since: date | None = None, until: date | None = None) -> Answer[Found]:
        """Search earlier conversation with him by keywords. Both days are included."""
        return Answer(await search_chat(runtime, query, since, until, skip=caller.lines))

    async def erase(lines: list[str], texts: list[str]) -> Answer[Erased]:
        """Remove these chat lines with their turns, and every record of the chat that holds one of the texts."""
        await erasing.erase(runtime, lines, texts)
        return Answer(Erased(verified=True), Card(text=runtime.texts(__file__)("erased")))

    server = ToolServer("chat")
    server.offer(search)
    server.offer(erase, writes=True, only_by=["timer"])
    return server
