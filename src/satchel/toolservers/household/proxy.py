"""Our server in front of the outside ones. It is up at once whatever they do, and only text crosses it."""

import asyncio
import json
from functools import lru_cache
from typing import Any

from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, Tool

from satchel.bot.agent.prompt import data
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import CARD, BadArgument, Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.household.connection import Changed, Link
from satchel.toolservers.household.settings import HOUSEHOLD, HouseholdSettings

MAX_RESULT_CHARS = 6000


class Proxy(MCPServer[None]):
    def __init__(self, runtime: Runtime) -> None:
        super().__init__(HOUSEHOLD, log_level="WARNING")
        self._redact = runtime.settings.redact
        servers = runtime.settings.of(HouseholdSettings).in_use
        self._links = {name: Link(runtime, name, server) for name, server in servers.items()}

    async def keep_links(self, changed: Changed) -> None:
        async with asyncio.TaskGroup() as group:
            for link in self._links.values():
                group.create_task(link.keep(changed))

    async def list_tools(self) -> list[Tool]:
        return [offer.shown for link in self._links.values() for offer in link.offers.values()]

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[None, Any] | None = None
    ) -> CallToolResult:
        """The context, and with it the caller, ends here."""
        try:
            result = await self._links[name.partition("_")[0]].call(name, arguments)
        except BadArgument as error:
            raise ToolError(str(error)) from None
        except Failure as failure:
            return CallToolResult(content=[], is_error=True, meta={CARD: Card(text=failure.text).model_dump()})
        text = shorten(self._redact(_text(result)), MAX_RESULT_CHARS)
        return CallToolResult(content=[TextContent(text=data("outside", text))], is_error=result.is_error)


proxy_of = lru_cache(maxsize=1)(Proxy)  # the toolbox and the worker share its connections


def _text(result: CallToolResult) -> str:
    parts = [block.resource if block.type == "resource" else block for block in result.content]
    if not parts and result.structured_content is not None:
        return json.dumps(result.structured_content, ensure_ascii=False)
    return "\n".join(getattr(part, "text", "[Left out: not text.]") for part in parts)
