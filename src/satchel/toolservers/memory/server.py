"""The memory server: its tools and its commands."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command, Tools
from satchel.common.tools.server import ToolServer
from satchel.toolservers.memory.browsing import Browsing
from satchel.toolservers.memory.profile import tools as profile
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
    _offer_profile(server, runtime, profile.ProfileTools(runtime, memory, tools))
    memory.upkeep.resume()
    return server


def _offer_profile(server: ToolServer, runtime: Runtime, tools: profile.ProfileTools) -> None:
    command = Command(name="profile", about=runtime.texts(profile.__file__).plain("about_profile"), argument="words")
    server.offer(tools.set_profile, writes=True)
    server.offer(tools.profile, writes=True, command=command, only_by=["command"])
    server.offer(tools.profile_text, only_by=["code"])
    server.offer(tools.ask_profile, only_by=["button"])
    server.offer(tools.answer_profile, writes=True, only_by=["button"])
