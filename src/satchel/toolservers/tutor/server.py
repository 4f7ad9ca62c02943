"""The tutor's tool server. Each part offers its own tools."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Tools
from satchel.common.tools.server import ToolServer
from satchel.toolservers.tutor.aloud import tools as aloud
from satchel.toolservers.tutor.building import tools as building
from satchel.toolservers.tutor.marking import tools as marking
from satchel.toolservers.tutor.rechecking.tools import Rechecking
from satchel.toolservers.tutor.sitting import starting as sitting
from satchel.toolservers.tutor.tutor import Tutor


def build(runtime: Runtime, tools: Tools) -> ToolServer:
    server, tutor = ToolServer("tutor"), Tutor(runtime)
    sitting.offer(server, tutor, tools)
    aloud.offer(server, tutor)
    marking.offer(server, tutor)
    building.offer(server, tutor, tools)
    server.offer(Rechecking(tutor).recheck, writes=True, only_by=["button"])
    return server
