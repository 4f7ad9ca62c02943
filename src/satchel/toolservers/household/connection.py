"""The connection to one outside server: kept open, and begun again, ever more slowly, when it fails."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from mcp import Client, MCPError
from mcp.types import INVALID_PARAMS, CallToolResult, TextContent, Tool

from satchel.common.process.errors import SetupError
from satchel.common.process.tasks import backoff
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import BadArgument, Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.household.offers import Offer, Unfit, make_offer
from satchel.toolservers.household.settings import HOUSEHOLD, OutsideServer
from satchel.toolservers.household.transports import over_http, over_stdio

log = logging.getLogger(__name__)
# It quotes what a server sent, cut short, and half a key is not found by `redact`.
logging.getLogger("mcp.client").setLevel(logging.CRITICAL)

START_SECONDS = 30
CALL_SECONDS = 20
STEADY_SECONDS = 60  # a start alone does not show that it is well again
LONGEST_PAUSE = 900
FAILURES_TO_ALERT = 3
MAX_PAGES = 20

Changed = Callable[[], Awaitable[None]]


class Link:
    def __init__(self, runtime: Runtime, name: str, server: OutsideServer) -> None:
        self._runtime, self._name, self._server, self._say = runtime, name, server, runtime.texts(__file__)
        self._key = f"{HOUSEHOLD}:{name}"  # of its problem
        self._client: Client | None = None
        self._lost, self._why, self._failures = asyncio.Event(), "silent", 0
        self._unfit: list[str] = []
        self.offers: dict[str, Offer] = {}

    async def keep(self, changed: Changed) -> None:
        while True:
            with contextlib.suppress(Exception):  # its text is the server's, so only our own reason is kept
                await self._serve(changed)
            if (task := asyncio.current_task()) and task.cancelling():
                raise asyncio.CancelledError  # a connection that breaks at the same moment swallows the cancel
            self._failures += 1
            log.warning("The outside server %s failed: %s", self._name, self._why)
            if self._failures >= FAILURES_TO_ALERT:
                card = Card(text=self._say("down", name=self._name, why=self._say(self._why)))
                self._runtime.problems.report(self._key, card, over=self._say("back", name=self._name))
            await asyncio.sleep(backoff(self._failures, LONGEST_PAUSE))

    async def call(self, name: str, arguments: dict[str, Any]) -> CallToolResult:
        if not (offer := self.offers.get(name)):
            raise BadArgument("This tool is not available now.")
        arguments, client = offer.complete(arguments), self._client
        if client:
            try:
                # Ahead of the toolbox's own deadline, so that a server that is stuck gets replaced.
                async with asyncio.timeout(min(CALL_SECONDS, 0.9 * self._runtime.settings.limits.tool_seconds)):
                    result = await client.call_tool(offer.own_name, arguments)
            except Exception as error:
                if isinstance(error, MCPError) and error.code == INVALID_PARAMS:
                    return CallToolResult(content=[TextContent(text=error.message)], is_error=True)
                if client is self._client:
                    self._lose("silent")
            else:
                self._recovered()
                return result
        raise Failure(self._say("no_answer", name=self._name))

    async def check(self) -> str:
        """For the doctor: a connection of its own, which opens no problem."""
        say = self._say.plain
        if not self._server.tools:
            raise SetupError(say("no_tools"))
        try:
            async with self._connected():
                pass
        except Exception:
            raise SetupError(say(self._why)) from None
        if self._unfit:
            raise SetupError("\n  ".join(self._unfit))
        pinned = (f"{it.own_name} ({', '.join(it.pins) or say('no_pins')})" for it in self.offers.values())
        return say("works", tools=", ".join(pinned))

    async def _serve(self, changed: Changed) -> None:
        async with self._connected() as self._client:
            steady = asyncio.get_running_loop().call_later(STEADY_SECONDS, self._recovered)
            try:
                self._report_unfit()
                await changed()
                await self._lost.wait()
            finally:
                steady.cancel()
                self._client = None

    @contextlib.asynccontextmanager
    async def _connected(self) -> AsyncIterator[Client]:
        self._lost.clear()
        self._why, server = "silent", self._server
        if server.url:
            transport = over_http(server.url.get_secret_value(), server, self._lose)
        else:
            transport = over_stdio(server.command or "", server, self._lose)
        async with asyncio.timeout(START_SECONDS) as starting, Client(transport, validate_tool_results=False) as client:
            self._take(await self._listed_tools(client))
            starting.reschedule(None)
            yield client

    async def _listed_tools(self, client: Client) -> dict[str, Tool]:
        wanted, cursor = {tool.name for tool in self._server.tools}, None
        found: dict[str, Tool] = {}
        for _ in range(MAX_PAGES):
            page = await client.list_tools(cursor=cursor, cache_mode="bypass")
            found |= {tool.name: tool for tool in page.tools if tool.name in wanted}
            if not (cursor := page.next_cursor):
                break
        return found

    def _take(self, tools: dict[str, Tool]) -> None:
        self.offers, self._unfit = {}, []
        for listed in self._server.tools:
            try:
                offer = make_offer(self._name, listed, tools.get(listed.name), self._runtime.settings.redact)
                self.offers[offer.shown.name] = offer
            except Unfit as fault:
                self._unfit.append(self._say.plain(fault.reason, tool=listed.name, argument=fault.argument))

    def _report_unfit(self) -> None:
        key = f"{self._key}:tools"
        if not self._unfit:
            self._runtime.problems.clear(key)
            return
        faults = " ".join(self._unfit)
        log.warning("The outside server %s: %s", self._name, faults)
        card = Card(text=self._say("unfit", name=self._name, faults=faults))
        self._runtime.problems.report(key, card, over=self._say("fit", name=self._name))

    def _lose(self, why: str) -> None:
        if not self._lost.is_set():  # the first reason is the cause
            self._why = why
            self._lost.set()

    def _recovered(self) -> None:
        self._failures = 0
        self._runtime.problems.clear(self._key)
