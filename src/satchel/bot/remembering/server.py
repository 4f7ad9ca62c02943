"""The chat server: searching earlier private conversation, and erasing from it."""

from datetime import date

from pydantic import BaseModel

from satchel.bot.remembering import erasing, tables
from satchel.bot.remembering.search import Found, search_chat
from satchel.common.calls import Answer, BadArgument, Caller, Tools
from satchel.common.cards import Button, Card
from satchel.common.markdown import shorten
from satchel.common.runtime import Runtime
from satchel.common.stems import terms
from satchel.common.toolserver import ToolServer

RECENT = 30  # of his messages
MAX_QUOTE_CHARS = 300


class Asked(BaseModel):
    waits_for_his_press: bool


class Erased(BaseModel):
    verified: bool


def build(runtime: Runtime, tools: Tools | None = None) -> ToolServer:
    tables.migrate(runtime.db)
    say = runtime.texts(__file__)

    async def search(caller: Caller, query: str, since: date | None = None, until: date | None = None) -> Answer[Found]:
        """Search earlier conversation with him by keywords. Both days are included."""
        return Answer(await search_chat(runtime, query, since, until, skip=caller.lines))

    async def erase(lines: list[str], texts: list[str]) -> Answer[Erased]:
        """Remove these chat lines with their turns, and every record of the chat that holds one of the texts."""
        await erasing.erase(runtime, lines, texts)
        return Answer(Erased(verified=True), Card(text=say("erased")))

    async def forget_line(caller: Caller, words: str = "") -> Answer[Asked]:
        """Ask him whether to delete a recent message that is no memory: the latest with these words, or the last."""
        recent = runtime.db.rows(
            "SELECT key, text FROM history WHERE chat = ? AND role = 'user' ORDER BY id DESC LIMIT ?",
            caller.chat,
            RECENT,
        )
        wanted = set(terms(words))
        for key, text in recent:
            if key not in caller.lines and wanted <= set(terms(text)):
                button = Button(
                    label=say.plain("delete"), tool="chat_erase_line", arguments={"key": key}, in_place=True
                )
                question = say("ask_to_delete", text=shorten(text, MAX_QUOTE_CHARS))
                return Answer(Asked(waits_for_his_press=True), Card(text=question, buttons=[[button]]))
        raise BadArgument("None of his recent messages has these words.")

    async def erase_line(key: str) -> Answer[Erased]:
        """Remove one of his messages, with its reply."""
        await erasing.erase(runtime, [key], [])
        return Answer(Erased(verified=True), Card(text=say("line_erased", days=runtime.settings.backups.keep_days)))

    server = ToolServer("chat")
    server.offer(search)
    server.offer(erase, writes=True, only_by=["timer"])
    server.offer(forget_line)
    server.offer(erase_line, writes=True, only_by=["button"])
    return server
