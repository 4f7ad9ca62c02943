"""The memory server: its tools and its commands."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command, Tools
from satchel.common.tools.server import ToolServer
from satchel.toolservers.memory.browsing import Browsing
from satchel.toolservers.memory.tools import memory_tools


def build(runtime: Runtime, tools: Tools) -> ToolServer:
    memory, say = memory_tools(runtime, tools), runtime.texts(__file__).plain
    browsing = Browsing(runtime, memory)
    server = ToolServer("memory", check=memory.check)
    server.offer(browsing.overview, command=Command(name="memory", about=say("about_memory")))
    server.offer(
        memory.remember, writes=True, command=Command(name="remember", about=say("about_remember"), argument="text")
    )
    server.offer(
        memory.correct, writes=True, command=Command(name="correct", about=say("about_correct"), argument="text")
    )
    server.offer(memory.recall)
    server.offer(memory.connected)
    server.offer(memory.forget)
    server.offer(memory.for_turn, only_by=["code"])
    server.offer(memory.from_line, only_by=["code"])
    server.offer(memory.note, writes=True, only_by=["code"])
    for view in (browsing.page, browsing.show, browsing.ask_correction, browsing.export):
        server.offer(view, only_by=["button"])
    for change in (browsing.undo, browsing.erase):
        server.offer(change, writes=True, only_by=["button"])
    memory.upkeep.resume()
    return server
