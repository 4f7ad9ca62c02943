"""The tutor's tool server. Each part offers its own tools."""

from satchel.common.calls import Tools
from satchel.common.runtime import Runtime
from satchel.common.toolserver import ToolServer
from satchel.tutor.tutor import Tutor


def build(runtime: Runtime, tools: Tools) -> ToolServer:
    server, tutor = ToolServer("tutor"), Tutor(runtime)
    return server
