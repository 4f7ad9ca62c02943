"""The tutor's tool server. Each part offers its own tools."""

from satchel.common.calls import Tools
from satchel.common.runtime import Runtime
from satchel.common.toolserver import ToolServer
from satchel.tutor.aloud import tools as aloud
from satchel.tutor.building import tools as building
from satchel.tutor.marking import tools as marking
from satchel.tutor.sitting import offer as sitting
from satchel.tutor.tutor import Tutor


def build(runtime: Runtime, tools: Tools) -> ToolServer:
    server, tutor = ToolServer("tutor"), Tutor(runtime)
    sitting.offer(server, tutor, tools)
    aloud.offer(server, tutor)
    marking.offer(server, tutor)
    building.offer(server, tutor)
    return server
