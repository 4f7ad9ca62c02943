"""Tool servers that break, hang or die."""

import asyncio
import contextlib
import gc
import logging
import subprocess
import sys
import time
import weakref
from functools import partial
from itertools import pairwise
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters
from pydantic import BaseModel

from satchel.bot.tools import toolbox as module
from satchel.bot.tools.toolbox import Server, Toolbox, lean
from satchel.common.feature import modules_named
from satchel.common.process.tasks import Tasks
from satchel.common.tools.calls import OWNER, Answer, Caller, Failure
from satchel.common.tools.server import ToolServer
from tests.support.standins.model import Call

TEXT, NULL = {"type": "string"}, {"type": "null"}
DYING_SERVER = """
import os
from mcp.server import MCPServer

server = MCPServer("outside")
server.add_tool(lambda: os.getpid(), name="pid")
server.add_tool(lambda: os._exit(1), name="die")
server.run()
"""


class Nothing(BaseModel):
    pass


async def shaky_server(tools=None):
    async def work(mode: str) -> Answer[Nothing]:
        if mode == "raise":
            raise RuntimeError("boom at /secret/path")
        await asyncio.sleep(3600 if mode == "hang" else 0)
        return Answer(Nothing())

    async def write() -> Answer[Nothing]:
        return Answer(Nothing())

    server = ToolServer("shaky")
    server.offer(work)
    server.offer(write, writes=True)
    return server


@contextlib.asynccontextmanager
async def running(runtime, **starts):
    toolbox = Toolbox(runtime, {name: Server(start, frozenset({OWNER})) for name, start in starts.items()})
    task = asyncio.create_task(toolbox.run())
    await toolbox.ready()
    yield toolbox
    task.cancel()
    await asyncio.wait([task])


async def test_a_server_that_cannot_start_is_retried_ever_more_slowly_and_the_rest_work(runtime, monkeypatch):
    backoff, tries = module.backoff, []
    monkeypatch.setattr(module, "backoff", lambda *arguments: backoff(*arguments) / 50)

    async def music(tools):
        tries.append(time.monotonic())
        if len(tries) < 5:
            raise ImportError("no such library")
        return await shaky_server()

    async with running(runtime, music=music, shaky=shaky_server) as toolbox:
        assert (await toolbox.call("shaky_work", {"mode": "fine"}, Caller())).status == "ok"
        assert "isn't available" in (await toolbox.call("music_work", {"mode": "fine"}, Caller())).card.text
        assert [problem.key for problem in runtime.problems.open()] == ["server:music"]
        while toolbox.down:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert (await toolbox.call("music_work", {"mode": "fine"}, Caller())).status == "ok"
    assert all(later - earlier >= 2**number / 50 for number, (earlier, later) in enumerate(pairwise(tries)))
    assert not runtime.problems.open()


@contextlib.asynccontextmanager
async def restarted(runtime, fingerprint="same", **starts):
    """A toolbox that starts only the servers that are needed, after a run in which all of them worked."""
    owner = frozenset({OWNER})
    for servers, rest_after in (
        ({name: Server(shaky_server, owner, lambda: "same") for name in starts}, None),
        ({name: Server(start, owner, lambda: fingerprint) for name, start in starts.items()}, asyncio.Future()),
    ):
        toolbox, tasks = Toolbox(runtime, servers), Tasks()
        tasks.start(toolbox.run(rest_after))
        await toolbox.listed()
        if rest_after:
            yield toolbox
        await tasks.stop()


async def test_after_a_restart_all_tools_are_known_and_a_call_starts_only_its_own_server(runtime):
    started = []

    async def start(name, tools):
        started.append(name)
        return await shaky_server()

    async with running(runtime, one=shaky_server, two=shaky_server) as toolbox:
        before = toolbox.tools(OWNER)
    async with restarted(runtime, one=partial(start, "one"), two=partial(start, "two")) as toolbox:
        assert toolbox.tools(OWNER) == before and not started
        assert (await toolbox.call("two_work", {"mode": "fine"}, Caller())).status == "ok"
        assert started == ["two"] and not toolbox.down


async def test_after_a_change_the_old_list_of_tools_is_not_used(runtime):
    async def emptied(tools):
        return ToolServer("one")

    async with restarted(runtime, "changed", one=emptied) as toolbox:
        assert not toolbox.tools(OWNER)


async def test_a_server_that_worked_at_the_last_start_and_fails_now_is_named_and_not_offered(runtime):
    async def broken(tools):
        raise ImportError("no such library")

    async with restarted(runtime, music=broken) as toolbox:
        assert "“music” part isn't available" in (await toolbox.call("music_work", {}, Caller())).card.text
        assert toolbox.down == ["music"] and not toolbox.tools(OWNER)
    assert not Toolbox(runtime, {"music": Server(broken, frozenset({OWNER}), lambda: "same")}).tools(OWNER)


@pytest.mark.slow
def test_the_first_prompt_after_a_restart_is_the_same_and_follows_a_changed_setting(satchel, model):
    def first_prompt():
        satchel.start().ask("when is the next bus")
        satchel.ask("/status")  # which waits for every server
        satchel.stop()
        return model.asked[-1].said("system"), model.asked[-1].body["tools"]

    assert first_prompt() == first_prompt()
    assert "transit_departures" in model.asked[-1].tools and "- gaming:" not in model.asked[-1]
    satchel.configure(steam__api_key="0123456789abcdef", steam__profile="player")
    first_prompt()
    assert "- gaming:" in model.asked[-1]


@pytest.mark.slow
def test_what_the_first_turn_loads_includes_no_tool_server():
    modules = ["satchel.cli.main", "satchel.bot.companion", *modules_named("turns")]
    code = f"import sys, {', '.join(modules)}; print('mcp' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def break_transit():
    sys.modules["satchel.toolservers.transit.server"] = None


@pytest.mark.slow
def test_with_a_server_down_he_is_told_and_the_chat_goes_on(satchel, telegram, model):
    satchel.start(break_transit).ask("/start")
    telegram.expect("My “transit” part isn't available")
    assert "isn't available right now" in satchel.ask("/next")[-1]
    model.will(Call("transit_departures"), "")
    assert "isn't available right now" in satchel.ask("next bus?")[-1]
    assert "The skill transit is not available" in model.asked[0]
    assert satchel.ask("hi") == ["All right."]


@pytest.mark.slow
async def test_fifty_crashes_and_hangs_leave_nothing_behind(runtime, request):
    logging.disable()  # captured records would keep the tracebacks alive
    request.addfinalizer(lambda: logging.disable(logging.NOTSET))
    runtime.settings.limits.tool_seconds = 0.02
    async with running(runtime, shaky=shaky_server) as toolbox:

        async def fail(times):
            for mode in ["raise", "hang"] * times:
                outcome = await toolbox.call("shaky_work", {"mode": mode}, Caller())
                assert outcome.status == "failed" and "boom" not in outcome.model_dump_json()
            await asyncio.sleep(0.5)  # until the last hang has been cancelled
            gc.collect()
            # Dead weak references pile up, and are purged in batches.
            return len(asyncio.all_tasks()), sum(type(one) is not weakref.ref for one in gc.get_objects())

        (tasks, objects), (tasks_after, objects_after) = await fail(3), await fail(50)
        assert tasks_after == tasks and objects_after - objects < 100
        runtime.settings.limits.tool_seconds = 30
        assert (await toolbox.call("shaky_work", {"mode": "fine"}, Caller())).status == "ok"


@pytest.mark.slow
async def test_a_server_whose_process_dies_is_started_again(runtime):

    async def outside(tools):
        return StdioServerParameters(command=sys.executable, args=["-c", DYING_SERVER])

    async with running(runtime, outside=outside) as toolbox:
        first = (await toolbox.call("outside_pid", {}, Caller())).text
        assert "can't confirm" in (await toolbox.call("outside_die", {}, Caller())).card.text
        async with asyncio.timeout(30):
            while (second := await toolbox.call("outside_pid", {}, Caller())).status != "ok":  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    assert second.text != first
    assert not any(Path("/proc", pid).exists() for pid in (first, second.text))  # noqa: ASYNC240


async def test_another_audience_has_no_tools_and_cannot_call_them(runtime):
    async with running(runtime, shaky=shaky_server) as toolbox:
        assert toolbox.tools(OWNER) and not toolbox.tools("group")
        assert (await toolbox.call("shaky_work", {"mode": "fine"}, Caller(audience="group"))).status == "invalid"


async def test_a_write_without_a_receipt_is_no_success(runtime):
    async with running(runtime, shaky=shaky_server) as toolbox:
        assert (await toolbox.call("shaky_write", {}, Caller())).status == "failed"


@pytest.mark.usefixtures("runtime")
@pytest.mark.slow
async def test_transit_runs_alone_over_stdio_and_returns_its_card_as_content(satchel):
    command = StdioServerParameters(
        command=sys.executable, args=["-m", "satchel", "serve", "transit"], env=satchel.environment
    )
    async with Client(command) as client:
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        result = await client.call_tool("departures", {"stop": "Lindenplatz"})
    assert tools.keys() >= {"find_place", "departures", "connections", "trip"}
    assert "caller" not in tools["departures"].input_schema["properties"]
    assert tools["trip"].annotations.read_only_hint and not tools["save_place"].annotations.read_only_hint
    assert result.structured_content["departures"][0]["line"] == "Tram 14"
    assert [block.annotations.audience for block in result.content] == [["assistant"], ["user"]]
    assert "Departures · Lindenplatz" in result.content[1].text


async def test_one_failing_check_does_not_hide_the_next():
    def failing(words):
        async def check():
            raise Failure(words)

        return check

    server = ToolServer("school", check=failing("No timetable."))
    server.add_check(failing("Wrong password."))
    with pytest.raises(Failure) as raised:
        await server.check()
    assert raised.value.text == "No timetable. Wrong password."


def test_a_schema_loses_only_what_says_nothing():
    meaningful = {
        "required_or_null": {"anyOf": [TEXT, NULL]},
        "default": TEXT | {"default": "never"},
        "free": {"type": "boolean", "default": False},
        "count": {"type": "integer", "default": 0},
    }
    wordy = {"day": {"anyOf": [TEXT, NULL], "default": None, "description": "When"}, "name": TEXT | {"default": ""}}
    assert lean({"properties": meaningful | wordy}) == {
        "properties": meaningful | {"day": TEXT | {"description": "When"}, "name": TEXT}
    }
