"""Every tool behind one call. The model, commands and buttons all come through here."""

import asyncio
import contextlib
import logging
import sqlite3
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Set
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter

from satchel.common.models.messages import ToolSchema
from satchel.common.process.tasks import at_most, backoff
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import shorten
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import (
    CALLER,
    CARD,
    COMMAND,
    FROM_WEB,
    ONLY_BY,
    OWNER,
    RANDOM,
    RETRY,
    Caller,
    Command,
    Outcome,
    Tools,
    Via,
)
from satchel.common.tools.cards import Button, Card

if TYPE_CHECKING:
    from mcp import Client
    from mcp.types import CallToolResult
    from mcp.types import Tool as McpTool

log = logging.getLogger(__name__)

START_SECONDS = 60
HEAD_START_SECONDS = 1  # after that, a server that is slow to start no longer holds up the next
RECEIPT_SECONDS = 0.2  # after a change of his, its receipt goes out before any server is built
LONGEST_PAUSE = 900
MAX_RESULT_CHARS = 12_000


@dataclass(frozen=True)
class Server:
    start: Callable[[Tools], Awaitable[Any]]  # returns anything that an MCP client can connect to
    audiences: Set[str]  # the positive list: for anyone else its tools do not exist
    # Of what it is made from. With one, its list of tools is kept for the next start, and a change builds it anew.
    fingerprint: Callable[[], str] = str
    enabled: Callable[[], bool] = lambda: True


@dataclass(frozen=True)
class Tool:
    server: str
    own_name: str
    schema: ToolSchema  # named `server_tool`
    writes: bool
    command: Command | None
    only_by: list[Via]  # empty for anyone
    random: bool = False  # the same call again is a new roll
    from_web: bool = False  # anyone may have written its result

    def open_to(self, via: Via) -> bool:
        return not self.only_by or via in self.only_by


TOOLS = TypeAdapter(list[Tool])


class Toolbox:
    """Starts the tool servers, keeps them running, and passes each call to its server.

    Loading them all takes seconds. So a server that is needed starts ahead of the others, and until a server is up,
    its tools are known from the list that it gave at the last start.

    When he changes a setting, each server that was made from it is built anew, as soon as no call of it is under way.
    """

    def __init__(self, runtime: Runtime, servers: Mapping[str, Server]) -> None:
        self._runtime, self._all, self._say = runtime, servers, runtime.texts(__file__)
        self._servers = {name: server for name, server in servers.items() if server.enabled()}
        self._made_from = {name: server.fingerprint() for name, server in servers.items()}
        self._language = runtime.settings.language
        self.changes: Counter[str] = Counter()  # by server, the writes that he has asked for since the start
        self._outdated: set[str] = set()
        self._calls: Counter[str] = Counter()  # under way, by server
        self._generation: Counter[str] = Counter()  # how often each was retired
        self._to_start = asyncio.Event()
        self._tools: dict[str, Tool] = {}
        self._clients: dict[str, Client] = {}
        self._wanted = {name: asyncio.Event() for name in servers}
        self._tried = {name: asyncio.Event() for name in servers}
        self._lost = {name: asyncio.Event() for name in servers}
        self._remembered = {name for name in self._servers if self._read_list(name)}
        for name in servers.keys() - self._servers:
            self._tried[name].set()  # nobody is to wait for it
        runtime.on_change.append(self._note_change)

    async def run(self, rest_after: Awaitable[None] | None = None) -> None:
        """Until `rest_after` is done, only those servers start that somebody needs."""
        async with asyncio.TaskGroup() as group:
            for work in (self._start_rest(rest_after), *map(self._keep, self._all)):
                group.create_task(work)

    async def ready(self, *servers: str) -> None:
        """Wait until these have started, or have failed to. With none named, wait for all, and hurry none."""
        for name in self._servers.keys() & servers:
            self._wanted[name].set()
        waited_for = self._tried.keys() & (servers or self._all)
        while late := [name for name in waited_for if not self._tried[name].is_set()]:  # one may be retired meanwhile
            await self._tried[late[0]].wait()

    async def listed(self) -> None:
        """Wait until every tool is known. That takes no time, unless the code or the settings have changed."""
        if unknown := self._servers.keys() - self._remembered:
            await self.ready(*unknown)

    @property
    def down(self) -> list[str]:
        return [name for name in self._servers if self._tried[name].is_set() and name not in self._clients]

    def tools(self, audience: str) -> dict[str, Tool]:
        return {name: tool for name, tool in self._tools.items() if audience in self._servers[tool.server].audiences}

    def for_model(self, audience: str) -> dict[str, Tool]:
        return {name: tool for name, tool in self.tools(audience).items() if tool.open_to("model")}

    def commands(self, audience: str) -> dict[str, tuple[Command, str]]:
        """By name: the command and its tool, in the order of the wiring."""
        tools = sorted(self.tools(audience).values(), key=lambda tool: list(self._servers).index(tool.server))
        return {tool.command.name: (tool.command, tool.schema.name) for tool in tools if tool.command}

    async def offers(self, name: str) -> bool:
        await self.ready(server := name.partition("_")[0])
        return name in self._tools or server in self.down

    async def answers(self) -> bool:
        """Whether every server lists its tools just now. One that does not is started again."""
        await self.ready()
        silent = self.down
        for name, client in list(self._clients.items()):
            try:
                await asyncio.wait_for(client.list_tools(cache_mode="bypass"), START_SECONDS)
            except Exception:
                silent.append(name)
                self._lost[name].set()
        return not silent

    async def relist(self, server: str) -> None:
        """For a server whose tools change while it runs."""
        if client := self._clients.get(server):
            await self._list(server, client)

    async def call(self, name: str, arguments: dict[str, Any], caller: Caller) -> Outcome:
        """A failure does not raise: it comes back with a card that says so."""
        self._calls[server := name.partition("_")[0]] += 1
        try:
            await self.ready(server)
            return await self._call_and_record(name, arguments, caller)
        finally:
            if caller.via != "code" and (tool := self._tools.get(name)) and tool.writes:
                self.changes[server] += 1
            self._calls[server] -= 1
            self._retire_outdated()

    async def _call_and_record(self, name: str, arguments: dict[str, Any], caller: Caller) -> Outcome:
        at, began, status = self._runtime.clock.timestamp(), time.monotonic(), "stopped"
        try:
            outcome = await self._call(name, arguments, caller)
            status = outcome.status
            return outcome
        finally:
            self._runtime.db.run(
                "INSERT INTO tool_calls VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                *(at, caller.key, caller.via, name[:64], status, time.monotonic() - began),
            )

    async def _call(self, name: str, arguments: dict[str, Any], caller: Caller) -> Outcome:
        server = name.partition("_")[0]
        if server in self.down and caller.audience in self._servers[server].audiences:
            return _failed(self._say("server_down", server=server))
        tool = self.tools(caller.audience).get(name)
        if not tool or not tool.open_to(caller.via):
            return Outcome(status="invalid", text=f"There is no tool called {name}.")
        again = None if tool.writes else Button(label=self._say.plain("retry"), tool=name, arguments=arguments)
        meta: Any = {CALLER: caller.model_dump(mode="json", exclude_none=True)}
        try:
            async with asyncio.timeout(self._runtime.settings.limits.tool_seconds):
                result = await self._clients[server].call_tool(tool.own_name, arguments, meta=meta)
        except Exception as error:
            log.warning("%s did not answer: %r", name, error)
            if not isinstance(error, TimeoutError):
                self._lost[server].set()
            return _failed(self._say("write_unknown" if tool.writes else "tool_broke"), again)
        return self._outcome(tool, result, again, in_group=caller.audience != OWNER)

    def _outcome(self, tool: Tool, result: "CallToolResult", again: Button | None, *, in_group: bool) -> Outcome:
        meta = result.meta or {}
        card = Card.model_validate(meta[CARD]) if CARD in meta else None
        blocks = (block for block in result.content if block.type == "text")
        texts = (block.text for block in blocks if not block.annotations or block.annotations.audience != ["user"])
        settings = self._runtime.settings
        # An error may quote a password. A group's tools know none, and a blank there would confirm a guess.
        redact = settings.redact if result.is_error and not in_group else partial(settings.redact_talk, group=in_group)
        text = shorten(redact("\n".join(texts)), MAX_RESULT_CHARS)
        if not result.is_error:
            pictures = [block.data for block in result.content if block.type == "image"]
            return Outcome(status="ok", text=text, data=result.structured_content, card=card, pictures=pictures)
        if card:
            return _failed(redact(card.text), again if meta.get(RETRY) else None)
        if text == f"Error executing tool {tool.own_name}":  # all that the library lets out of a crash
            return _failed(self._say("write_unknown" if tool.writes else "tool_broke"), again)
        return Outcome(status="invalid", text=text)

    async def _list(self, server: str, client: "Client") -> None:
        tools = [_describe(server, tool) for tool in (await client.list_tools(cache_mode="bypass")).tools]
        self._set_tools(server, tools)
        self._store_list(server, tools)
        self._remembered.add(server)

    def _set_tools(self, server: str, tools: list[Tool]) -> None:
        others = {name: tool for name, tool in self._tools.items() if tool.server != server}
        self._tools = others | {tool.schema.name: tool for tool in tools}

    def _read_list(self, server: str) -> bool:
        """Whether the list of the last start still holds."""
        fingerprint, tools = self._runtime.db.get(f"tools:{server}") or (None, [])
        if holds := fingerprint == self._made_from[server]:
            self._set_tools(server, TOOLS.validate_python(tools))
        return holds

    def _store_list(self, server: str, tools: list[Tool] | None) -> None:
        if fingerprint := self._made_from[server]:
            stored = None if tools is None else [fingerprint, TOOLS.dump_python(tools, mode="json")]
            with contextlib.suppress(sqlite3.OperationalError):  # a full disk is no fault of the server
                if stored != self._runtime.db.get(f"tools:{server}"):
                    self._runtime.db.put(f"tools:{server}", stored)

    def _note_change(self) -> None:
        self._outdated = {name for name, server in self._all.items() if server.fingerprint() != self._made_from[name]}
        if self._language == self._runtime.settings.language:  # another language alone brings no other tools
            self._remembered -= self._outdated
        self._language = self._runtime.settings.language
        self._retire_outdated()

    def _retire_outdated(self) -> None:
        """From here on, whoever needs one of them waits for its successor."""
        for name in list(self._outdated):
            is_starting = self._wanted[name].is_set() and not self._tried[name].is_set()
            if self._calls[name] or is_starting:
                continue
            self._outdated.remove(name)
            self._generation[name] += 1
            self._made_from[name] = self._all[name].fingerprint()
            self._wanted[name].clear()
            self._lost[name].set()
            if self._all[name].enabled():
                self._servers = {each: self._all[each] for each in self._all if each in (name, *self._servers)}
                self._tried[name].clear()
                self._to_start.set()
            else:
                self._servers.pop(name, None)
                self._set_tools(name, [])
                self._tried[name].set()

    async def _start_rest(self, after: Awaitable[None] | None) -> None:
        """One at a time, so that a server which is needed meanwhile waits behind one at most."""
        if after:
            try:
                await after
            except Exception:
                log.exception("Could not prepare the first turn")
        while True:
            self._to_start.clear()
            for name in list(self._servers):
                await at_most(HEAD_START_SECONDS, self.ready(name))
            await self._to_start.wait()
            await asyncio.sleep(RECEIPT_SECONDS)

    async def _keep(self, name: str) -> None:
        """Hold one server's connection open, and start it again, ever more slowly, when it fails."""
        failures = 0
        while True:
            await self._wanted[name].wait()
            generation = self._generation[name]
            try:
                await self._serve(name)
                failures = 0
            except Exception:
                log.exception("The %s server did not start", name)
                failures += 1
                if not self._tried[name].is_set():  # the model is not to be offered what it had at the last start
                    self._set_tools(name, [])
                    self._store_list(name, None)
                card, over = Card(text=self._say("server_down", server=name)), self._say("server_back", server=name)
                self._runtime.problems.report(f"server:{name}", card, over=over)
            if generation == self._generation[name]:  # or it was retired, and its successor need not wait
                self._tried[name].set()
                self._lost[name].clear()
                self._retire_outdated()
                await at_most(backoff(failures, LONGEST_PAUSE), self._lost[name].wait())

    async def _serve(self, name: str) -> None:
        async with asyncio.timeout(START_SECONDS) as starting:
            target = await self._all[name].start(self)
            from mcp import Client  # by now `start` has loaded the library, off the event loop

            async with Client(target, validate_tool_results=False) as client:  # our servers check their own
                await self._list(name, client)
                starting.reschedule(None)
                self._runtime.problems.clear(f"server:{name}")
                self._lost[name].clear()
                self._clients[name] = client
                self._tried[name].set()
                self._retire_outdated()
                try:
                    await self._lost[name].wait()
                finally:
                    del self._clients[name]


def _describe(server: str, tool: "McpTool") -> Tool:
    meta = tool.meta or {}
    return Tool(
        server=server,
        own_name=tool.name,
        schema=ToolSchema(f"{server}_{tool.name}", tool.description or "", lean(tool.input_schema)),
        writes=not (tool.annotations and tool.annotations.read_only_hint),
        command=Command(**meta[COMMAND]) if COMMAND in meta else None,
        only_by=meta.get(ONLY_BY, []),
        random=meta.get(RANDOM, False),
        from_web=meta.get(FROM_WEB, False),
    )


def lean(schema: Any) -> Any:
    """A schema is paid for in every prompt. Neither an empty default nor "or null" tells a model anything."""
    if isinstance(schema, list):
        return [lean(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    kept = {key: lean(value) for key, value in schema.items() if key != "default" or value not in (None, "", [])}
    match schema:
        case {"default": None, "anyOf": [one, other]} if other == {"type": "null"}:
            del kept["anyOf"]
            return lean(one) | kept
    return kept


def _failed(text: str, again: Button | None = None) -> Outcome:
    return Outcome(status="failed", text=plain_text(text), card=Card(text=text, buttons=[[again]] if again else []))
